"""A region must be one connected card with a way in."""

from collections.abc import Collection, Iterable, Iterator

from realm.model.content import Content
from realm.model.land import FEWEST_CLEARINGS, MOST_CLEARINGS, Region
from realm.storage.faults import Fault, Trail, listed


def _reached(starts: Iterable[str], steps: Collection[tuple[str, str]]) -> set[str]:
    found = set(starts)
    while more := {end for start, end in steps if start in found} - found:
        found |= more
    return found


def _unknown(path: Trail, name: str, known: Collection[str]) -> Fault:
    fix = f"the clearings are {listed(known, 'and')}"
    return Fault(path, f"no clearing `{name}`", fix, (name, known))


def region(card: Region, _: Content) -> Iterator[Fault]:
    printed = card.clearings
    hidden = dict.fromkeys(s.path for s in card.secrets if s.path and s.path not in printed)
    count = len(printed) + len(hidden)
    if not printed or not FEWEST_CLEARINGS <= count <= MOST_CLEARINGS:
        cause = f"a region has {FEWEST_CLEARINGS} to {MOST_CLEARINGS} clearings, not {count}"
        yield Fault(("clearings",), cause, "hidden ones count too" if hidden else "")
        if not printed or count > 100:
            return
    for name, number in printed.items():
        if isinstance(number, tuple) and number[0] > number[1]:
            fix = f"write [{number[1]}, {number[0]}]"
            yield Fault(("clearings", name), "the range runs backwards", fix)
    if not card.exits:
        cause = "the region has no exit, so it can never be laid"
        yield Fault(("exits",), cause, f'add `exits = {{ n = "{next(iter(printed))}" }}`')
    for edge, name in card.exits.items():
        if name not in printed:
            yield _unknown(("exits", edge), name, printed)
    steps: set[tuple[str, str]] = set()
    for index, (one, other) in enumerate(card.paths):
        for end, name in enumerate((one, other)):
            if name not in printed:
                yield _unknown(("paths", index, end), name, printed)
        if one == other:
            yield Fault(("paths", index), f"the path joins `{one}` to itself")
        elif (one, other) in steps:
            yield Fault(("paths", index), f"`{one}` and `{other}` are already joined")
        steps |= {(one, other), (other, one)}
    first = next(iter(printed))
    if all(start in printed for start, _ in steps):
        reached = _reached([first], steps)
        if apart := [name for name in printed if name not in reached]:
            cause = f"the clearings do not all connect: no path leads from `{first}` to "
            yield Fault(("paths",), cause + listed(apart), f'add ["{first}", "{apart[0]}"]')
    yield from _secrets(card, [*printed, *hidden], steps)


def _secrets(card: Region, names: list[str], steps: set[tuple[str, str]]) -> Iterator[Fault]:
    ways = {(s.at, s.path) for s in card.secrets if s.path}
    reached = _reached(card.clearings, ways)
    numbered = set(card.clearings)
    for index, secret in enumerate(card.secrets):
        here = ("secrets", index)
        if secret.at not in names:
            yield _unknown((*here, "at"), secret.at, names)
        elif secret.at not in reached:
            yield Fault((*here, "at"), f"no secret leads from a printed clearing to `{secret.at}`")
        if not secret.clue:
            yield Fault((*here, "clue"), "the clue is empty, so the player has no sign to search")
        if secret.path is None:
            if not secret.do:
                yield Fault(here, "there is nothing to find", "give it a `path` or a `do`")
        elif secret.path == secret.at or (secret.at, secret.path) in steps:
            yield Fault((*here, "path"), f"`{secret.at}` already leads to `{secret.path}`")
        else:
            steps |= {(secret.at, secret.path), (secret.path, secret.at)}
        if secret.path is None or secret.path in numbered:
            if secret.number is not None:
                yield Fault((*here, "number"), "only a new clearing takes a `number`")
        else:
            numbered.add(secret.path)
            if secret.number is None:
                cause = f"`{secret.path}` is a new, hidden clearing"
                yield Fault(
                    (*here, "path"), cause, "give it a `number`", (secret.path, card.clearings)
                )
