"""What `check` says of pictures, beyond a file's being there: its contents, and icons' names."""

import json
import warnings
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

import realm
from realm.authoring.printing.decks import ANY_DECK, DECKS, deck_of
from realm.model.content import KINDS
from realm.storage.faults import Fault, listed, quoted
from realm.storage.packs.art import ART_FIX, LONGEST_SIDE, Art, backs_of, gallery, written
from realm.storage.packs.loading import Loaded

# The front end's build writes these: outlines by name, in a square of 512.
ICONS = Path(realm.__file__).parent / "web" / "static" / "icons"

_SVG = "http://www.w3.org/2000/svg"
_SUFFIXES = {
    "PNG": (".png",),
    "JPEG": (".jpg", ".jpeg"),
    # A camera's JPEG, with a preview inside.
    "MPO": (".jpg", ".jpeg"),
    "GIF": (".gif",),
    "WEBP": (".webp",),
}
# Each search for near names reads them all.
_MOST_SEARCHES = 20


@cache
def outlines(folder: Path) -> dict[str, str]:
    shards = (json.loads(file.read_bytes()) for file in folder.glob("*.json"))
    return {name: outline for shard in shards for name, outline in shard.items()}


def inspect_pictures(loaded: Loaded) -> None:
    for fault in _icon_faults(loaded):
        loaded.note(fault)
    judged: dict[Art, Fault | None] = {}
    for (kind, key), art in gallery(loaded).items():
        if art not in judged:
            judged[art] = None if art.fault() else _image_fault(art)
        if found := judged[art]:
            loaded.note(found.under(kind, key, "art"))
    for folder in loaded.folders:
        for deck, art in backs_of(folder).items():
            if found := _back_fault(deck, art):
                loaded.report.fault(folder.place.at("backs", deck), found)


def _back_fault(deck: str, art: Art) -> Fault | None:
    names = (ANY_DECK, *DECKS)
    if deck in KINDS and deck not in names and (whole := deck_of(deck)) in names:
        cause = f"a back of their own would give away the {deck} cards in a deck"
        return Fault((), cause, f"write `{whole}`", in_key=True)
    if deck not in names:
        fix = f"the decks are {listed(names, 'and')}"
        return Fault((), f"no deck {quoted(deck)}", fix, (deck, names), in_key=True)
    if fault := art.fault():
        return Fault((), f"{quoted(art.written)} {fault}", art.hint() or ART_FIX)
    return _image_fault(art)


def _icon_faults(loaded: Loaded) -> Iterator[Fault]:
    fixes: dict[str, str] = {}
    for (kind, key), icon in written(loaded, "icon").items():
        # A checkout whose front end is not built has no icons to compare with.
        if (known := outlines(ICONS)) and icon not in known:
            if icon not in fixes and len(fixes) < _MOST_SEARCHES:
                fixes[icon] = _icon_fix(icon)
            cause = f"no icon {quoted(icon)}"
            yield Fault((kind, key, "icon"), cause, fixes.get(icon, ""), severity="warning")


@lru_cache(maxsize=100)
def _icon_fix(icon: str) -> str:
    known = sorted(outlines(ICONS))
    name = "-".join(icon.replace("_", " ").split())
    # The end of an address or of a downloaded file, as game-icons.net gives them.
    bare = name.rpartition("/")[2].rpartition(":")[2].partition(".")[0]
    if "." in name and "//" not in name:
        return "a file of your own goes in `art`" + f", or did you mean `{bare}`?" * (bare in known)
    if bare in known:
        return f"did you mean `{bare}`?"
    words = set(bare.split("-"))
    holding = sorted((each for each in known if words <= set(each.split("-"))), key=len)
    near = list(dict.fromkeys([*holding, *get_close_matches(bare[:60], known, cutoff=0.7)]))[:3]
    return f"did you mean {listed(near)}?" if near else "game-icons.net has the names"


def _image_fault(art: Art) -> Fault | None:
    try:
        data = art.read()
    except OSError:
        return Fault((), f"{quoted(art.written)} cannot be read")
    suffix = art.path.suffix.lower()
    fault = _drawing_fault(data) if suffix == ".svg" else _raster_fault(data, suffix)
    return fault and fault._replace(cause=f"{quoted(art.written)} {fault.cause}")


def _drawing_fault(data: bytes) -> Fault | None:
    try:
        tag = ElementTree.fromstring(data).tag
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        return Fault((), f"is not an SVG drawing ({error})", "export it again as SVG or PNG")
    if tag == "svg":
        return Fault((), "would be blank in a browser", f'add `xmlns="{_SVG}"` to its `<svg>`')
    if tag != f"{{{_SVG}}}svg":
        return Fault((), "is not an SVG drawing", "export it again as SVG or PNG")
    return None


def _raster_fault(data: bytes, suffix: str) -> Fault | None:
    from PIL import Image

    too_large = f"scale it down to at most {LONGEST_SIDE} pixels each way"
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(BytesIO(data), formats=("PNG", "JPEG", "GIF", "WEBP")) as image,
        ):
            (width, height), suffixes = image.size, _SUFFIXES[image.format or ""]
            image.verify()
    except Image.DecompressionBombError:
        return Fault((), "has too many pixels", too_large)
    except (OSError, SyntaxError, ValueError):
        cause = f"is damaged, or is not a {suffix[1:].upper()} image"
        return Fault((), cause, "open it in a picture editor, and export it as PNG or JPEG")
    if max(width, height) > LONGEST_SIDE:
        return Fault((), f"is {width} by {height} pixels", too_large)
    if suffix not in suffixes:
        # Browsers and the printer go by the contents, but other programs may not.
        cause = f"is really a {suffixes[0][1:].upper()} image"
        return Fault((), cause, f"end its name in `{suffixes[0]}`", severity="warning")
    return None
