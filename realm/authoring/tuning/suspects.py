"""Which numbers to try, from the packs' fields and from what the games showed."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from math import ceil
from statistics import median_low

from realm.authoring.tuning.knobs import Address, Knob, ladder, value_at
from realm.authoring.tuning.samples import Sample
from realm.model.content import Content
from realm.model.encounters import Choice
from realm.model.rules import AnyOf, Condition, Conditions, Effect, leaves, options
from realm.prose.words import count, possessive
from realm.storage.codec import stored

# Effects whose size is a price or a harm, and those whose size is a gain.
_COSTS = ("pay", "spend", "wound")
_GAINS = ("gold", "heal")
_OFFERS = ("scene", "traveller", "site")
_LISTS = ("do", "then", "else_", "reward")


def suspects(
    content: Content, campaign: str, samples: Sequence[Sample], easier: bool
) -> list[Knob]:
    """The likeliest first, but with each sort of number given a turn before any has many."""
    case = _Case(content, campaign, samples, easier)
    ranked: list[tuple[float, Knob]] = []
    sorts = (
        case.monsters,
        case.heroes,
        case.days,
        case.goals,
        case.choices,
        case.approaches,
        case.lots,
    )
    for sort in sorts:
        knobs = sorted((knob for knob in sort() if knob.steps), key=lambda knob: -knob.suspicion)
        ranked += [(knob.suspicion * 0.88**place, knob) for place, knob in enumerate(knobs)]
    unique: dict[object, Knob] = {}
    for _, knob in sorted(ranked, key=lambda pair: -pair[0]):
        unique.setdefault((knob.addresses, knob.steps[0] > 0), knob)
    return list(unique.values())


def _comparisons(address: Address, clauses: Conditions) -> Iterator[tuple[Address, Condition]]:
    for index, clause in enumerate(clauses):
        for at, option in enumerate(options(clause)):
            inner = ("options", at) if isinstance(clause, AnyOf) else ()
            if option.op not in ("", "="):
                yield (*address, index, *inner, "amount"), option


class _Case:
    """To make a game easier, the evidence is in the games lost; to make it harder, in all."""

    def __init__(
        self, content: Content, campaign: str, samples: Sequence[Sample], easier: bool
    ) -> None:
        self.content, self.campaign = content, content.campaign[campaign]
        self.samples, self.easier = samples, easier
        self.lost = [sample for sample in samples if not sample.won]
        self.seen = Counter(key for sample in samples for key in sample.census)
        self.deaths = self._of_losses(lambda sample: sample.cause == "death")
        self.fights = any(what == "fought" for what, _ in self.seen)

    def _of_losses(self, test: Callable[[Sample], object]) -> float:
        return sum(bool(test(sample)) for sample in self.lost) / max(1, len(self.lost))

    def _games(self, share: float) -> str:
        """A share of the games lost, in words."""
        return f"{round(share * len(self.lost))} of {count(len(self.samples), 'game')}"

    def _met(self, what: str, key: str) -> tuple[float, str]:
        games = len(self.samples)
        return self.seen[what, key] / games, f"{self.seen[what, key]} of {count(games, 'game')}"

    def _knob(
        self,
        name: str,
        addresses: Sequence[Address],
        helps: bool,
        suspicion: float,
        why: str,
        *,
        least: int = 1,
        most: int = 9999,
        times: int = 5,
        soft: float = 0.5,
    ) -> Knob:
        """`helps` is whether more of it is good for the player."""
        olds = tuple(value_at(self.content, address) for address in addresses)
        old = max(olds)
        if helps == self.easier:
            end = max(old, min(most, abs(old) * times + int(4 * soft)))
        else:
            end = min(old, least)
        return Knob(name, tuple(addresses), olds, ladder(old, end), min(1, suspicion), why, soft)

    def monsters(self) -> Iterator[Knob]:
        fought = [m for key, m in self.content.monster.items() if self.seen["fought", key]]
        threat = {m.id: self._met("fought", m.id)[0] * m.danger**2 for m in fought}
        for monster in fought:
            key = monster.id
            kills = self._of_losses(lambda sample: ("killer", key) in sample.census)  # noqa: B023
            blame = threat[key] / max(threat.values())
            why = f"The bot fought it in {self._met('fought', key)[1]}."
            if blame == 1 and fought[1:]:
                why += " For its danger and how often it comes, no foe counts for more."
            if kills and self.easier:
                why = f"It killed a hero in {self._games(kills)}."
            if self.easier:
                suspicion = 0.15 + 0.3 * blame + kills
            else:
                suspicion = 0.25 + 0.65 * blame + 0.3 * kills
            whose = possessive(monster.name)
            at = ("monster", key)
            yield self._knob(f"{whose} hit points", [(*at, "hp")], False, suspicion, why)
            if monster.attacks and monster.damage:
                yield self._knob(f"{whose} damage", [(*at, "damage")], False, suspicion * 0.95, why)
            if monster.armor:
                name = f"{whose} armor"
                yield self._knob(name, [(*at, "armor")], False, suspicion * 0.7, why, least=0)
            yield from self._sizes(f"for slaying {monster.name}", at, 0.6 * blame, why)
            if monster.copies and self.seen["dealt", key]:
                name = f"the copies of {monster.name} in the deck"
                yield self._knob(name, [(*at, "copies")], False, suspicion * 0.7, why, most=1000)

    def heroes(self) -> Iterator[Knob]:
        played = sorted({hero for sample in self.samples for hero in sample.heroes.split("+")})
        suspicion = 0.2 + 0.6 * self.deaths if self.easier else 0.6 if self.fights else 0.25
        why = f"A hero died in {self._games(self.deaths)}."
        if not self.deaths:
            why = f"No hero died in {count(len(self.samples), 'game')}."
        if not self.easier:
            why += " With fewer, a hero must rest more and can dare less."
        if played[1:]:
            yield self._health("every hero's hit points", played, suspicion, why)
        overall = 1 - len(self.lost) / len(self.samples)
        for hero in played:
            own = [sample.won for sample in self.samples if hero in sample.heroes.split("+")]
            name, stray = self.content.hero[hero].name, overall - sum(own) / len(own)
            # Among several, only a change that evens them out.
            if not played[1:] or (stray > 0.1 if self.easier else stray < -0.1):
                told = f"{name} won {sum(own)} of {count(len(own), 'game')}." if played[1:] else why
                label, share = f"{possessive(name)} hit points", 0.7 if played[1:] else 1
                yield self._health(label, [hero], suspicion * share, told)
        short = self._of_losses(lambda s: any(c.word == "gold" for c in leaves(s.missed)))
        why = "It sets what the heroes can afford early on."
        if short:
            why = f"The heroes ended short of gold in {self._games(short)}."
        purse = [("settings", "adventure", "gold")]
        yield self._knob("the starting gold", purse, True, 0.35 + short / 3, why, least=0, soft=5)

    def _health(self, name: str, heroes: Sequence[str], suspicion: float, why: str) -> Knob:
        """Past a third or three times, it would be another hero."""
        least = ceil(max(self.content.hero[hero].hp for hero in heroes) / 3)
        addresses = [("hero", hero, "hp") for hero in heroes]
        return self._knob(name, addresses, True, suspicion, why, least=least, times=3)

    def days(self) -> Iterator[Knob]:
        chapters, ends = self.campaign.chapters, [s.day for s in self.samples if s.won]
        pace = f"There is time to spare: half of the wins came by day {median_low(ends or [0])}."
        during = " in that chapter" if chapters[1:] else ""
        for index, chapter in enumerate(chapters):
            if chapter.days is None:
                continue
            late = self._of_losses(lambda s: s.cause == "time" and s.chapter == index)  # noqa: B023
            why = f"Time ran out{during} in {self._games(late)}." if late and self.easier else pace
            if late or not self.easier:
                name = f'the days of "{chapter.name}"' if chapters[1:] else "the day limit"
                at = ("campaign", self.campaign.id, "chapters", index, "days")
                suspicion = 0.3 + 0.7 * late if self.easier else 0.7 + 0.2 * late
                yield self._knob(name, [at], True, suspicion, why, times=3)
        late = self._of_losses(lambda sample: sample.cause == "time")
        if any(chapter.days for chapter in chapters) and (late or not self.easier):
            why = f"Time ran out in {self._games(late)}." if self.easier else pace
            turns = [("settings", "adventure", "turns_per_day")]
            yield self._knob("the turns in a day", turns, True, 0.25, why, least=2, times=1, soft=1)

    def _threshold(self, where: str, at: Address, asked: Condition, blame: float, why: str) -> Knob:
        helps = (asked.op[0] == "<") != asked.negated
        name = f"{where} `{stored(asked)}`"
        least = 1 if asked.op in (">=", "<") else 0
        least = least if asked.amount >= least else 3 * asked.amount - 2
        return self._knob(name, [at], helps, blame, why, least=least, times=3)

    def _missed(self, test: Callable[[Condition], bool]) -> tuple[float, str]:
        share = self._of_losses(lambda sample: any(map(test, leaves(sample.missed))))
        if share:
            return 0.4 + 0.6 * share, f"That goal was missed in {self._games(share)}."
        return 0.0 if self.easier else 0.75, "No game was lost for want of that goal."

    def goals(self) -> Iterator[Knob]:
        top: Address = ("campaign", self.campaign.id)
        lists = [
            ((*top, "chapters", at, "goals"), c.goals)
            for at, c in enumerate(self.campaign.chapters)
        ]
        foes = {key for c in self.campaign.chapters if c.milestones for key in c.nemeses}
        steps = [each for each in self.content.milestone.values() if each.nemesis in foes]
        lists += [(("milestone", each.id, "if_"), each.if_) for each in steps]
        for address, goals in lists:
            # A milestone is in only the games that draw its nemesis.
            share = 1 if address[0] == "campaign" or self.easier else 1 / len(foes)
            for at, goal in _comparisons(address, goals):
                blame, why = self._missed(goal.__eq__)
                if blame:
                    yield self._threshold("the goal", at, goal, blame * share, why)
            for goal in leaves(goals):
                quest = self.content.quest.get(goal.ref) if goal.word == "done" else None
                blame, why = self._missed(goal.__eq__)
                if quest and blame:
                    yield from self._quest(quest.id, blame * share, why)
        for word, points in self.campaign.split.items():
            blame, why = self._missed(lambda goal: goal.word == word)  # noqa: B023
            if points and blame:
                name = f"the {word} that a point of the goals asks for"
                yield self._knob(name, [(*top, "rates", word)], False, blame, why, times=3)

    def _quest(self, key: str, blame: float, why: str) -> Iterator[Knob]:
        quest, at = self.content.quest[key], ("quest", key)
        if quest.task == "cull":
            yield self._knob(f'the kills for "{quest.name}"', [(*at, "count")], False, blame, why)
        elif not quest.at:
            name = f'the regions out to "{quest.name}"'
            yield self._knob(name, [(*at, "ring")], False, blame * 0.7, why, most=12, times=1)
        if quest.days:
            yield self._knob(
                f'the days for "{quest.name}"', [(*at, "days")], True, blame * 0.9, why
            )

    @cached_property
    def fateful(self) -> set[str]:
        """What the conditions of an ending of the game name. More of it may help or hurt."""
        gates = [
            (*scene.if_, *getattr(part, "if_", ()))
            for scene in self.content.scene.values()
            for part in (scene, *scene.choices.values())
            if any(e.verb == "ending" for key in _LISTS for e in getattr(part, key, ()))
        ]
        loses = any(not ending.won for ending in self.content.ending.values())
        decides = loses or not self.campaign.chapters
        return {each.ref for gate in gates for each in leaves(gate)} if decides else set()

    def _bearing(self, effects: Sequence[Effect]) -> float:
        """How directly these effects decide a game."""
        goals = leaves(goal for chapter in self.campaign.chapters for goal in chapter.goals)
        wanted = {word for goal in goals for word in (goal.ref or goal.word,)} | {
            *self.campaign.split
        }
        if any(effect.verb == "ending" for effect in effects):
            return 1
        return 0.8 if any((effect.ref or effect.verb) in wanted for effect in effects) else 0

    def _sizes(self, where: str, at: Address, blame: float, why: str) -> Iterator[Knob]:
        holder = value_at(self.content, at)
        for key in _LISTS:
            for index, effect in enumerate(getattr(holder, key, ())):
                if effect.amount <= 0 or effect.scale:
                    continue
                name, address = f"`{stored(effect)}` {where}", [(*at, key, index, "amount")]
                bearing = self._bearing([effect])
                if effect.verb in _COSTS:
                    deadly = self.deaths if effect.verb == "wound" else 0
                    yield self._knob(name, address, False, blame * (1 + deadly / 2), why, soft=2)
                elif effect.verb in _GAINS or bearing:
                    yield self._knob(name, address, True, blame * (0.6 + bearing / 2), why, soft=2)
                elif effect.verb == "count" and effect.ref in self.fateful:
                    for helps in (True, False):
                        yield self._knob(name, address, helps, blame * 0.6, why)

    def choices(self) -> Iterator[Knob]:
        for kind in _OFFERS:
            for key, card in getattr(self.content, kind).items():
                met, games = self._met("met", key)
                if met:
                    why = f"It came up in {games}."
                    yield from self._sizes(f'in "{card.name}"', (kind, key), 0.35 * met, why)
                    for word, choice in card.choices.items():
                        where = f'`{word}` in "{card.name}"'
                        yield from self._choice(where, (kind, key, "choices", word), choice)
        for key, trap in self.content.trap.items():
            met, games = self._met("met", key)
            if met:
                why = f"It came up in {games}."
                yield from self._sizes(f'in "{trap.name}"', ("trap", key), 0.4 * met, why)

    def _choice(self, where: str, at: Address, choice: Choice) -> Iterator[Knob]:
        key = f"{at[1]}.{at[3]}"
        taken, games = self._met("choice", key)
        why, bearing = (
            f"The bot chose it in {games}.",
            self._bearing(choice.do + choice.then + choice.else_),
        )
        if not (taken or self.easier):
            return
        # A choice that is never taken may be the very one that is priced out of reach.
        often = taken or 0.8 * self._met("met", str(at[1]))[0] * max(0.3, bearing)
        blame = often * (0.45 + 0.55 * bearing)
        if 0 < choice.chance < 100:
            name, odds = f"the chance of {where}", [(*at, "chance")]
            unlucky = self._ends(choice.then, won=False) or self._ends(choice.else_, won=True)
            yield self._knob(name, odds, not unlucky, blame, why, most=99, times=99, soft=20)
        yield from self._sizes(f"for {where}", at, blame * 0.9, why)
        for address, asked in _comparisons((*at, "if_"), choice.if_):
            yield self._threshold(f"what {where} asks in", address, asked, blame * 0.85, why)

    def _ends(self, effects: Sequence[Effect], won: bool) -> bool:
        endings = self.content.ending
        return any(
            e.verb == "ending" and e.ref in endings and endings[e.ref].won == won for e in effects
        )

    def approaches(self) -> Iterator[Knob]:
        for key, approach in self.content.approach.items():
            tried, games = self._met("tried", key)
            at, why = ("approach", key), f"The bot tried it in {games}."
            blame = 0.7 * tried
            if tried and approach.chance < 100:
                name, odds = f'the chance of "{approach.name}"', [(*at, "chance")]
                yield self._knob(name, odds, True, blame, why, most=99, times=99, soft=20)
            if tried and approach.price:
                name = f'the price of "{approach.name}"'
                yield self._knob(name, [(*at, "price")], False, blame * 0.9, why)

    def lots(self) -> Iterator[Knob]:
        """Odds whose bearing no field tells, so they are tried both ways. They make fine knobs."""
        found: list[tuple[str, Address, float, str]] = []
        for key, roll in self.content.roll.items():
            for index, result in enumerate(roll.results):
                name = f'the weight of result {index + 1} of "{roll.name}"'
                at: Address = ("roll", key, "results", index, "weight")
                blame = 0.1 + 0.7 * self._bearing(result.do)
                found.append((name, at, blame, "It sets how often that comes of the roll."))
        why = "It sets how often that weather comes."
        for key, season in self.content.season.items():
            for word in season.weather:
                weather = self.content.weather[word]
                name = f"the weight of {weather.name} in {season.name}"
                if weather.rules or weather.closes:
                    blame = 0.3 / len(self.content.season)
                    found.append((name, ("season", key, "weather", word), blame, why))
        for name, at, blame, why in found:
            for helps in (True, False):
                yield self._knob(name, [at], helps, blame, why, times=8)
        for key, scene in self.content.scene.items():
            met, games = self._met("scene", key)
            blame = (0.2 + 0.6 * self._bearing(scene.do)) * max(met, 0.3)
            for helps in (True, False) if met and scene.chance < 100 else ():
                name, why = f'the chance of "{scene.name}"', f"It came up in {games}."
                odds = [("scene", key, "chance")]
                yield self._knob(name, odds, helps, blame, why, most=100, times=99, soft=20)
