"""People. A card tells what anybody could learn of them, and nothing that they say."""

from realm.model.people import HOME_KINDS, LEAVING, WILD, Person
from realm.prose.kinds.base import Face, Words
from realm.prose.words import count, name_of, names, series


class PersonWords(Words[Person]):
    plural, synonyms = "people", ("person", "regard", "companion", "companions", "rival")
    topic = (
        "You can `talk` to whoever is where you are, and `ask` them about anything that you have "
        "heard of. Neither takes time. People remember how you treat them and their friends, and "
        "the `journal` says where they are. A companion leaves if their regard runs out. A rival "
        "goes after the hoards and quests that you leave, and always names the day first."
    )

    def in_help(self, card: Person) -> bool:
        return False

    def _place(self, key: str) -> str:
        content = self.content
        kind = next((kind for kind in HOME_KINDS if key in content.table(kind)), None)
        if key == WILD:
            return "the wild"
        return name_of(content, kind, key) if kind else content.settings.town.name

    def text(self, card: Person) -> list[str]:
        lines = ["Rival" if card.rival else "Companion" if card.ally else "Person"]
        if card.home:
            lines.append(f"Lives at {self._place(card.home)}.")
        if card.route:
            stops = series(dict.fromkeys(map(self._place, card.route)))
            lines.append(f"Walks {count(card.pace, 'path')} a day, by {stops}.")
        if card.tags:
            lines.append(f"Known as: {series(card.tags)}.")
        if card.regard:
            lines.append(f"Regard starts at {card.regard:+}.")
        if card.wants:
            lines.append(f"Wants {card.wants}.")
        if card.friends:
            lines.append(f"A friend of {names(self.content, 'person', card.friends)}.")
        if card.ally:
            ally = name_of(self.content, "ally", card.ally)
            lines.append(f"Follows you as {ally}, until regard falls to {LEAVING}.")
        if card.rival:
            wait, notice = count(card.rival.patience, "day"), count(card.rival.warning, "day")
            lines.append(
                f"Goes after what you leave for {wait}, with at least {notice} of warning."
            )
        return lines

    def face(self, card: Person) -> Face:
        return super().face(card)._replace(ink="plum", emblem="signpost")
