"""Rule sentences, sheets and bundles."""

import csv
import io
import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random
from typing import Any
from xml.sax.saxutils import escape

from realm.authoring.show import as_toml
from realm.authoring.spreadsheet import entries_of, write_sheet
from realm.core.errors import Refused
from realm.core.rng import Rng
from realm.model.content import KINDS, Content
from realm.model.rules import Condition, Effect, KeywordUse, LootClass
from realm.model.vocabulary import EFFECTS, TESTS, VERBS
from realm.storage import phrases
from realm.storage.faults import Invalid
from realm.storage.packs import PackError, content_from_data, content_to_data
from realm.storage.packs.bundles import zipped
from realm.storage.packs.loading import read_packs
from soak.fuzz.noise import SCRAPS, garbled, resaved, spoiled, unzipped
from soak.mutant_packs import invented_phrase
from soak.trials import Counts, expect, scratch
from tests.helpers import write_pack
from tests.storage.packs.kit import FEN, played

_PHRASES: dict[type, tuple[Callable[[str], Any], Callable[[Any], str]]] = {
    Effect: (phrases.parse_effect, phrases.write_effect),
    Condition: (phrases.parse_condition, phrases.write_condition),
    KeywordUse: (phrases.parse_keyword, phrases.write_keyword),
    LootClass: (phrases.parse_class, str),
}
# Where each kind of phrase can stand in a pack that is laid on the fen.
_PLACES = {
    Effect: '[hero.wader]\nchange = true\nrules = [{{ when = "start", do = [{}] }}]',
    Condition: '[hero.wader]\nchange = true\nrules = [{{ if = [{}], do = ["armor 1"] }}]',
    KeywordUse: "[ally.otter]\nchange = true\nkeywords = [{}]",
    LootClass: "[item.spear]\nchange = true\nclass = {}",
}
_WORDS = [
    *VERBS,
    *TESTS,
    "or",
    "not",
    ">=",
    "<",
    "!=",
    "wits",
    "level",
    "count",
    "eels",
    "*2",
    "/2",
]
_SENTENCES = 50
_VALUE = re.compile(rb'(?<==")[^"]*|(?<=>)[^<]+')


def sentences(seed: int, counts: Counts) -> None:
    """Each is read back as it is written. The last that reads is also played in a pack."""
    rng, inventor, toml = Rng(seed), Random(seed), ""
    for _ in range(_SENTENCES):
        kind = rng.choice([*_PHRASES, Effect, Effect, Condition, Condition])
        context = rng.choice(["world", rng.choice(list(EFFECTS))])
        text = garbled(invented_phrase(kind, inventor, context), rng, _WORDS)
        read, write = _PHRASES[kind]
        try:
            phrase = read(text)
        except Invalid as refusal:
            expect(str(refusal).strip(), f"{text[:200]!r} was refused without a cause")
            counts["sentences refused"] += 1
            continue
        except Exception as error:
            error.add_note(f"(reading {text[:200]!r})")
            raise
        counts["sentences read"] += 1
        expect(read(write(phrase)) == phrase, f"{text[:200]!r} is written as {write(phrase)!r}")
        toml = _PLACES[kind].format(as_toml(text))
    _judge([FEN, write_pack(scratch() / "pack", toml, ["fen"])], seed, counts)


@cache
def _sheet(kind: str, suffix: str) -> bytes:
    file = scratch() / f"whole{suffix}"
    loaded = read_packs([FEN, write_pack(scratch() / "bare", "", ["fen"])])
    write_sheet(kind, entries_of(loaded, [kind])[kind], file)
    return file.read_bytes()


def sheets(seed: int, counts: Counts) -> None:
    """A kind of the fen's goes out to a sheet, which is changed and laid on the fen."""
    rng = Rng(seed)
    kind = rng.choice([each for each in KINDS if each != "test"])
    suffix, change = rng.choice([(".csv", _csv), (".csv", _csv), (".xlsx", _workbook)])
    pack = write_pack(scratch() / "pack", "", ["fen"])
    with (pack / "pack.toml").open("a", encoding="utf-8") as manifest:
        manifest.write(f'sheets = {{ {kind} = "sheet{suffix}" }}\n')
    data = change(_sheet(kind, suffix), rng)
    (pack / f"sheet{suffix}").write_bytes(spoiled(data, rng) if rng.chance(15) else data)
    _judge([FEN, pack], seed, counts)


def _csv(data: bytes, rng: Rng) -> bytes:
    rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))
    words = " ".join(cell for row in rows for cell in row).split()
    for _ in range(rng.choice([1, 1, 2])):
        row = rng.choice([rows[0], *rows[1:] * 3])
        filled = [at for at, cell in enumerate(row) if cell]
        at = rng.choice(filled) if filled and rng.chance(70) else rng.below(len(row))
        row[at] = garbled(row[at], rng, words)
        if rng.chance(10):
            rows.insert(rng.below(len(rows) + 1), rng.choice([row[:], row[: at + 1], [*row, "x"]]))
    text = io.StringIO()
    csv.writer(text, delimiter=rng.choice(",,,;\t"), lineterminator="\n").writerows(rows)
    return resaved(text.getvalue(), rng)


def _workbook(data: bytes, rng: Rng) -> bytes:
    """One value of its XML is changed, or one of its parts is spoiled or lost."""
    files = unzipped(data)
    name = rng.choice([*files, *[name for name in files if "sheet1" in name] * 8])
    part = files[name]
    if rng.chance(80):
        start, end = rng.choice([each.span() for each in _VALUE.finditer(part)])
        cells = ["A0", "XFD1048576", "1048576", "b", "d", "e", "n", "s", "str"]
        value = rng.choice([garbled(part[start:end].decode(), rng), rng.choice(cells)])
        files[name] = part[:start] + escape(value).encode() + part[end:]
    elif rng.chance(50):
        files[name] = spoiled(part, rng)
    else:
        del files[name]
    return zipped(files)


def bundles(seed: int, counts: Counts) -> None:
    rng = Rng(seed)
    top = rng.choice(["", "fen/", "a/b/"])
    files = {top + path.name: path.read_bytes() for path in sorted(FEN.iterdir())}
    how, name = rng.below(10), rng.choice(list(files))
    if how < 3:
        other = rng.choice([garbled(name, rng), f"{name}/{name}", f"{rng.choice(SCRAPS)}/{name}"])
        # A zip has two bytes for the length of a name.
        files[other[:15_000]] = files.pop(name) if rng.chance(70) else files[name]
    elif how == 3:
        files[name] = resaved(garbled(files[name].decode(), rng), rng)
    elif how == 4:
        files[rng.choice([name, "inner.zip"])] = rng.choice([b"", b" " * (9 << 20), zipped(files)])
    data = zipped(files)
    for _ in range(rng.between(1, 2) * (how > 4)):
        data = spoiled(data, rng)
    (bundle := scratch() / "fen.zip").write_bytes(data)
    _judge([bundle], seed, counts)
    expect(list(scratch().iterdir()) == [bundle], "reading a bundle left a file behind")


def _judge(packs: list[Path], seed: int, counts: Counts) -> None:
    """The packs are refused with a place and a cause, or else they are played and saved."""
    loaded = read_packs(packs)
    problems = loaded.report.problems
    for problem in problems:
        told = str(problem).replace("\n", "")
        expect(problem.file and problem.message, f"a problem has no file or cause: {told}")
        expect(told.isprintable(), f"a problem has a control character: {told}")
    if loaded.content is None or loaded.report.failed:
        expect(str(PackError(problems)), "a pack was refused without a cause")
        counts["packs refused"] += 1
    else:
        _play(loaded.content, seed)
        counts["packs read and played"] += 1


def _play(content: Content, seed: int) -> None:
    expect(
        repr(content_from_data(content_to_data(content))) == repr(content),
        "a save would change the pack",
    )
    # A pack may load and have no hero.
    with suppress(Refused):
        played(content, seed=seed, moves=10)
