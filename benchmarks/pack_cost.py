"""`python -m benchmarks.pack_cost check|load PACK` prints its CPU seconds and its megabytes."""

import json
import sys
from time import process_time

from realm.authoring.check import check_packs
from realm.storage.packs import load_packs


def peak_megabytes() -> float:
    from resource import RUSAGE_SELF, getrusage

    return getrusage(RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6


if __name__ == "__main__":
    task, pack = sys.argv[1:]
    began, before = process_time(), peak_megabytes()
    if task == "load":
        load_packs([pack])
    elif not (verdict := check_packs([pack])).ok:
        sys.exit(f"The pack is refused: {verdict.problems[:3]}")
    print(json.dumps([process_time() - began, peak_megabytes() - before]))
