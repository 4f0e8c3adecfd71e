"""Files as people save them read the same as clean ones."""

import codecs
import os
import re
import shutil
import unicodedata

import pytest
from rich.cells import cell_len

from realm.authoring.check import check_packs
from realm.storage.packs import (
    PackError,
    content_from_data,
    content_to_data,
    load_deck_file,
    load_packs,
)
from realm.storage.text import decode
from tests.helpers import write_pack
from tests.storage.packs.kit import FEN, RAT, data_of, fen_copy, loaded, on_fen, problems

CLEAN = data_of(FEN)


def _values(text, change):
    """Respell every quoted id, class, keyword, condition and effect, and leave the prose."""
    keys = "name|text|clue|says|success|failure|fate|ending|answers.nemesis"
    prose = rf'(?:{keys}) = "[^"]*"|moves = \[".*'
    return re.sub(rf'{prose}|"([^"]*)"', lambda m: f'"{change(m[1])}"' if m[1] else m[0], text)


SAVED = {
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16, big end first": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-le"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "cp1252 with CRLF": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "Ctrl-Z at the end": lambda text: text.encode() + b"\x1a",
    "joined files": lambda text: text.replace("\n[", "\n\ufeff[").encode(),
    "accents decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "indented from a web page": lambda text: text.replace("\n", "\n\u00a0\u00a0").encode(),
    "no-break spaces throughout": lambda text: text.replace(" ", "\u00a0").encode(),
    "full-width letters": lambda text: _values(text, lambda s: s.replace("o", "\uff4f")).encode(),
    "keys in capitals": lambda text: re.sub(
        r"(?m)^(\[.*|[\w.]+ =)", lambda m: m[0].upper(), text
    ).encode(),
    "words in capitals": lambda text: _values(text, str.upper).encode(),
    "stray spaces": lambda text: _values(text, lambda s: f" {s.replace(' ', '  ')} ").encode(),
    "typeset hyphens": lambda text: _values(text, lambda s: s.replace("-", "\u2013")).encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_pack_reads_the_same_however_it_was_saved(tmp_path, way):
    pack = fen_copy(tmp_path)
    for file in pack.iterdir():
        file.write_bytes(SAVED[way](file.read_text("utf-8")))
    assert (pack / "land.toml").read_bytes() != (FEN / "land.toml").read_bytes()
    assert data_of(pack) == CLEAN


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_lines_and_columns_count_characters_in_any_encoding(tmp_path, encoding):
    packs = on_fen(tmp_path, "")
    text = RAT + 'tags = ["é", 7]\n'
    (packs[1] / "cards.toml").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    (problem,) = [each for each in check_packs(packs).problems if each.severity == "error"]
    assert (problem.line, problem.column, problem.source) == (6, 14, 'tags = ["é", 7]')


@pytest.mark.parametrize("word", ["géant", "狼", "बाघ", "ぬえ-2"])
def test_an_id_may_be_in_any_script(tmp_path, word):
    decomposed = unicodedata.normalize("NFD", word).upper()
    text = RAT.replace(".rat", f'."{word}"') + f'[monster.heir]\nextends = "{decomposed}"\n'
    assert {word, "heir"} < set(loaded(tmp_path, text).monster)


def test_prose_keeps_its_curly_quotes_and_loses_its_line_breaks(tmp_path):
    content = loaded(tmp_path, RAT + 'text = """\n  “Eek,”\n  it said."""\n')
    assert content.monster["rat"].text == "“Eek,” it said."


def test_paragraphs_are_kept_in_prose_and_never_in_a_name(tmp_path):
    text = 'text = """\n\n  One,\n  two.\n \t\n\n  Three.\n\n"""\n'
    content = loaded(tmp_path, RAT.replace('"Rat"', '"Big\\n\\nRat"') + text)
    for each in (content, content_from_data(content_to_data(content))):
        rat = each.monster["rat"]
        assert (rat.name, rat.text) == ("Big Rat", "One, two.\n\nThree.")


@pytest.mark.parametrize("name", ["aЖbЖcЖ", "×½°", "ÀÉÎÕÜ ÿ", "★☆★☆★☆", "Ã©", "🐀🐀", "│─┼─│"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_unicode_is_read_as_it_is_however_odd_it_looks(name, encoding):
    for text in (f'[a]\nb = "{name}"', f'[a]\nb = "{name}"\n'):
        assert decode(text.encode(encoding)) == (text, None)


@pytest.mark.parametrize(
    ("raw", "word"),
    [
        ("Géant".encode("cp1252"), "Géant"),
        ("Крыса".encode("cp1251"), "Êðûñà"),
        ("Żuk".encode("cp1250"), "¯uk"),
        ("é ".encode() + "é".encode("cp1252"), "Ã©"),
    ],
)
def test_a_file_that_is_not_unicode_is_named_by_check_and_by_loading(tmp_path, caplog, raw, word):
    packs = on_fen(tmp_path, "")
    (packs[1] / "cards.toml").write_bytes(RAT.replace("\n", "\r\n").encode().replace(b"Rat", raw))
    (problem,) = check_packs(packs).problems
    assert problem[:4] == ("warning", str(packs[1] / "cards.toml"), 2, 9)
    assert problem.message.endswith(f"`{word}`; save it as UTF-8")
    assert load_packs(packs).monster["rat"].name.startswith(word)
    assert caplog.messages == [str(problem)]


def test_a_deck_file_that_is_not_unicode_is_named(tmp_path, caplog):
    assert deck(tmp_path, "# Café\n[cards]\nstick = 2\n".encode("cp1252")) == {"stick": 2}
    assert "deck.toml:1:3: warning" in caplog.text and "`Café`; save it as UTF-8" in caplog.text


@pytest.mark.parametrize("word", ["狼狼狼", "น้ำ", "狼" * 55])
def test_the_caret_stands_under_the_fault_after_letters_of_any_width(tmp_path, word):
    (problem,) = problems(tmp_path, RAT + f'tags = ["{word}", 7]\n')
    _, excerpt, caret = str(problem).split("\n")
    assert cell_len(excerpt[: excerpt.rindex("7")]) == caret.index("^") < 100


@pytest.mark.parametrize(
    ("named", "words"),
    [
        ("sent/bog.zip/mire", "name one pack in the zip"),
        ("sent/bog", "no such pack; did you mean"),
        ("sent", "the folder has no pack.toml; did you mean"),
        ("bog.tar.gz", "`bog.tar.gz` is an archive, but not a zip; unpack it"),
        ("game.json", "`realm load`"),
        ("loose.toml", "put this in a folder with a pack.toml"),
        ("notes.txt", "a pack is a folder, not a file"),
        ("fen/inner", "it is part of a pack"),
        ("needy", "`bog.tar.gz` is an archive, but not a zip; unpack it beside this pack"),
    ],
)
def test_what_is_not_a_pack_folder_is_told_for_what_it_is(tmp_path, named, words):
    (fen_copy(tmp_path) / "inner").mkdir()
    shutil.make_archive(tmp_path / "bog", "gztar", tmp_path, "fen")
    shutil.make_archive(tmp_path / "sent" / "bog", "zip", tmp_path, "fen")
    write_pack(tmp_path / "needy", "", ["bog"], "needy")
    for name in ("game.json", "loose.toml", "notes.txt"):
        (tmp_path / name).write_text(RAT)
    with pytest.raises(PackError, match=re.escape(words)):
        load_packs([tmp_path / named])


def test_backups_hidden_files_and_other_files_are_passed_over(tmp_path):
    pack = fen_copy(tmp_path)
    strays = "land.toml~ land.toml.bak land.toml.orig #land.toml# .#land.toml .land.toml.swp "
    strays += "._land.toml ~$land.toml .DS_Store notes.txt .git/x.toml __MACOSX/land.toml"
    for name in strays.split():
        (pack / name).parent.mkdir(exist_ok=True)
        (pack / name).write_bytes(b"\0\5\x16\7 not TOML")
    assert check_packs([pack]).problems == []
    assert data_of(pack) == CLEAN


def test_files_may_lie_at_any_depth_and_end_in_capitals(tmp_path):
    pack = fen_copy(tmp_path)
    (pack / "laid out" / "é").mkdir(parents=True)
    (pack / "land.toml").rename(pack / "laid out" / "é" / "Land.TOML")
    (pack / "pack.toml").rename(pack / "Pack.toml")
    (pack / "empty.toml").touch()
    assert data_of(pack) == CLEAN


def test_a_file_that_an_editor_gave_another_ending_is_warned_of(tmp_path):
    pack = fen_copy(tmp_path)
    (pack / "rats.toml.txt").write_text(RAT)
    (problem,) = check_packs([pack]).problems
    assert problem[:2] == ("warning", str(pack / "rats.toml.txt"))
    assert "rename it `rats.toml`" in problem.message


@pytest.mark.parametrize(
    ("raw", "words"),
    [
        ("# ＝\n".encode("shift_jis"), "not text in Unicode; save it as UTF-8"),
        ("[cards]\n".encode("utf-16")[:-1], "not text"),
        (b"PK\3\4\x14\0\0\0", "not text"),
        (b"{\\rtf1\\ansi [monster.rat]}", "rich text"),
    ],
)
def test_what_is_not_plain_text_is_refused_with_its_cause(tmp_path, raw, words):
    pack = fen_copy(tmp_path)
    (pack / "odd.toml").write_bytes(raw)
    with pytest.raises(PackError, match=rf"odd\.toml.*{words}"):
        load_packs([pack])


@pytest.mark.skipif(os.name != "posix", reason="needs links and named pipes")
def test_links_in_a_loop_are_read_once_and_other_oddities_are_named(tmp_path):
    pack = fen_copy(tmp_path)
    (pack / "loop").symlink_to(pack)
    assert data_of(pack) == CLEAN
    (pack / "gone.toml").symlink_to(tmp_path / "nothing")
    os.mkfifo(pack / "pipe.toml")
    gone, pipe = check_packs([pack]).problems
    assert "cannot be read" in gone.message
    assert "not an ordinary file" in pipe.message


def deck(folder, raw):
    (folder / "deck.toml").write_bytes(raw)
    return load_deck_file(folder / "deck.toml", load_packs([FEN]), "item")


@pytest.mark.parametrize("way", [way for way in SAVED if "accents" not in way])
def test_a_deck_file_reads_the_same_however_it_was_saved(tmp_path, way):
    text = '# Café\n[cards]\nstick = 2\n"spear" = 3\nwaders = 0\n'
    assert deck(tmp_path, SAVED[way](text)) == {"stick": 2, "spear": 3}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[cards]\nstik = 2", ":2:1: error: cards: no item `stik`; did you mean `stick`?"),
        ("[cards]\nfrog = 2", "that is the id of a lanes_card"),
        ("[cards]\nstick = 1.5", ":2:9: error: cards.stick: expected a whole number"),
        ("[cards]\nstick = 1\nStick = 1", "given twice"),
        ("[cards]\nstick: 1", "write `=`"),
        ("stick = 2", "a deck is one table, [cards]"),
        ("", "the deck has no cards"),
        ("[cards]\nstick = 0", "the deck has no cards"),
    ],
)
def test_a_faulty_deck_file_is_refused_with_its_place(tmp_path, text, words):
    with pytest.raises(PackError, match=re.escape(words)):
        deck(tmp_path, text.encode())
