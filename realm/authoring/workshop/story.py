"""The Workshop's pages of a story: its scenes, one scene with its stage, and the graph."""

from collections import defaultdict
from typing import Any

from realm.authoring.story.graph import Key, story_graph
from realm.authoring.story.picture import laid_out
from realm.authoring.workshop.cards import own, placed
from realm.authoring.workshop.stage import known_scene, stage_of
from realm.model.rules import Conditions
from realm.model.scenes import Scene
from realm.prose.words import paragraphs
from realm.storage.packs.loading import Loaded
from realm.storage.phrases import write_condition, write_effect


def scenes(loaded: Loaded, search: str) -> dict[str, Any]:
    """The pack's own. A search finds those of the packs that it requires as well, after them."""
    found = own(loaded, "scene", search)
    if search.strip():
        others = {each.pack.id for each in loaded.folders}.difference(loaded.asked)
        found += own(loaded._replace(asked=others), "scene", search)
    return {"scenes": [{"id": each.id, "name": each.name} for each in found]}


def scene(loaded: Loaded, key: str) -> dict[str, Any]:
    content = loaded.playable()
    written = known_scene(content, key)
    fields, unsettable = stage_of(content, written)
    return {
        **placed(loaded, "scene", key),
        "name": written.name,
        "phrases": _opening(written),
        "lines": [
            {"phrases": _tests(line.if_), "paragraphs": paragraphs("\n\n".join(line.variants()))}
            for line in written.lines()
        ],
        "choices": [
            {
                "word": word,
                "text": choice.text,
                "phrases": [
                    *_tests(choice.if_),
                    *map(write_effect, choice.do),
                    *(f"then {write_effect(effect)}" for effect in choice.then),
                    *(f"else {write_effect(effect)}" for effect in choice.else_),
                ],
            }
            for word, choice in written.choices.items()
        ],
        "fields": [field._asdict() for field in fields],
        "unsettable": unsettable,
    }


def graph(loaded: Loaded, around: str) -> dict[str, Any]:
    whole = story_graph(loaded)
    parts = {".".join(key): node.name or key[1] for key, node in whole.nodes.items()}
    shown = whole.around(around) if around in parts else whole
    at = laid_out(shown)
    # Its spots are a picture's pixels. The page has boxes of its own size.
    columns, rows = ({n: i for i, n in enumerate(sorted(set(axis)))} for axis in _axes(at))
    alike = defaultdict(list)
    for link in shown.links:
        alike[".".join(link.source), ".".join(link.target), link.how].append(link)
    return {
        "parts": list(parts.items()),
        "nodes": [
            {
                "key": ".".join(key),
                "kind": key[0],
                "id": key[1],
                "column": columns[x],
                "row": rows[y],
                **shown.nodes[key]._asdict(),
            }
            for key, (x, y) in at.items()
        ],
        "links": [
            {
                "source": source,
                "target": target,
                "how": how,
                "phrase": "; ".join(link.phrase for link in links),
                "choices": ", ".join(dict.fromkeys(link.choice for link in links if link.choice)),
            }
            for (source, target, how), links in alike.items()
        ],
    }


def _axes(at: dict[Key, tuple[int, int]]) -> tuple[list[int], list[int]]:
    return [x for x, _ in at.values()], [y for _, y in at.values()]


def _tests(conditions: Conditions) -> list[str]:
    return [f"if {write_condition(clause)}" for clause in conditions]


def _opening(scene: Scene) -> list[str]:
    return [
        *([" ".join(filter(None, ("when", scene.when, scene.about)))] if scene.when else []),
        *([f"danger {scene.danger}"] if scene.danger else []),
        *_tests(scene.if_),
        *map(write_effect, scene.do),
    ]
