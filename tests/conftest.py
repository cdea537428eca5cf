import os
import subprocess
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import numpy as np
import pytest

from tests.site.pages import ROOT, Site


@pytest.fixture(params=range(5), ids="seed{}".format)
def rng(request):
    """A test that takes this runs once for each of five seeds."""
    return np.random.default_rng(request.param)


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The site after a strict build, served on this machine under a sub-path."""
    root = tmp_path_factory.mktemp("www")
    handler = partial(QuietHandler, directory=root)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        site = Site(root / "course", f"http://127.0.0.1:{server.server_port}/course/")
        build = subprocess.run(
            [sys.executable, "-m", "mkdocs", "build", "--strict", "-d", site.folder],
            cwd=ROOT,
            env=os.environ | {"SITE_URL": site.url},
            capture_output=True,
            encoding="utf-8",
        )
        assert build.returncode == 0, build.stderr
        Thread(target=server.serve_forever, daemon=True).start()
        yield site
        server.shutdown()
