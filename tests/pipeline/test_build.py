"""What a build writes, and what it leaves alone."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pikepdf
import pytest
from PIL import Image
from support import PARTY, deck_yaml, found, page_texts, render, run, text_of, write

import deckkit

OUT = Path("build/deck/en")
WHITE = ["id: tea\ntext: Tea.", "id: gin\ntext: Gin.\ncopies: 2", "Rain."]
BLACK = ["id: why\ntext: Why ___?"]
TOO_LONG = "id: long\ntext: " + "Far too many words. " * 80


@pytest.fixture
def party(make_deck):
    return lambda white=WHITE, black=BLACK, head=PARTY: make_deck(
        deck_yaml(head, white=white, black=black)
    )


def snapshot(folder=OUT):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file()
    }


def manifest(name="manifest.json"):
    return json.loads((OUT / name).read_text("utf-8"))


def fingerprints():
    return {card["id"]: card["fingerprint"] for card in manifest()["cards"]}


def test_a_build_writes_the_whole_game_and_says_how_to_print_it(party):
    result = run("build", party(), "--pdf")
    files = [
        "cards-a4.pdf",
        "rules.pdf",
        "booklet-a4.pdf",
        "box-a4.pdf",
        "box-a4.svg",
        "box-a4.dxf",
    ]
    assert (result.exit_code, result.stderr) == (0, "")
    assert set(snapshot()) == {*files, "manifest.json"}
    assert "5 cards on 2 sheets" in result.stdout
    assert "flipping on the long edge" in result.stdout
    about = manifest()
    assert (about["format"], about["deck"], about["lang"], about["files"]) == (
        1,
        "deck",
        "en",
        files,
    )
    assert about["cards"][1] == {
        "id": "gin",
        "set": "white",
        "label": "Gin.",
        "copies": 2,
        "fingerprint": fingerprints()["gin"],
        "fields": {"text": "Gin."},
    }
    for name in files[:4]:
        with pikepdf.open(OUT / name) as document:
            assert document.check_pdf_syntax() == []


def test_the_same_input_gives_the_same_bytes_in_any_process_and_folder(party, tmp_path):
    deck = party(["Zażółć gęślą jaźń.", "Árvíztűrő tükörfúrógép."])
    elsewhere = write(
        tmp_path / "ünïcode and spaces" / "deck", {"deck.yaml": (deck / "deck.yaml").read_bytes()}
    )
    flags = ["--pdf", "--png", "--press", "generic"]
    run("build", deck, *flags)
    surroundings = {
        **os.environ,
        "PYTHONHASHSEED": "7",
        "LANG": "C",
        "PYTHONPATH": os.pathsep.join(sys.path),
    }
    subprocess.run(
        [sys.executable, "-m", "deckkit", "build", "--out", tmp_path / "again", *flags],
        cwd=elsewhere,
        env=surroundings,
        check=True,
        capture_output=True,
    )
    assert snapshot(tmp_path / "again/deck/en") == snapshot()
    assert "Zażółć gęślą jaźń." in text_of(OUT / "cards-a4.pdf")


def test_a_fingerprint_follows_both_faces_and_ignores_print_options(party):
    run("build", party())
    before = fingerprints()
    run("build", party(), "--ink-saver", "--bleed", "5", "--paper", "letter", "--layout", "fold")
    assert fingerprints() == before
    run("build", party(["id: tea\ntext: Tea!", WHITE[1] + "\nback: black-back", WHITE[2]]))
    assert [card for card in before if before[card] != fingerprints()[card]] == ["tea", "gin"]


def test_all_problems_come_in_one_run_and_nothing_is_replaced(party):
    run("build", party())
    before = snapshot()
    deck = party(
        [TOO_LONG, "A \U00013000.", ""], ["text: ___ and ___\npick: 3"], PARTY + "playrs: 3"
    )
    result = run("build", deck, "--json")
    problems = json.loads(result.stdout)["problems"]
    assert result.exit_code == 1
    assert [(each["code"], each["line"]) for each in problems] == [
        ("unknown-key", 4),
        ("overflow", 9),
        ("missing-glyph", 10),
        ("empty-card", 11),
        ("pick-mismatch", 15),
    ]
    assert problems[1] | {"message": "", "hint": ""} == {
        "severity": "error",
        "code": "overflow",
        "message": "",
        "file": str(Path("deck/deck.yaml")),
        "line": 9,
        "card": "long",
        "lang": "en",
        "hint": "",
    }
    assert snapshot() == before


@pytest.mark.parametrize("failure", [KeyboardInterrupt(), OSError(28, "No space left on device")])
def test_an_interrupted_build_leaves_the_previous_outputs_whole(party, monkeypatch, failure):
    run("build", party())
    before, moves, replace = snapshot(), [], Path.replace

    def fail_third(source, target):
        moves.append(target)
        if len(moves) == 3:
            raise failure
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", fail_third)
    result = run("build", party(["Changed."], head=PARTY.replace("Office", "Garden")))
    assert result.exit_code == (3 if isinstance(failure, OSError) else 130)
    assert snapshot() == before


def test_an_output_that_cannot_be_written_is_status_3(party):
    (OUT / "rules.pdf").mkdir(parents=True)
    result = run("build", party())
    assert result.exit_code == 3
    assert f"cannot write {OUT / 'rules.pdf'}" in result.stderr
    assert snapshot() == {}


def test_two_builds_at_once_both_succeed(party):
    command = [sys.executable, "-m", "deckkit", "build", party(), "--pdf", "--png"]
    surroundings = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    builds = [
        subprocess.Popen(command, env=surroundings, stdout=subprocess.DEVNULL) for _ in range(2)
    ]
    assert [build.wait() for build in builds] == [0, 0]
    together = snapshot()
    run("build", party(), "--pdf", "--png")
    assert snapshot() == together


def test_a_draft_marks_the_faulty_card_and_spares_the_full_build(party):
    run("build", party())
    before = snapshot()
    assert run("build", party([*WHITE, TOO_LONG]), "--draft").exit_code == 1
    assert before.items() <= snapshot().items()
    assert page_texts(OUT / "cards-a4-draft.pdf")[0].count("overflow") == 1
    red, green, _ = render(OUT / "cards-a4-draft.pdf").getpixel((4 * 80, 4 * 190))
    assert red - green > 150


def test_skip_faulty_builds_the_rest_and_lists_what_it_left_out(party):
    result = run("build", party([*WHITE, TOO_LONG, ""]), "--skip-faulty")
    assert result.exit_code == 0
    assert "Skipped 2 faulty cards" in result.stdout
    assert "deck.yaml:14: long [overflow]" in result.stdout
    assert "long" not in fingerprints()
    assert "4 White cards" in text_of(OUT / "box-a4.pdf")


def test_only_reprints_the_named_cards_and_sets(party):
    run("build", party())
    before = snapshot()
    assert "3 cards on 2 sheets" in run("build", party(), "--only", "GIN,black").stdout
    text = text_of(OUT / "cards-a4-partial.pdf")
    assert (text.count("Gin."), "Why" in text, "Tea." in text) == (2, True, False)
    assert before.items() <= snapshot().items()
    result = run("build", party(), "--only", "tee")
    assert result.exit_code == 2
    assert "Did you mean tea" in result.stderr


def test_since_prints_what_looks_different_and_lists_what_to_take_out(party):
    run("build", party())
    since = ["--since", OUT / "manifest.json"]
    assert "nothing to print" in run("build", party(), *since, "--ink-saver").stdout
    edited = ["id: tea\ntext: Green tea.", "id: renamed\ntext: Gin.\ncopies: 3", "Sleet."]
    result = run("build", party(edited), *since)
    text = text_of(OUT / "cards-a4-partial.pdf")
    assert [text.count(words) for words in ("Green tea.", "Gin.", "Sleet.", "Why")] == [1, 1, 1, 0]
    taken_out = result.stdout.partition("Take these out of the box:")[2]
    assert ["'Tea.'" in taken_out, "'Rain.'" in taken_out, "Gin" in taken_out] == [
        True,
        True,
        False,
    ]


@pytest.mark.parametrize(
    ("content", "code"), [("{", "syntax"), ("[]", "bad-value"), ('{"format": 9}', "newer-format")]
)
def test_since_refuses_what_is_not_its_manifest(party, content, code):
    Path("old.json").write_text(content)
    assert [problem.code for problem in deckkit.check(party(), since="old.json")] == [code]


def test_outdated_files_of_ours_go_and_the_users_stay(party):
    run("build", party(), "--png")
    tea = (OUT / "png/tea.png").read_bytes()
    write(OUT, {"png/favourite.png": tea, "png/notes.txt": "Mine.", "scores.pdf": "Mine too."})
    run("build", party(WHITE[1:]), "--png")
    assert not (OUT / "png/tea.png").exists()
    assert {"png/favourite.png", "png/notes.txt", "scores.pdf", "png/gin.png"} <= set(snapshot())


def test_a_repeated_photo_and_back_are_stored_once_and_no_finer_than_print_needs(make_deck):
    template = '<svg><image href="photo.jpg" width="50.8" height="25.4"/><text x="9" y="60">{{ card.text }}</text></svg>'
    cards = [f"text: Card {n}\ntemplate: photo" for n in range(40)]
    deck = make_deck(deck_yaml("title: Album", all=cards), {"templates/photo.svg.j2": template})
    Image.linear_gradient("L").resize((6000, 3000)).convert("RGB").save(deck / "photo.jpg")
    with pikepdf.open(deckkit.build(deck, parts="cards").files[0]) as document:
        streams = [each for each in document.objects if isinstance(each, pikepdf.Stream)]
        images = [(each.Width, each.Height) for each in streams if each.get("/Subtype") == "/Image"]
        assert images == [(600, 300)]
        drawn = [each.read_bytes() for each in streams if each.get("/Subtype") != "/Image"]
        assert sum(data.count(b" c ") for data in drawn) < 1500


@pytest.mark.parametrize(
    ("element", "problems"),
    [
        ('<text x="9" y="40">{{ card.text }}</text>', []),
        ('<text x="60" y="40">{{ card.text }}</text>', [("overflow", 5)]),
        ('<text x="1" y="40">{{ card.text }}</text>', [("outside-safe-zone", 1)]),
        ('<text x="9" y="40" fill="#eee">{{ card.text }}</text>', [("low-contrast", 1)]),
        ('<rect width="63" height="88"/><text x="9" y="40" fill="#eee">{{ card.text }}</text>', []),
        ("<g/>", [("unused-field", 5)]),
    ],
)
def test_text_is_never_lost_in_silence(make_deck, element, problems):
    deck = make_deck(
        deck_yaml("title: Plain", all=["Hello."]), {"templates/all.svg.j2": f"<svg>{element}</svg>"}
    )
    assert found(deckkit.check(deck)) == problems


def test_a_field_that_a_check_reads_is_not_unused(make_deck):
    head = "title: Plain\nchecks:\n  - unique: code"
    assert deckkit.check(make_deck(deck_yaml(head, all=["text: One.\ncode: a"]))) == []
    [problem] = deckkit.check(make_deck(deck_yaml("title: Plain", all=["text: One.\nkeywrod: a"])))
    assert (problem.code, problem.hint) == ("unused-field", "Did you mean 'keyword'?")


def test_a_field_that_the_ink_saver_leaves_out_is_not_unused(make_deck):
    body = '<rect width="9" height="9" x="9" y="9" fill="{{ "none" if ink_saver else card.sky }}"/>'
    cards = deck_yaml("title: Plain", all=["id: a\nsky: blue\nspare: x"])
    deck = make_deck(cards, {"templates/all.svg.j2": f"<svg>{body}</svg>"})
    [problem] = deckkit.check(deck, ink_saver=True, parts="cards")
    assert problem.message == "no template prints the field 'spare'"


def test_the_ink_saver_leaves_a_full_builds_files_alone(party):
    run("build", party(), "--pdf", "--tts")
    before = snapshot()
    del before["manifest.json"]
    run("build", party(), "--pdf", "--tts", "--ink-saver", "--box", "tray")
    assert before.items() <= snapshot().items()


def test_a_reprint_of_nothing_removes_the_last_reprint(party):
    run("build", party(), "--parts", "cards")
    run("build", party(), "--only", "tea")
    assert "cards-a4-partial.pdf" in snapshot()
    run("build", party(), "--since", OUT / "manifest.json")
    assert "cards-a4-partial.pdf" not in snapshot()


def test_since_says_when_the_manifest_is_of_another_language(party):
    run("build", party(), "--parts", "cards")
    Path("old.json").write_text(json.dumps({**manifest(), "lang": "pl"}))
    assert "of the edition 'pl'" in run("build", party(), "--since", "old.json").stdout


def test_a_booklet_goes_when_its_rules_do(make_deck):
    deck = make_deck(deck_yaml("title: T", white=["Tea."]), {"rules.md": "# Rules\n\nWin.\n"})
    run("build", deck)
    assert {"rules.pdf", "booklet-a4.pdf"} <= set(snapshot())
    (deck / "rules.md").unlink()
    run("build", deck)
    assert not {"rules.pdf", "booklet-a4.pdf"} & set(snapshot())


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--png --parts box", "--png is for cards"),
        ("--only tea --parts rules", "--only is for cards"),
        ("--tts-url example.org/cards", "https://"),
        ("--stock 300", "300gsm"),
        ("--since deck", "is a folder"),
    ],
)
def test_options_that_would_do_nothing_useful_are_refused(party, flags, words):
    result = run("build", party(), *flags.split())
    assert (result.exit_code, words in result.stderr) == (2, True)


def test_draft_is_offered_only_for_faulty_cards(party):
    assert "--draft" in run("build", party([TOO_LONG])).stderr
    assert "--draft" not in run("build", party(head=PARTY + "box:\n  width: 9mm")).stderr


def test_a_title_of_two_lines_leaves_the_footer_whole(party):
    run("build", party(head='title: "Two\\nLines"'), "--parts", "cards")
    assert "Two Lines · en · Sheet 1 of 2, fronts" in page_texts(OUT / "cards-a4.pdf")[0]


def test_a_party_deck_with_neither_colour_is_refused(make_deck):
    assert found(deckkit.check(make_deck(deck_yaml(answers=["Tea."])))) == [("bad-components", 4)]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ('"Er sagte "nein" dazu."', """'Er sagte "nein" dazu.'"""),
        ('"Hi" and "bye"', """'"Hi" and "bye"'"""),
    ],
)
def test_the_hint_for_quotes_in_quotes_keeps_the_text_as_meant(party, typed, meant):
    [problem] = deckkit.check(party([typed]))
    assert problem.hint == f"Put it in quotes: - {meant}"
