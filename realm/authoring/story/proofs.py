"""All the prose of some packs, file by file, with its words counted."""

from collections import defaultdict
from collections.abc import Iterator
from html import escape
from typing import Any, NamedTuple, Union

from attrs import has

from realm.authoring.lint.survey import PLAYED
from realm.authoring.show import origin
from realm.model.checks import Trail
from realm.model.fields import Name, Ref
from realm.prose.words import count
from realm.storage.faults import printable
from realm.storage.packs.loading import Loaded
from realm.storage.shapes import Shape, fields_of

# Fields that hold text, but none to read.
_NOT_PROSE = ("icon", "art", "colour")
_STYLE = """
:root { color-scheme: light dark; }
body { font: 17px/1.5 Georgia, serif; max-width: 48rem; margin: 2rem auto; padding: 0 1rem;
  overflow-wrap: anywhere; }
h3 { margin: 1.5rem 0 .25rem; }
small, dt { font: 13px/25px system-ui, sans-serif; opacity: .7; }
dl { display: grid; grid-template-columns: 11rem 1fr; gap: .25rem 1rem; margin: 0; }
dd { margin: 0; white-space: pre-line; }
"""


class Proof(NamedTuple):
    """One entry's prose, by field."""

    entry: str
    line: int
    name: str
    texts: dict[str, str]

    @property
    def words(self) -> int:
        return sum(len(text.split()) for text in (self.name, *self.texts.values()))


def _texts(value: Any, annotation: Any, path: Trail) -> Iterator[tuple[Trail, str]]:
    shape = Shape.of(annotation)
    if shape.origin is Union:
        fitting = (p for p in shape.parts() if Shape.of(p).origin is type(value))
        if (part := next(fitting, None)) and not (shape.mark(Ref) or shape.mark(Name)):
            yield from _texts(value, part, path)
    elif shape.origin is str:
        if value and not (shape.mark(Ref) or shape.mark(Name)):
            yield path, value
    elif shape.origin is dict:
        for key, part in value.items():
            yield from _texts(part, shape.args[1], (*path, key))
    elif shape.is_list:
        for at, part in enumerate(value, 1):
            yield from _texts(part, shape.args[0], (*path, at))
    elif has(type(value)) and type(value).__module__ != "realm.model.rules":
        cls: type = type(value)
        for key, field in fields_of(cls).items():
            if key not in _NOT_PROSE:
                yield from _texts(getattr(value, field.attribute.name), field.type, (*path, key))


def _total(proofs: list[Proof]) -> int:
    return sum(proof.words for proof in proofs)


class Proofs(NamedTuple):
    files: dict[str, list[Proof]]

    @property
    def words(self) -> int:
        return sum(map(_total, self.files.values()))

    def to_data(self) -> dict[str, Any]:
        files = [
            {
                "file": file,
                "words": _total(proofs),
                "entries": [{**proof._asdict(), "words": proof.words} for proof in proofs],
            }
            for file, proofs in self.files.items()
        ]
        return {"words": self.words, "files": files}

    def lines(self) -> Iterator[str]:
        for file, proofs in self.files.items():
            yield printable(f"== {file}: {count(_total(proofs), 'word')}")
            for proof in proofs:
                yield ""
                yield printable(f"{proof.name} ({_caption(proof)})")
                for field, text in proof.texts.items():
                    yield f"  {field}: " + "\n    ".join(map(printable, text.split("\n")))
            yield ""
        yield f"{count(self.words, 'word')} in all."

    def page(self) -> str:
        lines = [
            '<!DOCTYPE html>\n<html lang="en" class="realm-prose"><head><meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>Prose to proofread</title><style>{_STYLE}</style></head><body>",
            f"<h1>Prose to proofread <small>{count(self.words, 'word')}</small></h1><ul>",
        ]
        heads = [
            f"{escape(printable(file))} <small>{count(_total(proofs), 'word')}</small>"
            for file, proofs in self.files.items()
        ]
        lines += [*(f'<li><a href="#f{at}">{h}</a></li>' for at, h in enumerate(heads)), "</ul>"]
        for at, proofs in enumerate(self.files.values()):
            lines.append(f'<h2 id="f{at}">{heads[at]}</h2>')
            for proof in proofs:
                lines.append(
                    f"<h3>{escape(proof.name)} <small>{escape(_caption(proof))}</small></h3>"
                )
                rows = (f"<dt>{escape(k)}</dt><dd>{escape(v)}</dd>" for k, v in proof.texts.items())
                lines.append(f"<dl>{''.join(rows)}</dl>")
        return "\n".join([*lines, "</body></html>", ""])


def _caption(proof: Proof) -> str:
    return f"{proof.entry}, line {proof.line}, {count(proof.words, 'word')}"


def proofs_of(loaded: Loaded) -> Proofs:
    """Those of the packs that were named, without the packs that they require."""
    content = loaded.playable()
    files: dict[str, list[Proof]] = defaultdict(list)
    for kind in PLAYED:
        for key, entry in content.table(kind).items():
            if loaded.owns(kind, key) and (place := loaded.stack.locate((kind, key))):
                texts = {
                    ".".join(map(str, path)).removeprefix("choices."): text
                    for path, text in _texts(entry, type(entry), ())
                }
                name, at = texts.pop("name", ""), origin(loaded, place)
                files[f"{at.pack}/{at.file}"].append(Proof(f"{kind}.{key}", at.line, name, texts))
    return Proofs({file: sorted(files[file], key=lambda p: p.line) for file in sorted(files)})
