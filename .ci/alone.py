"""Checks that each C++ source compiles by itself, without its unit or a precompiled header.

Usage: alone.py BUILD_DIR [FILE_OR_FOLDER...]

The build joins sources, so one of them can lean unnoticed on what an earlier one included. Only the
syntax is checked. CXX names the compiler, and CXXFLAGS goes before the build's own options.
"""

import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tidy import ROOT, find_units

COMPILER: list[str] = [os.environ.get("CXX", "c++"), *shlex.split(os.environ.get("CXXFLAGS", ""))]


def compiles(source: Path, flags: list[str]) -> bool:
    run = subprocess.run([*COMPILER, *flags, "-fsyntax-only", str(source)],
                         capture_output=True, text=True, check=False)
    if run.returncode != 0:
        print(f"FAILED {source.relative_to(ROOT)}\n{run.stderr}", flush=True)
    return run.returncode == 0


def main() -> int:
    units = find_units(Path(sys.argv[1]).resolve(), tuple(sys.argv[2:]) or ("",))
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        checks = [pool.submit(compiles, source, unit.flags)
                  for unit in units for source in unit.sources]
    passed = [check.result() for check in checks]
    print(f"{passed.count(True)} passed, {passed.count(False)} failed")
    return 0 if passed and all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
