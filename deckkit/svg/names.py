"""The names of the attributes and properties that deckkit knows. Any other is reported."""

from deckkit.svg import filter_steps, style


def _names(*lists: str) -> frozenset[str]:
    return frozenset(" ".join(lists).split())


_BOX = "x y width height"
_VIEW = "viewBox preserveAspectRatio"
_GRADIENT = "gradientUnits gradientTransform spreadMethod href"
_POSITIONS = "x y dx dy rotate textLength lengthAdjust"
_STEP = _names(_BOX, *filter_steps.TEXT_ATTRIBUTES, *filter_steps.NUMBER_ATTRIBUTES)

# Attributes, by the elements that take them.
BY_TAG = {
    "svg": _names(_BOX, _VIEW),
    "g": _names(),
    "a": _names("href target rel download", _POSITIONS),
    "switch": _names(),
    "defs": _names(),
    "symbol": _names(_BOX, _VIEW, "refX refY"),
    "use": _names(_BOX, "href"),
    "image": _names(_BOX, "href preserveAspectRatio crossorigin decoding"),
    "rect": _names(_BOX, "rx ry pathLength"),
    "circle": _names("cx cy r pathLength"),
    "ellipse": _names("cx cy rx ry pathLength"),
    "line": _names("x1 y1 x2 y2 pathLength"),
    "polyline": _names("points pathLength"),
    "polygon": _names("points pathLength"),
    "path": _names("d pathLength"),
    "text": _names(_POSITIONS, "width height"),
    "tspan": _names(_POSITIONS),
    "textPath": _names(_POSITIONS, "href startOffset method spacing side path"),
    "linearGradient": _names(_GRADIENT, "x1 y1 x2 y2"),
    "radialGradient": _names(_GRADIENT, "cx cy r fx fy fr"),
    "stop": _names("offset"),
    "pattern": _names(_BOX, _VIEW, "href patternUnits patternContentUnits patternTransform"),
    "clipPath": _names("clipPathUnits"),
    "mask": _names(_BOX, "maskUnits maskContentUnits"),
    "marker": _names(_VIEW, "refX refY markerWidth markerHeight markerUnits orient"),
    "filter": _names(_BOX, "href filterUnits primitiveUnits filterRes"),
    **dict.fromkeys(filter_steps.COSTS, _STEP | {"kernelUnitLength"}),
}

# deckkit's own attributes, by what takes them.
OF_TEXT_BOX = _names(
    "data-min-size data-valign data-align data-line-height data-paragraph-gap data-wrap",
    "data-avoid data-max-lines data-same-size",
)
OF_STACK = _names(_BOX, "data-stack data-gap data-padding data-align data-valign")
OF_STACKED = _names("width height data-grow data-behind data-min-size data-align data-valign")
OURS = frozenset(
    name for name in (*OF_TEXT_BOX, *OF_STACK, *OF_STACKED, "data-stamp") if "data-" in name
)

# Properties that are drawn, or refused where they are read. Any element may carry them.
DRAWN = style.PROPERTIES | _names(
    "display opacity overflow transform transform-origin transform-box clip-path mask mask-type",
    "filter mix-blend-mode isolation stop-color stop-opacity flood-color flood-opacity",
    "lighting-color color-interpolation-filters baseline-shift alignment-baseline unicode-bidi",
    "font vector-effect mask-image backdrop-filter",
    "id class style systemLanguage requiredExtensions",
)
# Properties that are read in CSS, and not as attributes.
ONLY_IN_CSS = _names("marker font-variant-caps text-decoration-line")

# Names that change nothing in print: SVG's own, CSS's for screens, and those of drawing programs.
HARMLESS = _names(
    "xmlns version baseProfile zoomAndPan contentScriptType contentStyleType requiredFeatures",
    "externalResourcesRequired lang role tabindex focusable title name label alt desc type",
    "shape-rendering text-rendering image-rendering color-rendering color-profile",
    "buffered-rendering enable-background kerning glyph-orientation-horizontal",
    "glyph-orientation-vertical text-orientation block-progression font-optical-sizing",
    "font-synthesis font-language-override solid-color solid-opacity inline-size shape-inside",
    "shape-subtract shape-padding shape-margin text-decoration-color text-decoration-thickness",
    "text-decoration-skip-ink white-space-collapse text-wrap text-wrap-mode text-overflow",
    "cursor pointer-events user-select touch-action will-change transition transition-property",
    "transition-duration transition-delay transition-timing-function color-scheme",
    "print-color-adjust forced-color-adjust box-sizing position top left right bottom z-index",
    "vertical-align flex flex-shrink max-width max-height min-width min-height outline",
    "text-decoration-fill text-decoration-stroke shape-image-threshold overflow-wrap word-break",
    "p-id t content host pointer-event original-id inkscape-label",
)
HARMLESS_PREFIXES = ("-", "aria-", "on", "sodipodi-", "inkscape-")

# Real settings that are not drawn, each with a pattern for the values that change nothing.
_ZERO = r"(?:0[.0]*[a-z%]*(?: |$))+"
NOT_DRAWN = {
    **dict.fromkeys(
        ("background", "background-color"),
        r"transparent|white|#fff(fff)?|rgba?\((255, ?255, ?255.*|.*, ?0)\)",
    ),
    **dict.fromkeys(("text-indent", "padding", "border", "border-radius", "translate"), _ZERO),
    **dict.fromkeys(("text-shadow", "box-shadow", "clip", "font-size-adjust", "animation"), ""),
    **dict.fromkeys(("font-variant-position", "font-variant-alternates", "mask-mode"), ""),
    **dict.fromkeys(("font-variant-east-asian", "font-variation-settings", "path"), ""),
    "margin": r"((0[.0]*[a-z%]*|auto)( |$))+",
    "rotate": _ZERO,
    "scale": "1",
    "side": "left",
    "font-stretch": "100%",
    "color-interpolation": "srgb",
    "text-decoration-style": "solid",
    "stroke-alignment": "center",
}
