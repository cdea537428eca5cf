"""Let the Japanese that follows a `:::` line replace the docstring's description.

This way both languages share the signatures and the examples.
"""

from itertools import takewhile

from bs4 import BeautifulSoup, Tag
from common import language
from mkdocs.config.defaults import MkDocsConfig


def on_page_content(content: str, config: MkDocsConfig, **_: object) -> str:
    if "doc-object" not in content:
        return content
    soup = BeautifulSoup(content, "html.parser")
    for signature in soup.select(".doc-signature"):
        signature["class"] = "doc-signature highlight no-copy"  # it cannot run
    for docstring in soup.select(".doc-object > .doc-contents"):
        assert docstring.parent
        prose = list(takewhile(is_description, docstring.parent.find_next_siblings()))
        if prose:
            children = docstring.find_all(recursive=False)
            for english in list(takewhile(is_description, children)):
                english.decompose()
            docstring.insert(0, *prose)
    # mkdocstrings would use the site's default language on both pages.
    for title in soup.select(".doc-section-title"):
        title.string = {"en": "Example:", "ja": "例："}[language(config)]
    return str(soup)


def is_description(element: Tag) -> bool:
    is_title = element.select_one(".doc-section-title") is not None
    return element.name in ("p", "ul", "table") and not is_title
