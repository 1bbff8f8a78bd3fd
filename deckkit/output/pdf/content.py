"""The drawing model as PDF content streams."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from deckkit.drawing import model
from deckkit.drawing.geometry import IDENTITY
from deckkit.output.pdf import objects, operators, shadings, strokes
from deckkit.output.pdf.fonts import EmbeddedFont
from deckkit.output.pdf.images import Images
from deckkit.output.pdf.objects import File, Reference
from deckkit.text.fonts import Font
from deckkit.units import Rect

_FORM_OVERHEAD = 600  # A form is worth making once it saves this many bytes, uncompressed.


class SharedResources:
    """The fonts, images and repeated pictures of one PDF, each of which is stored once."""

    def __init__(self, file: File, pages: Sequence[model.Page], images: Images) -> None:
        self.file, self.images = file, images
        self.fonts: dict[Font, EmbeddedFont] = {}
        self.pictures: dict[bytes, Stream] = {}
        self.uses: dict[bytes, int] = {}
        self._forms = 0
        for page in pages:
            self._count_uses(page.content)

    def font(self, font: Font) -> EmbeddedFont:
        if font not in self.fonts:
            self.fonts[font] = EmbeddedFont(font, f"F{len(self.fonts)}", self.file)
        return self.fonts[font]

    def form(self, stream: "Stream", box: Rect | None, **entries: Any) -> "Stream":
        """Store a stream as a form, and return a stream that draws it."""
        call = Stream(self)
        if box is not None:
            box = box.grown(0.01 * max(box.size))
            entries |= {"Type": "/XObject", "Subtype": "/Form", "Resources": stream.resources}
            entries["BBox"] = [box.x, box.y, box.right, box.bottom]
            self._forms += 1
            call.draw_xobject(f"X{self._forms}", self.file.stream(stream.data(), entries))
        return call

    def _count_uses(self, nodes: Sequence[model.Node]) -> None:
        uses, waiting = self.uses, list(nodes)
        for node in waiting:  # The list grows as it is read.
            if isinstance(node, model.Group):
                waiting += node.children
            elif isinstance(node, model.Picture):
                count = uses[node.digest] = uses.get(node.digest, 0) + 1
                if count == 1 or _only_places_art(node):
                    waiting += node.children


class Stream:
    """One content stream and the resources that it names."""

    def __init__(self, shared: SharedResources, nodes: Sequence[model.Node] = ()) -> None:
        self.shared = shared
        self.parts: list[str] = []
        self.resources: dict[str, dict[str, Any]] = defaultdict(dict)
        # The last operator written for each part of the graphics state. Absent means unknown.
        self._state: dict[str, str] = {}
        self.draw(nodes)

    def data(self) -> bytes:
        return "\n".join(self.parts).encode("ascii")

    def draw(self, nodes: Sequence[model.Node]) -> None:
        for node in nodes:
            if isinstance(node, model.Group):
                self._group(node)
            elif isinstance(node, model.Picture):
                self._picture(node)
            elif isinstance(node, model.Shape):
                self._shape(node)
            elif isinstance(node, model.Lettering):
                self._lettering(node)
            else:
                image, placing = self.shared.images.add(node.bitmap)
                self.parts.append(f"q {placing}")
                self.draw_xobject(f"I{node.bitmap.digest.hex()[:12]}", image)
                self.parts.append("Q")

    def draw_xobject(self, name: str, reference: Reference) -> None:
        self.resources["XObject"][name] = reference
        self.parts.append(f"/{name} Do")

    def _include(self, other: "Stream") -> None:
        self.parts += other.parts
        self._state |= other._state
        for kind, entries in other.resources.items():
            self.resources[kind] |= entries

    def _set(self, *settings: operators.Setting) -> None:
        for key, operator in settings:
            if self._state.get(key) != operator:
                self._state[key] = operator
                self.parts.append(operator)

    def _alpha(self, fill: float, stroke: float) -> str:
        name = f"A{round(fill * 1000)}-{round(stroke * 1000)}"
        self.resources["ExtGState"][name] = {"ca": float(fill), "CA": float(stroke)}
        return f"/{name} gs"

    def _picture(self, picture: model.Picture) -> None:
        shared, digest = self.shared, picture.digest
        if shared.uses[digest] == 1 or _only_places_art(picture):
            self.draw(picture.children)
            return
        if digest not in shared.pictures:
            stream = Stream(shared, picture.children)
            if (shared.uses[digest] - 1) * sum(map(len, stream.parts)) > _FORM_OVERHEAD:
                stream = shared.form(stream, picture.extent)
            shared.pictures[digest] = stream
        self._include(shared.pictures[digest])

    def _group(self, group: model.Group) -> None:
        saved = self._state.copy()
        self.parts.append("q")
        self._inside(group)
        self.parts.append("Q")
        self._state = saved

    def _inside(self, group: model.Group) -> None:
        children, matrix, clip, opacity, even_odd = group
        if matrix is not IDENTITY:
            self.parts.append(operators.transform(matrix))
        if clip:
            self.parts.append(f"{operators.path(clip)} {'W*' if even_odd else 'W'} n")
        if opacity < 1:
            self.parts.append(self._alpha(opacity, opacity))
            layer = Stream(self.shared, children)
            transparency = {"S": "/Transparency", "I": "true"}
            self._include(self.shared.form(layer, model.extent(children), Group=transparency))
        elif len(children) == 1 and isinstance(children[0], model.Group):
            self._inside(children[0])  # Nothing follows it, so it needs no `q` of its own.
        else:
            self.draw(children)

    def _shape(self, shape: model.Shape) -> None:
        shape = strokes.for_pdf(shape)
        if not (shape.fill or shape.stroke):
            return
        if opaque := operators.opaque_paint(shape[1:]):
            settings, operator = opaque
            self._set(*settings)
            self.parts.append(f"{operators.path(shape.outline)} {operator}")
        elif model.Gradient in (type(shape.fill), type(shape.stroke and shape.stroke.paint)):
            # A pattern ignores the current transform, but is anchored to the form that uses it.
            own = Stream(self.shared)
            own._paint(shape)
            self._include(self.shared.form(own, model.extent([shape])))
        else:
            self._paint(shape)

    def _paint(self, shape: model.Shape) -> None:
        fill, stroke = shape.fill, shape.stroke
        if isinstance(fill, model.Gradient):
            self.resources["Pattern"]["Fill"] = shadings.pattern(fill)
            self._set(("fill", "/Pattern cs /Fill scn"))
        elif fill:
            self._set(("fill", operators.color(fill)))
        if stroke:
            self._stroke(stroke)
        code = f"{operators.path(shape.outline)} {operators.painting(*shape[1:])}"
        self._add_with_alpha(code, fill.alpha if fill else 1, stroke.paint.alpha if stroke else 1)

    def _stroke(self, stroke: model.Stroke) -> None:
        if isinstance(stroke.paint, model.Gradient):
            self.resources["Pattern"]["Line"] = shadings.pattern(stroke.paint)
            self._set(("stroke", "/Pattern CS /Line SCN"))
        elif isinstance(stroke.paint, model.Ink) and stroke.paint.spot:
            self._set(("stroke", self._spot(stroke.paint, stroke.paint.spot)))
        else:
            self._set(("stroke", operators.color(stroke.paint).upper()))
        self._set(*operators.pen(*stroke[1:]))

    def _spot(self, ink: model.Ink, name: str) -> str:
        """Return operators that stroke in a spot colour, overprinting until the group ends."""
        key = "Spot" + name.encode().hex()
        tint = shadings.blend([0] * 4, ink[:4])
        self.resources["ColorSpace"][key] = ["/Separation", objects.name(name), "/DeviceCMYK", tint]
        self.resources["ExtGState"]["Overprint"] = {"OP": "true", "op": "true", "OPM": 1}
        return f"/Overprint gs /{key} CS 1 SCN"

    def _add_with_alpha(self, code: str, fill: float, stroke: float) -> None:
        opaque = fill == stroke == 1
        self.parts.append(code if opaque else f"q {self._alpha(fill, stroke)} {code} Q")

    def _lettering(self, text: model.Lettering) -> None:
        font, size = text.words[0].font, text.size
        embedded = self.shared.font(font)
        self.resources["Font"][embedded.name] = embedded.reference
        self._set(("fill", operators.color(text.color)))
        glyphs = embedded.encode(text.words)
        code = f"[{glyphs}]TJ".replace("[]TJ", "")
        if font.stroke:
            self._stroke(model.Stroke(text.color, font.stroke * size, join="round"))
            code = f"2 Tr{code} 0 Tr"
        matrix = f"{operators.text_scale(size, font.slant)} {text.x:z.3f} {text.y:z.3f}"
        alpha = text.color.alpha
        self._add_with_alpha(f"BT/{embedded.name} 1 Tf {matrix} Tm {code} ET", alpha, alpha)


def _only_places_art(picture: model.Picture) -> bool:
    """Tell whether this is a part that just places art. The art gets the form, not the part."""
    match picture:
        case model.Part(children=[model.Group(children=[model.Picture(is_art=True)])]):
            return True
    return False
