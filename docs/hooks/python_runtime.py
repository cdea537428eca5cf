"""Publish Pyodide and NumPy, so that Run needs nothing from another host."""

import hashlib
import json
import sys
from pathlib import Path

from common import ROOT, node_modules, publish, run
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError

CACHE = ROOT / ".cache" / "runtime"
# Python and the platform must be those of the Pyodide in deno.json.
VERSION, PYTHON, PLATFORM = "2.6.0", "314", "pyemscripten_2026_0_wasm32"
WHEEL = f"numpy-{VERSION}-cp{PYTHON}-cp{PYTHON}-{PLATFORM}.whl"
SHA256 = "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc"

MODULES = ["pyodide.mjs", "pyodide.asm.mjs"]
DOWNLOADS = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"]


def on_pre_build(config: MkDocsConfig) -> None:
    numpy_wheel()  # fail now, not after every page is built


def on_post_build(config: MkDocsConfig) -> None:
    pyodide, numpy = node_modules() / "pyodide", numpy_wheel()
    for file in [numpy, *(pyodide / name for name in MODULES + DOWNLOADS)]:
        publish(config, f"assets/runtime/{file.name}", file.read_bytes())
    folder = Path(config.site_dir, "assets", "runtime")
    package = f"../{Path(config.extra['wheel_url']).name}"
    names = [*DOWNLOADS, numpy.name, package]
    sizes = {name: (folder / name).stat().st_size for name in names}
    publish(config, "assets/runtime/sizes.json", json.dumps(sizes).encode())


def numpy_wheel() -> Path:
    wheel = CACHE / WHEEL
    if not wheel.exists():
        run(
            [sys.executable, "-m", "pip", "download", f"numpy=={VERSION}", "--no-deps"]
            + [f"--platform={PLATFORM}", f"--python-version={PYTHON}", f"-d{CACHE}"],
            "Could not download NumPy for the in-page Python runtime from PyPI. "
            "The first build needs a network connection.",
        )
    if hashlib.sha256(wheel.read_bytes()).hexdigest() != SHA256:
        raise PluginError(
            f"{wheel} does not match its pinned hash. Delete it and retry."
        )
    return wheel
