"""What a browser needs to run cardkit: our wheel, Pyodide, and the dependencies' wheels. None of it is committed."""

from __future__ import annotations

import os
import subprocess
import sys
import tarfile
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION, PYODIDE_VERSION

ROOT = Path(__file__).resolve().parents[2]
CACHE = ROOT / "book" / "_build" / "cache"
MODULE_NAMES = {"pyodide.mjs": "pyodide.module.js", "pyodide.asm.mjs": "pyodide.asm.js"}

_PLATFORM = "pyemscripten_2026_0_wasm32"
_PINS = [
    "micropip==0.11.1",
    "pydantic==2.14.4",  # its pydantic-core has a wheel for this Pyodide
    "ipython==9.12.0",  # the one that JupyterLite's kernel was made for
    "jedi==0.19.2",
    # These must match the front ends that the JupyterLite build takes from this environment.
    *(f"{name}=={version(name)}" for name in ("anywidget", "ipywidgets", "jupyterlab-widgets")),
]


def python(*arguments: object, **options: object) -> str:
    """Run this environment's Python, and return what it prints."""
    return subprocess.check_output([sys.executable, *map(str, arguments)], text=True, **options)


def project_wheel(folder: Path) -> Path:
    """Built from the sdist, which leaves out what git ignores."""
    python("-m", "uv", "build", "--quiet", "--out-dir", folder, ROOT)
    return next(folder.glob("cardkit-*.whl"))


def pyodide() -> Path:
    """The folder of Pyodide's npm package: the interpreter and its standard library, with no packages."""
    folder = CACHE / f"pyodide-{PYODIDE_VERSION}"
    if not folder.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=CACHE) as scratch:
            subprocess.check_output(["npm", "pack", "--silent", f"pyodide@{PYODIDE_VERSION}"], cwd=scratch)
            with tarfile.open(next(Path(scratch).glob("*.tgz"))) as archive:
                archive.extractall(scratch, filter="data")
            (Path(scratch) / "package").rename(folder)
    return folder


def rename_modules(folder: Path) -> None:
    """Stock nginx knows no .mjs, and a browser refuses a module that is not served as JavaScript."""
    for old, new in MODULE_NAMES.items():
        code = (folder / old).read_bytes()
        (folder / new).write_bytes(code.replace(b"pyodide.asm.mjs", MODULE_NAMES["pyodide.asm.mjs"].encode()))
        (folder / old).unlink()


def wheels() -> Path:
    """A folder with a wheel for Pyodide of all that cardkit and JupyterLite's kernel depend on."""
    resolved = python(
        *(
            "-m",
            "uv",
            "pip",
            "compile",
            "--quiet",
            "--no-header",
            "--no-annotate",
            ROOT / "pyproject.toml",
            "-",
        ),
        *("--python-platform", "wasm32-pyodide2024", "--python-version", PYODIDE_PYTHON_VERSION),
        input="\n".join(_PINS),
    )
    folder = CACHE / f"wheels-{sha256(resolved.encode()).hexdigest()[:12]}"
    if not folder.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        (markupsafe,) = (pin for pin in resolved.split() if pin.startswith("markupsafe=="))
        others = [pin for pin in resolved.split() if pin != markupsafe]
        with TemporaryDirectory(dir=CACHE) as scratch:
            # It publishes no wheel for Pyodide, but with no compiler it builds one in pure Python.
            python(
                *("-m", "pip", "wheel", "--quiet", "--disable-pip-version-check", "--no-cache-dir"),
                *("--no-binary=markupsafe", "--wheel-dir", Path(scratch) / "wheels", markupsafe),
                env=os.environ | {"CC": "false"},
            )
            python(
                *("-m", "pip", "download", "--quiet", "--disable-pip-version-check", "--no-deps"),
                *("--only-binary=:all:", "--python-version", PYODIDE_PYTHON_VERSION, "--platform", _PLATFORM),
                *("--dest", Path(scratch) / "wheels", *others),
            )
            (Path(scratch) / "wheels").rename(folder)
    return folder
