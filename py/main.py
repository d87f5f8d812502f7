"""The page's entry point."""

import sitecustomize

from diarygames.web.app import App
from diarygames.web.platform import uncaught

uncaught.watch()
app = App()
app.start()
sitecustomize.started()
