// Pyodide, with cardkit ready to import.

import { loadPyodide } from "./runtime/pyodide.module.js";

const RUNTIME = new URL("runtime/", import.meta.url);

// Python imports straight from the archive, except that compiled code must be a file of its own.
const UNPACK = `
import sys, zipfile
from compression import zstd
from pathlib import Path

Path("/packages.zip").write_bytes(zstd.decompress(Path("/packages.zst").read_bytes()))
with zipfile.ZipFile("/packages.zip") as archive:
    archive.extractall("/native", [name for name in archive.namelist() if name.startswith("pydantic_core/")])
sys.path += ["/native", "/packages.zip"]
`;

export async function startPython() {
  const [pyodide, packages] = await Promise.all([
    loadPyodide({ indexURL: RUNTIME.href, env: { PYDANTIC_DISABLE_PLUGINS: "1" } }),
    fetch(new URL("packages.zst", RUNTIME)).then((response) => response.arrayBuffer()),
  ]);
  pyodide.FS.writeFile("/packages.zst", new Uint8Array(packages));
  pyodide.runPython(UNPACK);
  return pyodide;
}
