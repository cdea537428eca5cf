"""Keep the cells that mkdocs-jupyter rendered, and let the theme style them.

Its own wrapping brings 600 KB of styles, dead contents links in Japanese, and copy
buttons on cells that cannot run alone.
"""

import re

from bs4 import BeautifulSoup, Tag
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink, TableOfContents

CELL_PARTS = ".jp-RenderedMarkdown, .highlight-ipynb pre, .jp-OutputArea-output"
# A solution is a paragraph that is all bold, and what follows up to the next output.
SOLUTION = re.compile(r"<p><strong>(\w+)</strong></p>(.*?cell-output.*?</div>)", re.S)


def on_page_content(content: str, page: Page, **_: object) -> str:
    if "jupyter-wrapper" not in content:
        return content
    soup = BeautifulSoup(content, "html.parser")
    title, *sections = map(take_id, soup.select("h1, h2"))
    title.children = sections
    page.title, page.toc = title.title, TableOfContents([title])
    # nbconvert ignores the text alternative that a cell gives for its figure.
    alternatives = re.findall(r'^```python alt="(.*)"', page.markdown or "", re.M)
    for image, alternative in zip(soup.select("img"), alternatives, strict=True):
        image["alt"] = alternative
    cells = "".join(map(restyle, soup.select(CELL_PARTS)))
    return SOLUTION.sub(
        r'<details class="solution"><summary>\1</summary>\2</details>', cells
    )


def take_id(heading: Tag) -> AnchorLink:
    """Honour the `{#id}` that ends the heading, as on the other pages."""
    text, name = re.findall(r"(.*) \{#([\w-]+)\}", heading.get_text())[0]
    heading.string, heading["id"] = text, name
    return AnchorLink(text, name, int(heading.name[1]))


def restyle(part: Tag) -> str:
    inner = part.decode_contents()
    if part.name == "pre":
        return (
            f'<div class="highlight cell no-copy"><pre><code>{inner}</code></pre></div>'
        )
    if part.img:
        return f'<figure class="plot">{part.img}</figure>'
    if "jp-OutputArea-output" in part["class"] and part.pre:
        output = part.pre.decode_contents()
        return (
            f'<div class="cell-output no-copy"><pre><code>{output}</code></pre></div>'
        )
    return re.sub(r"\$(.+?)\$", r'<span class="arithmatex">\\(\1\\)</span>', inner)
