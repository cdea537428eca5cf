"""Replace `![text alternative](script.py)` by the script's figures and its code."""

import html
import io
import logging
import re
import textwrap
import warnings

import matplotlib.pyplot as plt
from common import FIGURE, figure_code, language, publish
from matplotlib.figure import Figure
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

CODE_TITLE = {"en": "Draw it in Python", "ja": "Python で図を描くコード"}
PIXELS_PER_INCH = 96

plt.switch_backend("agg")


def on_page_markdown(
    markdown: str, page: Page, config: MkDocsConfig, **_: object
) -> str:
    return FIGURE.sub(lambda line: expand(line, page, config), markdown)


def expand(line: re.Match[str], page: Page, config: MkDocsConfig) -> str:
    script, lang = line["script"], language(config)
    if not line["alt"].strip():
        raise PluginError(f"{script}: the figure needs a text alternative")
    code = figure_code(script, lang)
    panels = draw(code, script)
    images = ""
    for count, (svg, width, height) in enumerate(panels, start=1):
        path = f"assets/figures/{script.removesuffix('.py')}-{count}.{lang}.svg"
        publish(config, path, svg)
        alt = line["alt"] if count == 1 else f"({count}/{len(panels)})"
        images += (
            f'<img src="{get_relative_url(path, page.url)}" alt="{html.escape(alt)}" '
            f'width="{width}" height="{height}">'
        )
    listing = textwrap.indent(
        f"```{{.python data-search-exclude=1}}\n{code}```", "    "
    )
    block = (
        f'<figure class="plot" data-script="{script}">{images}</figure>\n\n'
        f'??? drawing "{CODE_TITLE[lang]}"\n\n{listing}'
    )
    return textwrap.indent(block, line["indent"])


def draw(code: str, script: str) -> list[tuple[bytes, int, int]]:
    """Every figure that the code opens, as SVG with its size in pixels."""
    # A fixed salt keeps an unchanged figure's file the same from build to build.
    with plt.rc_context({"svg.hashsalt": script}), warnings.catch_warnings():
        warnings.filterwarnings("error", "Glyph .* missing")
        warnings.filterwarnings("ignore", ".*non-interactive")
        try:
            exec(compile(code, script, "exec"), {"__name__": "__main__"})
            panels = [as_svg(plt.figure(number)) for number in plt.get_fignums()]
        except Exception as error:
            raise PluginError(f"{script}: {error!r}") from error
        finally:
            plt.close("all")
    if not panels:
        raise PluginError(f"{script}: the script draws nothing")
    return panels


def as_svg(figure: Figure) -> tuple[bytes, int, int]:
    svg = io.BytesIO()
    figure.savefig(svg, format="svg", transparent=True, metadata={"Date": None})
    width, height = figure.get_size_inches() * PIXELS_PER_INCH
    return svg.getvalue(), round(width), round(height)


def warn_of_missing_glyph(record: logging.LogRecord) -> bool:
    """Inside `$…$` matplotlib only logs a missing glyph; treat it like the others."""
    if "glyph" in record.getMessage():
        warnings.warn(f"Glyph is missing: {record.getMessage()}", stacklevel=1)
    return True


logging.getLogger("matplotlib.mathtext").addFilter(warn_of_missing_glyph)
