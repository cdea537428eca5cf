import pytest

import pcaprimer as pp
from tests.planted import assert_close


def test_the_axes_cross_at_the_mean_with_the_right_slopes_and_equal_scales():
    ax = pp.plot_axes(pp.datasets.four_points())
    for line, slope in zip(ax.lines, [0.5, -2], strict=True):
        (x0, y0), (x1, y1) = line.get_xy1(), line.get_xy2()
        assert_close([x0, y0, (y1 - y0) / (x1 - x0)], [5, 4, slope])
    assert ax.get_aspect() == 1


@pytest.mark.parametrize("X", [[[1, 0], [1, 2], [1, 5]], [[1, 1], [1, 1]]])
def test_vertical_and_coincident_points_can_be_drawn(X):
    ax = pp.plot_axes(X)
    ax.figure.draw_without_rendering()
    assert len(ax.lines) == 2


def test_three_columns_are_refused():
    with pytest.raises(ValueError, match="Expected 2 column"):
        pp.plot_axes([[1, 2, 3], [4, 5, 7]])
