"""What each setting means, and the dialog that changes them."""

from pyscript import document, when, window

from diarygames.games.catalog import GAMES
from diarygames.games.game_type import GameType
from diarygames.web.board import pen
from diarygames.web.platform.dom import Event, by_id, listen, media
from diarygames.web.platform.storage import settings

THINKING_SECONDS = {"1": 1.0, "3": 3.0, "10": 10.0}
_DEFAULTS = {"theme": "system", "coach": "beginner", "thinking": "1", "sound": True, "pencil": False, "shortcuts": True}


def confirms_touch(kind: GameType) -> bool:
    return settings.get(f"confirm-{kind.key}", kind.board.confirms_touch)


def is_on(name: str) -> bool:
    return bool(settings.get(name, _DEFAULTS[name]))


def coaches(against_beginner: bool) -> bool:
    return {"always": True, "never": False}.get(settings.get("coach", ""), against_beginner)


def thinking_seconds() -> float:
    return THINKING_SECONDS.get(settings.get("thinking", ""), 1.0)


def fill_dialog() -> None:
    values = {name: settings.get(name, default) for name, default in _DEFAULTS.items()}
    values |= {f"confirm-{kind.key}": confirms_touch(kind) for kind in GAMES}
    for field in by_id("settings").querySelectorAll("input"):
        value = values[field.name]
        field.checked = value if field.type == "checkbox" else field.value == value


def apply_theme(event: Event = None) -> None:
    theme = settings.get("theme", "")
    if theme in ("light", "dark"):
        document.documentElement.dataset.theme = theme
    else:
        document.documentElement.removeAttribute("data-theme")
    pen.colour.cache_clear()
    for meta in document.querySelectorAll('meta[name="theme-color"]'):
        meta.content = pen.colour("page")
    window.dispatchEvent(window.Event.new("diarygames:theme"))


def bind() -> None:
    listen(media("(prefers-color-scheme: dark)"), "change", apply_theme)
    if settings.get("theme", "system") != "system":
        apply_theme()

    @when("change", "#settings")
    def store(event: Event) -> None:
        field = event.target
        settings.set(field.name, field.checked if field.type == "checkbox" else field.value)
        apply_theme()
