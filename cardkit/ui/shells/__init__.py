"""ipywidgets and anywidget shells. They show a view and report a click; they know no rule."""
