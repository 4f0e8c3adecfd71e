import sys

from tests.present.conftest import bugs_are_raised, pack

__all__ = ["bugs_are_raised", "pack"]

# Windows has no pseudo-terminal that pexpect can drive.
collect_ignore_glob = ["*.py"] if sys.platform == "win32" else []
