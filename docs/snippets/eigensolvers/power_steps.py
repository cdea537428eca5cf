import matplotlib.pyplot as plt
import numpy as np

from pcaprimer import use_style

use_style()
S = np.array([[10, 4], [4, 4]])
u = np.array([-0.2, 1]) / np.hypot(-0.2, 1)

fig, ax = plt.subplots(figsize=(3.8, 2.8))
ax.plot([0, 1.3], [0, 0.65], color="C1", lw=1, zorder=0)
ax.text(1.32, 0.65, "PC1")
for step in range(4):
    ax.annotate("", u, (0, 0), arrowprops={"arrowstyle": "-|>", "color": "C0"})
    ax.text(*(1.08 * u + (0, 0.03)), step, ha="center", va="center")
    u = S @ u / np.linalg.norm(S @ u)
ax.set(xlim=(-0.4, 1.6), ylim=(-0.05, 1.2), aspect="equal")
ax.set_axis_off()
plt.show()
