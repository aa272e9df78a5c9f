"""The scene and its one SVG renderer, charts, and pieces of HTML."""
