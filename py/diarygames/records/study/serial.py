"""A study's document as JSON, the form in which it is stored and sent. docs/formats.md describes it."""

from collections import defaultdict

from diarygames.core import RecordError
from diarygames.i18n import N_, _
from diarygames.records.bounded_json import Fields
from diarygames.records.replica import read_replica, write_dots
from diarygames.records.study.document import COMMENT, END, MOVE, ORDER, PLAYED, Step, StudyDocument, StudyFact
from diarygames.records.study.tree import START, Place

DAMAGED = N_("This study is damaged.")


def write(document: StudyDocument, at: Place) -> Fields:
    """The same document always gives the same fields. `at` is the node at which the study opens."""
    children, facts = defaultdict(list), defaultdict[Place, list[str]](list)
    for node in document.nodes_leading_to(fact.node for fact in document.facts.items) - {START}:
        children[document.steps[node].parent].append((document.steps[node].move, node))
    for (node, kind, text), dots in sorted(document.facts.items.items()):
        facts[node] += [kind, text, write_dots(dots)]
    rows: list[list[object]] = []
    index, waiting = {}, [(START, "", START)]
    while waiting:
        parent, move, node = waiting.pop()
        index[node] = len(rows)
        rows.append([index[node] - index[parent], move, *facts[node]])
        waiting += [(node, *child) for child in sorted(children[node])]
    seen = write_dots(document.facts.seen.items())
    return {"tags": dict(document.header), "seen": seen, "nodes": rows, "at": index.get(at, 0)}


def read(fields: Fields) -> tuple[StudyDocument, Place]:
    """Raises RecordError. The moves are not played here, so `StudyDocument.study` may still refuse one."""
    try:
        match fields:
            case {"tags": dict(tags), "seen": seen, "nodes": list(rows), "at": int(at)} if _are_texts(*tags.values()):
                nodes: list[Place] = []
                steps, facts = dict[Place, Step](), list[tuple[StudyFact, object]]()
                for row in rows:
                    nodes.append(_read_node(row, nodes, steps, facts))
                return StudyDocument((*tags.items(),), read_replica(seen, facts), steps), nodes[at]
    except (ValueError, IndexError):
        pass
    raise RecordError(_(DAMAGED))


def _read_node(
    row: object, nodes: list[Place], steps: dict[Place, Step], facts: list[tuple[StudyFact, object]]
) -> Place:
    """Add what one row says to the steps and the facts. Raises ValueError."""
    match row:
        case [0, "", *parts] if not nodes:
            node = START
        case [int(back), str(move), *parts] if 0 < back <= len(nodes) and move:
            step = Step(nodes[-back], move)
            if (node := step.node) == START or node in steps:
                raise ValueError("A node is there twice.")
            steps[node] = step
        case _:
            raise ValueError("A row is no node.")
    for kind, text, dots in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        if kind not in (MOVE, COMMENT, ORDER, END, PLAYED) or not isinstance(text, str):
            raise ValueError("This is no fact.")
        facts.append((StudyFact(node, str(kind), text), dots))
    return node


def _are_texts(*values: object) -> bool:
    return all(isinstance(value, str) for value in values)
