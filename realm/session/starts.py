"""What a new game starts from, whichever front end starts it."""

import os

# Any seed would do: the pack's conditions, not the shuffle, settle what each chapter deals.
TUTORIAL_SEED = 1


def fresh_seed() -> int:
    """Short enough to read out to a friend."""
    return int.from_bytes(os.urandom(4))


def daily_seed() -> int:
    """Today's date in UTC, as in 20310517."""
    from datetime import UTC, datetime

    return int(datetime.now(UTC).strftime("%Y%m%d"))


def tutorial_pack() -> str:
    """It lies a folder below the shipped packs, because it is not one to stack with them."""
    from realm.storage.packs.cache import SHIPPED

    return str(SHIPPED / "lessons" / "tutorial")
