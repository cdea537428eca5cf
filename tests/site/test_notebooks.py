"""The notebook that each chapter offers for download."""

import re

import nbformat
import pytest

from tests.site import rules
from tests.site.pages import CHAPTERS
from tests.site.running import run_each_alone


def read(site, lang, slug):
    link = site.page(lang, slug).article.select_one("a[download]")["href"]
    notebook = nbformat.read(site.file(site.address(lang, slug) + link), as_version=4)
    nbformat.validate(notebook)
    return notebook


def sources(notebook, cell_type):
    return [cell.source for cell in notebook.cells if cell.cell_type == cell_type]


@pytest.mark.parametrize(("lang", "slug"), CHAPTERS)
def test_a_notebook_holds_its_whole_chapter(site, lang, slug):
    notebook, page = read(site, lang, slug), site.page(lang, slug)
    install, *code = sources(notebook, "code")
    assert notebook.cells[0].source == install
    wheel = re.fullmatch(r'%pip install "pcaprimer\[examples\] @ (.*)"', install)[1]
    blocks = [
        block for block in page.blocks if block.language in (*rules.PYTHON, "cell")
    ]
    assert [cell.split() for cell in code] == [block.code.split() for block in blocks]

    prose = "\n".join(sources(notebook, "markdown"))
    assert prose.count("$$") == 2 * len(page.article.select(".equation"))
    assert len(re.findall("^#+ ", prose, re.M)) == len(
        page.article.select("h1, h2, h3")
    )
    assert (
        re.findall(
            r"!!!|\?\?\?|--8<--|\{#|\\label|\\eqref|^    |markdown>", prose, re.M
        )
        == []
    )
    links = [wheel, *re.findall(r"\]\((.*?)\)", prose)]
    assert all(link.startswith(site.url) for link in links)
    assert list(rules.broken_links(links, site.url, site)) == []


def test_every_notebook_runs_from_top_to_bottom(site, subtests):
    """The languages differ only in figure labels, and other tests run the Japanese."""
    slugs = [slug for lang, slug in CHAPTERS if lang == "en"]
    cells = [sources(read(site, "en", slug), "code")[1:] for slug in slugs]
    for slug, result in zip(slugs, run_each_alone(map("\n".join, cells)), strict=True):
        with subtests.test(slug):
            assert result.returncode == 0, result.stderr
            shown = [block.output for block in site.page("en", slug).blocks]
            assert result.stdout.startswith("".join(shown))
