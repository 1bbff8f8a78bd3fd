"""The promise itself: on generated cards, each word is legible in the PNG or named in a problem.

The judge here shares nothing with the checks. It compares pdfium's pixels of three cards: the
design, the design without one text, and that text alone with its words in red, green and blue.
"""

import random
from statistics import fmean

import pytest
from PIL import Image, ImageChops, ImageFilter
from support import deck_yaml, write

import deckkit

WORDS = [
    "Draw",
    "mana",
    "spend",
    "Guard",
    "wound",
    "token",
    "Quest",
    "crown",
    "120",
    "bridge",
    "Storm",
    "amber",
]
COLORS = ["white", "black", "#16161A", "navy", "#900", "gold", "#888", "#F4ECD8", "#3a7"]
CLIP = '<clipPath id="c"><rect width="{}" height="30"/></clipPath>'
SEEDS = range(16)
SHOWS = ["all", "without0", "without1", "only0", "only1"]
HEAD = "title: Generated\ncard:\n  size: 44x30mm"


def shape(rng):
    fill, x, y = rng.choice([*COLORS, "url(#g)"]), rng.randint(0, 40), rng.randint(0, 28)
    paint = f'fill="{fill}" opacity="{rng.choice([1, 1, 1, 0.9, 0.3])}"'
    return rng.choice(
        [
            f'<circle cx="{x}" cy="{y}" r="{rng.randint(3, 12)}" {paint}/>',
            f'<rect x="{x - 9}" y="{y - 5}" width="{rng.randint(8, 40)}" height="12" {paint}/>',
            f'<path d="M{x} {y}l19 7l-25 6z" {paint}/>',
            f'<image href="noise.png" x="{x - 9}" y="{y - 9}" width="18" height="18"/>',
        ]
    )


def design(rng):
    """Return a template. A card's `show` is "all", or "without" or "only" and a text's number."""
    stops = "".join(f'<stop offset="{n}" stop-color="{rng.choice(COLORS)}"/>' for n in (0, 1))
    layers, alone = [shape(rng) for _ in range(rng.randint(0, 2))], []
    for n, y in enumerate(rng.sample(range(6, 20), 2)):
        where = f'x="4" y="{y}" font-size="{rng.randint(9, 11)}pt" font-weight="bold"'
        where += rng.choice(["", ' width="22" height="9"', f' transform="rotate(9 22 {y})"'])
        paint = rng.choice([f'fill="{rng.choice(COLORS)}"', *['fill="black"'] * 3])
        paint += rng.choice([""] * 9 + [' opacity=".2"', ' opacity="0"', ' fill-opacity="0"'])
        clip = rng.choice([""] * 5 + ['clip-path="url(#c)"'])
        words = [f"{{{{ card.words[{3 * n + each}] }}}}" for each in range(3)]
        text = f"<g {clip}><text {where} {paint}>{' '.join(words)}</text></g>"
        layers.append(f"{{% if card.show != 'without{n}' %}}{text}{{% endif %}}")
        keyed = zip(("red", "lime", "blue"), words, strict=True)
        spans = " ".join(f'<tspan fill="{color}">{word}</tspan>' for color, word in keyed)
        alone.append(f"{{% if card.show == 'only{n}' %}}<text {where}>{spans}</text>{{% endif %}}")
    layers += [shape(rng) for _ in range(rng.choice([0, 0, 1]))]
    return (
        f'<svg font-family="sans"><linearGradient id="g">{stops}</linearGradient>'
        f"{CLIP.format(rng.randint(15, 44))}{{% if 'only' in card.show %}}"
        f'<rect width="44" height="30"/>{"".join(alone)}{{% else %}}{"".join(layers)}{{% endif %}}</svg>'
    )


def luminance(pixel):
    light = [v / 3294.6 if v < 11 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in pixel]
    return 0.2126 * light[0] + 0.7152 * light[1] + 0.0722 * light[2]


def contrasts(card, without, ink):
    """Return the contrast that the text makes at some of the pixels of one word."""
    spots = [at for at, level in enumerate(ink.tobytes()) if level > 250][::5]
    pairs = [
        [luminance(each.getpixel(divmod(at, ink.width)[::-1])) for each in (card, without)]
        for at in spots
    ]
    return [(max(pair) + 0.05) / (min(pair) + 0.05) for pair in pairs]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """Build one deck with the five cards of each seed."""
    folder, cards = tmp_path_factory.mktemp("generated"), []
    for seed in SEEDS:
        write(folder, {f"templates/{seed}.svg.j2": design(random.Random(seed))})
        common = f"template: '{seed}'\nwords: {words_for(seed)}"
        cards += [f"id: s{seed}-{each}\nshow: {each}\n{common}" for each in SHOWS]
    write(folder, {"deck.yaml": deck_yaml(HEAD, all=cards), "templates/back.svg.j2": "<svg/>"})
    noise = Image.frombytes("RGB", (4, 4), random.Random(0).randbytes(48))
    noise.resize((160, 160), Image.Resampling.BICUBIC).save(folder / "noise.png")
    return deckkit.build(folder, out=folder / "out", png=True, pdf=False)


def words_for(seed):
    return random.Random(seed).sample(WORDS, 6)


@pytest.mark.parametrize("seed", SEEDS)
def test_each_word_is_legible_or_named(built, seed):
    words, files = words_for(seed), {each.stem: each for each in built.files}
    shown = {each: Image.open(files[f"s{seed}-{each}"]) for each in SHOWS}
    problems = [each for each in built.problems if each.card == f"s{seed}-all"]
    told = " ".join(each.message for each in problems if each.code != "outside-safe-zone")

    inks = [ink for n in (0, 1) for ink in shown[f"only{n}"].split()]
    seen = [contrasts(shown["all"], shown[f"without{n // 3}"], ink) for n, ink in enumerate(inks)]
    for word, ratios in zip(words, seen, strict=True):
        if fmean(each < 2 for each in ratios) > 0.6:
            assert word in told
    texts = [shown[f"only{n}"].convert("L").point(lambda level: 255 * (level > 9)) for n in (0, 1)]
    shared = ImageChops.multiply(*texts)
    for word, ink in zip(words, inks, strict=True):
        if sum(ImageChops.multiply(shared, ink).tobytes()) > 0.25 * sum(ink.tobytes()):
            assert told, word  # Of two words in one place, the one that is lost is named.
    is_apart = not ImageChops.multiply(
        texts[0].filter(ImageFilter.MaxFilter(3)), texts[1]
    ).getbbox()
    if is_apart and all(min(ratios) > 2.8 for ratios in seen):
        assert told == ""
