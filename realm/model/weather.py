"""Weather and seasons."""


class WeatherKinds:
    """Weather and seasons."""
