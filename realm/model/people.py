"""People, companions and the rival."""


class PeopleKinds:
    """People, companions and the rival."""
