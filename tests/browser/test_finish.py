"""What must hold on every page. `visit` also fails on errors and outside requests."""

import gzip

import pytest
from playwright.sync_api import expect

from tests.site.pages import PAGES, ROOT

pytestmark = [pytest.mark.browser, pytest.mark.parametrize(("lang", "slug"), PAGES)]
PHONE, DESKTOP = {"width": 375, "height": 740}, {"width": 1280, "height": 900}
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
LAYOUT_SHIFT = """() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({type: "layout-shift", buffered: true});
    return observer.takeRecords().reduce((sum, shift) => sum + shift.value, 0);
}"""


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_first_visit_is_light_and_steady(
    visit, site, lang, slug, viewport, record_property
):
    page = visit(lang, slug, viewport=viewport)
    page.wait_for_load_state("networkidle")
    urls = set(visit.requests)
    assert any(url.endswith("search_index.json") for url in urls)
    weight = sum(len(gzip.compress(site.file(url).read_bytes(), 6)) for url in urls)
    shift = page.evaluate(LAYOUT_SHIFT)
    record_property("bytes", weight)
    record_property("layout shift", shift)
    assert weight <= 500_000
    assert shift < 0.05


@pytest.mark.parametrize(("theme", "viewport"), [("light", DESKTOP), ("dark", PHONE)])
def test_it_fits_the_screen_and_axe_finds_nothing_serious(
    visit, lang, slug, theme, viewport
):
    page = visit(lang, slug, unfold=True, color_scheme=theme, viewport=viewport)
    assert page.evaluate("document.documentElement.scrollWidth") <= viewport["width"]
    page.add_script_tag(path=AXE)
    violations = page.evaluate(
        "axe.run('article', {resultTypes: ['violations']}).then(r => r.violations)"
    )
    serious = [v for v in violations if v["impact"] in ("serious", "critical")]
    assert [(v["id"], v["nodes"][0]["html"][:200]) for v in serious] == []


def test_it_prints_with_proofs_unfolded_and_nothing_cut_off(visit, lang, slug):
    page = visit(lang, slug, viewport={"width": 700, "height": 1000})  # about A4
    page.emulate_media(media="print")
    for paragraph in page.locator(".proof > p, .solution > p").all():
        expect(paragraph).to_be_visible()
    cut_off = "all => all.filter(e => e.scrollWidth > e.clientWidth + 1).length"
    assert page.locator("pre > code, div.math").evaluate_all(cut_off) == 0
