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
from realm.adventure.turn.feature import Steps
from realm.adventure.weather import feature as weather
from realm.model.content import Content, derived

FEATURES = (
    places.FEATURE,
    weather.FEATURE,
    statuses.FEATURE,
    *settlements.FEATURES,
    *talents.FEATURES,
    people.FEATURE,
    taverns.FEATURE,
    sieges.FEATURE,
    approaches.FEATURE,
    scenes.FEATURE,
)


@derived
def steps_in(content: Content) -> Steps:
    return Steps(tuple(feature for feature in FEATURES if feature.used(content)))
