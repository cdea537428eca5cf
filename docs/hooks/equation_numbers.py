r"""Number each `\label{id}` by chapter, and turn `\eqref{id}` into a link to it."""

import re
from pathlib import PurePosixPath

from common import CHAPTER_TITLE
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

LABEL = re.compile(r"\\label\{([\w-]+)\}")
REFERENCE = re.compile(r"\\eqref\{([\w-]+)\}")


def on_page_markdown(markdown: str, page: Page, files: Files, **_: object) -> str:
    equations = numbered_equations(files)

    def tag(match: re.Match[str]) -> str:
        # The TeX comment carries the id on to typeset_math.py.
        return rf"\tag{{{equations[match[1]][1]}}} % eq-{match[1]}"

    def link(match: re.Match[str]) -> str:
        if match[1] not in equations:
            raise PluginError(f"{page.file.src_uri}: no equation {match[1]!r}")
        file_name, number = equations[match[1]]
        return f"[({number})]({file_name}#eq-{match[1]})"

    return REFERENCE.sub(link, LABEL.sub(tag, markdown))


def numbered_equations(files: Files) -> dict[str, tuple[str, str]]:
    """Each equation's page and number. The chapter's number is in its title."""
    equations: dict[str, tuple[str, str]] = {}
    for file in files.documentation_pages():
        markdown = file.content_string
        chapter = CHAPTER_TITLE.search(markdown)
        for count, name in enumerate(LABEL.findall(markdown), start=1):
            if name in equations:
                raise PluginError(f"{file.src_uri}: a second equation {name!r}")
            number = f"{chapter['number'] if chapter else ''}{count}"
            equations[name] = (PurePosixPath(file.src_uri).name, number)
    return equations
