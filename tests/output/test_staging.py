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


def python(*arguments, **settings):
    root = str(Path(deckkit.__file__).parents[1])
    return subprocess.Popen(
        [sys.executable, *arguments], env={**os.environ, "PYTHONPATH": root}, **settings
    )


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
    with (
        Path("/dev/full").open("w") as full,
        python("-m", "deckkit", "list", deck, stdout=full, stderr=subprocess.PIPE) as process,
    ):
        said = process.stderr.read()
    assert (process.returncode, said.count(b"\n")) == (3, 1)


def test_the_staging_folder_of_a_killed_build_is_cleared_and_that_of_a_live_one_kept():
    script = """if True:
        import sys, pathlib
        from deckkit.output import staging
        def contents():
            yield "a", b"half"
            print(flush=True)
            sys.stdin.read()
        staging.replace_files(pathlib.Path("out"), contents())
    """
    with python("-c", script, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        staging.replace_files(OUT, files(b"new"))
        assert len(list(OUT.glob(".deckkit-*/*"))) == 1
        other.kill()
    staging.replace_files(OUT, files(b"newer"))
    assert held() == files(b"newer")


@pytest.mark.parametrize(
    ("press", "status"),
    [
        # While a library loads, within code that would turn KeyboardInterrupt into a traceback.
        ("sys.addaudithook(lambda e, a: e == 'import' and a[0] == 'click' and Dying())", 130),
        ("atexit.register(signal.raise_signal, signal.SIGINT)", 0),
    ],
)
def test_ctrl_c_at_start_up_or_at_the_end_gives_no_traceback(press, status):
    script = f"""if True:
        import atexit, signal, sys
        signal.signal(signal.SIGINT, signal.default_int_handler)
        class Dying:
            def __del__(self):
                signal.raise_signal(signal.SIGINT)
        {press}
        from deckkit.cli import main
        main()
    """
    with python("-c", script, "new", "mine", stderr=subprocess.PIPE, text=True) as process:
        said = process.stderr.read()
    assert process.returncode == status
    assert "Traceback" not in said
    assert "KeyboardInterrupt" not in said
