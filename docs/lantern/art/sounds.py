"""A chime and a tune, both made of the same music-box note."""

import io
import math
import struct
import wave

RATE = 8000
BEAT = 0.4
# Semitones above middle C, one for each beat. 32 beats are `MUSIC_TICKS` in `src/view.rs`.
MELODY = "16 . 12 16 21 . 19 16  17 . 12 . 9 12 17 .  16 . 12 16 19 . 16 12  14 . 11 . 7 11 14 ."
CHORDS = [(-3, 4, 9, 4), (-7, 0, 5, 0), (-12, -5, 4, -5), (-5, 2, 7, 2)]


def note(samples: list[float], start: float, pitch: int, seconds: float, volume: float) -> None:
    """What rings past the end is added at the beginning, so that a loop has no gap."""
    frequency = 261.63 * 2 ** (pitch / 12)
    length = int(seconds * RATE)
    for index in range(length):
        angle = math.tau * frequency * index / RATE
        envelope = min(1, index / 40) * (1 - index / length) ** 3
        tone = math.sin(angle) + 0.3 * envelope * math.sin(2 * angle)
        samples[(int(start * RATE) + index) % len(samples)] += volume * envelope * tone


def wav(samples: list[float]) -> bytes:
    content = io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(b"".join(struct.pack("<h", round(32767 * it)) for it in samples))
    return content.getvalue()


def chime() -> bytes:
    samples = [0.0] * (RATE // 2)
    for index, pitch in enumerate((21, 28, 33)):
        note(samples, 0.05 * index, pitch, 0.38, 0.16)
    return wav(samples)


def music() -> bytes:
    beats = MELODY.split()
    samples = [0.0] * round(len(beats) * BEAT * RATE)
    for beat, word in enumerate(beats):
        note(samples, beat * BEAT, CHORDS[beat // 8][beat % 4], 1.4, 0.045)
        if word != ".":
            note(samples, beat * BEAT, int(word), 1.2, 0.06)
    return wav(samples)
