"""Build the static site: the book in both languages, the lessons on JupyterLite, and the pocket referee."""
