import matplotlib.pyplot as plt

from pcaprimer import datasets, plot_axes, use_style

use_style()
for name, X in datasets.three_clouds().items():
    fig, ax = plt.subplots(figsize=(2.35, 2.8))
    plot_axes(X, ax=ax)
    ax.set(title=name, xticks=[-1, 0, 1], yticks=[-1, 0, 1])
plt.show()
