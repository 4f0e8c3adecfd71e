"""Only the player's own page drives the game, and it reads only what it should."""

import json
import mimetypes
import os
import subprocess
import sys
from urllib.parse import urlsplit

import pytest

from realm.authoring.check import check_packs
from realm.core.errors import RealmError
from realm.web import site
from realm.web.gallery import Gallery
from realm.web.server import listen
from tests.helpers import ROOT, run_realm, write_pack
from tests.web.kit import ADVENTURE, SOLDIER, Server

SVG = '<svg xmlns="http://www.w3.org/2000/svg"><script>document.title = "ran"</script></svg>'


def pack_with_art(folder, art="face.svg"):
    pack = write_pack(folder / "pack", f"[hero.soldier]\nchange = true\nart = '{art}'", ["base"])
    (pack / "face.svg").write_text(SVG)
    (folder / "private.svg").write_text("private")
    return pack


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("served")


@pytest.fixture(scope="module")
def server(folder):
    environment = {**os.environ, "REALM_SAVES": str(folder / "saves")}
    with Server(*ADVENTURE, "--pack", pack_with_art(folder), env=environment) as running:
        yield running


def tries_a_move(server, query, **headers):
    """The status, having checked that the move was played only if it is 200."""
    number = server.ask()["number"]
    move = json.dumps({"line": "look", "number": number})
    status = server.fetch(f"/api{query}", move, **headers).status
    assert server.ask()["number"] == number + (status == 200)
    return status


def test_it_listens_on_loopback_alone(server):
    assert server.address.startswith(f"http://127.0.0.1:{server.port}/?token=")
    with listen(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


@pytest.mark.parametrize("query", ["", "?token=", "?token=wrong", "?token=%C3%A9%FF", "?ticket="])
def test_the_page_the_game_and_the_art_need_the_token(server, query):
    assert tries_a_move(server, query) == 403
    for path in ("/", "/index.html", "/art/hero/soldier"):
        assert server.fetch(path + query).status == 403
        assert server.fetch(path + server.query).status == 200


@pytest.mark.parametrize("host", ["other.test:{}", "127.0.0.1.other.test:{}", "127.0.0.1:1", ""])
def test_another_host_is_refused_even_with_the_token(server, host):
    assert tries_a_move(server, server.query, Host=host.format(server.port)) == 403
    assert server.fetch("/words.json", Host=host.format(server.port)).status == 403


@pytest.mark.parametrize("origin", ["http://other.test", "null", "http://127.0.0.1:1"])
def test_another_origin_is_refused_even_with_the_token(server, origin):
    assert tries_a_move(server, server.query, Origin=origin) == 403


@pytest.mark.parametrize("name", ["127.0.0.1", "localhost"])
def test_its_own_page_is_answered(server, name):
    host = f"{name}:{server.port}"
    assert tries_a_move(server, server.query, Host=host, Origin=f"http://{host}") == 200


@pytest.mark.parametrize(
    "path",
    [
        "/../site.py",
        "/%2e%2e/site.py",
        "/..%5csite.py",
        "/{}/private.svg",
        "/art/hero/..%2f..%2fprivate.svg",
        "/art/../pack.toml",
        "/art/hero/poacher",
        "/%00",
    ],
)
def test_no_other_file_is_served(server, folder, path):
    assert server.fetch(path.format(folder.as_posix()) + server.query).status == 404


def test_every_response_has_a_policy_that_allows_only_its_own_files(server):
    for path in (f"/{server.query}", "/", f"/nothing{server.query}", "/app.js"):
        headers = server.fetch(path).headers
        policy = headers["Content-Security-Policy"]
        assert "default-src 'self'" in policy and "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy and "http" not in policy
        assert headers["X-Content-Type-Options"] == "nosniff"
        assert not any(name.lower().startswith("access-control") for name in headers)


def test_a_packs_svg_is_served_in_a_sandbox(server):
    address = server.ask()["pictures"]["hero/soldier"]["art"]
    _, headers, body = server.fetch(f"/{address}{server.query}")
    assert (headers["Content-Type"], body.decode()) == ("image/svg+xml", SVG)
    assert headers["Content-Security-Policy"].startswith("sandbox; default-src 'none';")


@pytest.mark.parametrize(
    ("art", "cause"),
    [
        ("../private.svg", "outside"),
        ("{}/private.svg", "outside"),
        ("pack.toml", "not one of"),
        ("gone.png", "not a file"),
        ("large.png", "larger than 4 MB"),
    ],
)
def test_unsound_art_is_reported_by_check_and_never_served(visit, tmp_path, art, cause):
    pack = pack_with_art(tmp_path, art.format(tmp_path))
    (pack / "large.png").write_bytes(bytes(4_000_001))
    [problem] = [each for each in check_packs([pack]).problems if each.severity == "error"]
    assert cause in problem.message and problem.line == 3
    assert visit([str(pack)], options=SOLDIER).reply["pictures"]["hero/soldier"]["art"] is None


@pytest.mark.skipif(sys.platform == "win32", reason="Links need a privilege on Windows")
def test_art_that_becomes_a_link_out_of_the_pack_is_not_served(tmp_path, base):
    pack = pack_with_art(tmp_path)
    gallery = Gallery([str(pack)])
    assert gallery.address("hero", base.hero["soldier"])
    (pack / "face.svg").unlink()
    (pack / "face.svg").symlink_to(tmp_path / "private.svg")
    assert gallery.file("hero", "soldier") is None


def test_a_large_request_is_refused_with_or_without_a_stated_length(server):
    body = json.dumps({"complete": "x" * site.LARGEST_REQUEST}).encode()
    assert server.fetch(f"/api{server.query}", body).status == 413
    assert server.fetch(f"/api{server.query}", iter([body[:9000], body[9000:]])).status == 413


@pytest.mark.parametrize("body", [b"", b"\xff", b"[" * 9000, b"[]", b'{"line": 1}'])
def test_a_malformed_request_is_refused(server, body):
    assert server.fetch(f"/api{server.query}", body).status == 400


@pytest.mark.parametrize("line", ["help \ud800", "save \ud800", "\0", "x" * 9000])
def test_an_odd_line_gets_an_error_on_the_page(server, line):
    error = server.ask(line=line, number=server.ask()["number"])["error"]
    assert error and "bug" not in error


def test_types_do_not_come_from_the_systems_table(tmp_path, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_, **__: ("text/plain", None))
    types = {"a.js": "text/javascript", "a.mjs": "text/javascript", "a.wasm": "application/wasm"}
    for name, expected in types.items():
        (tmp_path / name).touch()
        assert site._file(tmp_path / name).media_type == expected


def test_a_port_in_use_is_said_and_leaves_no_save(server, saves_folder):
    result = run_realm("web", "--no-open", "--port", server.port, *ADVENTURE)
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.startswith(f"Port {server.port} is in use. ")
    assert not saves_folder.exists()


def test_a_front_end_that_was_not_built_is_said(tmp_path):
    with pytest.raises(RealmError, match="npm run build"):
        site.front_end(tmp_path)


def test_the_address_on_the_browsers_command_line_works_once():
    script = (
        "import webbrowser; from realm.cli import main\n"
        "webbrowser.open = lambda address: print(address, flush=True)\n"
        "main(['web'])"
    )
    with Server(command=[sys.executable, "-c", script]) as server:
        server.process.stdout.readline()
        opened = urlsplit(server.process.stdout.readline().strip())
        assert server.query[len("?token=") :] not in opened.query
        first, second = (server.fetch(f"/?{opened.query}") for _ in range(2))
    assert (first.status, first.headers["Location"], second.status) == (303, server.address, 403)


def test_no_other_command_imports_the_server():
    script = (
        "import sys; from realm.cli import main\n"
        "main(['--help'], standalone_mode=False)\n"
        "import realm.present.app.application\n"
        "sys.exit(bool({'starlette', 'uvicorn'} & sys.modules.keys()))"
    )
    result = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")
