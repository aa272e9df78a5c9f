"""Each game's rules card, printed by Chromium."""

import re

import pytest
from playwright.sync_api import sync_playwright

import cardkit
from tests.browser.lab import CHROMIUM
from tests.playing import IDS, rules_of

SMALLEST_TYPE = """() => Math.min(...[...document.querySelectorAll(".sheet :is(p, .house, footer)")]
    .map(each => parseFloat(getComputedStyle(each).fontSize))) * 72 / 96"""


@pytest.fixture(scope="module")
def page():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM).new_page()


def all_changed(game_id):
    """The game with every house rule changed, which makes the longest card."""
    rulebook, usual = rules_of(game_id).rulebook, cardkit.game(game_id).options
    changes = {
        name: next(value for value in rulebook.values_of(name) if str(value) != str(usual[name]))
        for name in rulebook.house_rules
    }
    return cardkit.game(game_id, **changes)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("game_id", IDS)
def test_a_card_is_one_legible_page_of_a4(page, tmp_path, game_id, language):
    cardkit.set_language(language)
    all_changed(game_id).rules_card(tmp_path / "card.html")
    page.goto((tmp_path / "card.html").as_uri())
    assert page.evaluate(SMALLEST_TYPE) >= 8.5
    pages = re.findall(rb"/MediaBox \[0 0 (\d+)\S* (\d+)", page.pdf(prefer_css_page_size=True))
    assert pages == [(b"594", b"841")]
