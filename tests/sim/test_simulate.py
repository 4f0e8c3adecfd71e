"""`realm simulate`, and the function behind it."""

from collections import Counter
from concurrent.futures import Executor, Future, ThreadPoolExecutor

import pytest

import realm as api
from realm.core.games import TAVERN_GAMES
from realm.sim.pool import Pool
from tests.authoring.kit import data, flat, realm
from tests.helpers import write_pack
from tests.storage.packs.kit import FEN

FEN_CONTENT = api.load_packs([FEN])
QUICK = "--bot random --jobs 1"


def timeless(figures):
    return {**figures, "seconds": None}


@pytest.mark.parametrize("game", ["", *TAVERN_GAMES])
def test_every_game_is_counted_once(game):
    figures = data(f"simulate {game} --games 6 {QUICK}")
    assert figures["game"] == (game or "adventure")
    assert figures["games"] == figures["won"] + figures["lost"] + figures["drawn"] == 6
    assert figures["unfinished"] == 0 and figures["decisions"] > 6 and figures["seconds"] > 0
    rate = figures["win_rate"]
    assert rate["low"] <= rate["rate"] == round(figures["won"] / 6, 4) <= rate["high"]
    assert f"Won {figures['won']} of 6 games" in realm(f"simulate {game} --games 6 {QUICK}").stdout


@pytest.mark.parametrize("bot", ["random", "greedy", "expert"])
def test_every_bot_plays_a_pack_that_has_no_campaign_of_its_own(bot):
    command = f"simulate --pack common --games 2 --bot {bot} --jobs 1 --move-limit 60"
    figures = data(command)
    assert figures["campaign"] == "endless" and figures["lost"] + figures["unfinished"] == 2
    said = flat(realm(command).stdout)
    assert "no goal, so judge them by days and scores" in said and "Won" not in said
    dancer = figures["heroes"]["dancer"]
    assert f"Dancer 1 {dancer['day']} {dancer['level']} {dancer['score']}" in said


@pytest.mark.parametrize("game", ["lanes", "horde"])
def test_the_taverns_cards_are_added_only_to_packs_without_their_own(game):
    assert data(f"simulate {game} --pack fen --games 2 {QUICK}")["packs"] == ["core", "fen"]
    assert data(f"tavern {game} --pack fen")["legal"]
    assert "tavern" in data(f"simulate {game} --pack common --games 2 {QUICK}")["packs"]


def test_a_game_cut_off_at_the_move_limit_is_unfinished():
    figures = data(f"simulate atlantis --games 3 --move-limit 2 {QUICK}")
    assert (figures["unfinished"], figures["decisions"], figures["lost"]) == (3, 6, 0)


def test_heroes_take_turns_unless_one_is_named():
    def games(flags):
        figures = data(f"simulate --pack common --games 5 {QUICK} {flags}")
        return {hero: rate["games"] for hero, rate in figures["heroes"].items()}

    assert games("") == {"dancer": 3, "mason": 2}
    assert games("--hero mason") == {"mason": 5}
    assert games("--hero mason --hero dancer") == {"mason+dancer": 5}


def test_seats_take_turns_and_the_results_are_the_bots():
    results = api.simulate("atlantis", games=12, bot="greedy", opponent="random", players=3)
    assert [record.seat for record in results.records] == [0, 1, 2] * 4
    assert results.figures()["won"] == sum(r.winner == r.seat for r in results.records) > 6


def test_each_pair_of_ready_decks_meets_from_both_seats():
    decks = len(api.load_packs().lanes_deck)
    games = 2 * decks * (decks - 1)
    records = api.simulate("lanes", games=games, bot="random", move_limit=1).records
    assert len({(r.side, r.other, r.seat) for r in records if r.side != r.other}) == games


def test_a_seed_settles_the_games_and_a_longer_run_only_adds_to_them():
    def records(games, seed):
        return api.simulate(content=FEN_CONTENT, games=games, bot="random", seed=seed).records

    assert records(3, 7) == records(5, 7)[:3]
    assert len({record.seed for seed in (7, 8, 2**64 - 1) for record in records(3, seed)}) == 9


@pytest.mark.parametrize("game", ["--pack fen --bot greedy", "lanes --bot random"])
def test_the_result_is_the_same_for_any_number_of_jobs(game):
    one, three = (data(f"simulate {game} --games 9 --seed 4 --jobs {jobs}") for jobs in (1, 3))
    assert timeless(one) == timeless(three)


class Backwards(Executor):
    """It holds each odd task back until the next is done."""

    held = None

    def submit(self, work, *arguments):
        future, (*_, plan, numbers) = Future(), arguments
        if self.held is None and numbers.stop < plan.games:
            self.held = future, work(*arguments)
            return future
        future.set_result(work(*arguments))
        if self.held:
            self.held = self.held[0].set_result(self.held[1])
        return future


@pytest.mark.parametrize(
    "executor",
    [Backwards, lambda: ThreadPoolExecutor(3), lambda: Pool(1, "spawn")],
    ids=["backwards", "threads", "fresh process"],
)
def test_the_result_is_the_same_on_any_executor(executor):
    plan, ticks = {"content": FEN_CONTENT, "games": 10, "bot": "greedy"}, []
    with executor() as pool:
        shared = api.simulate(**plan, executor=pool, jobs=2, progress=ticks.append)
    alone = api.simulate(**plan)
    assert shared.records == alone.records and sum(ticks) == 10
    assert timeless(shared.figures()) == timeless(alone.figures())


def test_the_figures_tell_what_happened(desk):
    text = "".join(f"[monster.{key}]\nchange = true\ncopies = 0\n" for key in ("crab", "sniper"))
    text += '[monster.stoat]\nchange = true\nhp = 999\ndamage = 99\nkeywords = ["swift"]\n'
    write_pack(desk / "grim", text + "[monster.ghoul]\nremove = true", ["common"], "grim")
    figures = data(f"simulate --pack grim --games 8 {QUICK}")
    assert figures["deadliest"] == [{"card": "stoat", "kills": 8, "fights": 8}]
    assert figures["never_met"] == ["crab", "sniper"] and figures["not_monsters"] == 0
    assert "sunblade" in figures["unused_items"] and "bodkin" not in figures["unused_items"]
    ends = sum(map(Counter, figures["days"]), Counter())
    assert ends["death"] == figures["endings"]["death"]["games"] == figures["lost"] == 8


def test_two_versions_are_compared_on_the_same_seeds(desk):
    goal = 'chapters = [{ name = "Go", days = 1, goals = ["gold >= 0"] }]'
    text = f'[campaign.thaw]\nchange = true\nunset = ["rates", "split"]\n{goal}'
    write_pack(desk / "gift", text, ["fen"], "gift")
    command = f"simulate --games 12 --seed 3 {QUICK}"
    figures, old = data(f"{command} --pack gift --against fen"), data(f"{command} --pack fen")
    assert timeless(figures["against"]) == timeless(old)
    change = figures["difference"]
    assert (figures["won"], change["gained"], change["lost"]) == (12, 12 - old["won"], 0)
    assert change["low"] > 0 and change["score"]["low"] > 0
    assert "wins less often" in realm(f"{command} --pack fen --against gift").stdout

    same = data(f"{command} --pack fen --against fen")["difference"]
    assert same["low"] < same["difference"] == same["score"]["high"] == 0 < same["high"]


@pytest.mark.parametrize(
    ("flags", "status", "words"),
    [
        ("--games 0", 2, "range"),
        ("--bot exprt", 2, "expert"),
        ("chess", 2, "gambit"),
        ("lanes --hero wader", 2, "--hero is for adventure"),
        ("--pack fen --campaign thw", 2, "thaw"),
        ("--pack fen --against common", 2, "no hero or ready deck in common"),
        ("--pack core", 1, "no hero"),
        ("--report fen/pack.toml", 2, ".html"),
        ("--report nowhere/page.html", 1, "no folder"),
    ],
)
def test_a_mistake_is_refused_before_any_game(flags, status, words):
    result = realm(f"simulate --games 1000000 {flags}", status)
    assert words in result.stderr and result.stdout == ""


@pytest.mark.parametrize(
    "wrong", [{"games": 0}, {"games": 1.5}, {"bot": "x"}, {"seed": -1}, {"game": "fight"}]
)
def test_the_function_refuses_a_wrong_argument(wrong):
    with pytest.raises(api.RealmError):
        api.simulate(**{"content": FEN_CONTENT, "games": 1, **wrong})
