"""Snippets that run in the page."""

import pytest
from playwright.sync_api import expect

from tests.site.pages import SLUGS, Block

pytestmark = pytest.mark.browser
STARTING = {"timeout": 120_000}


def run(snippet, code=None):
    """Press Run, wait for the end, and return the output."""
    if code is not None:
        snippet.locator("textarea").fill(code)
    snippet.locator("[name=run]").click()
    expect(snippet.locator("[name=stop]")).to_be_hidden(**STARTING)
    return snippet.locator("samp").text_content()


@pytest.mark.parametrize("slug", SLUGS)
def test_every_runnable_snippet_prints_what_its_doctest_does(visit, site, slug):
    codes = site.page("ja", slug).article.select(".runnable pre > code")
    snippets = visit("ja", slug, unfold=True).locator(".runnable").all()
    assert [run(snippet) for snippet in snippets] == [
        Block.read(c).output for c in codes
    ]


def test_nothing_loads_before_the_first_click_and_then_progress_shows(visit):
    page, requests = visit("en", "index"), visit.requests
    page.wait_for_load_state("networkidle")
    assert [url for url in requests if "runtime" in url or ".whl" in url] == []
    page.get_by_role("button", name="Run", exact=True).click()
    expect(page.locator(".runnable [role=status]")).to_contain_text(" MB)")
    expect(page.locator(".runnable progress")).to_be_visible()
    expect(page.locator("samp")).to_contain_text("0.894", **STARTING)
    assert any("pcaprimer" in url and url.endswith(".whl") for url in requests)


def test_editing_errors_endless_loops_and_reset(visit):
    page = visit("ja", "index")
    snippet, status = page.locator(".runnable"), page.locator(".runnable [role=status]")
    expect(snippet.get_by_role("button")).to_contain_text(["実行"])
    original = run(snippet)

    assert run(snippet, "x = 1\nprint('<b>分散</b>', end='')") == "<b>分散</b>"
    assert "NameError" in run(snippet, "print(x)")
    assert "SyntaxError" in run(snippet, "print(")
    refusal = run(snippet, "import pcaprimer\npcaprimer.PCA().fit([[1, 2]])")
    assert "at least 2 rows" in refusal
    assert refusal.count('File "') == 1
    assert len(run(snippet, "for n in range(10**5): print(n)")) == 20_000
    expect(status).to_contain_text("長すぎる")

    snippet.locator("textarea").fill("while True: print('again')")
    snippet.locator("textarea").press("Control+Enter")
    expect(snippet.locator("samp")).to_contain_text("again")
    snippet.get_by_role("button", name="停止").click()
    expect(status).to_have_text("停止しました。")

    snippet.get_by_role("button", name="元に戻す").click()
    expect(snippet.locator(".highlight")).to_be_visible()
    assert run(snippet) == original


@pytest.mark.parametrize(
    "file", ["*.wasm", "numpy*.whl", "pyodide.asm.mjs", "worker.js"]
)
def test_a_failed_download_is_reported_and_can_be_retried(visit, file):
    page = visit("en", "index")
    snippet = page.locator(".runnable")
    page.context.route(f"**/{file}", lambda route: route.fulfill(status=503))
    run(snippet)
    expect(snippet.get_by_role("status")).to_contain_text("try again")
    visit.problems.clear()  # the browser logs the refusal
    page.context.unroute(f"**/{file}")
    assert "0.894" in run(snippet)
