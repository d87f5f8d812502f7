"""Shows a controller's data in markup that names its fields, and changes only what differs.

    <button data-bind="text:send_label shown:send_label .primary:is_due aria-label:about">

Before each colon stands an aspect of the element, and after it a field: `a.b`, `a.0`, or `.` for the data itself.

    text, value, checked    what the element says or holds
    shown, enabled          whether the field is true, or has anything in it
    .name                   the same, for having that class
    class                   a class that the field names
    focus                   takes the focus as the field turns true
    each                    a copy of the element's <template> for each item, bound to that item. Of several
                            templates, an item's `template` field picks the one with that `data-name`.
    anything else           that attribute, which None removes
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial, reduce
from operator import attrgetter
from typing import Any

from diarygames.core.words import plain
from diarygames.web.page.dom import Element, clone
from diarygames.web.page.text import write

Aspects = Mapping[str, Callable[[Element, Any], object]]

_UNKNOWN = object()


def _set_value(element: Element, value: object) -> None:
    if str(element.value) != str(value):  # Setting the same text again would move the caret.
        element.value = value


def _set_attribute(element: Element, name: str, value: object) -> None:
    if value is None:
        element.removeAttribute(name)
    else:
        element.setAttribute(name, plain(value) if isinstance(value, str) else value)


_ASPECTS: Aspects = {
    "text": lambda element, value: write(element, str(value)),
    "value": _set_value,
    "checked": lambda element, value: setattr(element, "checked", value),
    "shown": lambda element, value: setattr(element, "hidden", not value),
    "enabled": lambda element, value: setattr(element, "disabled", not value),
    "focus": lambda element, value: value and element.focus(),
}


class Bound:
    _data: object
    _shown: list[object]

    def __init__(self, root: Element, attribute: str = "data-bind", aspects: Aspects = _ASPECTS) -> None:
        """`aspects` may add to those above."""
        self.root = root
        self._bindings: list[tuple[Callable[[Any], Any], Callable[[Any], object]]] = []
        self._aspects: list[str] = []
        self._lists: list[_List] = []
        own = [root] if root.hasAttribute(attribute) else []
        for element in [*own, *root.querySelectorAll(f"[{attribute}]")]:
            for binding in element.getAttribute(attribute).split():
                aspect, _, field = binding.partition(":")
                self._aspects.append(aspect)
                self._bindings.append((_getter(field), self._setter(element, aspect, {**_ASPECTS, **aspects})))
        self.clear()

    def show(self, data: object) -> None:
        if data is self._data:
            return
        self._data, shown = data, self._shown
        for at, (get, put) in enumerate(self._bindings):
            if (value := get(data)) != shown[at]:
                shown[at] = value
                put(value)

    def repeat(self, aspect: str) -> None:
        """Show one aspect again, wherever it is bound."""
        for name, (_, put), value in zip(self._aspects, self._bindings, self._shown, strict=True):
            if name == aspect and value is not _UNKNOWN:
                put(value)
        for each in self._lists:
            for _, row in each.rows:
                row.repeat(aspect)

    def clear(self) -> None:
        """Empty the lists, and forget what was shown."""
        self._data, self._shown = _UNKNOWN, [_UNKNOWN] * len(self._bindings)
        for each in self._lists:
            each.show(())

    def _setter(self, element: Element, aspect: str, aspects: Aspects) -> Callable[[Any], object]:
        if aspect in aspects:
            return partial(aspects[aspect], element)
        if aspect == "each":
            self._lists.append(_List(element, aspects))
            return self._lists[-1].show
        if aspect == "class":
            return _class_setter(element)
        if aspect.startswith("."):
            toggle = element.classList.toggle
            return lambda value: toggle(aspect[1:], bool(value))
        return partial(_set_attribute, element, aspect)


class _List:
    def __init__(self, holder: Element, aspects: Aspects) -> None:
        self._holder, self._aspects = holder, aspects
        templates = holder.querySelectorAll(":scope > template")
        self._templates = {each.getAttribute("data-name") or "": each for each in templates}
        self.rows: list[tuple[str, Bound]] = []
        holder.replaceChildren()

    def show(self, items: Sequence[object]) -> None:
        while len(self.rows) > len(items):
            self.rows.pop()[1].root.remove()
        for at, item in enumerate(items):
            name = getattr(item, "template", "")
            if at == len(self.rows):
                self.rows.append(self._new_row(name))
                self._holder.append(self.rows[at][1].root)
            elif name != self.rows[at][0]:
                old, self.rows[at] = self.rows[at], self._new_row(name)
                old[1].root.replaceWith(self.rows[at][1].root)
            self.rows[at][1].show(item)

    def _new_row(self, name: str) -> tuple[str, Bound]:
        return name, Bound(clone(self._templates[name]), aspects=self._aspects)


def _class_setter(element: Element) -> Callable[[str], None]:
    present = ""

    def put(name: str) -> None:
        nonlocal present
        if present:
            element.classList.remove(present)
        if present := name:
            element.classList.add(name)

    return put


@cache
def _getter(field: str) -> Callable[[Any], Any]:
    path = [step for step in field.split(".") if step]
    if path and not any(map(str.isdigit, path)):
        return attrgetter(field)
    return partial(reduce, lambda data, step: data[int(step)] if step.isdigit() else getattr(data, step), path)
