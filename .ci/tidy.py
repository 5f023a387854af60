"""Runs clang-tidy on every C++ source, one target at a time.

Usage: tidy.py BUILD_DIR [FOLDER...]

Nearly all of clang-tidy's time goes into Qt's and the standard library's headers, so a target's
sources are joined into one unit, and file-local names must be unique within a target. A unit that
passed is skipped until its text, a project header that it includes, its flags or the checks change.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT: Path = Path(__file__).resolve().parent.parent
CACHE: Path = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "rindring-tidy"
TIDY: str = "clang-tidy-19"


@dataclass
class Unit:
    name: str
    flags: list[str]
    sources: list[Path] = field(default_factory=list)


def parsing_flags(command: str) -> list[str]:
    """Leaves out what only g++ understands, such as its precompiled headers."""
    flags: list[str] = []
    words = iter(shlex.split(command))
    for word in words:
        if word == "-isystem":
            flags += [word, next(words)]
        elif word.startswith(("-I", "-D", "-std=", "-fPI")) and word != "-DNDEBUG":
            flags.append(word)
    return flags


def own_sources(compiled: Path, build: Path) -> list[Path]:
    """The project's sources behind a compiled file, which may be one of CMake's joined units."""
    if build not in compiled.parents:
        return [compiled]
    if compiled.parent.name != "Unity":
        return []
    joined = [Path(name).resolve() for name in re.findall(r'#include "([^"]+)"', compiled.read_text())]
    return [source for source in joined if build not in source.parents]


def find_units(build: Path, folders: tuple[str, ...]) -> list[Unit]:
    units: dict[str, Unit] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        target = re.search(r"-o \S*CMakeFiles/([^/]+)\.dir", entry["command"])
        for source in own_sources(Path(entry["file"]).resolve(), build):
            if not str(source.relative_to(ROOT)).startswith(folders):
                continue
            name = target[1] if target else ""
            unit = units.setdefault(name, Unit(name, parsing_flags(entry["command"])))
            unit.sources.append(source)
            # A source may have definitions of its own.
            unit.flags += [flag for flag in parsing_flags(entry["command"])
                           if flag.startswith("-D") and flag not in unit.flags]
    return sorted(units.values(), key=lambda unit: -len(unit.sources))


def add_with_headers(path: Path, texts: dict[Path, str]) -> None:
    if path in texts or not path.is_file():
        return
    texts[path] = path.read_text(encoding="utf-8")
    for name in re.findall(r'#include "([^"]+)"', texts[path]):
        add_with_headers(ROOT / name, texts)
        add_with_headers(path.parent / name, texts)


def fingerprint(unit: Unit, version: str) -> str:
    texts: dict[Path, str] = {}
    for path in [ROOT / ".clang-tidy", *unit.sources]:
        add_with_headers(path, texts)
    flags = " ".join(unit.flags).replace(str(ROOT), "")
    return hashlib.sha256("\0".join([version, flags, *texts.values()]).encode()).hexdigest()


def check(unit: Unit, build: Path, version: str) -> bool:
    stamp = CACHE / fingerprint(unit, version)
    if stamp.exists():
        print(f"unchanged  {unit.name}", flush=True)
        return True
    joined = build / "tidy" / (re.sub(r"\W+", "_", unit.name) + ".cpp")
    joined.parent.mkdir(exist_ok=True)
    joined.write_text("".join(f'#include "{path}" // NOLINT\n' for path in unit.sources))
    run = subprocess.run(
        [TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", str(joined), "--", *unit.flags],
        capture_output=True, text=True, check=False)
    if run.returncode != 0:
        print(f"FAILED     {unit.name}\n{run.stdout or run.stderr}", flush=True)
        return False
    print(f"passed     {unit.name}", flush=True)
    stamp.touch()
    return True


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    units = find_units(build, tuple(sys.argv[2:]) or ("",))
    if not units:
        print("no source to check", file=sys.stderr)
        return 1
    CACHE.mkdir(parents=True, exist_ok=True)
    version = subprocess.run([TIDY, "--version"], capture_output=True, text=True, check=True).stdout
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = list(pool.map(lambda unit: check(unit, build, version), units))
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
