import matplotlib.pyplot as plt
import numpy as np
from matplotlib.patheffects import withStroke
from sklearn.datasets import load_digits

from pcaprimer import PCA, use_style

use_style()
X, digits = load_digits(return_X_y=True)
scores = PCA(2).fit_transform(X)

fig, ax = plt.subplots(figsize=(5, 4.6))
outline = [withStroke(linewidth=4, foreground="white")]
for digit, marker in zip(range(10), "o^s+x" * 2, strict=True):
    group = scores[digits == digit]
    ax.plot(*group.T, marker, ms=3, alpha=0.6)
    ax.text(
        *np.median(group, axis=0), digit, size=19, path_effects=outline
    )
ax.set(xlabel="PC1", ylabel="PC2", aspect="equal")
plt.show()
