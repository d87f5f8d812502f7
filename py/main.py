"""The page's entry point."""

import sitecustomize

from diarygames.web import app, uncaught

uncaught.watch()
app.start()
sitecustomize.started()
