"""Editions in a pool give what one process gives, and a run that is cut short leaves nothing."""

import os
import pickle
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from support import deck_yaml, run, write

import deckkit
from deckkit import site
from deckkit.output.staging import Stage
from deckkit.pipeline import silent
from deckkit.pipeline.jobs import DeckSource

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs fork, signals and limits")
CARDS = ("deck", "--lang", "all", "--parts", "cards")
# The second edition stops, and names its process, after the last has staged all of its files.
STALL = """
import os, time
from deckkit import pipeline
files, done = pipeline.files, multiprocessing.Event()
def stalled(plan, *others):
    yield from files(plan, *others)
    if plan.deck.language == "pl":
        done.set()
    if plan.deck.language == "de":
        done.wait()
        print("stalled", os.getpid(), flush=True)
        time.sleep(600)
pipeline.files = stalled
"""
# Each worker is killed when it has sent half of its first result.
HALF_SENT = """
import os
from multiprocessing.connection import Connection
send = Connection._send
def half(pipe, data):
    if multiprocessing.parent_process() and b"_Checked" in bytes(data):
        send(pipe, data[: len(data) // 2])
        os.kill(os.getpid(), signal.SIGKILL)
    send(pipe, data)
Connection._send = half
"""


@pytest.fixture(autouse=True)
def _deck(make_deck):
    packs = {f"lang/{tag}/pack.yaml": pack(tag, tag.upper()) for tag in ("de", "pl")}
    make_deck(deck_yaml("title: Tea", main=["{id: a, text: Milk.}"]), packs)


def pack(tag, text):
    return f"language: {tag}\ntitle: Tee\ncards:\n  a: {text}\n"


def program(*arguments, start="fork", first=""):
    script = f"""
import multiprocessing, signal
signal.signal(signal.SIGINT, signal.default_int_handler)
multiprocessing.set_start_method({start!r})
from deckkit.cli import main, processes
processes._cores = lambda: 2
{first}
main()
"""
    return subprocess.Popen(
        [sys.executable, "-c", script, *arguments],
        env={**os.environ, "PYTHONPATH": str(Path(deckkit.__file__).parents[1])},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )


def tree(folder="build"):
    return {path: path.is_file() and path.read_bytes() for path in Path(folder).rglob("*")}


def assert_same_as_alone(*arguments, start, prepare=lambda: None):
    prepare()
    alone, files = run(*arguments), tree()
    shutil.rmtree("build", ignore_errors=True)
    prepare()
    with program(*arguments, start=start) as process:
        said = process.communicate()
    assert (process.returncode, *said) == (alone.exit_code, alone.stdout, alone.stderr)
    assert tree() == files
    return alone


def test_spawned_workers_build_the_same_around_a_faulty_edition():
    write("deck", {"lang/de/pack.yaml": pack("de", "Wort " * 300)})
    result = assert_same_as_alone("build", *CARDS, start="spawn")
    assert "Nothing was written for deck (de)" in result.stderr
    assert sorted(os.listdir("build/deck")) == ["en", "pl"]  # noqa: PTH208


@linux_only
def test_nothing_is_written_after_an_edition_that_cannot_be():
    def block():
        write("build/deck", {"de": "In the way."})

    assert assert_same_as_alone("build", *CARDS, start="fork", prepare=block).exit_code == 3
    assert not Path("build/deck/pl").exists()


def test_a_sites_tasks_results_and_errors_can_cross_processes():
    def sent(value):
        return pickle.loads(pickle.dumps(value))

    write("other", {"deck.yaml": deck_yaml("title: Other", main=["Word " * 300])})
    games = [DeckSource(Path(name, "deck.yaml").absolute()) for name in ("deck", "other")]
    sound, faulty = sent(site.tasks(games, "en", Stage(Path("site"))))
    [(_, page)] = site.list_of_games(sent(list(sound(silent))))
    assert b"<h1>Tea</h1>" in page
    with pytest.raises(deckkit.DeckError) as raised:
        next(faulty(silent))
    assert sent(raised.value).problems == raised.value.problems


def test_decks_before_one_that_lacks_the_language_are_built():
    write("other", {"deck.yaml": deck_yaml("title: Other", main=["Salt."])})
    result = run("build", "deck", "other", "--lang", "de", "--parts", "cards")
    assert (result.exit_code, "other has no language 'de'" in result.stderr) == (2, True)
    assert Path("build/deck/de/cards-a4.pdf").exists()


@linux_only
@pytest.mark.parametrize(
    ("cut_short", "status", "message"),
    [
        (lambda command, worker: os.killpg(command, signal.SIGINT), 130, "Interrupted"),
        (lambda command, worker: os.kill(worker, signal.SIGKILL), 4, "ran out of memory"),
    ],
    ids=["Ctrl-C", "a killed worker"],
)
def test_a_run_that_is_cut_short_leaves_the_earlier_files_and_no_process(
    cut_short, status, message
):
    run("build", *CARDS, "--lang", "en,de")
    before = tree()
    write("deck", {"lang/de/pack.yaml": pack("de", "Anders")})
    with program("build", *CARDS, first=STALL) as process:
        worker = next(int(line.split()[1]) for line in process.stdout if "stalled" in line)
        workers = psutil.Process(process.pid).children()
        cut_short(process.pid, worker)
        said = process.communicate()[1]
    assert (process.returncode, message in said, "Traceback" in said) == (status, True, False)
    assert [each.is_running() for each in workers] == [False, False]
    assert tree() == before


@linux_only
def test_a_worker_that_is_killed_while_it_sends_a_result_does_not_hang_the_command():
    with program("build", *CARDS, first=HALF_SENT) as process:
        said = process.communicate()[1]
    assert (process.returncode, "processes was ended" in said, tree()) == (4, True, {})


@linux_only
def test_running_out_of_memory_is_a_message_and_the_earlier_files_are_whole():
    arguments = ("build", "deck", "--lang", "all", "--png", "--dpi")
    run(*arguments, 72)
    before = tree()
    cap = "import resource; resource.setrlimit(resource.RLIMIT_AS, (300 << 20, 300 << 20))"
    with program(*arguments, "2400", first=cap) as process:
        said = process.communicate()[1]
    assert (process.returncode, "Traceback" in said) == (4, False)
    assert "deckkit ran out of memory" in said
    assert "--dpi" in said
    assert tree() == before


@linux_only
def test_no_memory_for_one_more_call_is_the_same_message():
    endless = """
import resource, sys
from deckkit import pipeline
def deeper(job, options, progress, to_write):
    deeper(job, options, progress, to_write)
pipeline.plan_job = deeper
sys.setrecursionlimit(10**8)
resource.setrlimit(resource.RLIMIT_AS, (200 << 20, 200 << 20))
"""
    with program("build", "deck", first=endless) as process:
        said = process.communicate()[1]
    assert (process.returncode, "deckkit ran out of memory" in said) == (4, True)


def test_an_editions_problems_do_not_depend_on_which_were_drawn_before_it():
    art = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">{}</svg>'.format
    write("deck", {"art/teapot.svg": art("")})
    image = '<image href="art/teapot{{ "s" if lang == "de" }}.svg" width="9" height="9"/>'
    own = {"art/teapots.svg": art(""), "templates/main.svg.j2": art(image)}
    write("variant", {"deck.yaml": "format: 1\nextends: deck\n", **own})
    alone, after = (deckkit.check("variant", lang=each, parts="cards") for each in ("en", "de,en"))
    assert "unused-file" in [each.code for each in alone]
    assert [each.message for each in after] == [each.message for each in alone]


@linux_only
def test_publishing_into_a_folder_that_cannot_be_opened_is_a_message():
    result = run("publish", "deck", "--out", "x" * 300)  # Permissions would not stop root.
    assert (result.exit_code, "Error: cannot write xxx" in result.stderr) == (3, True)
