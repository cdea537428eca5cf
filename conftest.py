"""Set-up shared by the tests and the doctests."""

import matplotlib.pyplot as plt
import pytest

plt.switch_backend("agg")


@pytest.fixture(autouse=True)
def clean_slate(tmp_path, monkeypatch):
    """Snippets write files and open figures; neither may reach the next test."""
    monkeypatch.chdir(tmp_path)
    with plt.rc_context():
        yield
    plt.close("all")
