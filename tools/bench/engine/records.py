"""How the time and memory of reading a record or a link grow with its length, and how soon one too long is refused."""

import argparse
import time
import tracemalloc
from collections.abc import Callable
from contextlib import suppress

from diarygames import RecordError, load, load_all
from diarygames.records.link.reader import from_link

HEAD = '[Game "Counterpoint"]\n[Deal "RRRRY/YGBPR/GBPYG/BPYGB/PYGBP"]\n'
# These two switches never score, so they can be repeated for ever.
CLEAN, UNTIDY = "a4-a5 a1-a2\n", "> 1. A4 – A5, {quiet} a1a2\r\n"
MOST_GROWTH = 15
"""Ten times the input may cost this many times as much."""

Reader = Callable[[str], object]
CASES: dict[str, tuple[Reader, Callable[[int], str]]] = {
    "20,000 clean moves": (load, lambda tenths: HEAD + CLEAN * 1000 * tenths),
    "20,000 untidy moves": (load, lambda tenths: HEAD + UNTIDY * 1000 * tenths),
    "50,000 tags": (load, lambda tenths: HEAD + "".join(f'[T{n} "v"]' for n in range(5000 * tenths))),
    "900 kB of brackets": (load, lambda tenths: "[" * 90_000 * tenths + HEAD),
    "19,000 variations": (load_all, lambda tenths: HEAD + "a4-a5" + "(a1a2)" * 1900 * tenths),
    "2,000 games": (load_all, lambda tenths: (HEAD + "a4-a5 1-0\n{" + "words\n" * 60 + "}\n") * 200 * tenths),
    "link of 20,000 moves": (from_link, lambda tenths: load(HEAD + CLEAN * 1000 * tenths).link()),
}


def seconds(read: Reader, text: str) -> float:
    times = []
    for _ in range(3):
        start = time.process_time()
        with suppress(RecordError):
            read(text)
        times.append(time.process_time() - start)
    return min(times)


def peak_bytes(read: Reader, text: str) -> int:
    tracemalloc.start()
    read(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def main(argv: list[str]) -> int:
    argparse.ArgumentParser(prog="./build.sh bench records", description=__doc__).parse_args(argv)
    missed = False
    for name, (read, make) in CASES.items():
        tenth, whole = make(1), make(10)
        took, peak = seconds(read, whole), peak_bytes(read, whole)
        growth = (took / seconds(read, tenth), peak / peak_bytes(read, tenth))
        missed |= max(growth) > MOST_GROWTH
        print(f"{name:22} {took:5.2f} s {peak / 1e6:5.1f} MB   x{growth[0]:.1f} and x{growth[1]:.1f} those of a tenth")
    for name, text in {"20,002 untidy moves": HEAD + UNTIDY * 10_001, "100 MB": " " * 10**8}.items():
        took = seconds(load, text)
        missed |= took > 1
        print(f"{name:22} {took:5.2f} s to refuse")
    return int(missed)
