import pytest

from tests.browser.lab import CHROMIUM
from tests.site.hosting import NGINX, SITE, hosted


@pytest.fixture(scope="module")
def site():
    """The address of the site that `python -m book.build` made."""
    if not (CHROMIUM and NGINX and SITE.exists()):
        pytest.skip("needs chromium, nginx, and the site from: python -m book.build")
    with hosted() as address:
        yield address
