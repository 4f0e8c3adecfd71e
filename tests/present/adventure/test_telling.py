"""Whatever happens has words."""

import ast
import re
import sys

import pytest

from realm.adventure import events as adventure
from realm.adventure.game import Adventure
from realm.adventure.heroes.hero import Hireling
from realm.adventure.options import AdventureOptions
from realm.adventure.statuses.events import Afflicted
from realm.adventure.taverns.events import Swapped
from realm.adventure.turn.task import KINDS
from realm.combat import events as combat
from realm.core.events import Event
from realm.present.adventure import words as declared
from realm.present.adventure.presenter import PRESENTER
from realm.present.app.sitting import Sitting
from realm.present.blocks import Passage
from realm.present.fight.words import VERBS as FIGHT_VERBS
from realm.present.page import as_data
from realm.present.playing import Playing
from realm.present.spoken import lines
from realm.session.session import Session
from realm.web.library import FileLibrary
from tests.adventure.campaigns.test_campaigns import CAMPAIGNS, QUESTS
from tests.adventure.realms import any_realm
from tests.adventure.vale import begin
from tests.helpers import ROOT, play
from tests.present.adventure.watch import Watch
from tests.present.kit import STORY

# What an unfilled template, or a Python value put where a name belongs, leaves behind.
DEBRIS = re.compile(r"[{}]|\bNone\b|\w\(\w+=|\('|\['")
EVENTS = {
    kind
    for module in (adventure, combat)
    for kind in vars(module).values()
    if isinstance(kind, type) and issubclass(kind, Event) and hasattr(kind, "type")
}


def rare_events(base):
    """Those that a short random game seldom meets, each with words that it must have."""
    nemesis = next(iter(base.nemesis.values()))
    weakness = next(iter(nemesis.weaknesses))
    cull = next(quest for quest in base.quest.values() if quest.task == "cull")
    hero, perk = next(iter(base.hero)), next(iter(base.perk.values()))
    old, new, *_ = base.horde_monster.values()
    wolf = combat.Entrant("wolf", "wolf", "monster", 5, 0, "foes", None)
    return [
        (adventure.WeaknessRevealed(nemesis.id, weakness), nemesis.weaknesses[weakness].text),
        (adventure.NemesisSlain(nemesis.id), nemesis.ending),
        (adventure.Shortcut(["1a", "2b"]), "Danger falls at 1a and 2b"),
        (adventure.SecretFound(hero, "1c"), "a hidden path to the Narrows (1c)"),
        (combat.Joined(wolf), "Lean Wolf joins the foes."),
        (combat.ChangedSide("wolf", "party"), "Lean Wolf comes over to your side."),
        (combat.PoisonWounds("wolf", 1, 4), "Poison burns Lean Wolf"),
        (combat.StatusChanged("wolf", "dazed", "lost"), "Lean Wolf is no longer dazed."),
        (adventure.Exhausted("find"), "There is nothing to be found"),
        (adventure.Spotted(7, 6), "Their danger is 7, and you can sneak past 6"),
        (adventure.CutOff("perk", perk.id), f"that of {perk.name} was stopped"),
        (adventure.Triggered(hero, "perk", perk.id), f"By the rule of {perk.name}:"),
        (adventure.QuestAdvanced(cull.id, 1), f"1 of {cull.count} accounted for"),
        (adventure.QuestDone(cull.id), f"Quest done: {cull.name}!"),
        (adventure.Plundered(next(iter(base.site))), "Nothing guards"),
        (Afflicted("1c", ("wolf",), "dazed", 2), "through day 2: Lean Wolf, at the Narrows"),
        (Swapped("horde", old.id, new.id), f"put {new.name} in place of {old.name}"),
    ]


def test_every_event_type_renders(released):
    seen, watch = set(), Watch.start(released, 0)
    for event, words in rare_events(released):
        watch.hear([event])
        assert words in watch.type("look")
        seen.add(type(event))
    for seed in range(16):
        heroes = ("hero0", "hero1")[: 1 + seed // 2 % 2]
        watch = Watch.start(any_realm(seed * 100), seed, heroes=heroes, campaign="tale")
        for text in watch.wander(60, seed):
            assert not DEBRIS.search(text), text
        seen |= watch.types
    assert EVENTS - seen == set()


@pytest.mark.parametrize("seed", [30, 80])
def test_the_base_realm_reads_cleanly(base, seed):
    watch = Watch.start(base, seed, heroes=tuple(base.hero)[:2])
    texts = list(watch.wander(50, 0))
    assert len(texts) > 100 and not [text for text in texts if DEBRIS.search(text)]


def test_every_verb_has_its_words():
    only_in_fights = FIGHT_VERBS.keys() - {"cast", "use"}
    assert declared.VERBS.keys() == {verb.word for verb in Adventure.verbs} - only_in_fights


def test_every_question_has_its_page():
    asked = {task for task in KINDS.values() if task.answers}
    assert len(asked) >= 8 and declared.QUESTIONS.keys() == asked


def test_every_event_outside_fights_has_its_teller():
    def family(parent):
        return {kind for child in parent.__subclasses__() for kind in (child, *family(child))}

    # attrs replaces a class to give it slots, and the first one lingers among the subclasses.
    current = {getattr(sys.modules[kind.__module__], kind.__name__, None) for kind in family(Event)}
    events = {kind for kind in current if hasattr(kind, "type")}
    assert declared.TELLERS.keys() == {e for e in events if "realm.adventure." in e.__module__}


def rules_named(source):
    """In each refusal, and in each verb as the rule against what it does not offer."""
    argument = {"Refused": 0, "verb": 3, "clause_verb": 3}
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call) and (name := ast.unparse(call.func)) in argument:
            for rule in call.args[argument[name] :][:1]:
                either = [rule.body, rule.orelse] if isinstance(rule, ast.IfExp) else [rule]
                yield from (one.value for one in either if isinstance(one, ast.Constant))


def test_every_refusal_in_the_rules_has_words():
    rules = {
        rule
        for package in ("adventure", "combat")
        for file in (ROOT / "realm" / package).rglob("*.py")
        for rule in rules_named(file.read_text("utf-8"))
    }
    assert {"no_path", "too_dear", "no_use"} < rules and rules - set(PRESENTER.refusals) == set()


def test_the_tutorial_tells_a_deal_card_by_card():
    def taught(*cards):
        extra = '[campaign.tutorial]\nname = "Lesson"'
        watch = Watch.start(begin(extra).content, 0, campaign="tutorial")
        watch.state.encounters = begin().deal(*cards).state.encounters
        return watch.type("go 1a")

    told = taught("stoat", "crab", "sniper", "ghoul")
    assert "Danger 3 deals Stoat (1), Sniper (2). Ghoul (5) would make 8, too much." in told
    assert "1 card did not belong here." in told
    assert "deals nothing. Ghoul (5) would be too much." in taught("ghoul")


def test_a_blow_shows_its_arithmetic():
    watch = Watch.story("stoat", heroes=("mason",))
    watch.type("go 1a")
    assert "2 damage less 1 armor = 1 wound, leaving 9/10 hp." in watch.type("take stoat on mason")


def test_a_blow_has_its_round_in_the_margin():
    watch = Watch.story("stoat")
    watch.type("go 1a")
    watch.hear(play(watch.game, "attack stoat by dancer"))
    [(role, margin), *blow] = watch.screen.news()[0].text
    assert (role, margin) == ("margin", "R1 ") and blow[0][1].startswith("You hit")


def test_a_rule_that_heals_the_party_is_told_in_one_line():
    medic = """
    [hero.medic]
    name = "Medic"
    agility = 4
    hp = 9
    allies = ["mule"]
    rules = [{ when = "victory", do = ["heal 1", "gold 2"] }]
    """
    watch = Watch.story("stoat", extra=medic, heroes=("medic",))
    watch.game.hero.wounds, watch.game.hero.allies = 2, [Hireling("mule", wounds=1)]
    watch.type("go 1a")
    assert "Medic: 1 wound healed, 1 wound healed for Mule.\n+2 gold." in watch.type("auto")


def test_a_page_is_unchanged_by_reading_it_and_by_a_move_that_goes_nowhere():
    watch = Watch.story()
    watch.type("go 1a")
    page, scene = as_data(watch.page(whole=True)), watch.scene()
    assert as_data(watch.page(whole=True)) == page
    watch.type(f"cycle {watch.game.hero.hand[0]}")
    assert scene.startswith("The Edge, 1a in Copse") and watch.scene() == scene == watch.type(
        "look"
    )


def test_a_move_has_a_label_for_its_button():
    labels = {str(a.command): a.label for a in Watch.story().page(whole=True).actions}
    assert labels["go 1a"] == "Go to 1a" and labels["hire mule"] == "Hire Mule"
    assert labels["unequip bodkin"] == "Put Bodkin away"
    assert labels["wager gambit"] == "Play Goblin Gambit for gold"
    assert {"sheet", "inventory", "hand", "journal"} <= labels.keys()


def test_a_returning_player_is_reminded_of_goals_quests_and_the_stake():
    watch = Watch.start(begin(QUESTS + CAMPAIGNS).content, 0, campaign="hunt")
    watch.type("accept bounty")
    watch.type("wager gambit")
    assert lines(watch.presenter.recap(watch.game)) == [
        "Hunt: Dancer, level 1.",
        "By day 9: slay Dread.",
        "Quests: Bounty; see journal.",
        "You have 3 gold on this game of Goblin Gambit. To give up, concede.",
    ]


def test_a_scene_without_choices_is_a_passage():
    session = Session.start("adventure", begin(STORY).content, 0, AdventureOptions())
    assert Passage("The Chorus", ["Every bird is up."]) in Playing(session).news()


def test_a_browser_is_told_a_scene_once_and_then_has_it_in_the_log():
    session = Session.start("adventure", begin(STORY).content, 0, AdventureOptions())
    sitting = Sitting(session, FileLibrary(()))
    sitting.opening()
    asked = sitting.scene(sitting.playing.answer("rest"))
    assert "A hand comes out." in lines(asked.page.blocks)
    assert "A hand comes out." not in lines([*asked.news, *asked.log])
    after = sitting.scene(sitting.playing.answer("choose nod"))
    assert lines(after.log).count("A hand comes out.") == 1
    assert after.log[-len(after.news) :] == after.news


def test_a_question_is_shown_and_read_by_its_subjects_name():
    person = '[person.nib]\nname = "Nib"\nhome = "town"\ntext = "A clerk."\n'
    pack = QUESTS + CAMPAIGNS.replace('name = "Dread"', 'name = "The Old Grief"') + person
    watch = Watch.start(begin(pack).content, 0, campaign="hunt")
    watch.type("talk nib")
    assert "ask nib about the old grief" in watch.type("moves")
    assert "asked about The Old Grief" in watch.type("ask nib about turnips")
    watch.type("ask nib about the old grief")
    assert watch.session.moves[-1] == "ask nib about dread"


def test_a_question_that_has_been_answered_gives_up_its_number():
    people = """
        [person.nib]
        name = "Nib"
        home = "town"
        text = "A clerk."
        friends = ["ode"]

        [person.ode]
        name = "Ode"
        home = "town"
        text = "A carter."
    """
    watch = Watch.start(begin(people).content, 0)
    assert "Nib has little to say and has no view of you yet." in watch.type("talk nib")
    assert "ask nib about ode" in watch.numbered()
    watch.type("ask nib about ode")
    assert "ask nib about ode" not in watch.numbered()
