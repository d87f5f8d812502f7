"""pwa/loader/language.js, as the `Languages` that the dialog of settings is given."""

from collections.abc import Awaitable

import _loader


class BrowserLanguages:
    def meant_by(self, setting: str) -> str:
        return str(_loader.language.meantBy(setting))

    def at_next_start(self) -> str:
        return str(_loader.language.atNextStart())

    def fetch(self, language: str) -> Awaitable[bool]:
        fetching: Awaitable[bool] = _loader.language.fetch(language)
        return fetching

    def reload(self) -> None:
        _loader.reload()
