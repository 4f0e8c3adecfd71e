"""What an install on another machine depends on."""

import json

from tests.helpers import ROOT


def test_the_lock_file_pins_every_package_and_names_no_registry():
    packages = json.loads((ROOT / "frontend" / "package-lock.json").read_text("utf-8"))["packages"]
    del packages[""]
    assert packages
    assert all("resolved" not in each and each["integrity"] for each in packages.values())


def test_the_lock_file_has_the_bundler_for_every_common_system():
    lock = (ROOT / "frontend" / "package-lock.json").read_text("utf-8")
    for system in ("linux-x64", "linux-arm64", "darwin-x64", "darwin-arm64", "win32-x64"):
        assert f'"node_modules/@esbuild/{system}"' in lock
