"""Files: atomic saves, format numbers and workbooks."""
