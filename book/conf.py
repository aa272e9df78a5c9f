"""Build the manual with: sphinx-build -W -c book book/en book/_build"""

project = "cardkit"
author = "The cardkit contributors"
extensions = ["myst_parser"]
exclude_patterns = ["_build"]
html_theme = "sphinx_book_theme"
html_title = "cardkit"
