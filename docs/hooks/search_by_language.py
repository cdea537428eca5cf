"""Give each language its own search index, in which compound words can be found."""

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
    index["config"]["fields"] |= {"endings": {}, "title_endings": {"boost": 500}}
    entries: dict[str, list[object]] = {"": [], "en/": []}
    for entry in index["docs"]:
        folder = "en/" if entry["location"].startswith("en/") else ""
        entry["location"] = entry["location"].removeprefix(folder)
        entry["endings"] = endings(entry["text"])
        entry["title_endings"] = endings(entry["title"])
        entries[folder].append(entry)
    for folder, docs in entries.items():
        content = json.dumps(index | {"docs": docs}, ensure_ascii=False)
        publish(config, folder + INDEX, content.encode())


def endings(text: str) -> str:
    """Search matches only the start of a word, yet 寄与率 must find 累積寄与率."""
    words = re.findall(r"[一-龠々]{3,}|[ァ-ヶー]{5,}", text)
    tails = {word[start:] for word in words for start in range(1, len(word) - 1)}
    return " ".join(sorted(tails))
