"""What `realm publish` writes, and what it leaves alone."""

import errno
import gzip
import json
from io import BytesIO
from itertools import count
from pathlib import Path
from zipfile import ZipFile

import pytest
from click.testing import CliRunner

from realm.cli.publish import command
from realm.core.errors import RealmError
from realm.storage import disk
from realm.web.publishing.output import write_site
from tests.helpers import ROOT, write_pack
from tests.present.kit import VALE


def contents(folder):
    paths = sorted(folder.rglob("*"))
    return {p.relative_to(folder).as_posix(): p.is_file() and p.read_bytes() for p in paths}


def unzipped(files):
    """With the files of every zip among them."""
    found = {name: data for name, data in files.items() if data is not False}
    for name in [name for name in found if name.endswith(".zip")]:
        with ZipFile(BytesIO(found.pop(name))) as archive:
            found |= unzipped({f"{name}/{n}": archive.read(n) for n in archive.namelist()})
    return found


def small_site(version):
    page = f'<script type="application/json" id="realm-site">{{"id": "old"}}</script>{version}'
    return {
        "index.html": page.encode(),
        "offline.js": b"%d" % version,
        f"game-{version:012}/game.zip": b"%d" % version,
        f"python-{0:012}/worker.js": b"same",
    }


def run(*arguments):
    result = CliRunner().invoke(command, [*map(str, arguments), "--json"], catch_exceptions=False)
    return json.loads(result.output)


def test_the_site_of_base_is_small_pure_and_licensed(site):
    files = contents(site)
    assert sum(len(gzip.compress(data, 1)) for data in files.values() if data) <= 16_000_000
    assert files[".nojekyll"] == b""
    assert not any(part.startswith("_") for name in files for part in name.split("/"))
    with ZipFile(next(site.glob("python-*/engine.zip"))) as engine:
        names = engine.namelist()
    assert {Path(name).suffix for name in names} == {".py", ".json"}
    assert {"tomli/_parser.py", "charset_normalizer/md.py"} <= set(names)
    licences = files["licences.txt"].decode("utf-8-sig")
    titles = [part.strip().split()[0].replace("-", "_") for part in licences.split("=" * 78)]
    tops = {name.split("/")[0].removesuffix(".py") for name in names}
    known_as = {
        "realm": "Realm",
        "attr": "attrs",
        "cattr": "cattrs",
        "markdown_it": "markdown_it_py",
    }
    assert {known_as.get(top, top) for top in tops} <= set(titles)
    assert {"Pyodide", "CPython", "preact", "roughjs", "@fontsource/alegreya", "Icons"} <= set(
        titles
    )
    for text in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION LICENSE", "Open Font"):
        assert text in licences
    assert "LLVM Exceptions to the Apache 2.0 License" in licences
    script = next(site.glob("python-*/pyodide.asm.js")).read_text("utf-8").lower()
    for part in ("hiwire", "minilz4", "stackframe"):
        assert part in script and part in licences.lower()


def test_a_zip_keeps_the_earlier_id_and_holds_nothing_of_the_authors_machine(tmp_path):
    pack = write_pack(tmp_path / "vale", VALE + "# a private remark")
    for name in ("diary.txt", "unused.png", "tale.json", ".env"):
        (pack / name).write_text("my secret diary")
    write_site(target := tmp_path / "out" / "vale.ZIP", small_site(1))
    assert run("-o", target, "--pack", pack).items() >= {"id": "old", "title": "Test"}.items()
    files = unzipped({"site.zip": target.read_bytes()})
    assert b"<title>Test</title>" in files["site.zip/index.html"]
    secrets = (b"a private remark", b"my secret diary", bytes(tmp_path), bytes(ROOT / "content"))
    assert not [name for name, data in files.items() if any(each in data for each in secrets)]


@pytest.mark.parametrize(
    ("art", "problem"), [("gone.png", "is not a file"), ("{}/here.png", "whole path|outside")]
)
def test_a_pack_with_a_bad_picture_is_not_published(tmp_path, art, problem):
    line = f"art = '{art.format(tmp_path / 'vale')}'"
    pack = write_pack(tmp_path / "vale", VALE.replace('name = "Rat"', f'name = "Rat"\n{line}'))
    (pack / "here.png").write_bytes(b"\x89PNG\r\n\x1a\n")
    with pytest.raises(RealmError, match=rf"cards\.toml:\d+.*({problem})"):
        run("-o", tmp_path / "site", "--pack", pack)
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize("name", ["site/index.html", "site/notes.txt", "site", "site.zip"])
def test_nothing_but_an_earlier_publication_is_replaced(tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("<p>mine</p>")
    before = contents(tmp_path)
    with pytest.raises(RealmError, match="is not a published game"):
        run("-o", tmp_path / name.split("/")[0])
    assert contents(tmp_path) == before


def test_publishing_again_drops_the_old_version_and_keeps_the_authors_files(tmp_path):
    write_site(tmp_path / "site", small_site(1))
    (tmp_path / "site" / "CNAME").write_bytes(b"mine")
    write_site(tmp_path / "site", small_site(2))
    files = {name: data for name, data in contents(tmp_path / "site").items() if data is not False}
    assert files == small_site(2) | {"CNAME": b"mine"}


@pytest.mark.parametrize("step", ["rename", "write_synced"])
@pytest.mark.parametrize("target", ["earlier", "earlier.zip", "new/site"])
def test_a_failure_at_any_step_leaves_all_as_it_was(tmp_path, monkeypatch, step, target):
    for earlier in ("earlier", "earlier.zip"):
        write_site(tmp_path / earlier, small_site(1))
    before, real = contents(tmp_path), getattr(disk, step)
    for failing in count():
        calls = count()

        def unreliable(*given, calls=calls, failing=failing, **named):
            if next(calls) == failing:
                raise OSError(errno.ENOSPC, "No space left on device")
            real(*given, **named)

        monkeypatch.setattr(disk, step, unreliable)
        try:
            write_site(tmp_path / target, small_site(2))
            break
        except RealmError as error:
            assert "was not written: No space left" in str(error)
        assert contents(tmp_path) == before
    assert failing
