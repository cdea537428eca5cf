import matplotlib.pyplot as plt
import numpy as np

from pcaprimer import datasets, projected_variance, use_style

use_style()
degrees = np.arange(181)
angles = np.radians(degrees)
directions = np.column_stack([np.cos(angles), np.sin(angles)])
clouds = datasets.three_clouds()

fig, ax = plt.subplots()
for name, style in zip(clouds, [":", "-", "--"], strict=True):
    curve = [projected_variance(clouds[name], u) for u in directions]
    ax.plot(degrees, curve, style, lw=2, label=name)
ax.set_xlabel("angle of u (degrees) // u の角度（度）")
ax.set_ylabel("projected variance // 射影したデータの分散")
ax.set_xticks(range(0, 181, 45))
ax.legend()
plt.show()
