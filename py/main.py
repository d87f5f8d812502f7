"""The page's entry point."""

import _loader
import sitecustomize

from diarygames.i18n import language
from diarygames.web.app import App
from diarygames.web.platform import uncaught

uncaught.watch()
language.install(_loader.language.catalog())
app = App()
app.start()
sitecustomize.started()
