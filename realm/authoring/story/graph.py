"""A story as a graph: what leads to what, and who sets and who tests each mark and counter."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from realm.authoring.lint.survey import Survey
from realm.authoring.show import filled
from realm.authoring.story.flow import Flow
from realm.core.errors import RealmError
from realm.model.checks import Trail
from realm.model.content import Content
from realm.model.rules import options, role_in
from realm.model.vocabulary import TESTS, VERBS
from realm.present.input.nearest import unknown
from realm.storage.faults import printable
from realm.storage.packs.loading import Loaded
from realm.storage.phrases import write_condition, write_effect

# A kind and an id; `mark` counts as a kind.
Key = tuple[str, str]

_LED_TO = ("scene", "ending", "roll", "quest", "match")
_REMEMBERED = ("seen", "since", "chose", "done", "pursuing", "ready")


class Node(NamedTuple):
    name: str
    # How it comes about by itself, if it does.
    opens: str
    reached: bool


class Link(NamedTuple):
    """`how` is `leads`, `sets`, `clears` or `tests`. A test runs from what is tested."""

    source: Key
    target: Key
    how: str
    phrase: str
    # The choice in which it is written, if any.
    choice: str


def _title(key: Key) -> str:
    return " ".join(key)


class Graph(NamedTuple):
    nodes: dict[Key, Node]
    links: list[Link]

    def to_data(self) -> dict[str, Any]:
        nodes = [{"id": ".".join(key), **node._asdict()} for key, node in self.nodes.items()]
        links = [
            {**link._asdict(), "source": ".".join(link.source), "target": ".".join(link.target)}
            for link in self.links
        ]
        return {"nodes": nodes, "links": links}

    def lines(self) -> Iterator[str]:
        written: dict[Key, list[Link]] = defaultdict(list)
        users: dict[tuple[Key, str], list[str]] = defaultdict(list)
        for link in self.links:
            holder, other = link[1::-1] if link.how == "tests" else link[:2]
            written[holder].append(link)
            users[other, link.how].append(".".join(filter(None, (*holder, link.choice))))
        for key, node in self.nodes.items():
            lost = "" if node.reached else " (never reached)"
            yield printable(f"{_title(key)}{': ' * bool(node.name)}{node.name}{lost}")
            yield from [f"  opens {node.opens}"] if node.opens else ()
            by_choice: dict[str, list[str]] = {"": []}
            for link in sorted(written[key], key=lambda link: link.how != "tests"):
                phrase = f"if {link.phrase}" if link.how == "tests" else link.phrase
                by_choice.setdefault(link.choice, []).append(phrase)
            for choice, phrases in by_choice.items():
                head = f"choose {choice}: " if choice else ""
                yield from [f"  {head}{', '.join(dict.fromkeys(phrases))}"] if phrases else ()
            for how, caption in _CAPTIONS.items():
                names = [f"{name}," for name in dict.fromkeys(users[key, how])]
                if names or (key[0] == "mark" and how in ("sets", "tests")):
                    yield (
                        filled(f"  {caption}", names or ["nothing"])
                        .rstrip(",")
                        .replace("\n", "\n  ")
                    )

    def around(self, typed: str) -> "Graph":
        """The part that is joined to an entry or a mark by anything but a counter."""
        found = {key for key in self.nodes if typed.lower() in (key[1], ".".join(key))}
        if not found:
            raise RealmError(unknown("part of the story", typed, [key[1] for key in self.nodes]))
        beside: dict[Key, list[Key]] = defaultdict(list)
        for source, target, *_ in self.links:
            beside[source].append(target)
            beside[target].append(source)
        waiting = list(found)
        while waiting:
            new = set(beside[waiting.pop()]) - found
            found |= new
            waiting += [key for key in new if key[0] != "counter"]
        links = [link for link in self.links if found.issuperset(link[:2])]
        return Graph({key: node for key, node in self.nodes.items() if key in found}, links)


_CAPTIONS = {"leads": "follows", "sets": "set by", "clears": "cleared by", "tests": "tested by"}


def _links(content: Content, survey: Survey) -> Iterator[Link]:
    def place(path: Trail) -> tuple[Key, str]:
        choice = path[path.index("choices", 2) + 1] if "choices" in path[2:] else ""
        return (str(path[0]), str(path[1])), str(choice)

    for path, effect in survey.placed:
        (holder, choice), kind = place(path), VERBS[effect.verb].ref
        kind = "mark" if effect.verb in ("mark", "unmark") else kind
        if kind in (*_LED_TO, "mark", "counter") and not role_in(effect):
            how = "leads" if kind in _LED_TO else "clears" if effect.verb == "unmark" else "sets"
            yield Link(holder, (kind, effect.ref), how, write_effect(effect), choice)
    for path, (kind, key) in survey.referred:
        if kind in _LED_TO and path[0] != "settlement":
            yield Link(place(path)[0], (kind, key), "leads", f"{kind} {key}", "")
    owners = {key: kind for kind in _CHOOSERS for key in content.table(kind)}
    for path, clause in survey.clauses:
        holder, choice = place(path)
        for each in options(clause):
            card = each.ref.partition(".")[0]
            kind = {"marked": "mark", "chose": owners.get(card, "")}.get(each.word, "")
            if each.word in (*_REMEMBERED, "marked", "count") and not role_in(each):
                source = (kind or TESTS[each.word].ref, card)
                phrase = write_condition(clause) + " (a line)" * (path[2] == "text")
                yield Link(source, holder, "tests", phrase, choice)
    for key, scene in content.scene.items():
        if scene.about in content.quest and scene.when:
            phrase = f"{scene.when} {scene.about}"
            yield Link(("quest", scene.about), ("scene", key), "leads", phrase, "")


_CHOOSERS = ("site", "traveller", "scene")


def _node(content: Content, flow: Flow, key: Key) -> Node:
    if key[0] == "mark":
        return Node("", "", flow.holds(key))
    entry: Any = content.table(key[0])[key[1]]
    ways = []
    if key[0] == "scene":
        ways += [" ".join(filter(None, ("on", entry.when, entry.about)))] if entry.when else []
        ways += [f"when dealt, at danger {entry.danger}"] if entry.danger else []
    return Node(entry.name, " or ".join(ways), key[0] not in _LED_TO or flow.holds(key))


def story_graph(loaded: Loaded) -> Graph:
    """The story of the packs that were named, with whatever it touches in those they require."""
    content = loaded.playable()
    survey = Survey(content)
    flow = Flow(content, survey)
    # A hero's resource is moved by dozens of cards, and tells no story.
    resources = {("counter", hero.resource) for hero in content.hero.values()}
    links = [
        link
        for link in dict.fromkeys(_links(content, survey))
        if any(key[0] != "mark" and loaded.owns(*key) for key in link[:2])
        and resources.isdisjoint(link[:2])
    ]
    own = [(k, key) for k in ("scene", "ending") for key in content.table(k) if loaded.owns(k, key)]
    keys = dict.fromkeys([*own, *(key for link in links for key in link[:2])])
    order = sorted(keys, key=lambda key: {"ending": 1, "mark": 2, "counter": 3}.get(key[0], 0))
    return Graph({key: _node(content, flow, key) for key in order}, links)
