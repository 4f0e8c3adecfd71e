"""`python -m benchmarks.pack_cost check|load PACK` prints its CPU seconds and its megabytes."""

import json
import sys
from pathlib import Path
from time import process_time

from realm.authoring.check import check_packs
from realm.storage.packs import load_packs
from realm.terminal import garbage


def peak_megabytes() -> float:
    """`getrusage` would count the parent's peak too."""
    return int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


if __name__ == "__main__":
    task, pack = sys.argv[1:]
    # As the `realm` program does.
    garbage.put_off()
    began, before = process_time(), peak_megabytes()
    if task == "load":
        load_packs([pack])
    elif not (verdict := check_packs([pack])).ok:
        errors = [each for each in verdict.problems if each.severity == "error"]
        sys.exit(f"The pack is refused: {errors[:3]}")
    print(json.dumps([process_time() - began, peak_megabytes() - before]))
