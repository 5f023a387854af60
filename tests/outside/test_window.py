"""The shipped program, worked as a person or a screen reader works it."""

import itertools
import os
import signal
import subprocess
import time

import pyatspi

from desktop import POSITIONS, DesktopTest, centre_of, has_state, output_of, shown_under
from desktop import press, wait_for, xdotool

BUTTON = "button"


class Files(DesktopTest):
    def offer_deck(self) -> None:
        self.press("Share", BUTTON)
        formats = self.find("Format", "combo box")
        wait_for("the sheet to open", lambda: has_state(formats, pyatspi.STATE_FOCUSED))
        self.press("List", "radio button")
        self.press("Save as…", BUTTON)

    def test_saves_under_a_typed_name_in_another_folder(self) -> None:
        folder = self.home / "Decks v1.0"
        folder.mkdir()
        (folder / "first.txt").write_text("precious")
        self.start("--screen", "builder")
        self.offer_deck()
        self.find(folder.name)
        xdotool("type", "Deck #1? 100% v1.2")
        self.click(folder.name, times=2)
        self.find("first.txt")
        self.click("Save", BUTTON)
        saved = folder / "Deck #1? 100% v1.2.txt"
        self.find(f"Saved as {saved}", "notification")
        self.assertIn("6 Recruit", saved.read_text())

        self.offer_deck()
        self.find(folder.name)
        xdotool("key", "ctrl+a")
        xdotool("type", f"{folder.name}/a%20b v2.1")
        xdotool("key", "Return")
        wait_for("the second file", (folder / "a%20b v2.1.txt").exists)
        self.assertEqual((folder / "first.txt").read_text(), "precious")

    def test_saves_in_the_desktops_own_dialog(self) -> None:
        self.start("--screen", "builder", QT_QPA_PLATFORMTHEME="gtk3", NO_AT_BRIDGE="1")
        self.offer_deck()
        wait_for("GTK's dialog",
                 lambda: "Share" in output_of("xdotool", "getactivewindow", "getwindowname"))
        xdotool("key", "ctrl+a")
        xdotool("type", "Deck #2? 5% v1.2")
        xdotool("key", "Return")
        wait_for("the file", (self.home / "Deck #2? 5% v1.2.txt").exists)
        # What GTK says of a bare desktop is not the program's.
        self.errors.write_text("")


class Input(DesktopTest):
    def test_a_double_click_answers_one_prompt(self) -> None:
        self.start("--position", POSITIONS / "done-playing.json")
        self.click("End turn", BUTTON, times=2)
        self.find("Your turn 3", "label")

    def test_a_held_key_answers_one_prompt(self) -> None:
        self.start("--position", POSITIONS / "take-it.json")
        self.find("Take it*", BUTTON).queryComponent().grabFocus()
        xdotool("keydown", "space")
        time.sleep(1.5)  # The gesture itself: X starts to repeat a key after 0.66 s.
        xdotool("keyup", "space")
        self.catch_up()
        self.find("End turn", BUTTON)

    def test_the_wheel_scrolls_a_sheet(self) -> None:
        self.start("--position", POSITIONS / "done-playing.json")
        self.find("End turn", BUTTON)
        xdotool("key", "Escape")
        self.press("Rules", BUTTON)
        page = wait_for("the rules", lambda: next(
            (node for node in shown_under(self.root) if "document" in node.getRoleName()), None))
        self.point_at(page)
        line = page[0]
        top = centre_of(line)[1]
        xdotool("click", "--repeat", 3, 5)
        wait_for("the page to move", lambda: centre_of(line)[1] < top)

    def test_digits_work_on_a_french_keyboard(self) -> None:
        one, three, four = 10, 12, 13  # X's codes for those keys of the top row.
        subprocess.run(["setxkbmap", "fr"], check=True)
        self.addCleanup(subprocess.run, ["setxkbmap", "us"], check=True)
        self.start("--screen", "workshop")
        self.find("Cards", "radio button")
        xdotool("key", f"alt+{three}")
        sandbox = self.find("Sandbox", "radio button")
        wait_for("the sandbox", lambda: has_state(sandbox, pyatspi.STATE_CHECKED))
        xdotool("key", f"ctrl+{four}")
        history = self.find("History", "page tab")
        wait_for("the history", lambda: has_state(history, pyatspi.STATE_SELECTED))
        self.stop()

        self.start("--position", POSITIONS / "take-it.json")
        self.press("Take it*", BUTTON)
        self.find("End turn", BUTTON)
        xdotool("key", one)
        self.find("Spit*", BUTTON)


class ScreenReader(DesktopTest):
    def test_controls_tell_their_role_and_state_and_toasts_are_heard(self) -> None:
        checked = self.listen("object:state-changed:checked")
        spoken = self.listen("object:state-changed:showing", "object:announcement")
        self.start()
        self.press("Not now", BUTTON)
        self.assertTrue(has_state(self.find("Play", "page tab"), pyatspi.STATE_SELECTED))
        self.press("Settings", BUTTON)
        motion = self.find("Reduce motion", "check box")
        self.assertFalse(has_state(motion, pyatspi.STATE_CHECKED))
        self.press("Reduce motion", "check box")
        wait_for("the event", lambda: "Reduce motion" in checked)
        self.assertTrue(has_state(motion, pyatspi.STATE_CHECKED))
        self.assertEqual(self.find("Volume", "slider").queryValue().maximumValue, 1)
        xdotool("key", "ctrl+m")
        wait_for("the toast to be spoken", lambda: "Sound off" in spoken)


class Region(DesktopTest):
    def test_dates_are_the_regions_whatever_the_language(self) -> None:
        command_line = [os.environ["RINDRING"] + "-cli", "--data-dir", self.home / ".data"]
        record = POSITIONS.parent / "records" / "ring-format-1.json"
        subprocess.run([*command_line, "history", "import", record], check=True, capture_output=True)
        self.start("--screen", "history", LANG="de_DE.UTF-8", TZ="UTC")
        wait_for("a German date", lambda: any("25.12.2026, 10:00" in name for name in self.names()))


class Session(DesktopTest):
    def window_states(self) -> str:
        return output_of("xprop", "-id", output_of("xdotool", "getactivewindow"), "_NET_WM_STATE")

    def test_a_bout_outlives_sigterm_and_is_finished(self) -> None:
        spoken = self.listen("object:state-changed:showing", "object:announcement")
        self.start()
        self.click("Not now", BUTTON)
        self.press("Settings", BUTTON)
        self.press("Reduce motion", "check box")
        # With some hands, a spit would open a question that play_until cannot answer.
        self.press("Ask before a costly move", "check box")
        xdotool("key", "Escape")
        self.click("Ring", "radio button")
        self.press("Quick match", BUTTON)
        self.click("Start the match", BUTTON)
        self.find("Your hand")
        self.play_until("Undo")
        self.stop()
        self.assertEqual([log.name for log in self.home.glob(".data/*-wal")], [])

        self.start("-session", "10a1b2c3_1700000000_1")
        self.click("Resume", BUTTON)
        self.find("Undo", BUTTON)
        self.play_until("Rematch")
        wait_for("a blow to be spoken", lambda: any(" lands" in text for text in spoken))

    def play_until(self, button: str) -> None:
        """Spits what it can, takes every punch and throws none."""

        def step() -> bool:
            if self.look_for(button, BUTTON):
                return True
            xdotool("key", "1", "s")
            # Space would do, but might land on the result's sheet as it opens.
            for main_button, beside_it in itertools.pairwise(shown_under(self.root)):
                if beside_it.name == "Hint":
                    press(main_button)
                    break
            return False

        wait_for(button, step)

    def test_the_window_fits_the_screen_and_comes_back_as_it_was_left(self) -> None:
        self.start("--screen", "history", QT_SCALE_FACTOR="1.25")
        wait_for("a maximised window", lambda: "MAXIMIZED" in self.window_states())
        xdotool("key", "F11")
        wait_for("a full screen", lambda: "FULLSCREEN" in self.window_states())
        self.catch_up()
        self.stop(signal.SIGHUP)

        self.start("--screen", "history", QT_SCALE_FACTOR="1.25")
        wait_for("a full screen again", lambda: "FULLSCREEN" in self.window_states())
        xdotool("key", "F11")
        wait_for("the way back", lambda: "FULLSCREEN" not in self.window_states())
        wait_for("a maximised window again", lambda: "MAXIMIZED" in self.window_states())
        output_of("wmctrl", "-r", ":ACTIVE:", "-b", "remove,maximized_vert,maximized_horz")
        wait_for("a plain window", lambda: "MAXIMIZED" not in self.window_states())
        *_, left, top, width, height = output_of("wmctrl", "-lG").split()[:6]
        self.assertLessEqual(int(width), 1366)
        self.assertLessEqual(int(top) + int(height), 768, left)
        self.stop(signal.SIGINT)
