"""Runs in Pyodide, whose bytecode differs from the build's own Python. Compiles what request.json lists."""

import importlib.util
import json
import marshal
from pathlib import Path

# Flags 1 and a blank hash: a .pyc that is never compared with a source.
HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

for number, path in enumerate(json.loads(Path("request.json").read_text())):
    # Docstrings and asserts are dropped, except from Pyodide's own modules, whose docstrings it reads as it starts.
    optimize = 0 if path.startswith(("pyodide/", "_pyodide/")) else 2
    code = compile(Path(f"{number}.py").read_bytes(), path, "exec", dont_inherit=True, optimize=optimize)
    Path(f"{number}.pyc").write_bytes(HEADER + marshal.dumps(code))
