"""Card games for a stake: the opponents, the stakes and the table."""

from realm.adventure.game import Adventure
from realm.adventure.people import directory
from realm.adventure.taverns import events as e
from realm.adventure.taverns import opponents, stakes
from realm.adventure.taverns.invitations import SIT, Invitation, sought_by
from realm.adventure.taverns.stakes import Terms
from realm.adventure.taverns.wagers import AUTOPLAY, Wagering, terms_of
from realm.core.game import Outcome
from realm.core.games import DUELS
from realm.core.moves import Move
from realm.model.rules import Effects
from realm.present.adventure import wares
from realm.present.adventure.position import Position
from realm.present.adventure.words import (
    JOURNAL,
    REFUSALS,
    SHOPS,
    SPARE,
    PageParts,
    Shop,
    Telling,
    question,
    tells,
    verb,
)
from realm.present.blocks import Block, Card, Cards, Figure, Prose, Row, Table, prose
from realm.present.text import Text, headed, styled
from realm.prose.effects import called, stakes_text
from realm.prose.leanings import leanings_text
from realm.prose.words import capital, count, name_of, paragraphs, series

REFUSALS |= {
    "no_takers": "Word has got round, and no stranger will play you for gold. Choose another game.",
    "no_invitation": "Nobody has asked you to play cards. Type moves to see what you can do.",
    "opponent_dead": "{name} is past playing. Choose something else.",
    "match_won": "You have won that already. Choose something else.",
    "match_unmet": "That is played only {condition}. Choose something else.",
}
_PRIZES = {"gold": "", "rumour": "a rumour", "card": "a card for your deck"}
_OUTCOMES = {
    "won": ("good", "win at {game}", "beat {who} at {game}"),
    "lost": ("warn", "lose at {game}", "lose to {who} at {game}"),
}
_SKILLS = {"novice": "a novice", "fair": "a fair player", "expert": "an expert"}
_LAST = {"won": "you won the last", "lost": "you lost the last", "draw": "the last was drawn"}


def _side(game: Adventure, terms: Terms, outcome: Outcome) -> str:
    """All that a win brings, or that a loss costs."""
    match = game.content.match.get(terms.match)
    if outcome == "won":
        words, gold = match.prize if match else _PRIZES[terms.prize], stakes.winnings(game, terms)
    else:
        words, gold = match.forfeit if match else "", -stakes.stake(game, terms)
    return stakes_text(game.content, words, gold, stakes.effects(game, terms, outcome)) or "nothing"


def at_stake(game: Adventure, terms: Terms) -> str:
    won, lost = _side(game, terms, "won"), _side(game, terms, "lost")
    return "for the honour of it" if won == lost == "nothing" else f"win: {won}; else {lost}"


def recap_line(position: Position) -> list[Text]:
    """For a player who returns in mid-hand."""
    if not position.state.wager:
        return []
    game, terms = position.game, position.game.question(Wagering)
    name, gold = position.voice.name("game", terms.game), stakes.stake(game, terms)
    deed = f"have {gold} gold on this game of {name}"
    if terms.opponent:
        who = called(game.content.opponent[terms.opponent])
        deed = f"are playing {who} at {name} ({at_stake(game, terms)})"
    return [
        [("", f"{position.voice.does(game.hero.card, deed)}. "), ("dim", "To give up, concede.")]
    ]


def _standing(game: Adventure, key: str) -> str:
    champion = game.content.opponent[key].champion
    return f"champion of {name_of(game.content, 'settlement', champion)}" if champion else ""


def _record(game: Adventure, key: str) -> str:
    score = opponents.score(game, key)
    if not score.last:
        return "you have never played"
    tally = f"you have won {score.wins} and lost {score.losses}"
    return f"{tally}; {_LAST[score.last]}" if score.wins and score.losses else tally


def _tell(game: Adventure, key: str, name: str) -> str:
    known = key in game.state.taverns.tells
    return " ".join(leanings_text(game.content.opponent[key], name)) if known else ""


def _portrait(game: Adventure, terms: Terms) -> Block:
    key, card = terms.opponent, game.content.opponent[terms.opponent]
    deck = card.deck(terms.game)
    brings = deck and f"brings {name_of(game.content, DUELS[terms.game].decks, deck)}"
    about = ", ".join(filter(None, [_SKILLS[card.skill], _standing(game, key), brings]))
    tell = _tell(game, key, terms.game)
    rules = [capital(f"{about}; {_record(game, key)}."), *filter(None, [tell])]
    purse = [Figure("gold", opponents.purse(game, key))] if card.purse else []
    entry = ("person", card.person) if card.person and not card.icon else ("opponent", key)
    return Cards("", [Card(card.name, purse, rules=rules, flavour=card.text, entry=entry)])


@question(Invitation, "sit down to the card game, or decline")
def _invitation(position: Position) -> PageParts:
    game, terms = position.game, position.game.question(Invitation)
    title, match = position.voice.name("game", terms.game), game.content.match.get(terms.match)
    blocks: list[Block] = []
    if card := game.content.opponent.get(terms.opponent):
        title = (f"{match.name}: " if match else "") + f"{title} with {called(card)}"
        blocks += [*prose(paragraphs(match.text if match else "")), _portrait(game, terms)]
    for label, outcome in (("If you win", "won"), ("If you lose", "lost")):
        side = _side(game, terms, outcome)  # type: ignore[arg-type]
        effects = stakes.effects(game, terms, outcome)  # type: ignore[arg-type]
        blocks.append(Prose(headed(label, f"{wares.glossed(game, position.hero, side, effects)}.")))
    closed = [move for move in (SIT, AUTOPLAY) if move not in position.legal]
    return PageParts(title, blocks, position.legal, closed)


@question(Wagering, "finish the card game, autoplay it or concede")
def _wagering(position: Position) -> PageParts:
    """The card game's own presenter shows the table, beneath these lines."""
    game, terms = position.game, position.game.question(Wagering)
    lines = [styled("dim", f"{capital(at_stake(game, terms))}.")]
    if (
        terms.game != "gambit"
        and terms.opponent
        and (tell := _tell(game, terms.opponent, terms.game))
    ):
        lines.append(styled("dim", tell))
    return PageParts("A wager", prose(lines), [AUTOPLAY])


def _outcomes(position: Position, _: Move) -> list[Effects]:
    asked = position.game.task
    if not isinstance(asked, Terms):
        return [()]
    return [stakes.effects(position.game, asked, each) for each in ("lost", "won")]


def _wager_label(position: Position, move: Move) -> str:
    prize = move.after("for")
    return f"Play {position.voice.name('game', move.arg)} for {f'a {prize}' if prize else 'gold'}"


@verb(
    "wager GAME [for PRIZE]",
    "Stake gold on a card game, once a day.",
    _wager_label,
    stays=True,
    refusals={
        "no_such_wager": "{which}Wagers: {offers}.",
        "one_wager": "Today's wager has been played. Come back tomorrow.",
    },
)
def _wager(position: Position, move: Move) -> str:
    game, terms = position.game, terms_of(position.game, position.hero, move)
    stake, gold = stakes.stake(game, terms), stakes.winnings(game, terms)
    prize = _PRIZES[terms.prize] or _gold_prize(stake, gold)
    return f"a turn at {position.voice.name('game', move.arg)}: {stake} gold to win {prize}"


def _gold_prize(stake: int, gold: int) -> str:
    if gold == stake:
        return "as much again"
    return "double, as it is the game here" if gold == 2 * stake else f"the last {gold} going"


def _challenge_label(position: Position, move: Move) -> str:
    terms, voice = sought_by(position.game, move), position.voice
    what = f": {voice.name('match', terms.match)}" if terms.match else ""
    return f"Play {voice.name('opponent', move.arg)} at {voice.name('game', terms.game)}{what}"


@verb(
    "challenge PLAYER [at GAME] [for MATCH]",
    "Ask somebody here for a game of cards. You see the stakes before you sit down.",
    _challenge_label,
    refusals={"no_such_challenge": "{which}To challenge here: {offers}."},
)
def _challenge(position: Position, move: Move) -> str:
    game, terms = position.game, sought_by(position.game, move)
    name, champion = position.voice.name("game", terms.game), _standing(game, move.arg)
    if terms.match:
        return f"{at_stake(game, terms)}; at {name}"
    who = f"the {champion}" if champion else _SKILLS[game.content.opponent[move.arg].skill]
    return f"{name} with {who}, for {stakes.stake(game, terms) or 'no'} gold"


def _time(position: Position) -> str:
    asked = position.game.task
    return "; takes a turn" if isinstance(asked, Invitation) and asked.sought else ""


@verb("sit", "Sit down to the card game that is proposed.", "Sit down and play", outcomes=_outcomes)
def _sit(position: Position, _: Move) -> str:
    return f"play it yourself{_time(position)}"


@verb(
    "autoplay",
    "Have the card game played out at once, by a player as skilled as your opponent.",
    "Play it out at once",
    in_full=True,
    outcomes=_outcomes,
)
def _autoplay(position: Position, _: Move) -> str:
    return f"played out at once, by somebody as good as they are{_time(position)}"


def _refusing(position: Position, _: Move) -> list[Effects]:
    asked = position.game.question(Invitation)
    return [stakes.effects(position.game, asked, "draw") if not asked.sought else ()]


@verb("decline", "Turn down a card game.", "Decline", outcomes=_refusing)
def _decline(position: Position, move: Move) -> str:
    follows = stakes_text(position.content, "", 0, _refusing(position, move)[0])
    meeting = any(task.kind == "verdict" for task in position.state.agenda)
    return follows or ("face them some other way" if meeting else "costs nothing")


@verb("concede", "Give up the card game, and the stake with it.", "Concede", in_full=True)
def _concede(position: Position, _: Move) -> str:
    return f"give up: {_side(position.game, position.game.question(Wagering), 'lost')}"


def _main_challenges(position: Position) -> list[Move]:
    """Each who is here, at their favourite game and for whatever else they offer."""
    return [move for move in position.moves("challenge") if not move.after("at")]


def _wagers(position: Position) -> list[Move]:
    """The game that pays best comes first."""
    game, hero = position.game, position.hero
    moves = [move for move in position.moves("wager") if move.after("for") != "rumour"]
    return sorted(moves, key=lambda move: -stakes.winnings(game, terms_of(game, hero, move)))


def leading_games(position: Position) -> list[Move]:
    """For a tavern's list. Where there are people to play, the rest fold into `games`."""
    named = _main_challenges(position)
    moves = [*named, Move("games")] if named else _wagers(position)
    return moves + [Move("deck")] * bool(position.moves("swap"))


def _games(position: Position) -> PageParts:
    closed = {move.arg: move for move in reversed(position.closed("challenge"))}
    moves = [*position.moves("challenge"), *_wagers(position)]
    return PageParts("Card games", (), moves, list(closed.values()))


def _gist_of_games(position: Position) -> str:
    players = dict.fromkeys(move.arg for move in position.offers("challenge"))
    names = [position.voice.name("opponent", key) for key in players]
    if position.state.wager_day == position.game.day:
        return "today's has been played"
    return f"every game, with {series(names + ['strangers'] * bool(position.offers('wager')))}"


SHOPS["games"] = Shop(
    "List the card games that are to be had here.",
    lambda position: bool(position.offers("challenge") or position.offers("wager")),
    _gist_of_games,
    _games,
    order=9,
    in_stock=lambda _position: False,
)
SPARE.append(_main_challenges)


def _journal(position: Position) -> list[Block]:
    game, taverns, rows = position.game, position.state.taverns, []
    for key, card in game.content.opponent.items():
        met = card.person and directory.life(game, card.person).met
        if not (met or key in taverns.scores or key in taverns.tells):
            continue
        games = series(position.voice.name("game", name) for name in card.games)
        purse = f"{opponents.purse(game, key)} gold" if card.purse else ""
        cells = list(filter(None, [games, _standing(game, key), purse]))
        note = f"{_record(game, key)}. {_tell(game, key, card.games[0])}".strip()
        rows.append(Row(card.name, cells, note, ("opponent", key)))
    beaten = opponents.champions_beaten(game)
    title = "Card players" + f": {count(beaten, 'champion')} beaten" * bool(beaten)
    return [Table(title, rows)] if rows else []


JOURNAL.append(_journal)


@tells(e.WagerBegan)
def _wager_began(telling: Telling, event: e.WagerBegan) -> list[Text]:
    voice = telling.voice
    told = voice.does(event.hero, f"sit down to {voice.name('game', event.game)}")
    if event.opponent:
        told += f" with {called(voice.content.opponent[event.opponent])}"
    else:
        prize = _PRIZES[event.prize] or _gold_prize(event.stake, event.winnings or event.stake)
        told += f", staking {event.stake} gold to win {prize}"
    over = any(isinstance(each, e.PlayedOut) for each in telling.game.events)
    return [[("", f"{told}."), *[("dim", " To give up, concede.")] * (not over)]]


@tells(e.ScoreSet)
def _score_set(telling: Telling, event: e.ScoreSet) -> list[Text]:
    who = telling.voice.name("opponent", event.opponent)
    return [f"{who} plays a deal first, for a penalty of {event.score}. That is your limit."]


@tells(e.PlayedOut)
def _played_out(_telling: Telling, _event: e.PlayedOut) -> list[Text]:
    return [styled("dim", "The game is played out.")]


@tells(e.Declined)
def _declined(telling: Telling, event: e.Declined) -> list[Text]:
    return [f"You decline the game of {telling.voice.name('game', event.game)}."]


@tells(e.TableTalked)
def _table_talk(telling: Telling, event: e.TableTalked) -> list[Text]:
    name, text = telling.voice.name("opponent", event.opponent), " ".join(event.text.split())
    return [headed(name, text) if text.startswith(('"', "'", "\u201c", "\u2018")) else text]


@tells(e.TellLearned)
def _tell_learned(telling: Telling, event: e.TellLearned) -> list[Text]:
    card, wager = telling.game.content.opponent[event.opponent], telling.game.state.wager
    habits = " ".join(leanings_text(card, wager.game if wager else card.games[0]))
    lead = styled("good", f"You have the measure of {called(card)}. {habits}")
    return [*paragraphs(card.tell), lead]


@tells(e.WagerEnded)
def _wager_end(telling: Telling, event: e.WagerEnded) -> list[Text]:
    voice = telling.voice
    game = voice.name("game", event.game)
    if event.outcome == "draw":
        return [f"{game} is drawn, and you keep your stake."]
    style, *deeds = _OUTCOMES[event.outcome]
    who = event.opponent and called(voice.content.opponent[event.opponent])
    told = voice.does(event.hero, deeds[bool(who)].format(who=who, game=game))
    match = voice.content.match.get(event.match)
    story = (match.success if event.outcome == "won" else match.failure) if match else ""
    return [styled(style, f"{told}."), *paragraphs(story)]
