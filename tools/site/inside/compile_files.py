"""Runs in Pyodide, whose bytecode differs from the build's own Python. Compiles what request.json lists."""

import importlib.util
import json
import marshal
from pathlib import Path

# Flags 1 and a blank hash: a .pyc that is never compared with a source.
HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

for number, (path, optimize) in enumerate(json.loads(Path("request.json").read_text())):
    code = compile(Path(f"{number}.py").read_bytes(), path, "exec", dont_inherit=True, optimize=optimize)
    Path(f"{number}.pyc").write_bytes(HEADER + marshal.dumps(code))
