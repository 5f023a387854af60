#!/usr/bin/env python3
"""Synthesises resources/sounds/*.wav from sine partials and filtered noise."""

import math
import random
import struct
import wave
from pathlib import Path

RATE = 22050
FOLDER = Path(__file__).resolve().parent.parent / "resources" / "sounds"

# An instrument is a list of partials: (frequency ratio, level, speed of decay).
PURE = [(1, 1, 1)]
WOOD = [(1, 1, 1), (3.9, 0.3, 3), (9.2, 0.06, 6)]
CHIME = [(1, 1, 1), (2, 0.35, 1.6), (3, 0.12, 2.5)]
GONG = [(1, 1, 1), (1.007, 0.5, 1), (2.32, 0.6, 1.4), (3.76, 0.35, 2), (5.4, 0.2, 3)]


def pitch(semitones):
    """The frequency of the note that many semitones above middle C."""
    return 261.63 * 2 ** (semitones / 12)


def tone(hertz, seconds, partials=PURE, glide=1.0):
    """A struck note, whose frequency ends at `glide` times where it began."""
    count = int(seconds * RATE)
    samples, phase = [], 0.0
    for index in range(count):
        progress = index / count
        now = hertz * glide**progress
        phase += 2 * math.pi * now / RATE
        samples.append(min(1, index / (0.002 * RATE)) * sum(
            level * math.sin(ratio * phase) * math.exp(-6 * decay * progress)
            for ratio, level, decay in partials if ratio * now < RATE / 2))
    return samples


def noise(hertz, seconds, glide=1.0, swell=0.02):
    """Noise in a band around `hertz`, loudest after the fraction `swell` of its length."""
    chance = random.Random(int(hertz))
    count = int(seconds * RATE)
    samples, low, band = [], 0.0, 0.0
    for index in range(count):
        progress = index / count
        tuning = 2 * math.sin(math.pi * hertz * glide**progress / RATE)
        low += tuning * band
        band += tuning * (2 * chance.random() - 1 - low - 0.8 * band)
        rise, fall = progress / swell, (1 - progress) / (1 - swell)
        samples.append(band * min(rise, fall**3))
    return scaled(samples, 1)


def scaled(samples, peak):
    loudest = max(map(abs, samples))
    return [sample * peak / loudest for sample in samples]


def mix(*parts):
    """Each part is (start in seconds, level, samples)."""
    total = [0.0] * max(int(start * RATE) + len(samples) for start, _, samples in parts)
    for start, level, samples in parts:
        for index, sample in enumerate(samples, int(start * RATE)):
            total[index] += level * sample
    return total


def tune(notes, gap, seconds, partials):
    return mix(*((index * gap, 1, tone(pitch(note), seconds, partials))
                 for index, note in enumerate(notes)))


def blow(hertz, seconds, slap_hertz, slap):
    return mix((0, 1, tone(hertz, seconds, CHIME, 0.4)), (0, slap, noise(slap_hertz, 0.07, 0.5)))


# By name: the peak level, low for what is heard most often, and the samples.
SOUNDS = {
    "click": (0.2, tone(900, 0.04, WOOD)),
    "refuse": (0.3, tune([-5, -8], 0.09, 0.14, WOOD)),
    "draw": (0.16, noise(1700, 0.11, 1.8, 0.4)),
    "card": (0.3, mix((0, 1, noise(2200, 0.06, 0.6)), (0.01, 0.6, tone(220, 0.06)))),
    "shuffle": (0.22, mix(*((0.04 * n, 1, noise(1800 + 90 * n, 0.05)) for n in range(9)))),
    "turn": (0.25, tune([7, 12], 0.1, 0.35, WOOD)),
    "place": (0.45, blow(240, 0.16, 900, 0.3)),
    "hop": (0.18, tone(380, 0.09, WOOD, 1.5)),
    "hit": (0.55, blow(300, 0.18, 2000, 1.1)),
    "thud": (0.35, mix((0, 1, tone(620, 0.14, GONG)), (0, 0.5, noise(1500, 0.03)))),
    "fall": (0.4, mix((0, 0.6, tone(900, 0.5, [(1, 1, 0.3)], 0.25)),
                      (0.36, 1, tone(160, 0.18, CHIME, 2.4)))),
    "cheese": (0.22, tune([19, 24], 0.055, 0.2, CHIME)),
    "magic": (0.28, tune([12, 16, 19, 23, 26], 0.04, 0.28, CHIME)),
    "seal": (0.45, mix((0, 0.4, noise(600, 0.14, 0.5, 0.5)), (0.1, 1, blow(180, 0.2, 500, 0.3)))),
    "whoosh": (0.3, noise(450, 0.18, 4, 0.55)),
    "punch": (0.7, blow(170, 0.24, 1300, 1.2)),
    "block": (0.42, blow(260, 0.09, 700, 0.9)),
    "spit": (0.32, mix((0, 0.6, noise(2600, 0.06)), (0.11, 1, tone(980, 0.25, GONG)))),
    "heal": (0.3, tune([5, 9, 12], 0.08, 0.4, CHIME)),
    "bell": (0.5, tune([19, 19], 0.2, 1.0, GONG)),
    "success": (0.35, tune([12, 16, 19], 0.07, 0.4, WOOD)),
    "win": (0.5, mix((0, 1, tune([0, 4, 7, 12, 7], 0.11, 0.3, CHIME)),
                     (0.58, 0.7, tune([4, 7, 12, 16], 0.015, 0.9, CHIME)))),
    "lose": (0.4, tune([3, 2, 1, -5], 0.22, 0.7, CHIME)),
    "tie": (0.4, tune([7, 2, 7], 0.18, 0.6, CHIME)),
}


def write(name, peak, samples):
    fade = 0.005 * RATE  # A sound that stops short clicks.
    frames = [round(32767 * sample * min(1, (len(samples) - 1 - index) / fade))
              for index, sample in enumerate(scaled(samples, peak))]
    with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(frames)}h", *frames))


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for sound_name, sound in SOUNDS.items():
        write(sound_name, *sound)
