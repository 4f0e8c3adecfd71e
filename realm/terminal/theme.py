"""What each style name looks like."""

# Middle tones of the 256-colour cube, which can be read on black and on white alike.
_RED, _YELLOW, _BLUE, _GREY = "#d75f5f", "#af8700", "#0087d7", "#808080"

STYLES = {
    "title": "bold",
    "dim": _GREY,
    "margin": _GREY,
    "good": "#00875f bold",
    "bad": f"{_RED} bold",
    "warn": "#d75f00",
    "gold": _YELLOW,
    "move": _BLUE,
    "hero": f"{_BLUE} bold",
    "foe": _RED,
    "red": _RED,
    "green": "#008700",
    "yellow": _YELLOW,
    "blue": _BLUE,
    "magenta": "#af5fd7",
    "cyan": "#008787",
    "brown": "#af5f00",
    "grey": _GREY,
    "chosen": "reverse",
}
