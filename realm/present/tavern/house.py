"""What every tavern game says of its house rules."""

from collections.abc import Sequence
from typing import Any, TypeVar

from realm.model.content import Content
from realm.present.blocks import Block, prose
from realm.present.presenter import Presenter
from realm.present.text import Text, headed, styled
from realm.prose.house import house_text
from realm.tavern.variants import TavernGame

T = TypeVar("T", bound=TavernGame[Any])


def in_force(game: TavernGame[Any]) -> list[Text]:
    """The house rules of this game in a paragraph, unless it is played as written."""
    rules = house_text(game.content, game.name) if game.state.variant == "house" else []
    return [headed("House rules", " ".join(rules))] if rules else []


def badge(game: TavernGame[Any]) -> list[Text]:
    return ["house rules"] * len(in_force(game))


def house_page(content: Content, game: str) -> list[Block]:
    rules = house_text(content, game) or ["The house plays this game as it is written."]
    where = "They hold in the adventure's taverns, and with --variant house."
    return prose([*rules, styled("dim", f"These are the house rules. {where}")])


class TavernPresenter(Presenter[T]):
    def recap(self, game: T) -> Sequence[Block]:
        return prose(in_force(game))
