"""The Python API, called from several threads."""

import sys
from concurrent.futures import ThreadPoolExecutor

from support import deck_yaml

import deckkit


def test_threads_build_what_one_thread_builds(make_deck):
    texts = [f"Card {number}, with *words* enough to break into lines." for number in range(6)]
    deck = deckkit.load(make_deck(deck_yaml("title: Tea", main=texts)))

    def built(number):
        files = deckkit.build(deck, out=f"out{number}", png=True, dpi=72).files
        return [file.read_bytes() for file in files]

    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as pool:
            together = list(pool.map(built, range(4)))
    finally:
        sys.setswitchinterval(usual)
    assert together == [built(4)] * 4
