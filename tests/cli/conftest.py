from tests.present.conftest import bugs_are_raised, pack

__all__ = ["bugs_are_raised", "pack"]
