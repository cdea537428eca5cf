"""Publish each numbered chapter as a Jupyter notebook, and link to it."""

import re
import textwrap
from urllib.parse import urljoin

import jupytext
import nbformat
from common import (
    CHAPTER_TITLE,
    FIGURE,
    ROOT,
    SNIPPETS,
    figure_code,
    language,
    publish,
    snippet_code,
)
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.pages import Page

LINK_TEXT = {"en": "Download as a notebook", "ja": "ノートブックとして保存"}
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
FOLD = re.compile(r'^(?:!!!|\?\?\?) \w+ "(.*)"\n((?:(?:    .*)?\n)*)', re.M)
INCLUDE = re.compile(r'^--8<-- "(.*)"$', re.M)


def on_page_markdown(
    markdown: str, page: Page, config: MkDocsConfig, **_: object
) -> None:
    if not CHAPTER_TITLE.search(markdown):
        return
    text = with_code(with_plain_markdown(markdown), language(config))
    notebook = jupytext.reads(text, fmt="md")
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = with_full_links(cell.source, page.canonical_url or "")
    install = f'%pip install "pcaprimer[examples] @ {config.extra["wheel_url"]}"'
    notebook.cells.insert(0, nbformat.v4.new_code_cell(install))  # type: ignore[no-untyped-call]
    notebook.metadata = {"kernelspec": KERNEL}
    content = jupytext.writes(notebook, fmt="ipynb").encode()
    publish(config, f"{page.url}{page.file.name}.ipynb", content)


def on_page_context(
    context: object, page: Page, config: MkDocsConfig, **_: object
) -> None:
    if page.content and CHAPTER_TITLE.search(page.markdown or ""):
        link = (
            f'<p class="take-away"><a href="{page.file.name}.ipynb" download>'
            f"{LINK_TEXT[language(config)]}</a></p>"
        )
        page.content = page.content.replace("</h1>", f"</h1>{link}", 1)


def with_plain_markdown(markdown: str) -> str:
    """Jupyter knows no boxes, folds or heading ids."""
    unfolded = FOLD.sub(
        lambda m: f"**{m[1]}**\n\n{textwrap.dedent(m[2])}", markdown + "\n"
    )
    return re.sub(r" \{#[\w-]+\}$| % eq-\S+$|^</?div.*", "", unfolded, flags=re.M)


def with_code(markdown: str, lang: str) -> str:
    """Figures, snippets and listings as the `python` blocks that become cells."""
    markdown = FIGURE.sub(
        lambda m: f"```python\n{figure_code(m['script'], lang)}```", markdown
    )
    markdown = INCLUDE.sub(lambda m: included(m[1]).strip(), markdown)
    return markdown.replace("```pycon", "```python")


def included(path: str) -> str:
    folder = ROOT / "src" if path.startswith("pcaprimer/") else SNIPPETS
    text = (folder / path).read_text(encoding="utf-8")
    return snippet_code(text) if path.endswith(".pycon") else text


def with_full_links(markdown: str, page_url: str) -> str:
    markdown = re.sub(r"\]\(([\w-]+)\.md", r"](../\1/", markdown).replace(
        "../index/", "../"
    )
    return re.sub(
        r"\]\(([.#][^)]*)\)", lambda m: f"]({urljoin(page_url, m[1])})", markdown
    )
