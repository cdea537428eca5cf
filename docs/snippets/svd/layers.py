import matplotlib.pyplot as plt
import numpy as np

from pcaprimer import center, datasets, use_style

use_style()
Xc = center(datasets.four_points())
left, sigma, axes = np.linalg.svd(Xc, full_matrices=False)
layers = [sigma[i] * np.outer(left[:, i], axes[i]) for i in range(2)]
titles = [
    "centred data // 中心化したデータ",
    "layer 1 // 第1の層",
    "layer 2 // 第2の層",
]

fig, panels = plt.subplots(1, 3, figsize=(5.2, 2.3))
for ax, table, title, sign in zip(panels, [Xc, *layers], titles, " =+", strict=True):
    ax.pcolormesh(table, cmap="PuOr_r", vmin=-8, vmax=8, edgecolors="white")
    for (n, j), value in np.ndenumerate(table):
        ax.text(j + 0.5, n + 0.5, f"{value:.1f}", ha="center", va="center")
    ax.text(-0.3, 2, sign, size=16, ha="center", va="center")
    ax.set(title=title, ylim=(4, 0))
    ax.set_axis_off()
plt.show()
