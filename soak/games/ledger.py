"""Every coin and item that an adventure gains or loses is told in an event."""

from collections import Counter
from collections.abc import Sequence

from realm.adventure.events import Changed, Gained, Loot, Lost, Paid, Sold, Used
from realm.adventure.game import Adventure
from realm.adventure.statuses.events import Marred
from realm.combat.events import TrickPlayed
from realm.core.events import Event
from soak.trials import expect


class Ledger:
    def __init__(self, game: Adventure) -> None:
        # Uses that have not used an item up. Those of a fight do so when it ends.
        self._uses = Counter[str]()
        self._gold, self._items = game.state.tally["gold"], _carried(game)

    def undo(self) -> None:
        self._gold, self._items, self._uses = self._before

    def check(self, game: Adventure, events: Sequence[Event]) -> None:
        self._before = self._gold, self._items.copy(), self._uses.copy()
        for event in events:
            self._enter(event)
        gold, items = game.state.tally["gold"], _carried(game)
        expect(gold == self._gold, f"there is {gold} gold, and the events give {self._gold}")
        self._items.subtract(items)
        for item, missing in self._items.items():
            expect(missing >= 0, f"{item} was gained untold")
            uses = 0 if game.content.item[item].recharge else self._uses[item]
            expect(missing <= uses, f"{item} was lost untold")
            self._uses[item] -= missing
        great = [item for item, n in items.items() if n > 1 and game.content.item[item].great]
        expect(not great, f"a great treasure is doubled: {great}")
        self._items = items

    def _enter(self, event: Event) -> None:
        match event:
            case Changed(what="gold"):
                self._gold += event.amount
            case Paid():
                self._gold -= event.gold
            case Sold():
                self._gold += event.gold
                self._items[event.item] -= 1
            case Gained(kind="item"):
                self._items[event.card] += 1
            case Loot():
                self._items[event.item] += 1
            case Lost(kind="item"):
                self._items[event.card] -= 1
            case Marred(broken=True):
                self._items[event.item] -= 1
            case Used(kind="item") | TrickPlayed(verb="use"):
                self._uses[event.card] += 1


def _carried(game: Adventure) -> Counter[str]:
    return Counter(item for hero in game.state.heroes for item in hero.items())
