"""What "verified" means. Each rule yields a message for every breach it finds."""

import ast
import re
from urllib.parse import unquote, urldefrag, urljoin

from tests.site.pages import read_page, text_without
from tests.site.running import run_each_alone

PYTHON = ("python", "pycon")
LOOKS_LIKE_PYTHON = re.compile(r"^\s*(>>> |import \w|from \S+ import |print\()", re.M)
NUMBER = r"\d+(?:\.\d+)?(?:e[-+]?\d+)?"


def untested_blocks(page):
    for block in page.blocks:
        if "doctest:" in block.code:
            yield f"doctest directive: {block.code}"
        if block.language in PYTHON:
            tested = block.copyable
        elif block.language in ("cell", "display"):  # run or written by the build
            tested = not block.copyable
        else:
            tested = block.language in (
                "sh",
                "bash",
                "markdown",
            ) and not LOOKS_LIKE_PYTHON.search(block.code)
        if not tested:
            yield f"nothing tests this block: {block.code}"


def retyped_code(markdown):
    for code in re.findall(r"```py\w*\n(.*?)```", markdown, re.S):
        if not re.fullmatch(r'\s*--8<-- "\S+"\s*', code):
            yield f"typed into the page instead of included: {code}"


def failing_copies(page):
    blocks = [block for block in page.blocks if block.language in PYTHON]
    results = run_each_alone(block.code for block in blocks)
    for block, result in zip(blocks, results, strict=True):
        if result.returncode:
            yield f"does not run alone: {block.code}\n{result.stderr}"
        elif result.stdout != block.output:
            yield f"prints\n{result.stdout}but the page shows\n{block.output}"


def unrounded_outputs(page):
    for block in page.blocks:
        if found := re.search(r"-0\.0*(?!\d)|\.\d{10}", block.output):
            yield f"{found[0]} depends on round-off: {block.output}"


def unprinted_numbers(page):
    """Decimals, percentages and whole numbers from 10 up must stand in a snippet.

    Displayed equations have their own tests. Links, titles, years, subscripts and code
    are exempt.
    """
    snippets = " ".join(block.output + block.code for block in page.blocks)
    shown = {float(number) for number in re.findall(NUMBER, snippets)}
    exempt = "pre, code, a, h1, mrow, .equation, .katex-html, .measured"
    prose = text_without(page.article, exempt, " ")
    prose = re.sub(r"\(\d{4}\)|_\{\d+\}|[a-z]\d+", "", prose, flags=re.M)
    for number in re.findall(NUMBER, prose):
        if not re.fullmatch(r"\d", number) and float(number) not in shown:
            yield f"no snippet on the page shows {number}"


def untested_equations(markdown, test_code):
    """Equation `a-b` needs a `test_a_b` that takes the seeded `rng` and asserts."""
    names = re.findall(r"\\label\{(.*?)\}", markdown)
    wanted = {f"test_{name.replace('-', '_')}" for name in names}
    tests = {
        node.name: node
        for node in ast.parse(test_code).body
        if isinstance(node, ast.FunctionDef) and node.name.startswith("test_")
    }
    for name in sorted(wanted ^ tests.keys()):
        yield f"{name} is missing" if name in wanted else f"{name} has no equation"
    for name, test in tests.items():
        body = "\n".join(map(ast.unparse, test.body))
        if "rng" not in body or "assert" not in body or "skip" in ast.unparse(test):
            yield f"{name} must use rng, assert something, and not be skipped"
    if r"\tag" in markdown:
        yield r"number equations with \label, not \tag"


def outline(page):
    select = page.article.select
    return {
        "headings": [(h.name, h.get("id")) for h in select("h1, h2, h3, h4")],
        "equations": [tex.get_text() for tex in select(".equation annotation")],
        "equation ids": [equation["id"] for equation in select(".equation[id]")],
        "figures": [figure.get("data-script") for figure in select("figure")],
        "boxes": [box["class"] for box in select(".admonition, details")],
        "code": [block for block in page.blocks if not block.draws],
    }


def differences(page, other):
    theirs = outline(other)
    for part, ours in outline(page).items():
        if ours != theirs[part]:
            yield f"the {part} differ: {ours} against {theirs[part]}"


def broken_links(urls, page_url, site):
    for url in urls:
        target, anchor = urldefrag(urljoin(page_url, url))
        if not target.startswith(site.url):
            if "://" not in url:
                yield f"{url} leaves the site"
        elif not site.file(target).exists():
            yield f"{url} leads nowhere"
        elif anchor and unquote(anchor) not in read_page(site.file(target)).ids:
            yield f"{url} has no such anchor"


def missing_alternatives(page):
    for image in page.article.select("img"):
        if not image.get("alt") or image["alt"].startswith("No description"):
            yield f"no text alternative: {image['src'][:80]}"


def raw_markup(page):
    prose = text_without(page.article, "pre, code, textarea, .math")
    yield from re.findall(
        r".{0,20}(?:\*\*|\{[#{]|\\\w|\]\(|!!!|\?\?\?|\|).{0,20}", prose
    )
