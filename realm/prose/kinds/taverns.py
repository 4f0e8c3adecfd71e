"""Opponents and matches. `help` gives away nobody's tell."""

from realm.model.taverns import Match, Opponent
from realm.prose.conditions import conditions_text
from realm.prose.effects import called, stakes_text
from realm.prose.encounters import labelled
from realm.prose.kinds.base import Face, Words
from realm.prose.leanings import leanings_text
from realm.prose.words import capital, name_of, series


class OpponentWords(Words[Opponent]):
    plural, synonyms = "opponents", ("opponent", "champion", "champions", "tells")
    topic = (
        "Some people play cards. You can `challenge` one where they are, which shows the stakes; "
        "to `sit` down takes a turn, once a day. Each has a purse that runs out, and most have a "
        "habit that you learn by playing them. The `journal` keeps the score. You may `decline` "
        "any game, or `autoplay` it to have it played out at once."
    )

    def in_help(self, card: Opponent) -> bool:
        return False

    def text(self, card: Opponent) -> list[str]:
        content = self.content
        games = series(name_of(content, "game", game) for game in card.games)
        lines = [f"{capital(card.skill)} player of {games}"]
        if card.champion:
            lines.append(f"Champion of {name_of(content, 'settlement', card.champion)}.")
        for game in card.games:
            if deck := card.deck(game):
                lines.append(f"Brings {name_of(content, f'{game}_deck', deck)}.")
        stake = content.settings.town.stake if card.stake is None else card.stake
        more = f", and fetches {card.refill} a day from {card.savings} more" * bool(card.savings)
        lines.append(f"Has {card.purse} gold{more}.")
        lines += [f"Plays for {stake} gold."] if card.person else []
        lines += leanings_text(card, card.games[0])
        lines += labelled(content, "On your first win", card.first_won)
        return [*lines, *labelled(content, "On your first loss", card.first_lost)]

    def face(self, card: Opponent) -> Face:
        return super().face(card)._replace(ink="plum")


class MatchWords(Words[Match]):
    plural = "matches"

    def in_help(self, card: Match) -> bool:
        return False

    def text(self, card: Match) -> list[str]:
        content, opponent = self.content, self.content.opponent[card.opponent]
        game = name_of(content, "game", card.game or opponent.games[0])
        lines = [f"{game} against {called(opponent)}"]
        lines += [f"Only {conditions_text(content, card.if_)}."] if card.if_ else []
        for label, words, gold, effects in (
            ("Win", card.prize, card.stake, card.won),
            ("Lose", card.forfeit, -card.stake, card.lost),
            ("Decline or draw", "", 0, card.declined),
        ):
            if told := stakes_text(content, words, gold, effects):
                lines.append(f"{label}: {told}.")
        lines += ["You can challenge them to it."] * card.offered
        return lines + ["It can be won again."] * card.repeat

    def face(self, card: Match) -> Face:
        return super().face(card)._replace(ink="plum")
