"""The built book, in both languages."""

import re
from functools import cache
from urllib.parse import parse_qs, unquote, urlsplit

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

import cardkit
from tests.site.hosting import SITE, browsing

each_language = pytest.mark.parametrize("language", ["en", "zh"])
_ADDRESS = re.compile(r'<(?:a|img|link|script)\b[^>]*?\b(?:href|src)="(?!data:|https?:)([^"]*)"')


@pytest.fixture(scope="module")
def page(site):
    with browsing() as context:
        yield context.new_page()


@cache
def anchors_in(path):
    return {"", *re.findall(r'\bid="([^"]*)"', path.read_text("utf-8"))}


def test_no_link_inside_the_site_is_broken(site):
    pages = [SITE / "index.html", *SITE.glob("en/**/*.html"), *SITE.glob("zh/**/*.html")]
    broken = set()
    for source in (each for each in pages if "_static" not in each.parts):
        for link in map(urlsplit, set(_ADDRESS.findall(source.read_text("utf-8")))):
            target = (source.parent / unquote(link.path)).resolve() if link.path else source
            lessons = [SITE / "lite/files" / name for name in parse_qs(link.query).get("path", [])]
            if (
                link.path.startswith("/")
                or not all(each.is_file() for each in [target, *lessons])
                or (link.fragment and unquote(link.fragment) not in anchors_in(target))
            ):
                broken.add((source.name, link.geturl()))
    assert len(pages) > 4 * len(cardkit.catalogue())
    assert not broken


@pytest.mark.parametrize("path", sorted(SITE.glob("zh/lessons/*.html")), ids=lambda path: path.stem)
def test_a_chinese_chapter_has_its_outputs_and_no_english_sentence_in_them(site, path):
    """An error may quote Python's own message, which is English."""
    outputs = BeautifulSoup(path.read_text("utf-8"), "html.parser").select(
        ".cell_output .output:not(.traceback)"
    )
    assert outputs
    assert not re.findall(r"(?:\b[A-Za-z][a-z]+ ){4}", " | ".join(each.get_text("|") for each in outputs))


@each_language
@pytest.mark.parametrize(
    ("query", "game"), [("保皇", "baohuang"), ("獨占鼇頭", "top_jack"), ("cribbage", "cribbage")]
)
def test_search_finds_a_game(site, page, language, query, game):
    page.goto(f"{site}{language}/search.html?q={query}")
    expect(page.locator(f'#search-results a[href*="{game}.html"]').first).to_be_visible()


@each_language
def test_a_chapter_shows_its_maths_and_fits_a_phone(site, page, language):
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(f"{site}{language}/lessons/01-baohuang.html")
    expect(page.locator("mjx-container").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
