import matplotlib.pyplot as plt
import numpy as np

from pcaprimer import covariance, datasets, plot_axes, principal_axes, use_style

use_style()
X = datasets.four_points()
variances, axes = principal_axes(covariance(X))
angles = np.linspace(0, 2 * np.pi, 200)
circle = np.column_stack([np.cos(angles), np.sin(angles)])
ellipse = X.mean(axis=0) + circle * np.sqrt(variances) @ axes

fig, ax = plt.subplots(figsize=(4.4, 3.6))
ax.fill(*ellipse.T, alpha=0.15)
plot_axes(X, ax=ax)
plt.show()
