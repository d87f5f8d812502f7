"""Runs in Pyodide. Runs pytest, as request.json says, on the packs that ship.

The rest of the standard library is there too, because pytest needs it.
"""

import json
import os
import sys

import sitecustomize

import diarygames

with open("request.json") as file:
    request = json.load(file)
assert isinstance(diarygames.__loader__, sitecustomize.PackImporter)
sitecustomize.started()
sys.path.append(request["site_packages"])
os.chdir(request["root"])
status = int(__import__("pytest").main(request["arguments"]))
