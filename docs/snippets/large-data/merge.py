import matplotlib.pyplot as plt
import numpy as np

from pcaprimer import use_style

use_style()
rng = np.random.default_rng(3)
batches = {
    "A": rng.normal((0, 0), 0.5, (40, 2)),
    "B": rng.normal((4, 1.5), 0.5, (25, 2)),
}
means = np.array([X.mean(axis=0) for X in batches.values()])

fig, ax = plt.subplots(figsize=(5, 2.7))
for (name, X), mean, marker in zip(batches.items(), means, "o^", strict=True):
    ax.scatter(*X.T, s=16, marker=marker, alpha=0.7, linewidths=0)
    ax.text(*mean + (-1.3, 0.8), name, size=14)
ax.annotate("", means[1], means[0], arrowprops={"arrowstyle": "-|>", "lw": 1.5})
ax.text(*means.mean(axis=0) + (0, 0.25), r"$\boldsymbol{\delta}$", size=14)
ax.set_aspect("equal")
ax.set_axis_off()
plt.show()
