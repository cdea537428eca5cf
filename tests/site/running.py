"""Run code as a reader does: in a fresh interpreter, in an empty folder."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

# One thread each, as several interpreters run side by side.
ENVIRONMENT = {"MPLBACKEND": "agg", "PYTHONUTF8": "1", "OMP_NUM_THREADS": "1"}


@cache
def run_alone(code):
    with TemporaryDirectory() as folder:
        Path(folder, "copied.py").write_text(code, encoding="utf-8")
        return subprocess.run(
            [sys.executable, "-W", "error::RuntimeWarning", "copied.py"],
            cwd=folder,
            env=os.environ | ENVIRONMENT,
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )


def run_each_alone(codes):
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(run_alone, codes))
