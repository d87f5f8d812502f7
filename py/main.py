"""The page's entry point."""

from diarygames.web import app, uncaught

uncaught.watch()
app.start()
