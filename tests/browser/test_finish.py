"""What must hold on every page."""

import pytest

from tests.browser.test_reading import unfold
from tests.site.pages import PAGES

pytestmark = [pytest.mark.browser, pytest.mark.parametrize(("lang", "slug"), PAGES)]
PHONE = {"width": 375, "height": 740}


def test_a_phone_needs_no_sideways_scrolling(visit, lang, slug):
    page = visit(lang, slug, viewport=PHONE)
    unfold(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
