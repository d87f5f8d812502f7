"""`./build.sh bench [name] [args]`. A benchmark is a module of page/ or engine/ that defines `main(argv)`."""

import ast
import importlib
import sys
from pathlib import Path


def benchmarks() -> dict[str, tuple[str, str]]:
    """For each benchmark's name, its folder and the first line of its docstring."""
    found = {}
    for path in sorted(Path(__file__).parent.glob("*/*.py"), key=lambda path: path.stem):
        tree = ast.parse(path.read_bytes())
        if any(isinstance(node, ast.FunctionDef) and node.name == "main" for node in tree.body):
            found[path.stem] = path.parent.name, (ast.get_docstring(tree) or "").partition("\n")[0]
    return found


def main(argv: list[str]) -> object:
    known = benchmarks()
    if argv and argv[0] in known:
        return importlib.import_module(f"tools.bench.{known[argv[0]][0]}.{argv[0]}").main(argv[1:])
    print("./build.sh bench NAME [--help] runs one of:")
    for name, (_, summary) in known.items():
        print(f"  {name:12} {summary}")
    return f"There is no benchmark '{argv[0]}'." if argv else None


if __name__ == "__main__":
    result = main(sys.argv[1:])
    sys.exit(result if isinstance(result, int | str) else None)
