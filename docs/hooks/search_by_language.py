"""Give each language its own search index, which also knows variants of its words."""

import json
import re
from pathlib import Path

from common import language, publish
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority

INDEX = "search/search_index.json"


def on_post_page(output: str, config: MkDocsConfig, **_: object) -> str:
    """The theme looks for the index, and for each result, under `base`."""
    if language(config) == "ja":
        return output
    return re.sub(r'("base": "[^"]*)"', rf'\1/{language(config)}/"', output, count=1)


@event_priority(-200)  # after the i18n plugin has built and pooled both languages
def on_post_build(config: MkDocsConfig) -> None:
    if getattr(config.plugins["i18n"], "building", False):
        return
    index = json.loads(Path(config.site_dir, INDEX).read_bytes())
    index["config"]["fields"] |= {"variants": {}, "title_variants": {"boost": 500}}
    entries: dict[str, list[object]] = {"": [], "en/": []}
    for entry in index["docs"]:
        folder = "en/" if entry["location"].startswith("en/") else ""
        entry["location"] = entry["location"].removeprefix(folder)
        variants = american_spellings if folder else endings
        entry["variants"] = " ".join(sorted(variants(entry["text"])))
        entry["title_variants"] = " ".join(sorted(variants(entry["title"])))
        entries[folder].append(entry)
    for folder, docs in entries.items():
        content = json.dumps(index | {"docs": docs}, ensure_ascii=False)
        publish(config, folder + INDEX, content.encode())
    keep_queries_whole(Path(config.site_dir))


def keep_queries_whole(site: Path) -> None:
    """The theme cuts kanji up as if they were Chinese, and 因子分析 finds 分子."""
    [worker] = site.glob("assets/javascripts/workers/search.*.js")
    worker.write_bytes(worker.read_bytes().replace(rb"\\p{sc=Han}+", b"(?!)"))


def endings(text: str) -> set[str]:
    """Search matches only the start of a word, yet 寄与率 must find 累積寄与率."""
    words = re.findall(r"[一-龠々]{3,}|[ァ-ヶー]{5,}", text)
    return {word[start:] for word in words for start in range(1, len(word) - 1)}


def american_spellings(text: str) -> set[str]:
    """The prose says "standardise", and many readers will type "standardize"."""
    words = re.findall(r"(\w{5,})is(e[ds]?|ing|ation)\b", text)
    return {f"{stem}iz{suffix}" for stem, suffix in words}
