"""What the player is told is true and whole, and in the player's own words."""

import re
from string import Formatter

import pytest

from realm.adventure.events import OmenStruck, WeaknessRevealed
from realm.adventure.heroes.hero import Hireling
from realm.core.errors import Refused
from realm.model.content import KINDS
from realm.present.adventure.chronicle import chronicle
from realm.present.adventure.presenter import PRESENTER
from realm.present.blocks import Figure
from realm.present.spoken import lines
from realm.prose.cards import card_text
from realm.prose.words import clause
from realm.storage.packs import load_packs
from tests.adventure.campaigns.test_campaigns import CAMPAIGNS, QUESTS
from tests.adventure.vale import CARDS, LAND, begin
from tests.helpers import ROOT, content_from
from tests.present.adventure.watch import PAGES, Watch
from tests.present.kit import words
from tests.storage.saves.kit import realm_cli

SLOW = '''
[spell.trance]
name = "Trance"
wits = 0
price = 1
field = ["xp 1", "delay 1"]

[spell.wink]
name = "Wink"
wits = 0
price = 1
field = ["xp 1"]

[item.poppy]
name = "Poppy"
class = "1B"
field = ["xp 1", "delay 2"]

[site.well]
name = "Well"
text = "It is deep."
danger = 1
choices.drink = { text = "Drink", do = ["xp 1"] }
choices.dice = { text = "Play", do = ["wager gambit"] }
choices.dive = { text = "Dive", do = ["home"] }
choices.shout = { text = "Shout", do = ["summon stoat"] }

[traveller.bore]
name = "Bore"
text = """
He talks
of eels.

Then of eels again."""
danger = 1
choices.listen = { text = "Listen", do = ["delay 2", "mark heard-out"] }
choices.nod = { text = "Nod", do = ["xp 1"] }
choices.quiz = { text = "Quiz him", if = ["marked heard-out"], do = ["xp 2"] }

[hero.sisters]
name = "The Sisters"
text = """
One is tall.

One is not."""
agility = 2
hp = 9
allies = ["geese"]
spells = ["trance", "wink"]
bag = ["poppy"]

[ally.geese]
name = "Geese"
cost = 1
damage = 1
hp = 4
'''


def sisters(*cards):
    watch = Watch.story(*cards, extra=SLOW, heroes=("sisters",))
    watch.type("go 1a")
    watch.state.encounters.discards.clear()
    return watch


def lurk(watch, place, *foes):
    watch.state.lurkers[place] = foes
    watch.game._legal = None


@pytest.mark.parametrize(
    "move", ["rest", "choose drink", "choose dice", "choose shout", "cast trance", "use poppy"]
)
def test_whatever_costs_a_turn_warns_of_a_prowler(move):
    watch = sisters("well")
    assert "Ogre" not in watch.detail(move)
    lurk(watch, "1a", "ogre")
    assert "; then Ogre: lose" in watch.detail(move)
    assert "against Ogre" in watch.warning(move)


@pytest.mark.parametrize("move", ["cast wink", "choose dive"])
def test_a_move_that_spends_no_turn_here_gives_no_warning(move):
    watch = sisters("well")
    lurk(watch, "1a", "ogre")
    assert "Ogre" not in watch.detail(move)
    watch.type(move)
    assert not watch.state.battle


def test_a_delay_warns_of_what_nightfall_brings():
    watch = Watch.story("bore", extra=SLOW, heroes=("sisters",))
    watch.state.turn = watch.game.settings.adventure.turns_per_day - 2
    watch.type("go 1a")
    watch.state.encounters.discards.clear()
    lurk(watch, "1b", "ogre")
    assert "at nightfall Ogre may prowl in from 1b: lose" in watch.detail("choose listen")
    assert "Ogre" not in watch.detail("choose nod")
    assert "Ogre, lying in wait!" in watch.type("choose listen")


def test_a_sneak_that_will_be_seen_forecasts_the_fight():
    watch = sisters()
    lurk(watch, "1b", *["ogre"] * 3)
    assert "so you are seen by Ogre x3: lose" in watch.detail("sneak 1b")


def test_a_menu_that_leaves_moves_out_shows_the_way_to_them(base):
    watch, short = Watch.start(base, 3), 0
    for _ in watch.wander(25, 3):
        options = watch.options()
        if not watch.game.inner() and set(watch.session.legal()) - set(options):
            assert "moves" in options or "more" in options
            short += 1
    assert short


def with_new_gear(base, place, wounds):
    watch = Watch.start(base, 3, heroes=["midwife"])
    hero = watch.game.hero
    hero.bag[:], hero.place, hero.wounds = ["moon-sickle"], place(watch.game), wounds
    watch.game._legal = None
    options = watch.options()
    assert "equip moon-sickle" in options
    return options


def test_more_names_what_new_gear_has_pushed_off_the_list(base):
    options = with_new_gear(base, lambda game: game.home, 0)
    for counter in ("market", "board", "tavern"):
        assert (counter in options) != (counter in options["more"])


def test_new_gear_does_not_push_a_rest_off_the_list_of_one_who_is_hurt(base):
    def crossroads(game):
        return next(p for p in game.neighbours(game.home) if len(game.neighbours(p)) == 3)

    assert {"cast knit", "rest"} <= set(with_new_gear(base, crossroads, 9))


def test_more_leads_to_every_other_move():
    watch = Watch.story()
    assert list(watch.options())[-1] == "more"
    watch.type("more")
    assert "moves" in watch.options()
    listed = watch.type("moves")
    assert all(move in listed for move in watch.session.legal())


def test_health_is_what_is_left_of_the_most_everywhere():
    watch = sisters()
    watch.game.hero.wounds, watch.game.hero.allies = 2, [Hireling("geese", wounds=1)]
    watch.type("sheet")
    assert "7/9 hp" in watch.status() and "7/9 hp" in chronicle(watch.game)
    assert "7/9 hit points" in words(watch.page().blocks)
    [geese] = watch.page().blocks[-1].cards
    assert (geese.name, geese.figures[0]) == ("Geese", Figure("hp", 3, 4))


def test_the_sheet_tells_of_wounds_that_will_return():
    watch = sisters()
    watch.game.hero.spared, watch.game.hero.allies = 2, [Hireling("geese", spared=1)]
    sheet = watch.type("sheet")
    assert "again, 2 wounds will return." in sheet and "; 1 wound will return" in sheet


def test_with_several_heroes_the_title_and_the_status_say_who_is_asked():
    watch = Watch.story(extra='[hero.wide]\nname = "勇者勇者"\nhp = 9', heroes=("wide", "mason"))
    assert "勇者勇者 9/9 hp" in watch.status()
    assert watch.page().title == "勇者勇者's move. Town"


@pytest.mark.parametrize(
    "name, verb",
    [
        *((name, "walk") for name in ("The Sisters", "Sons of Ash", "Tom and Tib", "Spearmen 2")),
        *((name, "walks") for name in ("Cloud of Bats", "Colossus", "Abbess", "Sir Miles", "Omen")),
    ],
)
def test_a_verb_agrees_with_how_a_name_looks(base, name, verb):
    assert clause(base, name, "walk on.") == f"{name} {verb} on."


def test_a_card_may_say_whether_its_name_is_plural():
    content = content_from(
        '[hero.a]\nname = "Bones"\nhp = 1\nplural = false\n'
        '[monster.b]\nname = "Sheep"\ndanger = 1\ndamage = 1\nhp = 1\nplural = true'
    )
    assert clause(content, "Bones", "are here") == "Bones is here"
    assert clause(content, "Sheep 2", "are here") == "Sheep 2 are here"


def test_plural_names_are_told_with_plural_verbs():
    watch = Watch.story(extra=SLOW, heroes=("sisters", "mason"))
    assert "Geese take leave of you." in watch.type("dismiss geese")
    assert "The Sisters walk to the Edge, 1a" in watch.type("go 1a")
    assert "Mason walks to the Edge, 1a" in watch.type("go 1a")
    watch = Watch.story("stoat", extra=SLOW, heroes=("sisters",))
    watch.game.hero.allies.append(Hireling("geese", serial=9))
    watch.type("go 1a")
    dead = watch.presenter.refusal(Refused("combatant_dead", name="geese-2"))
    assert dead.startswith("Geese 2 are dead.")


def test_paragraphs_stay_paragraphs():
    watch = Watch.story("bore", extra=SLOW, heroes=("sisters",))
    watch.type("go 1a")
    assert [*watch.page().blocks[0].paragraphs] == ["He talks of eels.", "Then of eels again."]
    assert "He talks of eels.\n\nThen of eels again." in watch.type("help bore")
    assert "> One is tall.\n>\n> One is not." in chronicle(watch.game)


@pytest.mark.parametrize("card, prose", [("bore", "Then of eels again."), ("well", "It is deep.")])
def test_resuming_at_a_choice_tells_its_prose_again(card, prose):
    watch = Watch.story(card, extra=SLOW, heroes=("sisters",))
    assert watch.type("go 1a").count(prose) == 1
    assert prose in Watch(watch.session).scene()


def test_a_loaded_game_tells_the_prose_of_the_choice_that_waits(tmp_path):
    monsters = re.sub(r"(?s)\[monster\..*?(?=\[item)", "", CARDS, count=1)
    cards = LAND + monsters + SLOW.replace('do = ["summon stoat"]', 'do = ["xp 2"]')
    (tmp_path / "pack.toml").write_text(f'[pack]\nid = "eels"\nname = "Eels"\n{cards}', "utf-8")
    start = ("play", "--pack", str(tmp_path), "--seed", "1", "--hero", "sisters", "--plain")
    played = realm_cli(*start, lines=["go 1a", "save eels"])
    assert "Bore\nHe talks of eels." in played.stdout
    assert realm_cli("load", "eels", "--plain").stdout.count("Then of eels again.") == 1


def test_a_mark_is_never_told():
    watch = sisters("bore")
    assert "not open to you as things stand" in watch.type("choose quiz")
    assert "heard" not in watch.detail("choose listen") + watch.scene() + watch.type("help bore")


ENGINE_WORDS = re.compile(
    r"\b(tagged|tags?|(once|until|be|become) marked|[a-z]+_[a-z]+|None)\b|[<>!]=|[{}]"
)


def engine_words(content, text):
    ids = {key for kind in KINDS for key, entry in content.table(kind).items() if "-" in key}
    names = " ".join(e.name.lower() for kind in KINDS for e in content.table(kind).values())
    hyphenated = set(re.findall(r"[a-z]+(?:-[a-z]+)+", text))
    return ENGINE_WORDS.findall(text) + [word for word in hyphenated & ids if word not in names]


@pytest.mark.parametrize("pack", ["base", "content/lessons/tutorial", "docs/examples/derelict"])
def test_no_engine_word_is_on_a_card_or_in_help(pack):
    content = load_packs([pack if pack == "base" else str(ROOT / pack)])
    texts = [
        line
        for kind in KINDS
        for entry in content.table(kind).values()
        for line in card_text(content, kind, entry)
    ]
    presenter = Watch.start(content, 0).presenter
    texts += [line for page in presenter.topics().values() for line in lines(page())]
    assert len(texts) > 100
    assert not [text for text in set(texts) if ENGINE_WORDS.search(text)]
    assert not engine_words(content, "\n".join(texts))


def test_no_engine_word_is_in_an_omen_a_weakness_or_a_goal(base):
    watch = Watch.start(base, 0)
    for key, nemesis in base.nemesis.items():
        watch.hear([OmenStruck(key, n) for n in range(len(nemesis.omens))])
        watch.hear([WeaknessRevealed(key, weakness) for weakness in nemesis.weaknesses])
    told = watch.type("look")
    assert "For each foe of the wolf kind: +3 hit points." in told
    for key in base.campaign:
        watch = Watch.start(base, 0, campaign=key)
        told += "\n".join(["", *map(watch.type, ("journal", "sheet", "inventory", "hand"))])
        told += "\n" + watch.status()
    assert not engine_words(base, told)


ADVICE = re.compile(
    r"\b(Type|Name|Try|Take|Come|Change|Add|Give|Divide|Move|Go|Search|Heal|Sell|Raise|Keep|Loot"
    r"|Choose|Rest|Dismiss|Do|Ask|Finish|Swap|Leave|run:|first|must aim|must be aimed|can flee"
    r"|form is)"
)


@pytest.mark.parametrize("rule", PRESENTER.refusals)
def test_a_refusal_says_what_to_do(base, rule):
    slots = [slot for _, slot, _, _ in Formatter().parse(PRESENTER.refusals[rule]) if slot]
    facts = {slot: "x" for slot in slots if slot not in ("which", "town", "syntax")}
    facts |= {key: fact for key, fact in (("question", "loot"), ("offers", [])) if key in facts}
    facts |= {"verb": "cast"} if {"verb", "syntax"} & set(slots) else {}
    text = PRESENTER(base).refusal(Refused(rule, **facts))
    assert ADVICE.search(text) and not ENGINE_WORDS.search(text), text


@pytest.mark.parametrize("ending", ["death", "time"])
def test_every_page_answers_after_the_game_has_ended(ending):
    watch = Watch.start(begin(QUESTS + CAMPAIGNS).content, 0, campaign="hunt")
    watch.state.encounters = begin().deal("ogre").state.encounters
    for line in ("accept bounty", "rumour", *(["go 1a"] if ending == "death" else [])):
        watch.type(line)
    while legal := watch.session.legal():
        watch.session.play("rest" if "rest" in legal else legal[0])
    assert watch.state.ending == ending
    told = {page: watch.type(page) for page in (*PAGES, "travel town", "unload", "leave")}
    assert all(told.values())
    assert "Lair: " in told["journal"] and "s you are" not in told["journal"]
    for command in ("market", "tavern", "board", "travel town", "unload", "leave"):
        assert "The game is over." in told[command]
