"""One look for every figure, with Japanese text on any machine."""

from collections.abc import Sequence
from functools import cache
from importlib.metadata import distribution
from typing import Any

import matplotlib.pyplot as plt
from cycler import cycler
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.font_manager import fontManager
from matplotlib.transforms import ScaledTranslation

# Okabe and Ito's colours, which stay distinct under colour blindness.
COLORS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"]
BLUE, ORANGE, GREEN = COLORS[:3]
INK, GREY = "#26303a", "#7d8791"


@cache
def fonts() -> list[str]:
    """Latin first; matplotlib takes the glyphs it lacks from the second font."""
    # Importing matplotlib_fontja would change the caller's rcParams.
    package = distribution("matplotlib-fontja")
    fontManager.addfont(str(package.locate_file("matplotlib_fontja/fonts/ipaexg.ttf")))
    return ["DejaVu Sans", "IPAexGothic"]


def plain_text() -> dict[str, Any]:
    """Properties for a label that must appear as typed, `$` and `_` included."""
    return {"fontfamily": fonts(), "parse_math": False, "usetex": False}


def axes_or_new(ax: Axes | None, size: tuple[float, float]) -> Axes:
    return ax or plt.subplots(figsize=size, layout="constrained")[1]


def legend_below(ax: Axes, artists: Sequence[Artist], labels: Sequence[str]) -> None:
    """Under the x label, where it hides no data."""
    offset = ScaledTranslation(0, -0.45, ax.figure.dpi_scale_trans)
    legend = ax.legend(
        artists,
        labels,
        loc="upper center",
        bbox_to_anchor=(0.5, 0),
        bbox_transform=ax.transAxes + offset,
        ncols=4,
        frameon=False,
    )
    plt.setp(legend.get_texts(), **plain_text())


def use_style() -> None:
    """Give your own figures the course's colours and Japanese font.

    This changes matplotlib's `rcParams`. Nothing else in the package does.
    """
    plt.rcParams.update(
        {
            "font.family": fonts(),
            "font.size": 11,
            "figure.figsize": (5.4, 3.3),
            "figure.constrained_layout.use": True,
            "axes.prop_cycle": cycler(color=COLORS),
            "axes.spines.top": False,
            "axes.spines.right": False,
            "axes.titlesize": "medium",
            "axes.edgecolor": GREY,
            "axes.labelcolor": INK,
            "text.color": INK,
            "xtick.color": GREY,
            "ytick.color": GREY,
            "xtick.labelcolor": INK,
            "ytick.labelcolor": INK,
            "legend.frameon": False,
        }
    )
