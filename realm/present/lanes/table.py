"""The position, drawn: the enemy's two rows, the objectives, your two rows and your hand."""

from collections.abc import Sequence

from realm.present.lanes.hand import Held, held
from realm.present.lanes.voice import LanesVoice
from realm.present.tavern.duels import marked, ruled, side_by_side
from realm.prose.lanes import brief, gist
from realm.tavern.lanes.game import Lanes
from realm.tavern.lanes.resolver import rewarding_control
from realm.tavern.lanes.state import LANES, SLOTS, Creature
from realm.terminal.layout import Row, cells, flat
from realm.terminal.text import Drawn, Line, Screen

# Of one lane: at `LABELLED` there is room to name each slot, and at `ROOMY` to spell out counters.
WIDEST, ROOMY, LABELLED = 36, 23, 14
# Rows: a short screen leaves out empty rows and the hand, and a tall one adds creatures' text.
SHORT, TALL = 16, 32
# A hand gives the text of only the cards that can be played if it would otherwise take more than
# `HAND_ROWS`, and the whole position more than `SCENE_ROWS`.
HAND_ROWS, SCENE_ROWS = 3, 12
DEFENSIVE, OFFENSIVE = 0, 1


class Table:
    def __init__(self, voice: LanesVoice, game: Lanes, screen: Screen) -> None:
        self.voice, self.game, self.state, self.screen = voice, game, game.state, screen
        self.lane = min(WIDEST, (screen.width - 5) // LANES)
        self.gap = " " * (self.lane >= LABELLED)
        # A narrow table names each row once, in a margin.
        self.margin = 0 if self.gap else 2
        self.width = self.margin + LANES * self.lane + (LANES - 1) * (1 + len(self.gap))

    def lines(self) -> list[Line]:
        own, enemy = self.voice.seat, 1 - self.voice.seat
        lines = [
            self._heading(enemy),
            *self._row(enemy, DEFENSIVE),
            *self._row(enemy, OFFENSIVE),
            self._centre(),
            *self._row(own, OFFENSIVE),
            *self._row(own, DEFENSIVE),
            self._heading(own),
        ]
        if self.state.winner is None and self.screen.height >= SHORT:
            lines += self._hand(max(HAND_ROWS, SCENE_ROWS - len(lines)))
        return lines

    def _heading(self, seat: int) -> Line:
        state, side, own = self.state, self.state.sides[seat], seat == self.voice.seat
        acting = seat == state.active and state.winner is None
        counters = {
            "life": ("bad" if 4 * side.life <= self.game.rules.life else "title", side.life),
            "barrier": ("title" if side.barrier else "dim", side.barrier),
            "energy": ("move" if acting else "dim", side.energy if acting else side.max_energy),
            "ritual": ("gold" if side.ritual else "dim", side.ritual),
            "hand": ("dim", len(side.hand)),
            "deck": ("dim" if side.deck else "bad", len(side.deck)),
        }
        if own:
            del counters["hand"]
        if not self.gap:
            # The bottom bar has the energy.
            del counters["energy"]
        name, style = self.voice.player(seat), "hero" if own else "foe"
        row: Row = [(style, name if self.gap else "You" if own else "Foe")]
        for word, (colour, number) in counters.items():
            short = word if len(word) <= 4 else word[:3]
            text = f"  {word} {number}" if self.lane >= ROOMY else f" {number} {short}"
            if cells(flat(row) + text) <= self.width:
                row.append((colour, text))
        phase = "battle" if state.battle else f"turn {(state.turn + 1) // 2}"
        return ruled([*row, ("", " ")], [("title", f" {phase}" * acting)], self.width, self.screen)

    def _row(self, seat: int, row: int) -> list[Line]:
        slots = range(row, len(SLOTS), 2)
        side = self.state.sides[seat]
        if self.screen.height < SHORT and not any(side.slots[slot] for slot in slots):
            return []
        columns = [self._cell(seat, slot, side.slots[slot]) for slot in slots]
        lines = side_by_side(columns, self.lane, self.screen, self.gap)
        return [
            Drawn([("dim", ("" if n else SLOTS[row][0]).ljust(2)[: self.margin]), *line.spans])
            for n, line in enumerate(lines)
        ]

    def _cell(self, seat: int, slot: int, creature: Creature | None) -> list[Row]:
        label = f"{SLOTS[slot]} " if self.gap else ""
        if creature is None:
            return [[("dim", label)]]
        card, own = self.game.content.lanes_card[creature.card], seat == self.voice.seat
        ready = own and seat == self.state.active and f"attack {SLOTS[slot]}" in self.game.legal()
        head = [
            ("move" if ready else "dim", label),
            ("title", f"{creature.attack}/"),
            ("warn" if creature.health < creature.full_health else "title", f"{creature.health} "),
            ("hero" if own else "foe", card.name),
        ]
        lasting = [effect for effect in card.effects if effect.when != "play"]
        text: list[Row] = []
        if lasting and self.screen.height >= TALL:
            text = [[("dim", " " * len(label) + brief(lasting, timed=True))]]
        elif lasting:
            head.append(("gold", "*"))
        fresh = creature.entered == self.state.turn
        keywords = " ".join(word for word in creature.keywords if word != "haste" or fresh)
        if not keywords:
            return [head, *text]
        if cells(f"{flat(head)} {keywords}") <= self.lane:
            return [[*head, ("gold", f" {keywords}")], *text]
        return [head, [("gold", " " * len(label) + keywords)], *text]

    def _centre(self) -> Line:
        rule, cross = ("─", "┼") if self.screen.unicode else ("-", "+")
        spans: Row = [("dim", rule * self.margin)]
        for lane in range(LANES):
            room = self.lane + len(self.gap) * (lane > 0)
            title = marked(self._objective(lane, room), room, self.screen)
            spare = room - cells(flat(title))
            if spare >= 2:
                title, spare = [("", " "), *title, ("", " ")], spare - 2
            left = spare // 2
            spans += [("dim", rule * left), *title, ("dim", rule * (spare - left)), ("dim", cross)]
        return Drawn(spans[:-1])

    def _objective(self, lane: int, room: int) -> Row:
        """Its name with who holds it, or else what it is worth, if there is room."""
        state, key = self.state, self.state.objectives[lane]
        if key is None:
            return [("dim", f"lane {lane + 1}")]
        objective, holder = self.game.content.lanes_objective[key], state.controller(lane)
        effects = objective.effects
        style, note = "gold", ", ".join(map(gist, effects))
        if any(effect.tension for effect in effects):
            note = f"tension {state.tension}/{self.game.rules.tension}"
        if holder is not None and key in rewarding_control(self.game.content):
            style, note = "hero" if holder == self.voice.seat else "foe", self.voice.owner(holder)
        name, short = objective.name, objective.name.split()[-1]
        forms = (f"{name}: {note}", f"{short}: {note}", name)
        return [(style, next((form for form in forms if cells(form) <= room), short))]

    def _hand(self, room: int) -> Sequence[Line]:
        hand = held(self.game, self.voice.seat)
        if not hand:
            return [[("dim", "Your hand is empty.")]]
        if not self.gap:
            return [[span for it in hand for span in (*_card(it, False)[:2], ("dim", ", "))][:-1]]
        entries = [_card(it, True) for it in hand]
        if self.screen.height >= TALL:
            return entries
        rows = _paired(entries, self.width)
        if len(rows) > room:
            rows = _paired([_card(it, it.playable) for it in hand], self.width)
        return rows


def _card(held: Held, with_text: bool) -> Row:
    card = held.card
    cost = f"({card.cost}+{card.ritual}R) " if card.ritual else f"({card.cost}) "
    facts = " ".join([f" {card.attack}/{card.health}", *card.keywords]) if card.health else ""
    text = ""
    if card.effects and with_text:
        text = f"{',' if card.health else ':'} {brief(card.effects, timed=bool(card.health))}"
    elif card.effects:
        text = "*"
    styles = ("title", "move", "") if held.playable else ("dim",) * 3
    return list(zip(styles, (cost, held.name(), facts + text), strict=True))


def _paired(entries: list[Row], width: int) -> list[Row]:
    """Two to a row where both fit, so that none is cut."""
    rows: list[Row] = []
    single: list[Row] = []
    for entry in entries:
        for row in single:
            used = cells(flat(row))
            start = max(width // 2, used + 2)
            if start + cells(flat(entry)) <= width:
                single.remove(row)
                row += [("", " " * (start - used)), *entry]
                break
        else:
            rows.append(entry)
            single.append(entry)
    return rows
