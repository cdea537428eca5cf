import matplotlib.pyplot as plt
import numpy as np
from sklearn.datasets import load_digits

from pcaprimer import PCA, use_style

use_style()
X = load_digits().data
noisy = X + np.random.default_rng(0).normal(scale=4, size=X.shape)
pca = PCA(20).fit(noisy)
rows = {
    "original // 元の画像": X,
    "with noise // ノイズあり": noisy,
    "M = 20": pca.inverse_transform(pca.transform(noisy)),
}

fig, panels = plt.subplots(3, figsize=(5, 3.2))
for ax, (title, images) in zip(panels, rows.items(), strict=True):
    strip = np.hstack(images[:7].reshape(7, 8, 8))
    ax.imshow(strip, "gray_r", vmin=0, vmax=16, interpolation="none")
    ax.set(title=title, xticks=[], yticks=[], frame_on=False)
plt.show()
