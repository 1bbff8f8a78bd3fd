"""Remake the pictures in the README and the guides from the bundled decks: `make pictures`."""

import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageFilter

import deckkit
from deckkit import options
from deckkit.colors import BLACK
from deckkit.compose import calibration
from deckkit.compose.boxes import panels, plan
from deckkit.compose.faces import Faces, FaceSource
from deckkit.drawing.geometry import Matrix, rectangle, shift, turn
from deckkit.drawing.model import Group, Node, Page, Shape, place
from deckkit.output import pdf
from deckkit.units import PT, Rect, Size

HERE = Path(__file__).parent
TABLE = (43, 38, 34)
SCENE = Size(330, 135)
OVERSAMPLING = 3  # Drawn large and reduced, since a renderer thickens lines finer than a pixel.


def rendered(source: bytes | Path, index: int, per_mm: float, clear: bool = False) -> Image.Image:
    with pypdfium2.PdfDocument(source) as document:
        ground = (255, 255, 255, 0 if clear else 255)
        bitmap = document[index].render(scale=per_mm * OVERSAMPLING * PT, fill_color=ground)
        return bitmap.to_pil().convert("RGBA").reduce(OVERSAMPLING)


def lay(table: Image.Image, thing: Image.Image, at: tuple[int, int] = (0, 0)) -> None:
    shadow = Image.new("L", table.size)
    shadow.paste(thing.getchannel("A").point(lambda level: level * 0.6), (at[0] + 2, at[1] + 5))
    table.paste((0, 0, 0), mask=shadow.filter(ImageFilter.GaussianBlur(6)))
    table.paste(thing, at, thing)


def scene(name: str, things: list[Node]) -> None:
    table = Image.new("RGB", (round(SCENE.width * 5), round(SCENE.height * 5)), TABLE)
    for thing in things:
        lay(table, rendered(pdf.render([Page(SCENE, (thing,))], pdf.Settings()), 0, 5, clear=True))
    table.save(HERE / name, quality=88, subsampling=0)


def fan(faces: Faces, links: list[str], x: float, step: float, reach: float) -> list[Node]:
    """Turn the cards about a point `reach` below their tops."""
    cards = []
    for index, link in enumerate(links):
        art = faces.image(link, faces.deck.place_of("title"))
        angle = step * (index - (len(links) - 1) / 2)
        matrix = shift(x, 14 + reach) @ turn(angle) @ shift(-art.size.width / 2, -reach)
        cards.append(place(art.picture, matrix))
    return cards


def box(faces: Faces, x: float, y: float) -> Node:
    """Stand the tuck box on the table, showing its front, its right side and its lid."""
    kits = plan.plan(faces.deck, "tuck", 12, None, options.read(paper="a4").setup).kits
    [net] = kits[0].nets
    art, by_name = panels.draw(net, 1, kits, faces).picture, {p.name: p for p in net.panels}
    width, _, depth = kits[0].packed.box
    across, away = complex(0.95, 0.1), complex(0.55, -0.3)
    sides = {
        "front": (0j, across, 1j, 0),
        "right": (width * across, away, 1j, 0.3),
        "top": (depth * away, across, -away, 0.12),
    }
    nodes: list[Node] = []
    for name, (origin, right, down, shade) in sides.items():
        rect = by_name[name].rect
        upright = turn(-by_name[name].turn, rect.width / 2, rect.height / 2) @ shift(
            -rect.x, -rect.y
        )
        edge = rectangle(Rect(0, 0, *rect.size).grown(0.25))
        matrix = Matrix(
            right.real, right.imag, down.real, down.imag, x + origin.real, y + origin.imag
        )
        nodes.append(Group((place(art, upright), Shape(edge, BLACK.faded(shade))), matrix, edge))
    return Group(tuple(nodes))


def sheets(name: str, pages: list[Image.Image]) -> None:
    height = max(page.height for page in pages)
    table = Image.new("RGB", (sum(page.width + 30 for page in pages) + 30, height + 60), TABLE)
    left = 30
    for page in pages:
        lay(table, page, (left, 30 + (height - page.height) // 2))
        left += page.width + 30
    table.save(HERE / name, quality=85)


def main() -> None:
    settings = options.read(paper="a4")
    kings, party = (
        FaceSource(deckkit.load(name)).default_faces()
        for name in ("kings-and-peasants", "gentlemens-cards")
    )
    hand = ["clubs-q", "diamonds-k", "spades-2", "hearts-j", "spades-k", "diamonds-a", "hearts-q"]
    cards = fan(kings, ["back:king", *(f"card:{each}" for each in hand)], 125, 7.5, 200)
    scene("kings-and-peasants.jpg", [*cards, box(kings, 243, 25)])
    question, answers = (party.renderer.review.facts[name] for name in ("questions", "answers"))
    hand = [f"card:{question[1]}", f"card:{answers[4]}", f"card:{answers[7]}"]  # type: ignore[index]
    scene("gentlemens-cards.jpg", [box(party, 14, 27), *fan(party, hand, 217, 6, 640)])

    with tempfile.TemporaryDirectory() as out:
        folder = deckkit.build("kings-and-peasants", out=out, paper="a4").files[0].parent
        cards_pdf, booklet_pdf, box_pdf = (
            folder / f"{part}-a4.pdf" for part in ("cards", "booklet", "box")
        )
        sheets("sheets.jpg", [rendered(cards_pdf, 2, 3.2), rendered(box_pdf, 0, 210 / 297 * 3.2)])
        sheets("ruler.jpg", [rendered(cards_pdf, 2, 7).crop((1150, 1130, 2079, 1470))])
        sheets("booklet.jpg", [rendered(booklet_pdf, side, 2.4) for side in (0, 1)])
        sheets("tuck-box.jpg", [rendered(box_pdf, 0, 4).crop((0, 0, 840, 850))])
    test = pdf.render(calibration.pages(settings.setup), pdf.Settings())
    sheets("calibration.jpg", [rendered(test, side, 2.6).crop((0, 0, 546, 600)) for side in (0, 1)])


if __name__ == "__main__":
    main()
