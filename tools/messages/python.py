"""The messages in Python sources, and the ways of writing one that cannot be translated."""

import ast
import io
import string
from collections.abc import Iterator, Mapping
from typing import Any

from babel.messages.extract import extract

from tools.messages.message import COMMENT_TAG, Found

KEYWORDS: dict[str, Any] = {"_": (1,), "N_": (1,), "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
_NOT_WORDS = ("symbol(", "unseen(")
"""These add a sign, or a whole sentence for screen readers."""
_CHANGES_OF_CASE = {"lower", "upper", "capitalize", "title"}


def messages_in(file: str, source: bytes) -> list[Found]:
    found = []
    for line, text, comments, context in extract(_calls, io.BytesIO(source), KEYWORDS):
        singular, plural = (text, "") if isinstance(text, str) else text
        found.append(Found(singular, file, line, context or "", plural, " ".join(comments)))
    return found


def _calls(file: Any, *unused: Any, **more_unused: Any) -> Iterator[Any]:
    """An extraction method for Babel. Its own misses a call inside an f-string, and takes `_(row["name"])` for one."""
    source = file.read()
    lines, tree = source.decode().split("\n"), ast.parse(source)
    calls = sorted(_calls_in(tree), key=lambda call: (call.lineno, call.col_offset))
    commented = set()
    for call in calls:
        if texts := _literals(call):
            # A comment stands above the call or its text, and is about the first message there.
            places = [line for line in (call.args[0].lineno, call.lineno) if line not in commented]
            commented.update(places)
            comments = [comment for line in dict.fromkeys(places) if (comment := _comment_above(lines, line))]
            yield call.lineno, ast.unparse(call.func), tuple(texts), comments


def _comment_above(lines: list[str], line: int) -> str:
    at = line - 2
    if at > 0 and lines[at].endswith("(") and "#" not in lines[at]:  # The formatter has wrapped an outer call.
        at -= 1
    words: list[str] = []
    while at >= 0 and lines[at].lstrip().startswith("#"):
        words.insert(0, lines[at].lstrip(" #"))
        at -= 1
    return " ".join(words).partition(COMMENT_TAG)[2].strip()


def _calls_in(tree: ast.AST) -> list[ast.Call]:
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    return [call for call in calls if isinstance(call.func, ast.Name) and call.func.id in KEYWORDS]


def _text_arguments(call: ast.Call) -> list[ast.expr]:
    return call.args[: len(KEYWORDS[ast.unparse(call.func)])]


def _literals(call: ast.Call) -> list[str]:
    arguments = _text_arguments(call)
    texts = [each.value for each in arguments if isinstance(each, ast.Constant) and isinstance(each.value, str)]
    return texts if len(texts) == len(arguments) and all(texts) else []


def places_in(text: str) -> set[str]:
    """Each as it is written, with any format after its name. Raises ValueError if a brace has no partner."""
    fields = (field[1:] for field in string.Formatter().parse(text) if field[1] is not None)
    return {f"{name}{f'!{kind}' if kind else ''}{f':{form}' if form else ''}" for name, form, kind in fields}


def faults_in(file: str, source: bytes) -> list[str]:
    """Only what one expression shows is found. A phrase that reaches a sentence through a variable is not."""
    tree = ast.parse(source)
    parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}
    return [f"{file}:{call.lineno}: {fault}" for call in _calls_in(tree) for fault in _faults_of(call, parents)]


def _faults_of(call: ast.Call, parents: Mapping[ast.AST, ast.AST]) -> Iterator[str]:
    function, parent = ast.unparse(call.func), parents[call]
    if function != "N_" and _runs_on_import(call, parents):
        yield "This is translated on import. Mark it with N_, and translate it where it is shown."
    if not (texts := _literals(call)):
        if function != "_" or any(map(_is_composed, _text_arguments(call))):
            yield "A message must be one literal text."
    elif function != "N_":
        yield from _faults_of_places(call, texts[-1:] if function == "pgettext" else texts)
    if any(text != text.strip(" ") for text in texts):
        yield "A message that begins or ends with a space is a fragment."
    if _is_glued(call, parents):
        yield "This message is glued to other words. Write one whole sentence, or use `sentences`."
    if isinstance(parent, ast.Attribute) and parent.attr in _CHANGES_OF_CASE:
        yield "Languages differ in their capitals, so a message's case cannot be changed."


def _faults_of_places(call: ast.Call, texts: list[str]) -> Iterator[str]:
    given = {keyword.arg for keyword in call.keywords} | ({"count"} if len(texts) == 2 else set())
    try:
        missing = {place.partition(":")[0] for text in texts for place in places_in(text)} - given
    except ValueError:
        yield "A brace has no partner. Write {{ or }} for a brace that is no place."
    else:
        if missing and None not in given:
            yield f"Nothing fills the place {{{min(missing)}}}."


def _runs_on_import(node: ast.AST, parents: Mapping[ast.AST, ast.AST]) -> bool:
    while (parent := parents.get(node)) is not None:
        if isinstance(parent, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda) and node is not parent.args:
            return False
        node = parent
    return True


def _is_composed(node: ast.expr) -> bool:
    if isinstance(node, ast.IfExp):
        return _is_composed(node.body) or _is_composed(node.orelse)
    return isinstance(node, ast.JoinedStr | ast.BinOp) or (isinstance(node, ast.Constant) and bool(node.value))


def _is_glued(call: ast.Call, parents: Mapping[ast.AST, ast.AST]) -> bool:
    """It is added to a text, or stands in an f-string with words, or with only spaces round it."""
    parent = parents[call]
    if isinstance(parent, ast.BinOp) and not isinstance(parents[parent], ast.BinOp):
        other = ast.unparse(parent.right if parent.left is call else parent.left)
        if other == "' '" or other.startswith(_NOT_WORDS):
            return False
    if isinstance(parent, ast.BinOp | ast.AugAssign):
        return isinstance(parent.op, ast.Add)
    if isinstance(parent, ast.FormattedValue) and isinstance(whole := parents[parent], ast.JoinedStr):
        between = "".join(str(part.value) for part in whole.values if isinstance(part, ast.Constant))
        return any(map(str.isalpha, between)) or between.isspace()
    return False
