import matplotlib.pyplot as plt
from sklearn.datasets import load_digits

from pcaprimer import PCA, use_style

use_style()
X = load_digits().data
versions = {"original // 元の画像": X[2:5]}
for M in 1, 5, 10, 20, 40:
    pca = PCA(M).fit(X)
    versions[f"M = {M}"] = pca.inverse_transform(pca.transform(X[2:5]))

fig, panels = plt.subplots(1, 6, figsize=(6, 3.2))
for ax, (title, images) in zip(panels, versions.items(), strict=True):
    ax.imshow(images.reshape(24, 8), "gray_r", vmin=0, vmax=16, interpolation="none")
    ax.set(title=title, xticks=[], yticks=[], frame_on=False)
plt.show()
