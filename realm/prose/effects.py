"""Effects as short phrases."""

import re
from collections.abc import Iterable

from realm.model.characters import STATS
from realm.model.content import ENCOUNTER_KINDS, Content, encounters
from realm.model.rules import Condition, Effect, Effects, Scale, scale_of
from realm.model.scenes import Roll
from realm.model.settlements import TOWN
from realm.model.taverns import Match, Opponent
from realm.model.vocabulary import EFFECTS, TESTS
from realm.model.vocabulary.effects import EffectTerm
from realm.model.vocabulary.scenes import UNTOLD_EFFECT, is_secret
from realm.prose.conditions import conditions_text
from realm.prose.fortunes import fortune_gist
from realm.prose.words import kind_of, name_of

_SHARES = {"heal": "heal {n}% of your hit points", "wound": "lose {n}% of your hit points"}
# One that has been named already.
_AGAIN = {"a foe": "it", "every foe": "them", "a friend": "them"}
_PICKED = re.compile("a random |the (weak|strong)est ")
# As sizes, the conditions whose own words would not do.
_MEASURES = {
    "count": "{}", "standing": "standing with {}", "regard": "regard of {}", "doses": "times {}",
    "leads": "{} following", "allies": "hirelings", "worn": "armor worn", "armored": "armor",
    "health": "hit points left", "hp_left": "hit points left", "full_hp": "hit points",
    "caused": "wounds caused", "friends": "companions standing", "foes": "foes standing",
    "corpses": "fallen", "marred": "damage to gear", "ring": "regions out",
    "seized": "regions held", "freed": "regions won back",
}  # fmt: skip


def effect_text(
    content: Content, effect: Effect, context: str, whom: str = "", more: Effects = ()
) -> str:
    """`whom` is who a `fight` effect reaches, if not the card's own holder. `more` add to it."""
    if _loses_the_game(content, effect):
        return "this ends the game, as a loss"
    if _ending_of(content, effect):
        effect = Effect("ending")
    elif is_secret(content, effect):
        return UNTOLD_EFFECT
    elif effect.verb == "roll":
        return f"by lot ({'; '.join(results_text(content, content.roll[effect.ref]))})"
    elif effect.verb == "play":
        return match_gist(content, content.match[effect.ref])
    term = EFFECTS[context][effect.verb]
    wording = term.says
    if effect.scale == "%":
        wording = _SHARES[effect.verb] if context == "world" else getattr(term, "share", wording)
    size, below = _sum(content, (effect, *more)) if more else _size(content, effect)
    if effect.verb == "boon" and context == "world" and content.boon[effect.ref].curse:
        wording = "suffer the curse {name}"
    town = content.settings.town.name
    if effect.verb == "fortune" and (place := content.fortune[effect.ref].of) != TOWN:
        town = name_of(content, "settlement", place)
    text = (wording if isinstance(wording, str) else wording[below]).format(
        n=size,
        signed=("-" if below else "+") + size,
        s="" if size == "1" else "s",
        ies="y" if size == "1" else "ies",
        name=_name(content, term, effect),
        whom=whom or "itself",
        for_whom=whom and f" for {whom}",
        town=town,
        stake=content.settings.town.stake,
    )
    return re.sub(r"\b(first|next) 1 ", r"\1 ", text)


def effects_text(
    content: Content, effects: Iterable[Effect], context: str = "world", whom: str = ""
) -> str:
    """The story's own bookkeeping is left out, unless there is nothing else to say."""
    effects = tuple(effects)
    told = tangible(content, effects) or effects[:1]
    again = "it" if _PICKED.match(whom) else _AGAIN.get(whom, whom)
    runs: list[list[Effect]] = []
    for effect in told:
        if context == "fight" and runs and _is_wound(effect) and _is_wound(runs[-1][-1]):
            runs[-1].append(effect)
        else:
            runs.append([effect])
    return ", ".join(
        effect_text(content, first, context, again if at else whom, tuple(more))
        for at, (first, *more) in enumerate(runs)
    )


def _is_wound(effect: Effect) -> bool:
    """A size has one measure at most, so a card with two is written as two of these."""
    return effect.verb == "wound" and effect.amount >= 0 and effect.scale in ("", "level", *STATS)


def _sum(content: Content, effects: Effects) -> tuple[str, bool]:
    terms = [_measured(content, scale_of(each.scale)) for each in effects if each.scale]
    number = sum(each.amount for each in effects)
    terms += [str(number)] if number or not terms else []
    return f"({'+'.join(terms)})" if terms[1:] else terms[0], False


def stakes_text(content: Content, words: str, gold: int, effects: Iterable[Effect]) -> str:
    """One side of a wager. Whatever leads on from it is only named, since that may lead back."""
    parts = [words] if words else []
    parts += [f"{gold:+} gold"] if gold else []
    for effect in tangible(content, effects):
        if effect.verb in ("play", "roll"):
            parts.append(name_of(content, EFFECTS["world"][effect.verb].ref, effect.ref))
        else:
            parts.append(effect_text(content, effect, "world"))
    return ", ".join(parts)


def called(opponent: Opponent) -> str:
    """Their name within a sentence: `The troll` is `the troll`."""
    article, space, rest = opponent.name.partition(" ")
    return f"{article.lower()} {rest}" if space and article in ("The", "A", "An") else opponent.name


def match_gist(content: Content, match: Match) -> str:
    opponent = content.opponent[match.opponent]
    game = name_of(content, "game", match.game or opponent.games[0])
    sides = {
        "win:": stakes_text(content, match.prize, match.stake, match.won),
        "else": stakes_text(content, match.forfeit, -match.stake, match.lost),
    }
    stakes = "; ".join(f"{side} {text}" for side, text in sides.items() if text)
    return f"play {called(opponent)} at {game}" + f" ({stakes})" * bool(stakes)


def tangible(content: Content, effects: Iterable[Effect]) -> tuple[Effect, ...]:
    """Those that the player may be told of."""
    return tuple(e for e in effects if not is_secret(content, e) or _ending_of(content, e))


def _loses_the_game(content: Content, effect: Effect) -> bool:
    reached = _ending_of(content, effect)
    return bool(reached and reached.ref in content.ending and not content.ending[reached.ref].won)


def _ending_of(content: Content, effect: Effect) -> Effect | None:
    """The ending that it is, or that its scenes come to with no choice on the way."""
    waiting, seen = [effect], set()
    while waiting:
        if (each := waiting.pop()).verb == "ending":
            return each
        if each.verb == "scene" and each.ref not in seen:
            seen.add(each.ref)
            scene = content.scene[each.ref]
            waiting += [e for e in scene.do if e.verb == "ending" or not scene.choices]
    return None


def results_text(content: Content, roll: Roll) -> list[str]:
    """Each with its odds, or its weight where the lot varies. A roll within it is only named."""
    total, varies = sum(r.weight for r in roll.results), any(r.if_ for r in roll.results)
    lines = []
    for result in roll.results:
        odds = f"weight {result.weight}" if varies else f"{result.weight} in {total}"
        only = f" {conditions_text(content, result.if_)}" if result.if_ else ""
        told = [
            content.roll[e.ref].name if e.verb == "roll" else effect_text(content, e, "world")
            for e in tangible(content, result.do)
        ]
        lines.append(f"{odds}{only}: {', '.join(told) or 'nothing'}")
    return lines


def cards_called(content: Content, word: str) -> str:
    """The encounter cards that go by an id, a kind or a tag."""
    if word == "scene" or word in content.scene:
        return "strange happenings"
    if word in encounters(content):
        return name_of(content, "encounter", word)
    return f"{word}s" if word in ENCOUNTER_KINDS else kind_of(word)


def _name(content: Content, term: EffectTerm, effect: Effect) -> str:
    if effect.verb in ("lure", "repel"):
        return cards_called(content, effect.ref)
    kinds = (kind for kind in term.among if effect.ref in getattr(content, kind, ()))
    if effect.verb == "fortune":
        fortune = content.fortune[effect.ref]
        return fortune_gist(content, fortune) or fortune.name
    if effect.verb == "knack" and effect.ref in STATS:
        return f"whatever takes {effect.ref.capitalize()}"
    return name_of(content, next(kinds, term.ref), effect.ref)


def _size(content: Content, effect: Effect) -> tuple[str, bool]:
    """The amount without its sign, and whether it is below zero."""
    if effect.scale in ("", "%"):
        return str(abs(effect.amount)), effect.amount < 0
    scale = scale_of(effect.scale)
    # With a number to take it from, as in `4-strength`, the whole is taken to be above zero.
    taken = scale.times < 0 < effect.amount
    below = scale.times < 0 and not taken
    if is_secret(content, Condition(scale.word, scale.ref)):
        return "some", below
    text = _measured(content, scale)
    text += f" x{abs(scale.times)}" * (abs(scale.times) > 1) + f"/{scale.over}" * (scale.over > 1)
    if taken:
        return f"({effect.amount} less {text})", False
    extra = -effect.amount if below else effect.amount
    plain = abs(scale.times) == scale.over == 1 and not extra
    return text if plain else f"({text}{f'{extra:+}' if extra else ''})", below


def _measured(content: Content, scale: Scale) -> str:
    if scale.word in (*STATS, "X", "level"):
        return "level" if scale.word == "level" else scale.word.capitalize()
    name = name_of(content, TESTS[scale.word].ref, scale.ref)
    return f"[{_MEASURES.get(scale.word, scale.word.replace('_', ' ')).format(name)}]"
