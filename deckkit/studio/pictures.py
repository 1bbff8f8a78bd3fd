"""Pages as images for the browser. A key names what is drawn, so no image is made twice."""

import hashlib
import io
from collections.abc import Sequence
from typing import Any

from deckkit.compose.face import BLEED, Face
from deckkit.drawing.geometry import shift
from deckkit.drawing.model import Page, Picture, place
from deckkit.problems import Problem
from deckkit.studio.painter import Painter
from deckkit.studio.preview import DOCUMENTS, Preview
from deckkit.units import Rect

_NARROWEST, _LONGEST_SIDE = 16, 3600  # Pixels.
_MOST_PAGES = 2000


class Pictures:
    """Remembers the pages whose keys the browser was last given."""

    def __init__(self) -> None:
        # Each subject's key and page. Keeping only its latest lets old revisions be freed.
        self._latest: dict[str, tuple[str, Page]] = {}
        self._painter = Painter()

    def key(self, page: Page, subject: str) -> str:
        """Return a page's key. `subject` names the card or page, whatever it now looks like."""
        drawn = Picture(page.content).digest + str(page.size).encode()
        key = hashlib.sha256(drawn).hexdigest()[:24]
        self._latest.pop(subject, None)
        self._latest[subject] = key, page
        if len(self._latest) > _MOST_PAGES:
            del self._latest[next(iter(self._latest))]
        return key

    def page(self, key: str) -> Page | None:
        return next((page for known, page in self._latest.values() if known == key), None)

    def jpeg(self, page: Page, width: int) -> bytes:
        shape = page.size.height / page.size.width
        width = max(_NARROWEST, min(width, int(_LONGEST_SIDE / max(1, shape))))
        image, file = self._painter.paint(page, (width, max(1, round(width * shape)))), io.BytesIO()
        image.save(file, "JPEG", quality=92, subsampling=0)
        return file.getvalue()


def find(preview: Preview, name: Sequence[Any]) -> tuple[Page | None, Sequence[Problem]]:
    """Draw what the browser names. There is no page if that is gone, or could not be drawn."""
    faces = preview.faces
    match name:
        case ["front" | "back" as side, str(card_id)] if card_id in preview.deck.faces:
            face = (faces.front if side == "front" else faces.back)(preview.deck.faces[card_id])
            return with_bleed(face), face.problems
        case ["panel", int(box), int(solid), str(side)] if 0 <= box < len(preview.boxes):
            solids = dict(enumerate(preview.boxes[box]))
            page = solids[solid].sides.get(side) if solid in solids else None
            return page, preview.result("box").problems
        case [str(document), int(index)] if document in DOCUMENTS:
            of_part = preview.result(DOCUMENTS[document]).problems
            return preview.page(document, index), [*of_part, *preview.problems_on(document, index)]
    return None, ()


def with_bleed(face: Face) -> Page | None:
    if face.problems and not face.picture.children:
        return None
    size = Rect(0, 0, *face.size).grown(BLEED).size
    return Page(size, (place(face.picture, shift(BLEED, BLEED)),))
