"""A report in a terminal."""

from rich.cells import cell_len

from realm.authoring.report.parts import Bar, ReportTable, Row, Section
from realm.authoring.report.text import BAR, WIDEST_CELL, WIDTH, as_text

NAMES = ["wolf", "旅の僧", "e\u0301", "กิน", "कुल", "👨\u200d👩\u200d👧", "僧" * 30]


def test_a_report_is_aligned_wrapped_and_cut_in_cells():
    table = ReportTable(["hero", "won"], [Row(name, ["100"]) for name in NAMES])
    _, *lines = as_text([Section("Heroes", [table])]).splitlines()
    assert {cell_len(line) for line in lines} == {2 + WIDEST_CELL - 1 + 2 + 3}
    prose = as_text([Section("僧" * 60, ["[bold]旅の僧 " * 30])])
    assert max(map(cell_len, prose.splitlines())) <= WIDTH
    assert prose.count("[bold]旅の僧") == 30


def test_figures_stand_to_the_right_and_bars_follow_them():
    rows = [Row("[red]a", ["5"], Bar(5)), Row("b", ["10"], Bar(10))]
    assert as_text([Section("T", [ReportTable(["", "won"], rows, 10)])]).splitlines()[1:] == [
        "          won",
        "  [red]a    5  " + "#" * (BAR // 2),
        "  b        10  " + "#" * BAR,
    ]
