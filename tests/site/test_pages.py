"""Every page keeps every rule."""

import re

import markdown
import pytest

from tests.site import rules
from tests.site.pages import CHAPTERS, DOCS, PAGES, ROOT, SLUGS, Page, source

every_page = pytest.mark.parametrize(("lang", "slug"), PAGES)


@every_page
@pytest.mark.parametrize(
    "rule",
    [
        rules.untested_blocks,
        rules.unrounded_outputs,
        rules.missing_alternatives,
        rules.raw_markup,
    ],
)
def test_page(site, lang, slug, rule):
    assert list(rule(site.page(lang, slug))) == []


@pytest.mark.parametrize("slug", SLUGS)
def test_what_a_copy_button_copies_runs_alone(site, slug):
    """The English page has the same code, but for the labels in its figures."""
    assert list(rules.failing_copies(site.page("ja", slug))) == []


@pytest.mark.parametrize(
    ("lang", "slug"), [page for page in PAGES if page[1] not in ("api", "references")]
)
def test_numbers_in_the_prose_come_from_snippets(site, lang, slug):
    assert list(rules.unprinted_numbers(site.page(lang, slug))) == []


@pytest.mark.parametrize(("lang", "slug"), [p for p in PAGES if p[1] != "notebook"])
def test_code_is_included_not_retyped(lang, slug):
    assert list(rules.retyped_code(source(lang, slug))) == []


@every_page
def test_every_numbered_equation_has_its_test(lang, slug):
    tests = ROOT / "tests" / "equations" / f"test_{slug.replace('-', '_')}.py"
    test_code = tests.read_text(encoding="utf-8") if tests.exists() else ""
    assert list(rules.untested_equations(source(lang, slug), test_code)) == []


@every_page
def test_links_and_anchors_lead_somewhere(site, lang, slug):
    elements = site.page(lang, slug).soup.select("[href], [src]")
    urls = [element.get("href") or element.get("src") for element in elements]
    urls = [url for url in urls if url and not url.startswith("data:")]
    assert list(rules.broken_links(urls, site.address(lang, slug), site)) == []


@pytest.mark.parametrize("slug", SLUGS)
def test_the_languages_match(site, slug):
    assert list(rules.differences(site.page("ja", slug), site.page("en", slug))) == []


@pytest.mark.parametrize(
    "slug", sorted({*SLUGS} - {"glossary", "references", "your-data"})
)
def test_no_japanese_slips_into_an_english_page(site, slug):
    assert re.findall("[ぁ-ヶ一-龠]+", site.page("en", slug).article.get_text()) == []


@pytest.mark.parametrize(("lang", "slug"), CHAPTERS)
def test_a_chapter_ends_with_exercises_whose_solutions_run(site, lang, slug):
    last_section = site.page(lang, slug).article.select("h2")[-1]
    solutions = last_section.find_next_siblings("details", class_="solution")
    assert last_section["id"] == "exercises"
    assert 2 <= len(solutions) <= 4
    assert all(solution.select("pre > code") for solution in solutions)


def test_every_snippet_is_on_a_page():
    pages = "".join(source("en", slug) for slug in SLUGS)
    snippets = (DOCS / "snippets").glob("*/*.*")
    names = [f"{snippet.parent.name}/{snippet.name}" for snippet in snippets]
    assert [name for name in names if name not in pages] == []


@pytest.mark.parametrize("name", sorted(path.name for path in ROOT.glob("*.md")))
def test_code_in_the_readme_and_its_neighbours_runs(name):
    html = markdown.markdown(
        (ROOT / name).read_text(encoding="utf-8"),
        extensions=["pymdownx.superfences", "pymdownx.highlight"],
        extension_configs={"pymdownx.highlight": {"pygments_lang_class": True}},
    )
    page = Page(html)
    assert [*rules.untested_blocks(page), *rules.failing_copies(page)] == []
