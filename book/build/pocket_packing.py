"""Runs on Pyodide, since bytecode suits one Python only. It packs the folders in /source into /runtime."""

import io
import py_compile
import warnings
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from compression import zstd


def bytecode(path: Path, name: str) -> bytes:
    compiled = py_compile.compile(
        path,
        "/compiled.pyc",
        name,
        doraise=True,
        optimize=0 if name.startswith("cardkit/") else 2,  # the others go without their docstrings
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
    return Path(compiled).read_bytes()


def packed(folder: Path, compression: int) -> bytes:
    """With no dates in it, so that the same sources make the same version."""
    file = io.BytesIO()
    with ZipFile(file, "w") as archive:
        for path in filter(Path.is_file, sorted(folder.rglob("*"))):
            name = str(path.relative_to(folder))
            name, data = (
                (f"{name}c", bytecode(path, name)) if path.suffix == ".py" else (name, path.read_bytes())
            )
            archive.writestr(ZipInfo(name), data, compression, 9)
    return file.getvalue()


warnings.simplefilter("ignore", SyntaxWarning)
Path("/runtime/python_stdlib.zip").write_bytes(packed(Path("/source/stdlib"), ZIP_DEFLATED))
Path("/runtime/packages.zst").write_bytes(zstd.compress(packed(Path("/source/packages"), ZIP_STORED), 18))
