"""Stages and takes the manual's pictures. `tools/screenshots` runs this."""

import json
import os
import sqlite3
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import datetime, timezone
from pathlib import Path

from desktop import DesktopTest, output_of, wait_for, xdotool

FOLDER = Path(__file__).resolve().parents[2] / "docs" / "screenshots"
# With no clock to read, it plays the same matches on every machine.
PLAYER = "pro:iterations=200"
MATCHES = 12
RUN_SEED = 90210
TAKE, PASS, WIN = {"do": "take", "option": 0}, {"do": "pass"}, {"do": "win"}
# The first win, past its prize, is the choice of a bundle.
TO_A_BUNDLE = [TAKE, WIN, PASS]
TO_THE_THIRD_FIGHT = [*TO_A_BUNDLE, PASS, PASS, *TO_A_BUNDLE, PASS, TAKE]


def crowded_board(position: dict) -> int:
    """How well a moment shows Affinage: varied troops on both sides, and cards to play."""
    mine, theirs = position["players"]
    if position["phase"] != "play" or position["active"] != 0:
        return 0
    troops = [{troop["card"] for troop in side["board"].values()} for side in (mine, theirs)]
    return len(troops[0]) * len(troops[1]) * min(len(mine["hand"]), 5) * min(mine["cheese"], 4)


def punch_to_answer(position: dict) -> int:
    """How well a moment shows Ring: a heavy punch in mid-bout, and the means to answer it."""
    mine = position["players"][0]
    if position["phase"] != "answer" or position["round"] != 2:
        return 0
    return position["punch"]["damage"] * min(len(set(mine["hand"])), 6) * mine["energy"]


class Pictures(DesktopTest):
    def setUp(self) -> None:
        super().setUp()
        self.errors.touch()
        self.command_line("deck", "save", "lulus-hammer", "--name", "Tornado")
        self.store_settings({"welcomed": True, "reducedMotion": True, "muted": True,
                             "player.name": "Camille"})

    def command_line(self, *arguments: object, given: str = "") -> str:
        command = [os.environ["RINDRING"] + "-cli", "--data-dir", self.home / ".data", *arguments]
        return subprocess.run([*map(str, command)], input=given, stdout=subprocess.PIPE, text=True,
                              check=True).stdout

    def store(self, statement: str, *values: object) -> None:
        with closing(sqlite3.connect(self.home / ".data" / "rindring.sqlite")) as data, data:
            data.execute(statement, values)

    def store_settings(self, settings: dict) -> None:
        for key, value in settings.items():
            self.store("REPLACE INTO settings VALUES (?, ?)", key, json.dumps(value))

    def play_matches(self, game: str, decks: str, count: int) -> list[dict]:
        folder = self.home / game
        self.command_line("match", game, "--players", f"{PLAYER},{PLAYER}", "--decks", decks,
                          "--edition", 2, "--games", count, "--threads", 1, "--records", folder)
        return [json.loads(file.read_text()) for file in sorted(folder.iterdir())]

    def moments_of(self, record: dict) -> Iterator[tuple[dict, dict]]:
        """Each decision of the first seat, as its position and the record up to there."""
        requests = [{"cmd": "new"} | {key: record[key] for key in ("game", "seed", "decks")}]
        requests += [{"cmd": "move", "move": move} for move in record["moves"]]
        replies = self.command_line("engine", "--edition", 2,
                                    given="\n".join(map(json.dumps, requests)))
        for played, state in enumerate(map(json.loads, replies.splitlines())):
            if state["actor"] == 0 and len(state["moves"]) > 2:
                yield state["position"], record | {"moves": record["moves"][:played]}

    def stage_match(self, game: str, decks: str, rival: str, merit: Callable[[dict], int]) -> None:
        """Leaves the best moment of some real matches as the user's unfinished one."""
        moments = (moment for record in self.play_matches(game, decks, MATCHES)
                   for moment in self.moments_of(record))
        _, record = max(moments, key=lambda moment: merit(moment[0]))
        del record["result"]
        record["seats"] = [{"player": "human"}, {"player": "pro", "name": rival}]
        self.command_line("history", "import", "-", given=json.dumps(record))
        self.store("UPDATE matches SET imported = 0")
        self.store_settings({"game": game})

    def stage_run(self, game: str, leader: str, choices: list[dict]) -> None:
        # A stored match brings the card set that the run needs.
        [match] = self.play_matches(game, "standard,standard", 1)
        self.command_line("history", "import", "-", given=json.dumps(match))
        record = {"format": 1, "game": game, "rules": 1, "book": 1, "set": match["set"], "tier": 1,
                  "seed": RUN_SEED, "daily": False, "leader": leader, "choices": choices}
        self.store("INSERT INTO runs SELECT 'pictured', game, 0, id, ?, NULL, ? FROM card_sets "
                   "WHERE hash = ?", datetime.now(timezone.utc).isoformat(), json.dumps(record),
                   match["set"])
        self.store_settings({"game": game})

    def keep(self, picture: Path, name: str, language: str) -> None:
        # The art is flat colour, so a palette loses nothing that shows and saves two thirds.
        subprocess.run(["pngquant", "--force", "--nofs", "--strip", "--speed", "1", "--output",
                        FOLDER / f"{name}-{language}.png", picture], check=True)

    def shoot_screen(self, name: str, screen: str) -> None:
        picture = self.home / "shot.png"
        for language in "en", "fr":
            subprocess.run([os.environ["RINDRING"], "--data-dir", self.home / ".data", "--screen",
                            screen, "--lang", language, "--screenshot", picture], check=True)
            self.keep(picture, name, language)

    def open_screen(self, screen: str, language: str) -> None:
        self.start("--screen", screen, "--lang", language)
        output_of("wmctrl", "-r", ":ACTIVE:", "-b", "add,fullscreen")
        xdotool("mousemove", 0, 0)

    def shoot_window(self, name: str, language: str) -> None:
        picture = self.home / "shot.png"
        frames = []

        def rests() -> bool:
            time.sleep(1)
            subprocess.run(["import", "-silent", "-strip", "-window", "root", picture], check=True)
            frames.append(picture.read_bytes())
            return frames[-3:].count(frames[-1]) == 3

        wait_for("the window to keep still", rests)
        self.keep(picture, name, language)
        self.stop()

    def shoot_table(self, name: str) -> None:
        for language, resume, hint in ("en", "Resume", "Hint"), ("fr", "Reprendre", "Indice"):
            self.open_screen("home", language)
            self.press(resume)
            self.find(hint)
            self.shoot_window(name, language)

    def test_affinage(self) -> None:
        self.stage_match("affinage", "bribris-litter,tommettes-empire", "Raclette", crowded_board)
        self.shoot_table("affinage")

    def test_ring(self) -> None:
        self.stage_match("ring", "ninons-trap,lulus-hammer", "Tonio", punch_to_answer)
        self.shoot_table("ring")

    def test_home(self) -> None:
        self.stage_run("ring", "lulu", TO_THE_THIRD_FIGHT)
        self.shoot_screen("home", "home")

    def test_run(self) -> None:
        self.stage_run("affinage", "bribri", TO_THE_THIRD_FIGHT)
        self.shoot_screen("run", "run")

    def test_reward(self) -> None:
        self.stage_run("ring", "lulu", TO_A_BUNDLE)
        for language in "en", "fr":
            self.open_screen("run", language)
            self.press("*", "radio button")
            self.shoot_window("reward", language)

    def test_draft(self) -> None:
        self.open_screen("draft", "en")
        self.press("Draft with*")
        for pick in range(1, 7):
            self.find(f"Pick {pick} of*")
            xdotool("key", 1 + pick % 3, "Return")
        self.find("Pick 7 of*")
        self.stop()
        self.shoot_screen("draft", "draft")

    def test_builder(self) -> None:
        self.store_settings({"game": "ring", "builder.ring.deck": "1"})
        self.shoot_screen("builder", "builder")

    def test_workshop(self) -> None:
        self.shoot_screen("workshop", "workshop")
