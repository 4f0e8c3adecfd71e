"""What a save holds of the sky and the calendar. All is empty in packs that have neither."""

from realm.core.cloning import Cloneable
from realm.core.records import define


@define
class WeatherState(Cloneable):
    today: str = ""
    # Tomorrow's, and the next day's.
    ahead: tuple[str, ...] = ()
    season: str = ""
    # The day of the game on which the season began.
    since: int = 1
