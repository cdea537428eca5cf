"""Typeset the mathematics with KaTeX during the build, so that a typo stops it."""

import html
import json
import re
from pathlib import Path

from common import node_modules, publish, run
from deno import find_deno_bin
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

FORMULA = re.compile(
    r'<(span|div) class="arithmatex">\\[(\[](.*?)\\[)\]]</\1>([.,:;?)、。）]*)', re.S
)
TAG = re.compile(r"\\tag\{(?P<number>[\d.]+)\} % (?P<id>\S+)")
# What a page contains if it needs the font.
COMMON_FONTS = {
    'class="katex"': "Main-Regular",
    "mord mathnormal": "Math-Italic",
    "mord boldsymbol": "Math-BoldItalic",
}


def on_page_content(content: str, page: Page, **_: object) -> str:
    refuse_stray_dollars(content, page)
    formulas = [
        (TAG.sub("", html.unescape(tex)), element == "div")
        for element, tex, _ in FORMULA.findall(content)
    ]
    if not formulas:
        return content
    node_modules()
    command = [find_deno_bin(), "run", str(Path(__file__).with_suffix(".js"))]
    failure = f"{page.file.src_uri}: TeX error"
    typeset = iter(json.loads(run(command, failure, stdin=json.dumps(formulas))))
    return FORMULA.sub(lambda match: wrap(match, next(typeset), page), content)


def wrap(formula: re.Match[str], typeset: str, page: Page) -> str:
    if formula[1] == "span":
        # Search results keep the visible symbols, but not their twin in MathML.
        typeset = typeset.replace('-mathml"', '-mathml" data-search-exclude', 1)
        # The punctuation goes inside, or it could start the next line alone.
        return f'<span class="math">{typeset}{formula[3]}</span>'
    # A wide formula scrolls, so the keyboard must be able to reach it.
    body = f'<div class="math" tabindex="0" data-search-exclude>{typeset}</div>'
    tag = TAG.search(formula[2])
    if not tag:
        return f'<div class="equation">{body}</div>'
    page.present_anchor_ids = {*(page.present_anchor_ids or ()), tag["id"]}
    # The number stands outside the formula: KaTeX's own overlaps it on a phone.
    number = (
        f'<span class="equation-number" data-search-exclude>({tag["number"]})</span>'
    )
    return f'<div class="equation" id="{tag["id"]}">{body}{number}</div>'


def refuse_stray_dollars(content: str, page: Page) -> None:
    prose = re.sub(r"<code.*?</code>", "", FORMULA.sub("", content), flags=re.S)
    if stray := re.search(r".{0,40}\$.{0,40}", prose):
        raise PluginError(
            f"{page.file.src_uri}: stray $ in {stray[0]!r}. "
            "A $$ block needs a blank line before and after it."
        )


def on_post_page(output: str, page: Page, **_: object) -> str:
    """Text reflows when a font arrives late, so ask for the common ones early."""
    folder = get_relative_url("assets/katex/fonts", page.url)
    links = "".join(
        f'<link rel="preload" as="font" crossorigin href="{folder}/KaTeX_{font}.woff2">'
        for marker, font in COMMON_FONTS.items()
        if marker in output
    )
    return output.replace("<title>", f"{links}<title>", 1)


def on_post_build(config: MkDocsConfig) -> None:
    dist = node_modules() / "katex" / "dist"
    for file in [dist / "katex.min.css", *dist.glob("fonts/*.woff2")]:
        publish(config, f"assets/katex/{file.relative_to(dist)}", file.read_bytes())
