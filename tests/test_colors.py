import pytest

from deckkit.colors import parse_color


@pytest.mark.parametrize(
    "text",
    [
        "#F00",
        "#ff0000",
        "#FF0000FF",
        " Red ",
        "rgb(255,0,0)",
        "rgb(100% 0% 0% / 1)",
        "hsl(360deg 100% 50%)",
    ],
)
def test_spellings_of_red(text):
    assert parse_color(text) == (1, 0, 0, 1)


@pytest.mark.parametrize("text", ["", "#ff", "reed", "rgb(1,2)", "rgb(nan,0,0)", "hsv(0,9%,9%)"])
def test_what_is_no_colour(text):
    with pytest.raises(ValueError, match="is not a colour"):
        parse_color(text)
