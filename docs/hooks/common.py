"""What several hooks need: paths, the language being built, and npm packages."""

import doctest
import re
import subprocess
from functools import cache
from pathlib import Path

from deno import find_deno_bin
from jinja2 import Environment, FileSystemLoader
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.utils import write_file

ROOT = Path(__file__).parents[2]
SNIPPETS = ROOT / "docs" / "snippets"
TEMPLATES = Environment(
    loader=FileSystemLoader(ROOT / "docs" / "hooks" / "templates"), autoescape=True
)

CHAPTER_TITLE = re.compile(r"^# (?P<number>\d+\.) ", re.M)
# A line such as ![What the figure shows](covariance/three_clouds.py)
FIGURE = re.compile(r"^(?P<indent> *)!\[(?P<alt>.*)\]\((?P<script>\S+\.py)\)$", re.M)


def language(config: MkDocsConfig) -> str:
    return str(config.theme["language"])


def figure_code(script: str, lang: str) -> str:
    """The script, with each `"English // 日本語"` label cut down to one language."""
    code = (SNIPPETS / script).read_text(encoding="utf-8")
    labels = r'"(?P<en>[^"\n]*) // (?P<ja>[^"\n]*)"'
    return re.sub(labels, lambda label: f'"{label[lang]}"', code)


def snippet_code(snippet: str) -> str:
    """The code of a `>>>` snippet, without its prompts and output."""
    steps = doctest.DocTestParser().get_examples(snippet)
    return "".join(step.source for step in steps)


def render(template: str, config: MkDocsConfig, **values: object) -> str:
    """A file from templates/, in which `t("English", "日本語")` picks the language."""

    def translate(en: str, ja: str) -> str:
        return ja if language(config) == "ja" else en

    return TEMPLATES.get_template(f"{template}.html").render(t=translate, **values)


def publish(config: MkDocsConfig, path: str, content: bytes) -> None:
    write_file(content, str(Path(config.site_dir, path)))


def run(command: list[str], failure: str, stdin: str = "") -> str:
    """The command's output. If it fails, the build stops and says `failure`."""
    result = subprocess.run(
        command, input=stdin, capture_output=True, encoding="utf-8", cwd=ROOT
    )
    if result.returncode:
        raise PluginError(f"{failure}\n{result.stderr}")
    return result.stdout


@cache
def node_modules() -> Path:
    """The npm packages, each checked against its hash in deno.lock."""
    run(
        [find_deno_bin(), "install", "--frozen"],
        "Could not download KaTeX and the in-page Python runtime (Pyodide) from npm. "
        "The first build needs a network connection.",
    )
    return ROOT / "node_modules"
