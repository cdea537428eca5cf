import matplotlib.pyplot as plt

from pcaprimer import use_style

use_style()
fig, ax = plt.subplots(figsize=(4.6, 2.4))
ax.axhline(0, color="0.7", lw=1, zorder=0)
ax.plot([0, 4], [0, 2], color="C0", lw=2)
ax.plot([0, 4], [0, 0], color="C1", lw=3)
ax.plot([4, 4], [0, 2], "--", color="C2", lw=2)
ax.plot([3.75, 3.75, 4], [0, 0.25, 0.25], color="0.5", lw=1)
ax.scatter([0, 4, 4], [0, 0, 2], color="0.2", zorder=3)
ax.text(1.8, 1.15, "fixed // 変わらない", ha="right")
ax.text(2, -0.4, "score // 得点", ha="center")
ax.text(4.15, 0.9, "error // 誤差")
ax.text(-0.35, 0.12, r"$\bar{\boldsymbol{x}}$", size=14)
ax.text(4.15, 2, r"$\boldsymbol{x}_n$", size=14)
ax.text(4.1, -0.4, r"$\hat{\boldsymbol{x}}_n$", size=14)
ax.set(xlim=(-0.6, 5.2), ylim=(-0.6, 2.4), aspect="equal")
ax.set_axis_off()
plt.show()
