"""compare.py [ROUNDS]: time deckkit and Typst in turn on the same cards, as whole processes.

Each figure is the best of the rounds, which is the one least disturbed by other work.
It needs a Unix, for the child's own CPU time and peak memory.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
DECKKIT = str(Path(sys.executable).with_name("deckkit"))
MEGABYTE = 1_000_000


class Cost(NamedTuple):
    cpu: float
    wall: float
    memory: float


def measure(command: list[str], folder: str) -> Cost:
    start = time.perf_counter()
    with subprocess.Popen(
        command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as child:
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        raise SystemExit(f"this failed: {' '.join(command)}")
    memory = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / MEGABYTE
    return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - start, memory)


def jobs() -> dict[str, list[str]]:
    typst = [sys.executable, str(HERE / "typst_job.py")]
    sheets = ["--pdf", "--parts", "cards", "--paper", "a4"]
    return {
        "500": [DECKKIT, "build", "500", *sheets],
        "typst 500": [*typst, "500/cards.json", "typst-500.pdf"],
        "5000": [DECKKIT, "build", "5000", *sheets],
        "typst 5000": [*typst, "5000/cards.json", "typst-5000.pdf"],
        "50000": [DECKKIT, "build", "50000", *sheets],
        "png": [DECKKIT, "build", "500", "--png"],
        "typst png": [*typst, "500/cards.json", "typst-{0p}.png"],
        "kings": [DECKKIT, "build", "kings-and-peasants", "--pdf", "--paper", "a4"],
    }


def main(rounds: int) -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package is compiled once.
    with tempfile.TemporaryDirectory() as folder:
        for count in ("500", "5000", "50000"):
            measure([sys.executable, str(HERE / "workload.py"), count, count], folder)
        runs = [{name: measure(job, folder) for name, job in jobs().items()} for _ in range(rounds)]
        cost = {name: Cost(*map(min, *[run[name] for run in runs * 2])) for name in jobs()}
        ours, theirs, kings = (
            Path(folder, name).stat().st_size / MEGABYTE
            for name in (
                "build/5000/pl/cards-a4.pdf",
                "typst-5000.pdf",
                "build/kings-and-peasants/en/cards-a4.pdf",
            )
        )
    rows = [
        ("5,000 cards, CPU s, against Typst", cost["5000"].cpu, cost["typst 5000"].cpu, 1.5),
        ("5,000 cards, peak MB, against 200", cost["5000"].memory, 200, 1),
        ("5,000 cards, PDF MB, against Typst", ours, theirs, 1),
        ("500 cards, CPU s, against Typst", cost["500"].cpu, cost["typst 500"].cpu, 2.5),
        ("50,000 cards, CPU s, against 5,000", cost["50000"].cpu, cost["5000"].cpu, 11),
        ("50,000 cards, peak MB, against 1,000", cost["50000"].memory, 1000, 1),
        ("500 PNGs, wall s, against Typst", cost["png"].wall, cost["typst png"].wall, 1.5),
        (
            "Kings & Peasants, CPU s, against Typst's 500",
            cost["kings"].cpu,
            cost["typst 500"].cpu,
            6,
        ),
        ("Kings & Peasants, sheets MB, against 2", kings, 2, 1),
    ]
    print("| Work | deckkit | Against | Ratio | Target | Met |\n|---|--:|--:|--:|--:|---|")
    for work, value, against, most in rows:
        met = "yes" if value <= most * against else "no"
        print(f"| {work} | {value:.3g} | {against:.4g} | {value / against:.2f} | {most} | {met} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 3)
