import pytest

from tests.browser.lab import CHROMIUM


@pytest.fixture(scope="session", autouse=True)
def chromium():
    if not CHROMIUM:
        pytest.skip("Chromium is not on the PATH; install it to run the browser tests")
