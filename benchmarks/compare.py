"""Time deckkit and its baselines in turn on the same cards, as whole processes.

Each figure is the best of the rounds, which is the one least disturbed by other work.
It needs a Unix, for a child's own CPU time and peak memory.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
DECKKIT = str(Path(sys.executable).with_name("deckkit"))
SCRATCH = Path("bench-output")  # The cache and the built files, removed before each run.
MEGABYTE = 1_000_000
SHEETS = ("--pdf", "--parts", "cards", "--paper", "a4")


class Cost(NamedTuple):
    cpu: float
    wall: float
    memory: float


def measure(*command: str, cached: bool = False) -> Cost:
    if not cached:
        shutil.rmtree(SCRATCH, ignore_errors=True)
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as child:
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        raise SystemExit(f"this failed: {' '.join(command)}")
    memory = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / MEGABYTE
    return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - start, memory)


def script(name: str, *arguments: str) -> Cost:
    return measure(sys.executable, str(HERE / name), *arguments)


def build(*arguments: str, cached: bool = False) -> Cost:
    return measure(DECKKIT, "build", *arguments, "--out", str(SCRATCH), cached=cached)


def deck(kind: str, count: int) -> str:
    """Write a seeded deck, unless an earlier job has, and return its folder."""
    if not Path(folder := f"{kind}-{count}").exists():
        writer = ("workload.py",) if kind == "party" else ("designer.py", kind)
        script(*writer, str(count), folder)
    return folder


def against_typst(kind: str, count: int) -> dict[str, Cost]:
    folder, layout = deck(kind, count), "deck.typ" if kind == "party" else "designer.typ"
    return {
        "deckkit": build(folder, *SHEETS),
        "Typst": script("typst_job.py", f"{folder}/cards.json", "typst.pdf", layout),
    }


def card_images() -> dict[str, Cost]:
    folder = deck("party", 500)
    return {
        "deckkit": build(folder, "--png"),
        "Typst": script("typst_job.py", f"{folder}/cards.json", "typst-{0p}.png"),
    }


def big_pictures() -> dict[str, Cost]:
    folder = deck("big", 60)
    costs = {"deckkit": build(folder, *SHEETS)}
    table = Path(folder, "cards.csv")
    before = table.read_bytes()
    table.write_bytes(before.replace(b":fire:", b":fire: edited", 1))
    costs["again, after one edit"] = build(folder, *SHEETS, cached=True)
    table.write_bytes(before)
    return costs | {"Pillow alone": script("pillow_floor.py", folder)}


def one_card() -> dict[str, Cost]:
    folder = deck("alpha", 30)
    return {"all": build(folder, *SHEETS), "--only": build(folder, *SHEETS, "--only", "c7")}


def many_pictures(kind: str) -> dict[str, Cost]:
    folder = deck(kind, 600)
    return {"--pdf": build(folder, *SHEETS), "--png": build(folder, "--png")}


def bundled_games() -> dict[str, Cost]:
    both, whole = ("kings-and-peasants", "gentlemens-cards"), ("--pdf", "--paper", "a4")
    return {
        "Kings & Peasants": build(both[0], *whole),
        "both, --lang all": build(*both, *whole, "--lang", "all"),
    }


JOBS: dict[str, Callable[[], dict[str, Cost]]] = {
    "plain-5000": lambda: against_typst("plain", 5000),
    "party-5000": lambda: against_typst("party", 5000),
    "party-500": lambda: against_typst("party", 500),
    "photo-500": lambda: against_typst("photo", 500),
    "png-500": card_images,
    "big-60": big_pictures,
    "alpha-30": one_card,
    "bundled": bundled_games,
}
# These show peak memory, which does not wander, so one round is enough.
LARGE_JOBS: dict[str, Callable[[], dict[str, Cost]]] = {
    "party-50000": lambda: {"deckkit": build(deck("party", 50_000), *SHEETS)},
    "big-600": lambda: many_pictures("big"),
    "alpha-600": lambda: many_pictures("alpha"),
}


def report(name: str, rounds: int) -> None:
    job = (JOBS | LARGE_JOBS)[name]
    runs = [job() for _ in range(rounds if name in JOBS else 1)]
    for label in runs[0]:
        cpu, wall, memory = map(min, zip(*(run[label] for run in runs), strict=True))
        print(f"| {name} | {label} | {cpu:.2f} | {wall:.2f} | {memory:.0f} |", flush=True)


def main() -> None:
    names = [*JOBS, *LARGE_JOBS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jobs", nargs="*", default=names, help=f"any of: {', '.join(names)}")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--folder", help="keep the decks here, to use them again")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(given.folder or scratch)
        os.environ["DECKKIT_CACHE"] = str(SCRATCH.resolve() / "cache")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package is compiled once.
        print("| Job | Run | CPU, s | Wall, s | Peak, MB |\n|---|---|--:|--:|--:|")
        for name in given.jobs:
            report(name, given.rounds)


if __name__ == "__main__":
    main()
