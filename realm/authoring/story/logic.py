"""What conditions say of each other."""

from collections.abc import Callable, Iterator

from realm.model.rules import Clause, Condition, Conditions, options, role_in

# Of these, one entry at most is true at a time.
_ONE_AT_A_TIME = ("hero", "background", "weather", "season", "region", "at")
# So many conditions of a list are compared, which keeps a very long one quick.
_MOST = 20

# Whether a scene can open no more than once in a game.
Once = Callable[[str], bool]


def _values(*conditions: Condition) -> set[int]:
    return {each.amount + step for each in conditions for step in (-1, 0, 1)}


def same_measure(one: Condition, other: Condition) -> bool:
    return (one.word, one.ref) == (other.word, other.ref)


def implies(known: Conditions, clause: Clause) -> bool:
    def follows(one: Condition, other: Condition) -> bool:
        values = filter(one.met_by, _values(one, other))
        return same_measure(one, other) and all(map(other.met_by, values))

    return any(
        all(any(follows(one, other) for other in options(clause)) for one in options(each))
        for each in known[:_MOST]
    )


def _excludes(one: Condition, other: Condition, once: Once) -> bool:
    if same_measure(one, other):
        return not any(one.met_by(value) and other.met_by(value) for value in _values(one, other))
    if one.negated or role_in(one) or role_in(other):
        return False
    if one.word != "chose":
        return one.word == other.word and one.word in _ONE_AT_A_TIME and not other.negated
    scene = one.ref.partition(".")[0]
    if other.negated:
        return (other.word, other.ref) == ("seen", scene)
    return other.word == "chose" and other.ref.startswith(f"{scene}.") and once(scene)


def ruled_out_by(clause: Clause, known: Conditions, once: Once) -> list[Condition]:
    """The plain conditions that leave the clause no way to hold, if there are such."""
    plain = [each for each in known[:_MOST] if isinstance(each, Condition)]
    found = []
    for one in options(clause):
        rivals = [c for c in plain if _excludes(one, c, once) or _excludes(c, one, once)]
        if not rivals:
            return []
        found.append(rivals[0])
    return list(dict.fromkeys(found))


def clashes(conditions: Conditions, once: Once) -> Iterator[tuple[int, list[Condition]]]:
    """The index of each clause that others of its list rule out, with those others."""
    for at, clause in enumerate(conditions if conditions[1:] else ()):
        others = conditions[: min(at, _MOST)] if isinstance(clause, Condition) else conditions
        if rivals := ruled_out_by(clause, others, once):
            yield at, rivals
