"""Each error, with its place (the `^`), its cause and its fix."""

import pytest

from realm.authoring.check import check_packs
from tests.helpers import write_pack
from tests.storage.packs.kit import RAT, assert_pointed, on_fen, problems

NAMELESS = RAT.partition("\n")[2]


def changed(entry, *lines):
    return f"[{entry}]\nchange = true\n" + "".join(f"{line}\n" for line in lines)


def rule(text):
    return changed("hero.wader", f"rules = [{{ {text} }}]")


SYNTAX = [
    (RAT + "text = ^“Squeak”", "curly quotes"),
    (RAT + 'text = "Squeak”^', "curly quotes"),
    (RAT + 'text = "Squeak^', "no closing quote"),
    (RAT + "text = ^'Squeak\"\narmor = 1", "no second `'`"),
    (RAT + 'text = "It says "^eek"."', "a quote within text"),
    (RAT + "text = 'It'^s a rat'", "apostrophe"),
    (RAT + 'text = "C:\\r\\p^ack"', "backslash"),
    (RAT + "text = ^Squeak", "straight quotes"),
    (RAT + 'text = """Squeak^\n\n[monster.bat]\nhp = 1', "closing bracket or quote"),
    (RAT + "loot = 2^B", "even if it starts with a digit"),
    (RAT + "armor^: 2", "write `=`"),
    (RAT + "armor ^2", "write `=`"),
    (RAT + "armor =^= 2", "one `=`"),
    (RAT + "armor = ^", "missing"),
    (RAT + "armor = 1^,5", "no comma"),
    (RAT + "armor = 0^1", "no leading zero"),
    (RAT + "armor = 2^;", "no `,` or `;`"),
    (RAT + "armor = 2 ^// thick", "a comment starts with `#`"),
    (RAT + "armor = 1^-3", "write one number"),
    (RAT + "armor = 50^%", "without `%`"),
    (RAT + "armor =^\u200b2", "invisible character (U+200B)"),
    (RAT + "max ^danger = 2", "one word"),
    (RAT + "^hp = 3", "already set"),
    (RAT + 'tags = ["a" ^"b"]', "a comma"),
    (RAT + 'tags = "a"^, "b"', "square brackets"),
    (RAT + 'tags = ^("a")', "square brackets"),
    (RAT + 'tags = ["a"^\narmor = 1', "closing bracket"),
    (RAT + 'tags ^+= ["a"]', "add.FIELD"),
    (RAT + 'rules = [\n  { do = ["armor 1"] },\n  { do^: ["armor 1"] },\n]', "write `=`"),
    ("^// Rats\n" + RAT, "a comment starts with `#`"),
    ("^```toml\n" + RAT, "an example that was copied"),
    ("^<<<<<<< ours\n" + RAT, "merge"),
    ("[monster.rat^\n" + NAMELESS, "no closing `]`"),
    (RAT + "monster.bat^]\n" + NAMELESS, "no opening `[`"),
    ("[monster ^rat]\n" + NAMELESS, "write a dot"),
    ("[monster.big ^rat]\n" + NAMELESS, "one word"),
    ("[monster.g^éant]\n" + NAMELESS, "needs quotes"),
    ("[monster.rat.^]\n" + NAMELESS, "one too many"),
    (changed("item.pearl", "great = ^True"), "in small letters"),
]
KINDS_AND_FIELDS = [
    ("[^monsters.rat]\n" + NAMELESS, "no kind `monsters`; did you mean `monster`?"),
    ("[^creature.rat]\n" + NAMELESS, "did you mean `monster`?"),
    ("^[rat]\n" + NAMELESS, "an entry is [KIND.ID]"),
    ("^[cards]\nstick = 2", "deck file belongs outside"),
    ("[monster]\n^" + NAMELESS, "write [monster.ID] above it"),
    ("^" + NAMELESS, "write [KIND.ID] above it"),
    ("^[[monster.rat]]\n" + NAMELESS, "single brackets"),
    ('^[monster."Big Rat"]\n' + NAMELESS, "write `big-rat`"),
    ("^[monster.town]\n" + NAMELESS, "a word of the moves"),
    ('^[pack]\nid = "inner"', "belongs in the pack.toml"),
    (RAT.replace("damage", "^damge"), "monster.rat: no field `damge`; did you mean `damage`?"),
    (RAT.replace("hp", "^hit_points"), "did you mean `hp`?"),
    (RAT.replace("damage", "^attack"), "did you mean `damage`?"),
    (RAT + "^attack = 2", "did you mean `attacks`?"),
    (RAT + "^swift = true", 'write `keywords = ["swift"]`'),
    (RAT + "^charge = 2", 'write `keywords = ["charge N"]`'),
    (RAT + "^gold = 2", 'write `reward = ["gold N"]`'),
    (RAT + '^[monster.rat.king]\nname = "King"', "an id holds no dot"),
    (changed("traveller.punter", '^row = { text = "Row" }'), "write `.choices` before"),
    ("^[town]\nstake = 2", "did you mean [settings.town]?"),
    ("[settings]\n^stake = 2", "write [settings.town] above it"),
    ('[monster.big-rat]\nextends = ^"rat"', "name another monster"),
    (RAT + "^wings = 2", "the fields are `name`, `text`"),
    (RAT + '^id = "rat"', "the last word of its table's name"),
    (RAT + "^HP = 3", "`HP` is given twice"),
    ("^" + RAT.replace("hp = 2\n", ""), "`hp` is missing; add it (Hit points.)"),
    ('^[item.rag]\nname = "Rag"', "`class` is missing"),
]
VALUES = [
    (RAT + "armor = ^6.5", "not the decimal 6.5; round it"),
    (RAT + "armor = ^2.0", "leave out the decimal point"),
    (RAT + 'armor = ^"2"', "leave out the quotes"),
    (RAT + 'armor = ^"1d6"', "never rolled"),
    (changed("traveller.punter", 'choices.x = { text = "X", chance = ^0.25 }'), "percentage, 25"),
    (changed("traveller.punter", 'choices.x = { text = "X", chance = ^"5%" }'), "and the `%`"),
    (RAT + 'faction = ^["eelers"]', "write just one"),
    (RAT + 'terrains = [^"bog, fen"]', "quotes of its own"),
    (RAT + 'terrains = [^"any"]', "name `bog`; or define it"),
    (RAT + "keywords = ^{ charge = 1 }", 'write it as `["charge 1", ...]`'),
    (changed("monster.newt", 'keywords = ^{ add = ["swift"] }'), "`add` and `drop` come first"),
    (changed("region.sump", 'paths = ^"a-b"'), 'write it as `[["WORD", "WORD"], ...]`'),
    (changed("region.sump", 'exits = ^["n"]'), 'write it as `{ n = "WORD", ... }`'),
    (changed("traveller.punter", 'choices = ^[{ text = "X" }]'), "a word of its own"),
    (RAT + "armor = ^true", "a whole number, not `true`"),
    (RAT + "armor = ^2030-01-01", "not a date"),
    (RAT + "armor = ^-1", "from 0 to 9999, not the number -1"),
    (RAT + "copies = ^1001", "from 0 to 1000"),
    (RAT + "text = ^1.0", "put it in quotes"),
    (RAT + 'text = ^"\\u001b[31m"', "control character U+001B"),
    (RAT + 'tags = ^"wet"', "put it in square brackets"),
    (RAT + 'rules = [^"armor 1"]', "write `{ do = ... }`"),
    (RAT.replace('"Rat"', '^" "'), "a name takes 1 to 80"),
    (RAT + 'terrains = [^"bgo"]', "no terrain `bgo`; did you mean `bog`?"),
    (RAT + 'terrains = [^"otter"]', "that is the id of an ally"),
    (RAT + 'faction = ^"xyzzy"', "require a pack that does"),
    (RAT + "min_danger = 5\nmax_danger = ^2", "below `min_danger`"),
    (changed("item.pearl", 'great = ^"false"'), "without quotes"),
    (changed("terrain.bog", 'colour = ^"gray"'), "did you mean `grey`?"),
    (changed("deck.poles", "cards = { ^stik = 20 }"), "did you mean `stick`?"),
    (changed("deck.poles", 'cards = ^["stick"]'), "write it as `{ ITEM = N, ... }`"),
]
PHRASES = [
    (RAT + 'loot = ^"B2"', "as in `4M`"),
    (RAT + 'loot = ^"11B"', "runs from 1 to 10"),
    (RAT + "loot = ^2", 'text such as "4M"'),
    (RAT + 'keywords = [^"chrage 1"]', "did you mean `charge`?"),
    (RAT + 'keywords = [^"charge"]', "write `charge 1`"),
    (RAT + 'keywords = [^"charge2"]', "did you mean `charge 2`?"),
    (RAT + 'keywords = [^"charge: 2"]', "write `charge 2`"),
    (RAT + 'keywords = [^"charge (2)"]', "write `charge 2`"),
    (RAT + 'keywords = [^"charge X"]', "the number that `X` stands for"),
    (RAT + 'keywords = [^"charge 0"]', "1 or more"),
    (RAT + 'keywords = [^"slimy 50%"]', "write `slimy 50`"),
    (RAT + 'keywords = [^"slimy 101"]', "at most 100"),
    (RAT + 'keywords = [^"swift 1"]', "takes no number"),
    (RAT + 'keywords = [^"swift, ranged"]', "one keyword to a string"),
    (RAT + 'if = [^"nite"]', "did you mean `night`?"),
    (RAT + 'if = [^"in town"]', "did you mean `in_town`?"),
    (RAT + 'if = [^"!night"]', "write `not night`"),
    (RAT + 'if = [^"night and cursed"]', "each condition in quotes of its own"),
    (RAT + 'if = [^"night or"]', "whole condition on each side"),
    (RAT + 'reward = [^"gold 1, fame 1"]', "each effect in quotes of its own"),
    (RAT + 'reward = [^"gain 6 gold"]', "write `gold 6`"),
    (RAT + 'reward = [^"gold N"]', "a number in place of `N`"),
    (RAT + 'if = [^"gold 5"]', "write it as `gold >= N`"),
    (RAT + 'if = [^"bloodied"]', "a fight's triggers only"),
    (RAT + 'reward = [^"glod 1"]', "did you mean `gold`?"),
    (RAT + 'reward = [^"5 gold"]', "write `gold 5`"),
    (RAT + 'reward = [^"gold 1.5"]', "a whole number"),
    (RAT + 'reward = [^"gold 10000"]', "limit of 9999"),
    (RAT + 'reward = [^"heal -1"]', "no number below zero"),
    (RAT + 'reward = [^"survey 21"]', "at most 20"),
    (RAT + 'reward = [^"item Old Stick"]', "ITEM being one word"),
    (RAT + 'reward = [^"item stik"]', "did you mean `stick`?"),
    (RAT + 'rules = [^{ when = "dawn", do = ["gold 1"] }]', "a monster only fights"),
    (rule('when = ^"on_hit", do = ["heal 1"]'), "did you mean `hit`?"),
    (rule('when = ^"round end", do = ["heal 1"]'), "did you mean `round_end`?"),
    (rule('when = "hit", do = [^"fame 1"]'), "it works outside fights"),
    (rule('do = [^"armor X"]'), "only a keyword's rules"),
    (rule("do = ^[]"), "does nothing"),
    (rule('when = "dawn", who = ^"foes", do = ["gold 1"]'), "`who` is for fights"),
    (rule('to = ^"foes", do = ["armor 1"]'), "use `who`"),
    (rule('when = "round_end", to = ^"other", do = ["wound 1"]'), "no other party"),
    (rule('when = "round_end", if = [^"shot"], do = ["heal 1"]'), "with another party"),
    (rule('when = "kill", to = ^"other", do = ["wound 1"]'), "only the dead"),
    (rule('who = "foes", do = [^"wits 1"]'), "a hero's own sheet"),
]
SECRET = 'add.secrets = [{ at = "a", clue = "Hm.", '
SPOKES = 'add.paths = [["a", "e"], ["a", "f"], ["a", "g"]]'
REGIONS = [
    (changed("region.sump", line), words)
    for line, words in [
        ("add.clearings = ^{ e = 1, f = 1, g = 1 }\n" + SPOKES, "not 7"),
        ('paths = ^[["a", "b"]]', 'no path leads from `a` to `c`; add ["a", "c"]'),
        ('add.paths = [["a", ^"z"]]', "the clearings are `a`, `b` and `c`"),
        ('add.paths = [^["a", "a"]]', "to itself"),
        ('add.paths = [^["b", "a"]]', "already joined"),
        ('add.paths = [^["a", "b", "c"]]', "a list of 2"),
        ("exits = ^{}", "no exit"),
        ('exits = { ^north = "a" }', "did you mean `n`?"),
        ('exits = { n = ^"z" }', "no clearing `z`"),
        ("add.clearings = { c = ^[6, 2] }", "write [2, 6]"),
        ('add.clearings = { c = ^"2-6" }', "a whole number or a list"),
        ('add.secrets = [^{ at = "a", clue = "Hm." }]', "nothing to find"),
        (SECRET + 'path = ^"b" }]', "already leads"),
        (SECRET + 'path = ^"e" }]', "give it a `number`"),
        (SECRET + 'path = "c", number = ^1 }]', "only a new clearing"),
    ]
]
GEAR = [
    (changed("hero.wader", 'strength = 0\nequipped = [^"spear"]'), "heft 1, and the hero's"),
    (changed("hero.wader", 'add.equipped = [^"spear"]'), "both take the slot `weapon`"),
    (changed("hero.wader", 'add.equipped = [^"tonic"]'), "move it to `bag`"),
    (changed("hero.wader", "add.deck = { ^pearl = 1 }"), "great treasure"),
    (changed("hero.wader", 'spells = ^["spark", "spark"]'), "twice"),
    (changed("hero.wader", 'allies = [^"otter"]\n[settings.adventure]\nparty = 0'), "room for 0"),
    (changed("item.waders", 'slot = ^"bdoy"'), "did you mean `body`?"),
    (changed("item.waders", "^damage = 1"), "only a weapon"),
    (changed("item.tonic", "^armor = 1"), "give it a `slot`"),
    (changed("item.stick", 'target = ^"foe"'), "there are none"),
    (changed("item.pearl", "market = ^1"), "not for sale"),
    ('^[spell.dud]\nname = "Dud"\nmarket = 1', "does nothing"),
    (changed("perk.web-toes", 'rules = [{ when = ^"start", do = ["gold 1"] }]'), "not in force"),
]
STORY = [
    (changed("trap.quag", 'else = ["boon soaked"]\ndo = ^[]'), "does nothing"),
    (changed("traveller.punter", "choices = ^{}"), "offers nothing"),
    (changed("site.hut", 'guardians = []\nhoard = ^["treasure"]'), "add `guardians`"),
    (changed("site.hut", 'choices.x = { text = "X", else = ^["gold 1"] }'), "never happens"),
    (changed("site.hut", 'choices.x = { text = "X", chance = ^50 }'), "nothing depends"),
    (changed("quest.errand", 'task = ^"slay"\nunset = ["escort"]'), "needs `foes`"),
    (changed("quest.errand", "^count = 3"), "it is for `cull`"),
    (changed("quest.errand", 'next = ^"errand"'), "cannot follow itself"),
    (changed("faction.eelers", 'rival = ^"eelers"'), "its own rival"),
    (changed("faction.eelers", "standing = ^99"), "standing runs from"),
    (changed("campaign.thaw", "split = { gold = 1, ^quests = 1 }"), "add `rates.quests`"),
    ('[campaign.x]\nname = "X"\n^[[campaign.x.chapters]]\nname = "Y"', "has no goal"),
    ('[campaign.x]\nname = "X"\n^[campaign.x.chapters]\nname = "Y"', "double those"),
    ("[settings.levels]\nxp = ^[5, 5]", "each must be above the last"),
    ('[settings.gear]\nadd.slots = ^["body"]', "listed twice"),
    ("[settings.town]\nsell = ^100", "as much as buying"),
    ("[settings.gambit]\nlimit = ^1", "`limits` offers"),
]
TAVERN = [
    (changed("lanes_deck.pond", "cards = ^{ frog = 3 }"), "6"),
    (changed("lanes_deck.pond", "cards = { frog = 3, ^splosh = 3 }"), "did you mean `splash`?"),
    (changed("horde_monster.tadpole", "moves = ^[]"), "at least one move"),
]
ERRORS = SYNTAX + KINDS_AND_FIELDS + VALUES + PHRASES + REGIONS + GEAR + STORY + TAVERN


@pytest.mark.parametrize(("text", "words"), ERRORS, ids=[words for _, words in ERRORS])
def test_an_error_is_pointed_out_once_with_its_cause(tmp_path, text, words):
    assert_pointed(tmp_path, text + "\n", "error", words)


def test_a_problem_reads_as_a_compilers_does(tmp_path):
    (problem,) = problems(tmp_path, RAT + "armor = 6.5  # thick\n")
    assert str(problem).split("\n") == [
        f"{tmp_path / 'test' / 'cards.toml'}:6:9: error: monster.rat.armor: "
        "expected a whole number, not the decimal 6.5; round it",
        "  6 | armor = 6.5  # thick",
        "    |         ^",
    ]


def test_a_problem_never_carries_control_characters_or_a_whole_long_line(tmp_path):
    (problem,) = problems(tmp_path, RAT + f'text = "{"x" * 5000}\x1b[2J"\n')
    assert "\x1b" not in str(problem)
    assert len(str(problem)) < 500


MANY = """\
[monster.a]
name = “A”  # error
danger = one  # error
damge = 1  # error
hp = 6.5  # error
terrains = ["bgo"]  # error
keywords = ["swift"  # error
loot = "12B"  # error

[region.b]
name = "B"
terrain = "bog"
copies = "2"  # error
clearings = { a = 1, b = 2 }
paths = []  # error
exits = { n = "z" }  # error

[hero.c]
name = "C"
hp = 0  # error
equipped = ["spear"]  # error
deck = { stick = 3 }  # warning

[item.d]
name = "D"
class = "9A"  # warning
price = -1  # error

[site.e]
name = "E"
danger = 1
guardians = ["a"]

[lanes_deck.f]
name = "F"
cards = { frog = 1 }  # error
"""


def test_one_run_reports_every_problem_and_no_echo_of_any(tmp_path):
    def marked(text):
        lines = enumerate(text.split("\n"), 1)
        return [(number, line.partition("# ")[2]) for number, line in lines if "#" in line]

    def found(text):
        return [(problem.line, problem.severity) for problem in problems(tmp_path, text)]

    # Whether anything drops `d` cannot be told while a monster's loot or keywords are at fault.
    assert found(MANY) == marked(MANY.replace('"9A"  # warning', '"9A"'))
    mended = MANY.replace('"swift"  # error', '"swift"]').replace('"12B"  # error', '"2B"')
    assert found(mended) == marked(mended)


def test_a_broken_file_hides_nothing_in_the_others_and_casts_no_false_blame(tmp_path):
    packs = on_fen(tmp_path, RAT + 'armr = 1\nfaction = "hidden"\n[monster.b]\nextends = "c"\n')
    (packs[1] / "lost.toml").write_bytes("[faction.hidden] # é".encode() + b"\x81")
    found = check_packs(packs).problems
    assert [problem.message.split(";")[0] for problem in found] == [
        "monster.rat: no field `armr`",
        "the file is not text in Unicode",
    ]


@pytest.mark.parametrize(
    ("manifest", "words"),
    [
        ("", "no [pack] table"),
        ('id = "a"\nname = "A"', "no [pack] table"),
        ('[pack]\nname = "A"', "`id` is missing"),
        ('[pack]\nid = "My Pack"\nname = "A"', "write `my-pack`"),
        ('[pack]\nid = "a"\nname = “A”', "curly quotes"),
        ('[pack]\nid = "a"\nname = "A"\nversion = 1.0', "put it in quotes"),
        ('[pack]\nid = "a"\nname = "A"\nrequires = "base"', "square brackets"),
        ('[pack]\nid = "a"\nname = "A"\nrequires = ["bsae"]', "did you mean `base`?"),
        ('[pack]\nid = "a"\nname = "A"\n[Pack]', "given twice"),
    ],
)
def test_a_faulty_manifest_leaves_the_rest_of_its_pack_checked(tmp_path, manifest, words):
    pack = write_pack(tmp_path / "a", RAT + "armr = 1\n")
    (pack / "pack.toml").write_text(manifest + "\n", encoding="utf-8")
    in_cards, in_manifest = check_packs([pack]).problems
    assert "armr" in in_cards.message
    assert words in in_manifest.message


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("bsae", "no such pack; did you mean `base`?"),
        (".", "no pack.toml; did you mean `a`?"),
        ("a/cards.toml", "name its folder, `a`"),
        ("c", "no pack.toml; `realm new DIR` starts a pack"),
        ("aa", "no such pack; did you mean `a`?"),
        ("b", "rename `pack.toml.txt`"),
    ],
)
def test_a_name_that_is_no_pack_is_refused_with_the_likely_one(tmp_path, monkeypatch, name, words):
    monkeypatch.chdir(tmp_path)
    write_pack(tmp_path / "a", "")
    (tmp_path / "c").mkdir()
    (write_pack(tmp_path / "b", "") / "pack.toml").rename("b/pack.toml.txt")
    (problem,) = check_packs([name]).problems
    assert problem.severity == "error"
    assert words in problem.message
