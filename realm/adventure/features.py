"""The features of the world. Importing one declares its effects, conditions and questions."""

from realm.adventure.approaches import feature as approaches
from realm.adventure.people import feature as people
from realm.adventure.places import feature as places
from realm.adventure.scenes import feature as scenes
from realm.adventure.settlements import feature as settlements
from realm.adventure.sieges import feature as sieges
from realm.adventure.statuses import feature as statuses
from realm.adventure.talents import feature as talents
from realm.adventure.taverns import feature as taverns
from realm.adventure.turn.feature import Feature
from realm.adventure.turn.verbs import HeroVerb
from realm.adventure.weather import feature as weather
from realm.model.content import Content, derived

FEATURES = tuple(
    module.FEATURE
    for module in (
        places,
        weather,
        statuses,
        settlements,
        talents,
        people,
        taverns,
        sieges,
        approaches,
        scenes,
    )
)


@derived
def features_in(content: Content) -> tuple[Feature, ...]:
    return tuple(feature for feature in FEATURES if feature.used(content))


@derived
def feature_verbs(content: Content) -> tuple[HeroVerb, ...]:
    return tuple(verb for feature in features_in(content) for verb in feature.verbs)
