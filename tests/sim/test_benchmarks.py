"""The benchmark's workings. No test times anything."""

from click.testing import CliRunner

from benchmarks import __main__ as benchmark
from benchmarks.growth import multiplied
from benchmarks.measure import Unavailable, beyond, in_turn, within
from realm.authoring.check import check_packs


def test_the_page_has_a_method_for_each_row():
    methods = benchmark.PAGE.read_text("utf-8").partition("## Methods")[2]
    assert [row for row in benchmark.ROWS if f"\n| `{row}` |" not in methods] == []


def test_the_table_replaces_the_last_and_a_miss_exits_1(desk, monkeypatch):
    def absent():
        raise Unavailable("needs a moon")

    page = desk / "page.md"
    page.write_text("# Speed\n\n## Figures\n\nold\n\n## Methods\n", "utf-8")
    findings = [within("walk", "2 s", "1 s", 2, 3), beyond("run", "4 s", "8 s", 2, 3)]
    monkeypatch.setattr(benchmark, "PAGE", page)
    monkeypatch.setattr(benchmark, "ROWS", {"legs": lambda: findings, "tide": absent})
    result = CliRunner().invoke(benchmark.main, ["--write"])
    assert result.exit_code == 1
    assert result.stdout.splitlines()[-3:] == [
        "| `legs` | walk | 2 s | 1 s | 2.00 | ratio at most 3 | yes |",
        "| `legs` | run | 4 s | 8 s | 2.00 | ratio at least 3 | **no** |",
        "| `tide` | not measured |  | needs a moon |  |  |  |",
    ]
    assert page.read_text("utf-8") == f"# Speed\n\n## Figures\n\n{result.stdout}\n## Methods\n"


def test_the_run_that_warms_up_is_left_out():
    assert in_turn(2, iter([90, 1, 3]).__next__) == [2]
    assert in_turn(2, iter([90, 2]).__next__, warm=False) == [46]


def test_the_large_pack_is_a_true_multiple_of_base(desk, base):
    verdict = check_packs([multiplied(desk / "base", 2)])
    assert verdict.ok and verdict.counts["monster"] == 2 * len(base.monster)
