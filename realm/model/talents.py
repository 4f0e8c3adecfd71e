"""What makes each hero their own: resources, actions, backgrounds and traits."""


class TalentKinds:
    """What makes each hero their own: resources, actions, backgrounds and traits."""
