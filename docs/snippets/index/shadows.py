import matplotlib.pyplot as plt
import numpy as np

from pcaprimer import center, covariance, principal_axes, use_style

use_style()
rng = np.random.default_rng(7)
X = center(rng.normal(size=(45, 2)) @ [[1.6, 0.6], [-0.2, 0.5]])
u = principal_axes(covariance(X)).axes[0]
shadows = np.outer(X @ u, u)

fig, ax = plt.subplots(figsize=(6, 2.9))
for point, shadow in zip(X, shadows, strict=True):
    ax.plot(*np.transpose([point, shadow]), color="0.7", lw=0.8, zorder=0)
ax.scatter(*X.T, s=26, label="data // データ")
ax.scatter(*shadows.T, s=10, color="C1")
ax.axline((0, 0), u, color="C1", label="first principal axis // 第1主成分の軸")
ax.set_aspect("equal")
ax.set_axis_off()
fig.legend(loc="outside lower center", ncols=2)
plt.show()
