"""The pocket referee's page, used as on a phone."""

from playwright.sync_api import expect

from tests.browser.lab import press, tap

PRINTED = {"emperor": [0], "guard": [2], "out": [0, 1, 3, 2]}


def ready(page):
    """Once every message has been answered and drawn."""
    page.wait_for_selector('main[aria-busy="false"], #failed:not([hidden])')
    assert page.locator("#splash").is_hidden(), page.inner_text("#splash")
    assert page.locator(".cardkit-fault").all_inner_texts() == []
    return page


def choose(page, label, value):
    page.get_by_label(label, exact=True).first.select_option(value)
    ready(page)


def use(page, *labels):
    for label in labels:
        press(page, label)
        ready(page)


def settle_baohuang(page):
    choose(page, "Game", "baohuang")
    use(page, "Ruling", "Clear")
    for name, seats in PRINTED.items():
        for seat in seats:
            tap(page.locator(f".cardkit-field-{name}"), seat)
    page.locator(".cardkit-claim-0").get_by_label("Seat 1").press_sequentially("+4")
    expect(page.locator(".cardkit-answer")).to_contain_text("S = 2 + 0 − 4 = −2")
    expect(page.locator(".cardkit-findings")).to_contain_text("Right under other house rules")


def count_go(page):
    choose(page, "Game", "go")
    use(page, "Ruling", "Example")
    expect(page.locator(".cardkit-answer")).to_contain_text("White wins by 3¼ 子")
    tap(page.locator(".cardkit-field-dead"), "B7")
    expect(page.locator(".cardkit-answer")).not_to_contain_text("White wins by 3¼ 子")
    choose(page, "Question", "count")
    page.locator(".cardkit-field-count input").fill("186")
    expect(page.locator(".cardkit-answer")).to_contain_text("Black wins by 1¾ 子")
    choose(page, "Question", "settle")
