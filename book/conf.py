"""Sphinx's settings for both languages. Build with: python -m book.build"""

import logging
import re

import jieba
from sphinx.search.zh import SearchChinese

from cardkit.games.catalogue import catalogue

project = html_title = "cardkit"
author = "The cardkit contributors"
extensions = ["myst_nb", "sphinx-mathjax-offline"]
myst_enable_extensions = ["deflist", "dollarmath"]
myst_heading_anchors = 3
nb_execution_mode = "off"
nb_mime_priority_overrides = [("html", "application/vnd.jupyter.widget-view+json", None)]
nb_render_error_lexer = "text"
highlight_language = "none"
smartquotes = False  # they would turn --lang into a dash

html_theme = "sphinx_book_theme"
html_static_path = ["static"]
html_css_files = ["book.css"]
html_favicon = "static/icon.svg"
templates_path = ["templates"]
html_copy_source = html_show_copyright = html_use_index = False
html_sidebars = {
    "**": ["navbar-logo.html", "elsewhere.html", "search-button-field.html", "sbt-sidebar-nav.html"]
}
html_theme_options = {
    "use_download_button": False,
    "use_fullscreen_button": False,
    "footer_content_items": [],
    "navbar_persistent": [],
}

# Both books hold Chinese, which must be cut into words to be found. A query is not cut, so names stay whole.
html_search_language = "zh"
SearchChinese.language_name = "English"  # else the page asks for a stemmer that Sphinx does not ship
jieba.setLogLevel(logging.WARNING)
for listing in catalogue():
    titles = (rule.title.zh for rule in listing.rules().rulebook.rules)
    for word in re.findall(r"[\u4e00-\u9fff]{2,}", " ".join([*listing.names, *titles])):
        jieba.add_word(word)
