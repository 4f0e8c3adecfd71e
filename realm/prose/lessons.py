"""The words round a campaign's lessons."""

# The id of the tutorial's pack, and of its campaign.
TUTORIAL = "tutorial"

COACH = "Coach: "
