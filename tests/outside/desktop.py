"""A window manager, real X input and a screen reader's view, on the display that `run` provides."""

import os
import signal
import subprocess
import tempfile
import time
import unittest
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

import pyatspi
from gi.repository import Atspi, GLib

Found = TypeVar("Found")
Node = pyatspi.Accessible

POSITIONS = Path(__file__).parent.parent / "fixtures" / "positions"
# Only a failure waits this long.
PATIENCE_SECONDS = 120
POLL_SECONDS = 0.05


def wait_for(what: str, look: Callable[[], Found | None]) -> Found:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if found := look():
                return found
        except GLib.Error:
            pass  # A control went away while it was being read.
        time.sleep(POLL_SECONDS)
    raise AssertionError(f"gave up waiting for {what}")


def output_of(*command: object) -> str:
    return subprocess.run([*map(str, command)], capture_output=True, text=True, check=False).stdout


def xdotool(*arguments: object) -> None:
    subprocess.run(["xdotool", *map(str, arguments)], check=True)


def has_state(node: Node, state: Atspi.StateType) -> bool:
    return node.getState().contains(state)


def role_of(node: Node) -> str:
    """Debian 13's AT-SPI says "button" where Debian 12's says "push button"."""
    return node.getRoleName().removeprefix("push ")


def shown_under(node: Node) -> Iterator[Node]:
    """The topmost first, so that a sheet's controls come before those behind it."""
    for index in reversed(range(node.childCount)):
        child = node.getChildAtIndex(index)
        if child is not None and has_state(child, pyatspi.STATE_VISIBLE):
            yield child
            yield from shown_under(child)


def centre_of(node: Node) -> tuple[int, int]:
    box = node.queryComponent().getExtents(pyatspi.DESKTOP_COORDS)
    return box.x + box.width // 2, box.y + box.height // 2


def press(node: Node) -> None:
    actions = node.queryAction()
    actions.doAction([actions.getName(each) for each in range(actions.nActions)].index("Press"))


class DesktopTest(unittest.TestCase):
    """Each test has a home folder of its own, and fails if the program prints anything."""

    program: subprocess.Popen[bytes]
    root: Node

    @classmethod
    def setUpClass(cls) -> None:
        warnings.filterwarnings("ignore", category=DeprecationWarning, module="pyatspi")
        manager = subprocess.Popen(["openbox", "--sm-disable"], stdout=subprocess.DEVNULL)
        cls.addClassCleanup(manager.wait)
        cls.addClassCleanup(manager.terminate)
        wait_for("the window manager", lambda: "Openbox" in output_of("wmctrl", "-m"))
        pyatspi.setTimeout(PATIENCE_SECONDS * 1000, PATIENCE_SECONDS * 1000)

    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.errors = self.home / ".errors"

    def tearDown(self) -> None:
        self.assertEqual(self.errors.read_text(), "")

    def start(self, *arguments: object, **environment: str) -> None:
        environment = os.environ | {
            "HOME": str(self.home),
            "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
            "QT_QUICK_BACKEND": "software",
            # Qt 6.8 warns whenever a reader asks about a control that has just gone.
            "QT_LOGGING_RULES": "qt.accessibility.atspi.warning=false",
        } | environment
        command = [os.environ["RINDRING"], "--data-dir", self.home / ".data", *arguments]
        with self.errors.open("a") as errors:
            self.program = subprocess.Popen([*map(str, command)], env=environment, stderr=errors)
        self.addCleanup(self.program.wait)
        self.addCleanup(self.program.kill)
        self.root = wait_for("the program on the accessibility bus", self.find_root)
        wait_for("the window to be active", lambda: self.active_process() == self.program.pid)

    def find_root(self) -> Node | None:
        self.assertIsNone(self.program.poll(), self.errors.read_text())
        programs = pyatspi.Registry.getDesktop(0)
        mine = (each for each in programs if each and each.get_process_id() == self.program.pid)
        return next((each for each in mine if each.childCount > 0), None)

    @staticmethod
    def active_process() -> int:
        return int(output_of("xdotool", "getactivewindow", "getwindowpid") or 0)

    def stop(self, by: signal.Signals = signal.SIGTERM) -> None:
        self.program.send_signal(by)
        self.assertEqual(self.program.wait(PATIENCE_SECONDS), 0)

    def names(self) -> list[str]:
        return wait_for("some controls", lambda: [node.name for node in shown_under(self.root)])

    def look_for(self, name: str, role: str = "") -> Node | None:
        """A name that ends in * is a prefix."""
        for node in shown_under(self.root):
            fits = node.name.startswith(name[:-1]) if name.endswith("*") else node.name == name
            if fits and role in ("", role_of(node)) and has_state(node, pyatspi.STATE_ENABLED):
                return node
        return None

    def find(self, name: str, role: str = "") -> Node:
        try:
            return wait_for(name, lambda: self.look_for(name, role))
        except AssertionError:
            self.fail(f"no {role or 'control'} is named {name!r}, among {self.names()}")

    def point_at(self, node: Node) -> None:
        # A layout places its items a frame after they appear.
        places = [(-1, -1)]

        def rests() -> bool:
            places.append(centre_of(node))
            return places[-1] == places[-2]

        wait_for(f"{node.name} to keep still", rests)
        xdotool("mousemove", *places[-1])

    def click(self, name: str, role: str = "", times: int = 1) -> None:
        self.point_at(self.find(name, role))
        xdotool("click", "--repeat", times, "--delay", 60, 1)

    def press(self, name: str, role: str = "") -> None:
        """As a screen reader does, with no pointer."""
        press(self.find(name, role))

    def catch_up(self) -> None:
        """Returns once all the input so far has been handled, as the key sent after it has been."""
        xdotool("key", "ctrl+m")
        self.find("Sound off", "notification")

    def listen(self, *kinds: str) -> list[str]:
        """The names of the controls that send those events from now on."""
        heard: list[str] = []

        def hear(event: Atspi.Event) -> None:
            if event.detail1 == 1 or event.type.startswith("object:announcement"):
                heard.append(event.source.name)

        pyatspi.Registry.registerEventListener(hear, *kinds)
        self.addCleanup(pyatspi.Registry.deregisterEventListener, hear, *kinds)
        return heard
