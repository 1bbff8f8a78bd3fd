"""A folder holds one build's files or another's, never a mixture."""

import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from support import deck_yaml

import deckkit
from deckkit.output import staging

OUT = Path("out")


def files(content):
    return dict.fromkeys("abc", content)


def held():
    return {path.name: path.read_bytes() for path in OUT.iterdir()}


def test_ctrl_c_pressed_again_and_again_leaves_the_earlier_files(monkeypatch):
    staging.replace_files(OUT, files(b"old"))
    replace = Path.replace

    def interrupted(source, target):
        replace(source, target)
        signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr(Path, "replace", interrupted)
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        staging.replace_files(OUT, files(b"new"))
    assert signal.signal(signal.SIGINT, usual) is signal.default_int_handler
    assert held() == files(b"old")


def test_a_second_build_waits_until_the_first_has_moved_in(monkeypatch):
    second = threading.Thread(target=staging.replace_files, args=(OUT, files(b"second")))
    replace = Path.replace

    def overtaken(source, target):
        replace(source, target)
        if second.ident is None:
            second.start()
            second.join(0.2)

    monkeypatch.setattr(Path, "replace", overtaken)
    staging.replace_files(OUT, files(b"first"))
    second.join()
    assert held() == files(b"second")


def test_the_lock_of_a_killed_build_is_taken_over():
    (OUT / ".deckkit-lock").mkdir(parents=True)
    os.utime(OUT / ".deckkit-lock", (0, 0))
    staging.replace_files(OUT, files(b"new"))
    assert held() == files(b"new")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_behind_stdout_is_status_3(make_deck):
    deck = make_deck(deck_yaml("title: T", white=["Tea."]))
    with Path("/dev/full").open("w") as full:
        result = subprocess.run(
            [sys.executable, "-m", "deckkit", "list", deck],
            stdout=full,
            stderr=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": str(Path(deckkit.__file__).parents[1])},
            check=False,
        )
    assert (result.returncode, result.stderr.count(b"\n")) == (3, 1)
