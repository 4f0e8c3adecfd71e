"""The terms for seeing ahead, leaping, sheltering and moving monsters about the map."""

from realm.model.vocabulary.effects import EFFECTS, EffectTerm

EFFECTS["world"] |= {
    "scry": EffectTerm(
        "see what waits within {n} step{s}",
        "Those clearings are dealt now, face up, and each keeps its cards until a hero meets them.",
        number=True, most=3,
    ),
    "leap": EffectTerm(
        "leap to a clearing within {n} step{s}",
        "The player picks one on the map. Nothing on the way is met.", number=True, most=20,
    ),
    "shelter": EffectTerm(
        "this clearing is safe for {n} turn{s}",
        "This turn is the first. It does nothing where monsters prowl.", number=True, most=100,
    ),
    "lull": EffectTerm(
        "nothing that prowls moves for {n} night{s}", "Anywhere on the map.", number=True, most=20
    ),
    "drive": EffectTerm(
        ("drive all that prowls within {n} step{s} as far again",
         "draw all that prowls within {n} step{s} to this clearing"),
        "They stay on the map. Below zero, it draws them here.", number=True, signed=True, most=20,
    ),
}  # fmt: skip
