"""Slips of the hand, the clipboard and the disk."""

from collections.abc import Sequence
from io import BytesIO
from zipfile import ZipFile

from realm.core.rng import Rng

SCRAPS = (
    *"\"'`\\/{}[]()<>=+-*%,;:.#|&@!?~_ \t\r\n\0\x1b\x7f",
    *"é狼ßİı²½٣①“”’–—…≥×\u00a0\u200b\u202e\u0301\ufeff\u2028\U0001f43a",
    *("0", "1", "-1", "2", "007", "1.5", "1e9", "1,000", "9999", "10000", "9" * 19, "9" * 5000),
    *("{0}", "%s", "[/b]", "<b>", "=1+1", "..", "or", "not", "and", "all", "true", "nan", "x"),
)


def garbled(text: str, rng: Rng, words: Sequence[str] = ()) -> str:
    """With one to three changes. `words` are what else the parser knows."""
    for _ in range(rng.choice([1, 1, 1, 2, 3])):
        scrap = rng.choice(words if words and rng.chance(60) else SCRAPS)
        parts, at = text.split(" "), rng.below(len(text) + 1)
        word = rng.below(len(parts))
        changes = [
            " ".join([*parts[:word], scrap, *parts[word + 1 :]]),
            " ".join([*parts[:word], scrap, *parts[word:]]),
            " ".join([*parts[:word], *parts[word + 1 :]]),
            " ".join([*parts[:word], parts[word][: rng.between(1, 3)], *parts[word + 1 :]]),
            f"{text} {scrap}",
            text[:at] + scrap + text[at + rng.below(2) :],
            text[:at] + text[at + 1 :],
            text.upper(),
        ]
        text = rng.choice(changes)
    if rng.chance(2):
        # Long and repetitive, which is what makes a pattern or a search slow.
        at, run = rng.below(len(text) + 1), rng.choice([text[:200] + " ", *SCRAPS[:40], " or "])
        text = text[:at] + run * (rng.choice([300, 1900, 30_000, 300_000]) // len(run)) + text[at:]
    return text


def spoiled(data: bytes, rng: Rng) -> bytes:
    # A format keeps its headers at the ends.
    at = rng.below(rng.choice([len(data), min(len(data), 300)]) + 1)
    at = rng.choice([at, len(data) - at])
    noise = bytes(rng.choice([0, 255, rng.below(256)]) for _ in range(rng.between(1, 4)))
    changes = [data[:at] + noise + data[at + len(noise) :]] * 4
    changes += [data[:at], data[:at] + noise + data[at:], data[:at] + data[at + rng.below(50) :]]
    return rng.choice([*changes, data + data[:at]])


def resaved(text: str, rng: Rng) -> bytes:
    """As some editor might write it."""
    text = text.replace("\n", rng.choice(["\n", "\n", "\r\n", "\r"]))
    encoding = rng.choice([*["utf-8"] * 6, "utf-8-sig", "utf-16", "utf-16-le", "cp1252", "utf-32"])
    return text.encode(encoding, "replace")


def unzipped(data: bytes) -> dict[str, bytes]:
    with ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
