"""Reads what Python modules import, without running them."""

import ast
from collections.abc import Iterable, Iterator, Mapping

from tools.site.paths import BuildError


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imported_by(path: str, source: bytes, *, in_functions: bool) -> set[str]:
    """Every name that may be a module that this file imports, with the packages above each."""
    try:
        tree = ast.parse(source, path)
    except SyntaxError as error:
        raise BuildError(f"{path}, line {error.lineno}: {error.msg}") from None
    names: set[str] = set()
    for node in _statements(tree, in_functions):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = path.split("/")[: -node.level] if node.level else []
            base = ".".join(package + ([node.module] if node.module else []))
            names.update(f"{base}.{alias.name}" for alias in node.names)
    return {package for name in names for package in _with_parents(name)}


def closure(roots: Iterable[str], sources: Mapping[str, bytes]) -> set[str]:
    """The files among `sources` that run when the `roots` are imported."""
    paths = {module_name(path): path for path in sources}
    found: set[str] = set()
    names = [package for root in roots for package in _with_parents(root)]
    while names:
        path = paths.get(names.pop())
        if path and path not in found:
            found.add(path)
            names.extend(imported_by(path, sources[path], in_functions=False))
    return found


def _statements(node: ast.AST, in_functions: bool) -> Iterator[ast.AST]:
    yield node
    children: Iterable[ast.AST] = ast.iter_child_nodes(node)
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and not in_functions:
        return
    if isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING"):
        children = node.orelse
    for child in children:
        if not isinstance(child, ast.expr):
            yield from _statements(child, in_functions)


def _with_parents(name: str) -> list[str]:
    parts = name.split(".")
    return [".".join(parts[: length + 1]) for length in range(len(parts))]
