#!/usr/bin/env python3
"""Plays the champions of two builds against each other, through their `engine` commands.

Each deal is played from both seats, and one program thinks at a time. The score is NEW's.
"""

import argparse
import json
import math
import random
import subprocess
import tempfile
from pathlib import Path
from typing import Any

Message = dict[str, Any]


class Engine:
    def __init__(self, command: list[str]) -> None:
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def ask(self, **request: Any) -> Message:
        assert self.process.stdin and self.process.stdout
        print(json.dumps(request), file=self.process.stdin, flush=True)
        reply: Message = json.loads(self.process.stdout.readline())
        if not reply["ok"]:
            raise RuntimeError(reply["error"])
        return reply


def random_deck(card_set: Message, chance: random.Random) -> list[str]:
    copies = [card["id"] for card in card_set["cards"] for _ in range(card["max"])]
    rules = card_set["rules"]
    return chance.sample(copies, chance.randint(rules["minDeck"], min(rules["maxDeck"], len(copies))))


def play(seats: list[Engine], start: Message, limit: Message, chance: random.Random) -> float:
    """Gives the first seat's score."""
    state = [engine.ask(cmd="new", **start) for engine in seats][0]
    while not state["position"]["result"]:
        moves = state["moves"]
        move = moves[0] if len(moves) == 1 else seats[state["actor"]].ask(
            cmd="best", seed=chance.getrandbits(32), **limit)["move"]
        state = [engine.ask(cmd="move", move=move) for engine in seats][0]
    return {0: 1.0, 1: 0.0}.get(state["position"]["result"]["winner"], 0.5)


def wilson(score: float, games: int) -> tuple[float, float]:
    padding = 1.96**2 / games
    half = 1.96 * math.sqrt((score * (1 - score) + padding / 4) / games)
    return (score + padding / 2 - half) / (1 + padding), (score + padding / 2 + half) / (1 + padding)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("new", help="a rindring-cli")
    parser.add_argument("old", help="another")
    parser.add_argument("set", help="a card set's file, of format 1")
    parser.add_argument("--add", help="a file with a list of cards to add to the set")
    parser.add_argument("--random-decks", action="store_true")
    parser.add_argument("--millis", type=int, default=20)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    card_set = json.loads(Path(options.set).read_bytes())
    if options.add:
        card_set["name"] = "With strangers"
        card_set["cards"] += json.loads(Path(options.add).read_bytes())
        card_set["rules"]["maxDeck"] += 10
    chance = random.Random(options.seed)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "set.json").write_text(json.dumps(card_set), encoding="utf-8")
        new, old = (
            Engine([program, "--data-dir", f"{folder}/{index}", "engine", "--set", f"{folder}/set.json"])
            for index, program in enumerate((options.new, options.old)))
        points = 0.0
        for games in range(2, options.games + 2, 2):
            start = {"game": card_set["game"], "seed": chance.getrandbits(32)}
            if options.random_decks:
                start["decks"] = [random_deck(card_set, chance) for _ in range(2)]
            limit = {"millis": options.millis}
            points += play([new, old], start, limit, chance) + 1 - play([old, new], start, limit, chance)
            if games % 100 == 0 or games >= options.games:
                low, high = wilson(points / games, games)
                print(f"{games} matches: {points / games:.1%} ({low:.1%} to {high:.1%})", flush=True)


if __name__ == "__main__":
    main()
