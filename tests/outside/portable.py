"""What the portable archive must bring with it. `portable` runs this on a bare system."""

import json
import os
import subprocess
from pathlib import Path

import test_window
from desktop import PATIENCE_SECONDS, DesktopTest, output_of, wait_for, xdotool
from test_window import BUTTON

PICTURES = Path(os.environ["RINDRING"]).parent / "pictures"


class Portable(DesktopTest):
    play_until = test_window.Session.play_until
    offer_deck = test_window.Files.offer_deck
    test_a_bout_is_saved_and_finished = (
        test_window.Session.test_a_bout_outlives_sigterm_and_is_finished)
    test_the_file_dialog = test_window.Files.test_saves_under_a_typed_name_in_another_folder

    def tearDown(self) -> None:
        if hasattr(self, "program"):
            picture = PICTURES / f"{self.id().rpartition('.test_')[2]}.png"
            subprocess.run(["import", "-silent", "-window", "root", picture], check=True)
        super().tearDown()

    def spawn(self, *command: object) -> subprocess.Popen[bytes]:
        with self.errors.open("a") as errors:
            process = subprocess.Popen([*map(str, command)], stdout=subprocess.PIPE, stderr=errors)
        self.enterContext(process)
        self.addCleanup(process.terminate)
        return process

    def command_line(self, user: str, *arguments: object) -> subprocess.Popen[bytes]:
        return self.spawn(os.environ["RINDRING"] + "-cli", "--data-dir", self.home / user, *arguments)

    def test_draws_with_opengl(self) -> None:
        self.start("--screen", "gallery", "--lang", "fr", QT_QUICK_BACKEND="")
        xdotool("key", "ctrl+m")
        self.find("Son coupé", "notification")
        self.assertRegex(Path(f"/proc/{self.program.pid}/maps").read_text(), "swrast_dri|libgallium")

    def test_sound_reaches_the_speakers(self) -> None:
        self.spawn("pulseaudio", "-n", "--log-target=null", "--exit-idle-time=-1",
                   "--load=module-null-sink norewinds=1", "--load=module-native-protocol-unix")
        wait_for("the sound server", lambda: output_of("pactl", "list", "short", "sinks"))
        heard = self.home / "heard.raw"
        self.spawn("parecord", "--raw", "--device=null.monitor", heard)
        self.start("--position", test_window.POSITIONS / "take-it.json")
        self.press("Take it*", BUTTON)
        wait_for("a sound", lambda: heard.read_bytes().strip(b"\0"))

    def test_prints_in_the_games_fonts(self) -> None:
        pdf = self.home / "cartes à jouer.pdf"
        printing = self.command_line("printer", "print", "standard", "--game", "ring", "--out", pdf)
        self.assertEqual(printing.wait(PATIENCE_SECONDS), 0, self.errors.read_text())
        self.assertIn("Jab", output_of("pdftotext", pdf, "-"))
        for font in "Vollkorn", "LeagueSpartan":
            self.assertIn(font, output_of("pdffonts", pdf))
        output_of("pdftoppm", "-png", "-singlefile", "-r", 60, pdf, PICTURES / "printed")

    def test_hosts_a_match_on_loopback(self) -> None:
        host = self.command_line("host", "host", "ring", "--player", "random", "--json")
        invitation = host.stdout.readline().decode().strip()
        guest = self.command_line("guest", "join", invitation, "--player", "random", "--json")
        for seat in guest, host:
            self.assertEqual(seat.wait(PATIENCE_SECONDS), 0, self.errors.read_text())
        hosts, guests = (json.loads(seat.stdout.read()) for seat in (host, guest))
        self.assertIn("by", hosts["result"])
        self.assertEqual(hosts["result"], guests["result"])
        # Both tell of their progress.
        self.errors.write_text("")
