"""The page's entry point."""

import sitecustomize

from diarygames.web import app
from diarygames.web.platform import uncaught

uncaught.watch()
app.start()
sitecustomize.started()
