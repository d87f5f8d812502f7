"""Runs in Pyodide, whose bytecode differs from the build's own Python. Compiles what request.json lists."""

import ast
import importlib.util
import json
import marshal
from pathlib import Path

# Flags 1 and a blank hash: a .pyc that is never compared with a source.
HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def drop_function_annotations(tree: ast.Module) -> None:
    """Python compiles the annotations of each function into a second function, which the app never calls."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None


def keep_only_field_names(tree: ast.Module) -> None:
    """A NamedTuple or a dataclass needs the names of its fields. Working out their types slows the start."""
    for node in ast.walk(tree):
        if not isinstance(node, ast.ClassDef):
            continue
        body: list[ast.stmt] = []
        fields: list[str] = []
        for each in node.body:
            if not (isinstance(each, ast.AnnAssign) and isinstance(each.target, ast.Name)):
                body.append(each)
                continue
            if "ClassVar" not in ast.dump(each.annotation):
                fields.append(each.target.id)
            if each.value:
                body.append(ast.copy_location(ast.Assign([each.target], each.value), each))
        types = ast.Dict([*map(ast.Constant, fields)], [ast.Name("object", ast.Load()) for _ in fields])
        named = ast.copy_location(ast.Assign([ast.Name("__annotations__", ast.Store())], types), node)
        node.body = [*body, named] if fields else body or [ast.Pass()]
    ast.fix_missing_locations(tree)


for number, path in enumerate(json.loads(Path("request.json").read_text())):
    # Docstrings and asserts are dropped, except from Pyodide's own modules, because Pyodide reads their docstrings.
    optimize = 0 if path.startswith(("pyodide/", "_pyodide/")) else 2
    tree = ast.parse(Path(f"{number}.py").read_bytes(), path)
    if path.startswith("diarygames/"):
        drop_function_annotations(tree)
        keep_only_field_names(tree)
    code = compile(tree, path, "exec", dont_inherit=True, optimize=optimize)
    Path(f"{number}.pyc").write_bytes(HEADER + marshal.dumps(code))
