"""Publish the package's wheel, and write its address for `{{ wheel_url }}`."""

from pathlib import Path

from common import ROOT
from hatchling.builders.wheel import WheelBuilder
from mkdocs.config.defaults import MkDocsConfig


def on_pre_build(config: MkDocsConfig) -> None:
    name = f"{WheelBuilder(str(ROOT)).artifact_project_id}-py3-none-any.whl"
    config.extra["wheel_url"] = f"{config.site_url}assets/{name}"


def on_page_markdown(markdown: str, config: MkDocsConfig, **_: object) -> str:
    return markdown.replace("{{ wheel_url }}", config.extra["wheel_url"])


def on_post_build(config: MkDocsConfig) -> None:
    folder = str(Path(config.site_dir, "assets"))
    list(WheelBuilder(str(ROOT)).build(directory=folder, versions=["standard"]))
