"""The bundled fonts come from other people's packages. A changed file would move printed words."""

import hashlib
from importlib.util import find_spec
from pathlib import Path

import pytest

from deckkit.text import bundled

# In the format of sha256sum: a hash, then the package's name and the file's path inside it.
LINES = Path(__file__).with_name("fonts.sha256").read_text("utf-8").splitlines()
HASHES = {name: digest for digest, name in map(str.split, LINES)}


def test_every_font_file_has_a_hash():
    used = {
        "/".join(bundled.font_file(family, weight, italic))
        for family in bundled.FAMILIES
        for weight in range(1, 1001)
        for italic in (False, True)
    }
    assert used == set(HASHES)


@pytest.mark.parametrize("name", HASHES)
def test_a_font_file_is_as_released(name):
    package, _, file = name.partition("/")
    (folder,) = find_spec(package).submodule_search_locations
    assert hashlib.sha256(Path(folder, file).read_bytes()).hexdigest() == HASHES[name]
