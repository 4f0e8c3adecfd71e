import io
import os
import re
import struct
import zipfile
from unicodedata import normalize

import pytest

from realm.authoring.bundle import bundle
from realm.authoring.check import check_packs
from realm.storage.disk import NotWritten
from realm.storage.packs import PackError, bundles, load_packs
from realm.storage.packs.art import gallery
from realm.storage.packs.loading import read_packs
from realm.web.gallery import Gallery
from tests.authoring.kit import data as reply
from tests.authoring.kit import realm
from tests.helpers import write_pack
from tests.storage.packs.kit import FEN, RAT, data_of, fen_copy

FILES = {path.relative_to(FEN).as_posix(): path.read_bytes() for path in FEN.rglob("*.toml")}
MANIFEST = {"pack.toml": '[pack]\nid = "den"\nname = "Den"\n'}
SVG = b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'


def zip_of(path, files):
    """A name given as bytes is stored as they are, with no mark of Unicode."""
    buffer, swaps = io.BytesIO(), {}
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            if isinstance(name, bytes):
                stand_in = chr(ord("Q") + len(swaps)) * len(name)
                swaps[stand_in.encode()], name = name, stand_in
            archive.writestr(name, data)
    raw = buffer.getvalue()
    for stand_in, name in swaps.items():
        raw = raw.replace(stand_in, name)
    path.write_bytes(raw)
    return path


def refusal(path):
    (problem,) = check_packs([path]).problems
    assert problem.file == str(path)
    return problem.message


@pytest.mark.parametrize("wrapping", ["", "./", "fen/", "My packs/fen (2)/", "fen\\"])
def test_a_zipped_folder_is_the_same_pack(tmp_path, wrapping):
    files = {wrapping + name: data for name, data in FILES.items()}
    junk = [f"__MACOSX/{wrapping}pack.toml", f"{wrapping}._pack.toml", f"{wrapping}.git/x.toml"]
    path = zip_of(tmp_path / "any.name", dict.fromkeys(junk, b"\0\5\x16") | files)
    assert data_of(path) == data_of(FEN)


@pytest.mark.parametrize(
    ("written", "stored"),
    [
        ("art/bête.svg", normalize("NFD", "é/art/bête.svg").encode()),
        ("art/bête.svg", "é\\art\\bête.svg".encode("cp850")),
        ("art/волк.svg", "я/art/волк.svg".encode("cp866")),
        ("art/表狼.svg", "沼/art/表狼.svg".encode("cp932")),
        ("./Art/Rat.SVG", b"folder/art/rat.svg"),
    ],
)
def test_art_is_found_however_its_name_was_stored(tmp_path, written, stored):
    top = re.match(rb".*?[/\\]", stored)[0]
    cards = RAT + f'art = "{written}"\n'
    files = {top + b"pack.toml": MANIFEST["pack.toml"], top + b"cards.toml": cards, stored: SVG}
    art = gallery(read_packs([zip_of(tmp_path / "den.zip", files)]))["monster", "rat"]
    assert (art.fault(), art.read()) == (None, SVG)


def test_a_fault_is_placed_in_the_file_within_the_zip(tmp_path):
    files = {"den/pack.toml": MANIFEST["pack.toml"], "den/a/b.toml": RAT + 'art = "../x.svg"\n'}
    path = zip_of(tmp_path / "den.zip", files | {"x.svg": SVG})
    (problem,) = [each for each in check_packs([path]).problems if each.severity == "error"]
    assert problem[1:4] == (str(path / "den/a/b.toml"), 6, 7) and "outside" in problem.message


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("../x.toml", "climbs out"),
        ("a\\..\\..\\x.png", "climbs out"),
        ("/x.toml", "absolute"),
        ("C:\\x.toml", "absolute"),
        ("./PACK.toml", "twice"),
        ("a/" * 600, "more than 1000 characters"),
    ],
)
def test_unsafe_names_are_refused(tmp_path, name, words):
    assert words in refusal(zip_of(tmp_path / "den.zip", MANIFEST | {name: ""}))


@pytest.mark.parametrize(
    ("offset", "value", "words"),
    [
        (8, b"\1", "encrypted"),
        (10, b"\x0c", "unusual way"),
        (16, b"oops", "damaged"),
        (24, struct.pack("<I", 9), "larger than the zip says"),
        (24, struct.pack("<I", 1 << 30), "limit of 64 MB"),
        (40, struct.pack("<H", 0o120777), "is a link"),
    ],
)
def test_what_the_index_says_of_a_file_is_checked(tmp_path, offset, value, words):
    path = zip_of(tmp_path / "den.zip", MANIFEST | {"notes.txt": "x" * 5000})
    raw = bytearray(path.read_bytes())
    start = raw.rindex(b"PK\1\2") + offset
    raw[start : start + len(value)] = value
    path.write_bytes(raw)
    assert words in refusal(path)


def test_zips_that_hold_no_pack_are_refused(tmp_path, monkeypatch):
    path = tmp_path / "den.zip"
    assert "rename `a/pack.toml.txt`" in refusal(zip_of(path, {"a/pack.toml.txt": ""}))
    path.write_bytes(zip_of(path, FILES).read_bytes()[:-40])
    assert "cut short" in refusal(path)
    monkeypatch.setattr(bundles, "MOST_MEMBERS", 3)
    for count in (4, 40):
        assert "limit of 3 files" in refusal(zip_of(path, {str(n): "" for n in range(count)}))


def test_a_pack_finds_what_it_requires_in_or_beside_a_zip(tmp_path):
    needy = write_pack(tmp_path / "needy", RAT, ["fen"], "needy")
    zip_of(tmp_path / "download (1).zip", FILES)
    (tmp_path / "broken.zip").write_bytes(b"PK")
    expected = data_of(needy)
    assert bundle(needy, tmp_path / "needy.zip").needs == ["fen"]
    assert data_of(tmp_path / "needy.zip") == expected
    both = {f"fen/{name}": data for name, data in FILES.items()}
    both |= {f"needy/{path.name}": path.read_bytes() for path in needy.iterdir()}
    (tmp_path / "far").mkdir()
    path = zip_of(tmp_path / "far" / "both.zip", both)
    assert data_of(path / "needy") == expected
    assert "name one pack" in refusal(path)


def test_a_bundle_holds_what_the_pack_uses_and_is_the_same_each_time(tmp_path):
    pack, target = fen_copy(tmp_path), tmp_path / "fen.zip"
    (pack / "rat.toml").write_text(RAT + 'art = "rat.svg"\n')
    for name in ("rat.svg", "unused.svg", "LICENSE", "README.md", "readme.psd", ".env"):
        (pack / name).write_bytes(SVG)
    assert {*bundle(pack, target).files} == {*FILES, "rat.toml", "rat.svg", "LICENSE", "README.md"}
    first = target.read_bytes()
    os.utime(pack / "rat.svg", (1e9, 1e9))
    bundle(pack, target)
    assert target.read_bytes() == first
    assert load_packs([target]).monster["rat"].art == "rat.svg"


def test_the_commands_take_a_bundle_with_its_art(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    pack = fen_copy(tmp_path)
    (pack / "rat.toml").write_text(RAT + 'art = "rat.svg"\n')
    (pack / "rat.svg").write_bytes(SVG)
    realm("bundle fen -o fen.tar", 2)
    assert "rat.svg" in reply("bundle fen -o sent.zip")["files"]
    rows = reply("spreadsheet monsters --pack sent.zip -o m.csv")["rows"]
    monsters, served = load_packs(["sent.zip"]).monster, Gallery(["sent.zip"])
    assert rows == len(monsters) == len((tmp_path / "m.csv").read_bytes().split(b"\r\n")) - 2
    assert served.address("monster", monsters["rat"])
    assert served.file("monster", "rat").read() == SVG


def test_a_bundle_is_not_made_of_a_faulty_pack_or_over_another_file(tmp_path):
    pack, other = fen_copy(tmp_path), zip_of(tmp_path / "photos.zip", {"a.png": "x"})
    before = other.read_bytes()
    with pytest.raises(NotWritten, match="not a bundle of ours"):
        bundle(pack, other)
    (pack / "rat.toml").write_text(RAT + 'art = "rat.svg"\n')
    with pytest.raises(PackError, match="not a file in the pack"):
        bundle(pack, tmp_path / "fen.zip")
    assert other.read_bytes() == before and not (tmp_path / "fen.zip").exists()
