"""Run lessons and store their outputs: python -m tests.tools.refresh_notebooks [NOTEBOOK ...]"""

import os
import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient


def refresh(path):
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(
        notebook, store_widget_state=False, record_timing=False, coalesce_streams=True, timeout=60
    ).execute()
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            # Left in, it shows "model not found" in place of the picture until the cell is run.
            output.get("data", {}).pop("application/vnd.jupyter.widget-view+json", None)
    notebook.metadata = {
        "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
        "language_info": {"name": "python"},
    }
    nbformat.write(notebook, path)


if __name__ == "__main__":
    os.environ["CARDKIT_LANG"] = "en"
    for path in sys.argv[1:] or sorted((Path(__file__).parents[2] / "notebooks").glob("*.ipynb")):
        refresh(path)
