"""Fails if folders depend on each other in a circle, in C++ or in QML, or against the layers."""

import re
import sys
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

ROOT: Path = Path(__file__).resolve().parent.parent
LAYERS: list[str] = ["engine", "files", "database", "network", "app"]

# For each folder, the folders that it uses, each with one use to show.
Uses = dict[Path, dict[Path, str]]


def code_of(path: Path) -> str:
    return re.sub(r"(?m)^\s*//.*$", "", (ROOT / path).read_text(encoding="utf-8"))


def files_like(pattern: str) -> list[Path]:
    return sorted(path.relative_to(ROOT) for path in ROOT.glob(pattern))


def cpp_uses() -> Uses:
    uses: Uses = defaultdict(dict)
    for layer in LAYERS:
        for path in files_like(f"{layer}/**/*.h") + files_like(f"{layer}/**/*.cpp"):
            for header in re.findall(r'#include "(.+/.+)"', code_of(path)):
                uses[path.parent][Path(header).parent] = f"{path} includes {header}"
    return uses


def qml_uses() -> Uses:
    """The module is flat, so a type's name is all that shows a use."""
    paths = files_like("qml/**/*.qml")
    folders = {path.stem: path.parent for path in paths}
    uses: Uses = defaultdict(dict)
    for path in paths:
        code = re.sub(r'"(?:[^"\\\n]|\\.)*"|//.*', "", code_of(path))
        for name in set(re.findall(r"(?<![.\w])[A-Z]\w+", code)) & folders.keys():
            uses[path.parent][folders[name]] = f"{path} uses {name}"
    return uses


def faults(uses: Uses) -> list[str]:
    found = [use for folder, used in uses.items() for other, use in used.items()
             if folder.parts[0] in LAYERS
             and LAYERS.index(other.parts[0]) > LAYERS.index(folder.parts[0])]
    try:
        TopologicalSorter({folder: used.keys() - {folder} for folder, used in uses.items()}).prepare()
    except CycleError as error:
        circle = error.args[1]
        found += [uses[user][used] for used, user in zip(circle, circle[1:])]
    return found


def main() -> int:
    found = faults(cpp_uses()) + faults(qml_uses())
    print("\n".join(found) or "No folder depends on one that depends on it.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
