import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from pcaprimer import analyze, use_style

use_style()
rng = np.random.default_rng(0)
X = rng.normal(size=(200, 3)).repeat(4, axis=1) + rng.normal(size=(200, 12))
analyze(pd.DataFrame(X), standardize=True, lang="en // ja").scree()
plt.show()
