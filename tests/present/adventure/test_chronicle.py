import re
from typing import get_args, get_type_hints

import pytest

from realm.adventure.campaigns.campaign import score
from realm.adventure.state import ChronicleEntry
from realm.bots import choose
from realm.core.rng import Rng
from realm.present.adventure.chronicle import chronicle
from tests.helpers import play
from tests.present.adventure.lands import HOSTILE, PACK, start


def errand_run(pack=PACK, **options):
    game = start(pack, campaign="walk", **options)
    game.state.encounters.pile.clear()
    play(game, "accept errand")
    routes = game.state.world.routes("town", lambda _: 1)
    for place in routes[game.state.journal["errand"].place][1:]:
        play(game, f"go {place}")
    return game


def test_a_victory_is_told_with_its_prose_and_goals():
    text = chronicle(errand_run())
    assert text.startswith("# Scout: A Walk\n\nScout won on day 1, with 1 region walked")
    assert "## Out\n\n**Day 1.** Came to Heath and completed *Errand*." in text
    assert "> *Errand.* It was only a bill." in text
    assert "> Home again.\n\n- [x] Have at least 1 quest done (1)" in text


def test_the_parts_add_up_to_the_score():
    game = errand_run(difficulty="hard")
    text = chronicle(game)
    parts = {part: int(points) for part, points in re.findall(r"\| ([\w ]+) \| (\d+) \|", text)}
    assert parts == {"Gold": 10, "Quests": 10, "Victory": 200, "Days to spare": 60}
    assert "| Hard | × 150% |" in text and f"**{score(game)}**" in text and score(game) == 420


def test_a_packs_text_stays_text():
    text = chronicle(
        errand_run(re.sub(r'(name|ending) = ".*"\n', lambda m: f'{m[1]} = "- {HOSTILE}"\n', PACK))
    )
    assert r"\- \<script\>\*x\*\</script\> \& \[a\](b) \|" in text
    assert not re.search(r"(?<!\\)<", text)


def test_every_kind_of_annal_is_told(base):
    game = start(base)
    first = {kind: next(iter(base.table(kind))) for kind in ("region", "site", "ally", "nemesis")}
    first |= dict.fromkeys(("slain", "fled", "death"), next(iter(base.monster)))
    first |= dict.fromkeys(("quest", "failed"), next(iter(base.quest)))
    first |= {"chapter": "0", "level": "2", "treasure": next(iter(base.item))}
    texts = set()
    for kind in get_args(get_type_hints(ChronicleEntry)["kind"]):
        game.state.annals = (ChronicleEntry(1, kind, game.hero.card, first[kind]),)
        texts.add(chronicle(game))
    assert len(texts) == len(first)


@pytest.mark.parametrize("heroes", [1, 3])
def test_a_whole_game_is_told(base, heroes):
    game, rng = start(base, heroes=tuple(base.hero)[:heroes]), Rng(1)
    while game.legal():
        game.apply(choose(game, "random", rng))
    text = chronicle(game)
    assert all(f"## {base.hero[hero.card].name}, level" in text for hero in game.state.heroes)
    assert all(f"**Day {a.day}.**" in text for a in game.state.annals if a.kind != "chapter")
