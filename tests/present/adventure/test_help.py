import re

from realm.model.content import KINDS
from realm.present.adventure.presenter import PRESENTER
from realm.present.topics import topics
from realm.prose.kinds import words_of
from realm.prose.manual import RULES, SYNONYMS
from tests.helpers import content_from
from tests.present.adventure.lands import PACK, said

SHELL_COMMANDS = {"help", "hint", "realm"}


def page(content, word):
    return said(topics(content)[word]())


def test_every_topic_has_a_page(base):
    for word, lines in topics(base).items():
        text = said(lines())
        assert word == word.casefold() and text and not set("{}`") & set(text), word


def test_every_card_is_found_by_id_and_by_name(base):
    pages = topics(base)
    for kind in KINDS:
        for entry in filter(words_of(kind)(base).in_help, base.table(kind).values()):
            assert {entry.id, entry.name.casefold()} <= pages.keys()
            assert kind.startswith(("lanes", "horde", "el")) or entry.name in said(
                pages[entry.id]()
            )


def test_help_withholds_only_what_would_spoil_a_story(base):
    withheld = {k for k in KINDS if not all(map(words_of(k)(base).in_help, base.table(k).values()))}
    assert withheld <= {"sight", "counter", "scene", "ending", "roll", "way", "epilogue", "person"}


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
