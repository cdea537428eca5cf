import matplotlib.pyplot as plt
from sklearn.datasets import load_digits

from pcaprimer import PCA, use_style

use_style()
pca = PCA().fit(load_digits().data)

fig, panels = plt.subplots(1, 6, figsize=(6, 1.35))
panels[0].imshow(pca.mean_.reshape(8, 8), cmap="gray_r", interpolation="none")
panels[0].set_title("mean // 平均")
for ax, i in zip(panels[1:], [1, 2, 3, 10, 40], strict=True):
    axis = pca.components_[i - 1].reshape(8, 8)
    ax.imshow(axis, cmap="PuOr_r", vmin=-0.5, vmax=0.5, interpolation="none")
    ax.set_title(f"PC{i}")
plt.setp(panels, xticks=[], yticks=[], frame_on=False)
plt.show()
