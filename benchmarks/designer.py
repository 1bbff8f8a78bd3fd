"""designer.py KIND COUNT DIR: a designer's own deck, as DIR/deck.yaml and as DIR/cards.json.

KIND is one of:
  plain   a name, a cost, an emblem, rules text with an icon, flavour text and a row of pips
  photo   the same, with its own JPEG on each card, at about 300 dpi
  big     the same, with JPEGs of 2000 x 2800, as an illustrator delivers them
  alpha   the same, with PNGs of 2000 x 2800 that have soft, transparent edges

`typst_job.py DIR/cards.json OUT.pdf designer.typ` is the same job in Typst.
"""

import csv
import json
import random
import sys
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter
from workload import make_cards

KINDS = {"fire": "#F3B9A0", "water": "#A9CDEE", "earth": "#C5DBA6"}
PICTURES = {
    "photo": ((660, 330), "jpg"),
    "big": ((2000, 2800), "jpg"),
    "alpha": ((2000, 2800), "png"),
}
GROUND = (
    '<rect x="{{ -bleed }}" y="{{ -bleed }}" width="{{ width + 2 * bleed }}"'
    ' height="{{ height + 2 * bleed }}" fill="#F4ECD8"/>'
)
FRONT = f"""<svg xmlns="http://www.w3.org/2000/svg" font-family="sans">
  {GROUND}
  <rect x="4" y="4" width="55" height="10" rx="2" fill="{{{{ colors[card.kind] }}}}"/>
  <text x="6" y="5" width="42" height="8" font-size="10pt" font-weight="bold"
        data-valign="middle">{{{{ card.name | upper }}}}</text>
  <circle cx="54" cy="9" r="3.5" fill="white"/>
  <text x="54" y="10.3" text-anchor="middle" font-size="10pt">{{{{ card.cost }}}}</text>
  <image href="{{{{ card.art }}}}" x="4" y="15" width="55" height="27.5"
         preserveAspectRatio="xMidYMid slice"/>
  <rect x="4" y="44" width="55" height="32" fill="white"/>
  <text x="6" y="45" width="51" height="22"
        font-size="9pt">{{{{ card.kind | capitalize }}}}. {{{{ card.text }}}}</text>
  {{% if card.flavor %}}
  <text x="6" y="67" width="51" height="8" font-size="7pt"
        font-style="italic">“{{{{ card.flavor }}}}”</text>
  {{% endif %}}
  {{% for pip in range(card.power | int) %}}
  <circle cx="{{{{ 7 + 4 * pip }}}}" cy="81" r="1.5" fill="#990000"/>
  {{% endfor %}}
</svg>
"""


def make_rows(count: int) -> list[dict[str, str]]:
    rng = random.Random(2)
    texts = [str(card["text"]).split() for card in make_cards(count)]
    vocabulary = [word.strip(".?").lower() for text in texts for word in text]

    def phrase(least: int, most: int) -> str:
        return " ".join(rng.choices(vocabulary, k=rng.randint(least, most))).capitalize()

    return [
        {
            "id": f"c{n}",
            "name": phrase(1, 3),
            "kind": (kind := rng.choice(list(KINDS))),
            "cost": str(rng.randint(0, 9)),
            "power": str(rng.randint(0, 6)),
            "text": f"{phrase(1, 4)} :fire: {' '.join(text)}",
            "flavor": phrase(3, 8) * rng.randint(0, 1),
            "art": f"art/{kind}.svg",
        }
        for n, text in enumerate(texts)
    ]


def add_pictures(
    rows: list[dict[str, str]], folder: Path, size: tuple[int, int], suffix: str
) -> None:
    rng = random.Random(3)

    def noise(step: int) -> Image.Image:
        small = (size[0] // step + 1, size[1] // step + 1)
        pixels = rng.randbytes(3 * small[0] * small[1])
        return Image.frombytes("RGB", small, pixels).resize(size, Image.Resampling.BICUBIC)

    base = Image.blend(noise(200), noise(8), 0.12)
    if suffix == "png":
        mask = Image.new("L", (200, 280))
        ImageDraw.Draw(mask).ellipse((10, 10, 190, 270), fill=255)
        base.putalpha(mask.filter(ImageFilter.GaussianBlur(4)).resize(size))
    for row in rows:
        picture, x, y = base.copy(), rng.randrange(size[0]), size[1] // 2
        ImageDraw.Draw(picture).circle((x, y), size[0] // 6, fill=tuple(rng.randbytes(3)))
        row["art"] = f"art/{row['id']}.{suffix}"
        picture.save(folder / row["art"], quality=90, compress_level=1)


def write(kind: str, count: int, folder: Path) -> None:
    for name in ("art", "templates"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    for name, color in KINDS.items():
        (folder / f"art/{name}.svg").write_text(
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10">'
            f'<path d="M10 0L19 10H1z" fill="{color}" stroke="black" stroke-width="0.3"/></svg>'
        )
    rows = make_rows(count)
    if kind != "plain":
        add_pictures(rows, folder, *PICTURES[kind])
    with (folder / "cards.csv").open("w", newline="", encoding="utf-8") as file:
        table = csv.DictWriter(file, list(rows[0]))
        table.writeheader()
        table.writerows(rows)
    (folder / "cards.json").write_text(json.dumps(rows, ensure_ascii=False), encoding="utf-8")
    (folder / "templates/units.svg.j2").write_text(FRONT, encoding="utf-8")
    (folder / "templates/back.svg.j2").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg">{GROUND}</svg>'
    )
    lines = ["format: 1", "title: Bench Units", "language: pl", "colors:"]
    lines += [f'  {name}: "{color}"' for name, color in KINDS.items()]
    lines += ["icons:", "  fire: art/fire.svg", "sets:", "  units:", "    cards: cards.csv"]
    (folder / "deck.yaml").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    write(sys.argv[1], int(sys.argv[2]), Path(sys.argv[3]))
