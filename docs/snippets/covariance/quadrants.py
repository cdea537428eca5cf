import matplotlib.pyplot as plt

from pcaprimer import center, datasets, use_style

use_style()
Xc = center(datasets.four_points())

fig, ax = plt.subplots(figsize=(4.2, 3))
for a, b in Xc:
    color = "C0" if a * b > 0 else "C1"
    ax.fill([0, a, a, 0], [0, 0, b, b], color=color, alpha=0.2)
    ax.scatter(a, b, color=color)
    ax.text(a, b + 0.3, f"{a * b:+.0f}", ha="center")
ax.axhline(0, color="0.5", lw=0.8)
ax.axvline(0, color="0.5", lw=0.8)
ax.set(xlabel=r"$x_1 - \bar{x}_1$", ylabel=r"$x_2 - \bar{x}_2$")
ax.set(xlim=(-4, 5), ylim=(-3.6, 2.2), aspect="equal")
plt.show()
