"""The worker's entry point. pwa/worker.js hands `runner` each message, and calls it until it has no work."""

import sitecustomize
from js import postMessage

from diarygames.web.platform.runner import Runner

runner = Runner(postMessage)
sitecustomize.started()
