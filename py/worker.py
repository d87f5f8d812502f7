"""The worker's entry point. pwa/worker.js sets `catalog`, gives `runner` each message, and calls it while it works."""

import sitecustomize
from js import postMessage

from diarygames.i18n import language
from diarygames.web.platform.runner import Runner

language.install(globals()["catalog"])
runner = Runner(postMessage)
sitecustomize.started()
