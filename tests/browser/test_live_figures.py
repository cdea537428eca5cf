"""The live figures show the package's numbers, by mouse, touch and keyboard."""

import re

import numpy as np
import pytest
from numpy.testing import assert_allclose
from playwright.sync_api import expect
from sklearn.datasets import load_digits

import pcaprimer as pp
from tests.site.pages import LANGUAGES

pytestmark = pytest.mark.browser
CLOUDS = pp.datasets.three_clouds()
SLUGS = ["variance-maximization", "more-components", "eigenvectors", "compression"]


def open_figure(visit, lang, slug, **options):
    figure = visit(lang, slug, **options).locator(".live")
    expect(figure.locator("dd").first).not_to_contain_text("–")
    figure.locator("svg").first.evaluate("svg => svg.scrollIntoView({block: 'center'})")
    return figure


def numbers(text):
    return [float(number) for number in re.findall(r"-?\d+\.?\d*", text)]


def shown(figure, name):
    return numbers(figure.locator(f"[data-shows={name}]").text_content())


def drag(page, device, *stops):
    """Press at the first stop and move through the others, yielding at each."""
    session = page.context.new_cdp_session(page)

    def touch(kind, *points):
        points = [{"x": x, "y": y} for x, y in points]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    if device == "touch":
        touch("touchStart", stops[0])
    else:
        page.mouse.move(*stops[0])
        page.mouse.down()
    for stop in stops[1:]:
        touch("touchMove", stop) if device == "touch" else page.mouse.move(*stop)
        page.evaluate("new Promise(requestAnimationFrame)")
        yield
    touch("touchEnd") if device == "touch" else page.mouse.up()


def on_screen(svg, low, high):
    """A function from the data's coordinates to the screen's."""
    box = svg.bounding_box()

    def convert(point):
        x, y = (np.subtract(point, low) / np.subtract(high, low)).tolist()
        return box["x"] + x * box["width"], box["y"] + (1 - y) * box["height"]

    return convert


@pytest.mark.parametrize("lang", LANGUAGES)
def test_su_lines_up_with_u_at_the_extremes_only(visit, lang):
    figure = open_figure(visit, lang, "variance-maximization")
    slider = figure.get_by_role("slider")
    for name, X in CLOUDS.items():
        figure.get_by_label(name).check()
        for variance, u in zip(*pp.principal_axes(pp.covariance(X)), strict=True):
            degrees = np.degrees(np.arctan2(u[1], u[0])) % 180
            slider.fill(str(round(degrees)))
            assert_allclose(shown(figure, "variance"), variance, atol=5.1e-5)
            assert_allclose(shown(figure, "angle"), degrees, atol=0.051)
            assert shown(figure, "gap") == [0]
            expect(figure.get_by_role("status")).to_contain_text("Su = λu")
            slider.press("PageUp")
            assert shown(figure, "gap")[0] > 0
            expect(figure.get_by_role("status")).to_be_empty()


@pytest.mark.parametrize("device", ["mouse", "touch"])
def test_variance_and_error_trade_off_as_u_is_dragged(visit, device):
    figure = open_figure(visit, "en", "more-components", has_touch=device == "touch")
    X, angles = CLOUDS["noisy"], np.radians([10, 30, 90, 160])
    directions = np.column_stack([np.cos(angles), np.sin(angles)])
    screen = on_screen(figure.locator(".cloud"), [-1.55] * 2, [1.55] * 2)
    moves = drag(figure.page, device, *map(screen, X.mean(0) + directions))
    for u, _ in zip(directions[1:], moves, strict=True):
        variance, total = pp.projected_variance(X, u), np.trace(pp.covariance(X))
        actual = [shown(figure, name)[0] for name in ("variance", "error", "total")]
        assert_allclose(actual, [variance, total - variance, total], atol=5.1e-5)


def test_a_drag_that_ends_near_an_extreme_settles_on_it(visit):
    figure = open_figure(visit, "en", "variance-maximization")
    X = CLOUDS["noisy"]
    first, second = pp.principal_axes(pp.covariance(X)).axes
    screen = on_screen(figure.locator(".cloud"), [-1.55] * 2, [1.55] * 2)
    stops = X.mean(0) + [first + second, first + 0.03 * second]
    gaps = [
        shown(figure, "gap") for _ in drag(figure.page, "mouse", *map(screen, stops))
    ]
    assert gaps == [[0]]


def assert_matches_package(figure):
    """Returns the points and the first axis."""
    handles = figure.locator(".handle").all()
    X = [numbers(handle.get_attribute("aria-label")) for handle in handles]
    variances, axes = pp.principal_axes(pp.covariance(X))
    assert_allclose(shown(figure, "matrix"), pp.covariance(X).ravel(), atol=0.0051)
    for name, variance, axis in zip(["first", "second"], variances, axes, strict=True):
        value, *u = shown(figure, name)
        assert_allclose([value, *u], [variance, *axis * np.sign(axis @ u)], atol=0.0051)
    return X, np.array(shown(figure, "first")[1:])


@pytest.mark.parametrize("device", ["mouse", "touch"])
def test_the_axes_follow_a_dragged_point_without_flipping(visit, device):
    figure = open_figure(visit, "ja", "eigenvectors", has_touch=device == "touch")
    screen = on_screen(figure.locator("svg"), [-1, -1], [11, 9])
    assert assert_matches_package(figure)[0] == pp.datasets.four_points().tolist()
    for _ in range(2):
        figure.locator("[name=drop]").click()
    X, u = assert_matches_package(figure)
    # With one point fixed at (3, 5), carry the other right round it.
    angles = np.radians(np.arange(270, 640, 30))
    circle = [3, 5] + 2.5 * np.column_stack([np.cos(angles), np.sin(angles)])
    for _ in drag(figure.page, device, screen([2, 1]), *map(screen, circle)):
        X, turned = assert_matches_package(figure)
        assert turned @ u > 0.5
        u = turned
    assert X == [[3, 2.5], [3, 5]]
    add = figure.page.mouse.click if device == "mouse" else figure.page.touchscreen.tap
    add(*screen([8, 2]))
    expect(figure.locator(".handle")).to_have_count(3)
    assert assert_matches_package(figure)[0][2] == [8, 2]


def test_ties_and_coincident_points_by_keyboard(visit):
    figure = open_figure(visit, "en", "eigenvectors")
    status = figure.get_by_role("status")

    def move_to(places):
        for handle, place in zip(figure.locator(".handle").all(), places, strict=True):
            dx, dy = np.subtract(place, numbers(handle.get_attribute("aria-label"))) * 2
            keys = ["ArrowRight" if dx > 0 else "ArrowLeft"] * int(abs(dx))
            for key in keys + ["ArrowUp" if dy > 0 else "ArrowDown"] * int(abs(dy)):
                handle.press(key)
        assert "NaN" not in figure.inner_html()

    move_to([[3, 3], [3, 5], [5, 5], [5, 3]])
    expect(status).to_contain_text("Equal eigenvalues")
    for _ in range(3):
        figure.page.keyboard.press("Delete")
    move_to([[4, 4], [4, 4]])
    expect(status).to_contain_text("coincide")
    figure.get_by_role("button", name="Add a point").press("Enter")
    assert len(assert_matches_package(figure)[0]) == 3
    figure.get_by_role("button", name="Reset").press("Enter")
    assert assert_matches_package(figure)[0] == pp.datasets.four_points().tolist()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_digit_is_rebuilt_as_the_package_rebuilds_it(visit, lang):
    figure, X = open_figure(visit, lang, "compression"), load_digits().data
    for digit, M in [(0, 1), (7, 12), (9, 64)]:
        figure.get_by_role("combobox").select_option(str(digit))
        figure.get_by_role("slider").fill(str(M))
        pca = pp.PCA(M).fit(X)
        rebuilt = pca.inverse_transform(pca.transform(X))[digit]
        pixels = figure.locator(".rebuilt rect")
        ink = pixels.evaluate_all("all => all.map(r => 16 * r.getAttribute('opacity'))")
        assert_allclose(ink, rebuilt, atol=0.002)
        error = np.sqrt(np.mean((X[digit] - rebuilt) ** 2))
        assert_allclose(shown(figure, "error"), error, atol=0.006)
        stored = len(X) * M + pca.components_.size + pca.mean_.size
        assert_allclose(shown(figure, "storage"), 100 * stored / X.size, atol=0.051)


@pytest.mark.parametrize("slug", SLUGS)
def test_the_static_figure_stands_in_print_and_without_javascript(visit, slug):
    page = visit("en", slug, reduced_motion="reduce")
    expect(page.locator(".live + figure")).to_be_hidden()
    assert page.locator(".live").evaluate("e => e.getAnimations({subtree: true})") == []
    page.emulate_media(media="print")
    for plain in (page, visit("en", slug, java_script_enabled=False)):
        expect(plain.locator(".live + figure img")).to_be_visible()
        expect(plain.locator(".live")).to_be_hidden()
        expect(plain.locator("[name=run]:visible")).to_have_count(0)
