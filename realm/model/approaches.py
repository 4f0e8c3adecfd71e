"""Getting past foes without a fight."""


class ApproachKinds:
    """Getting past foes without a fight."""
