import re

from realm.model.content import KINDS
from realm.present.adventure.presenter import PRESENTER
from realm.present.topics import is_story, topics
from realm.prose.kinds import words_of
from realm.prose.manual import RULES, SYNONYMS
from tests.helpers import content_from
from tests.present.adventure.lands import PACK, said
from tests.present.adventure.watch import Watch

SHELL_COMMANDS = {"help", "hint", "realm"}


def page(content, word):
    return said(topics(content)[word]())


def test_every_topic_has_a_page(base):
    for word, lines in topics(base).items():
        text = said(lines())
        assert word == word.casefold() and text and not set("{}`") & set(text), word


def test_every_card_is_found_by_id_and_by_name(base):
    story = [(k, e) for k in KINDS for e in base.table(k).values() if is_story(base, k, e)]
    pages = topics(base, frozenset((kind, entry.id) for kind, entry in story))
    for kind in KINDS:
        for entry in filter(words_of(kind)(base).in_help, base.table(kind).values()):
            assert {entry.id, entry.name.casefold()} <= pages.keys()
            assert kind.startswith(("lanes", "horde", "el")) or entry.name in said(
                pages[entry.id]()
            )


def test_help_withholds_only_what_would_spoil_a_story(base):
    withheld = {k for k in KINDS if not all(map(words_of(k)(base).in_help, base.table(k).values()))}
    story = {"sight", "counter", "scene", "ending", "roll", "way", "epilogue", "person"}
    assert withheld <= story | {"milestone", "opponent", "match"}


STORY = """
[traveller.tinker]
name = "Tinker"
danger = 1
choices.mend = { text = "Have a pot mended", do = ["gold 1"] }

[scene.secret-id]
name = "The Stile"
when = "rest"
text = [{ text = "It is mossy." }, { if = ["marked later"], text = "It has fallen." }]
choices.over = { text = "Climb over", says = "You slip.", do = ["mark later"] }
choices.under = { text = "Crawl under", says = "You find a purse." }
"""


def test_help_tells_of_a_scene_once_it_is_met_and_only_as_it_went():
    watch = Watch.story(extra=STORY)
    assert "no help" in watch.type("help the stile") and "scenes" not in watch.type("help topics")
    watch.type("rest")
    watch.type("choose over")
    told = watch.type("help stile")
    assert "It is mossy." in told and "You chose: Climb over." in told and "You slip." in told
    assert "fallen" not in told and "purse" not in told
    assert "The Stile" in watch.type("help scenes")
    assert "no help" in watch.type("help secret-id")


def test_help_neither_tells_of_an_unmet_traveller_nor_suggests_one():
    watch = Watch.story("tinker", extra=STORY)
    asked = ("help tinker", "help tinkr", "help travellers")
    assert not any("mended" in (told := watch.type(line)) or "Tinker" in told for line in asked)
    assert "tinker" not in watch.type("help tinkr")
    watch.type("go 1a")
    watch.type("pass")
    assert "Have a pot mended" in watch.type("help tinker")


def test_a_new_game_has_help_on_no_story_card_that_is_still_to_come(base):
    watch = Watch.start(base, 1)
    pages = watch.presenter.topics_in(watch.game)
    cards = {block.entry for key in base.nemesis if key in pages for block in pages[key]()}
    assert {key for kind, key in cards if kind == "nemesis"} == {watch.state.nemesis.card}
    for key in base.traveller.keys() & pages.keys():
        assert all(getattr(block, "entry", None) != ("traveller", key) for block in pages[key]())


def test_a_card_is_worded_from_its_fields():
    [card] = topics(content_from(PACK))["wolf"]()
    assert (card.name, card.entry) == ("Wolf", ("monster", "wolf"))
    assert card.rules[:2] == [
        "Danger 1, 1 attack, damage 2, armor 1, 4 hit points.",
        "Charge 1: when attacking in round 1, +1 damage.",
    ]


def test_rules_take_their_numbers_and_names_from_the_settings():
    changed = '[settings.adventure]\nquiet_turns = 9\n[settings.town]\nname = "Dock"\n'
    content = content_from(PACK + changed)
    assert "the next 9 turns" in page(content, "quiet")
    assert "between it and Dock" in page(content, "rules")


def test_a_word_may_be_a_rule_and_a_card_at_once():
    text = page(content_from(PACK.replace('"Wolf"', '"Night"')), "night")
    assert "is night" in text and "Night: Danger 1" in text


def test_whatever_the_guide_says_to_type_exists(base):
    presenter = PRESENTER(base)
    known = {*presenter.verbs, *(command.name for command in presenter.commands())}
    quoted = re.findall(r"`([a-z]+)", " ".join(RULES.values()))
    assert set(quoted) <= known | SHELL_COMMANDS
    assert set(SYNONYMS.values()) <= RULES.keys() and not SYNONYMS.keys() & RULES.keys()
