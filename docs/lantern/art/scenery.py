"""The three layers of the background, and the title. Each is as large as the screen."""

import math
import random

import grids
from pixels import PALETTE, Colour, Picture, rgb

WIDTH, HEIGHT = 336, 192
DUSK = [0x171438, 0x1E1946, 0x292055, 0x382763, 0x4D2F6E, 0x683976]
DUSK += [0x88447A, 0xAB537A, 0xCC6877, 0xE68575, 0xF5A67A, 0xF5A67A]


def sky() -> Picture:
    picture, dice = Picture(WIDTH, HEIGHT), random.Random(1)
    for y in range(HEIGHT):
        for x in range(WIDTH):
            # Two bands of colour meet in a chequered strip.
            band = (y + 3 * ((x + y) % 2)) // 13
            picture.dot(x, y, rgb(DUSK[min(band, len(DUSK) - 1)]))
    for _ in range(70):
        y = dice.randrange(80)
        picture.dot(dice.randrange(WIDTH), y, rgb(0xFFFBE0, dice.randint(90, 230) - y))
    picture.glow(286, 38, 26, 0xB9A6F0)
    picture.disc(286, 38, 11, rgb(0xFBEFD5))
    for x, y, radius in ((282, 35, 3), (290, 42, 2), (289, 33, 1)):
        picture.disc(x, y, radius, rgb(0xE3D0C4))
    for x, y, width in ((20, 78, 60), (130, 92, 80), (240, 70, 70)):
        for left, down, share in ((12, 0, 0.4), (0, 2, 1.0), (24, 4, 0.8)):
            picture.box(x + left, y + down, int(width * share), 2, rgb(0xFFB59A, 45))
    hills(picture, 118, 11, 3, rgb(0x94507E))
    return picture


def hills(picture: Picture, level: int, height: int, count: int, colour: Colour) -> None:
    for x in range(WIDTH):
        angle = math.tau * x / WIDTH
        wave = math.sin(count * angle) + 0.4 * math.sin((2 * count + 1) * angle + 1)
        top = round(level + height * wave)
        picture.box(x, top, 1, HEIGHT - top, colour)


def pine(picture: Picture, x: int, top: int, height: int, colour: Colour) -> None:
    bough = max(4, height // 8)
    for down in range(height):
        half = round(down * 0.16 + down % bough * 0.5)
        picture.box(x - half, top + down, 2 * half + 1, 1, colour)
    picture.box(x - height // 30, top + height, 2 * (height // 30) + 1, HEIGHT, colour)


def ruins() -> Picture:
    picture, dice, colour = Picture(WIDTH, HEIGHT), random.Random(2), rgb(0x633C74)
    hills(picture, 138, 5, 2, colour)
    for x in range(78):  # An aqueduct, and then its tower.
        top = 100 + max(0, x - 66) // 3 * 2
        arch = 49 - (x % 24 - 13) ** 2
        bottom = 116 - math.isqrt(arch) if arch >= 0 else HEIGHT
        picture.box(150 + x, top, 1, bottom - top, colour)
    picture.box(134, 80, 18, 70, colour)
    picture.box(132, 77, 22, 5, colour)
    for x in (132, 138, 144, 150):
        picture.box(x, 73, 4, 4, colour)
    picture.box(142, 88, 2, 5, rgb(0xF5A67A))
    for x in range(-70, 120, 13):
        pine(picture, x + dice.randrange(8), dice.randint(106, 124), 30, colour)
    return picture


def trees() -> Picture:
    picture, dice, colour = Picture(WIDTH, HEIGHT), random.Random(3), rgb(0x382A5C)
    hills(picture, 156, 3, 4, colour)
    for x, top in ((14, 58), (44, 92), (128, 104), (206, 70), (232, 108), (306, 98)):
        pine(picture, x, top, 142 - top, colour)
    for x in range(0, WIDTH, 11):
        picture.disc(x, dice.randint(154, 160), dice.randint(5, 9), colour)
    for y in range(168, HEIGHT):  # Pits fade into the dark.
        picture.box(0, y, WIDTH, 1, rgb(0x0E0B1E, (y - 164) // 4 * 36))
    return picture


def write(picture: Picture, top: int, words: str, letter: str) -> None:
    glyphs = [grids.FONT[character].split() for character in words]
    rows = [".".join(row).replace("#", letter) for row in zip(*glyphs, strict=True)]
    picture.grid((WIDTH - len(rows[0])) // 2, top, " ".join(rows))


def title() -> Picture:
    picture, rows = Picture(WIDTH, HEIGHT), grids.LOGO.split()
    left = (WIDTH - 3 * len(rows[0])) // 2
    dots = [(x, y) for y, row in enumerate(rows) for x, it in enumerate(row) if it == "#"]
    for x, y in dots:
        picture.box(left + 3 * x - 1, 29 + 3 * y, 5, 7, PALETTE["k"])
    for x, y in dots:
        picture.box(left + 3 * x, 30 + 3 * y, 3, 3, PALETTE["wwyyyyooo"[y]])
    write(picture, 68, "GATHER FIREFLIES. LIGHT THE BEACON.", "s")
    write(picture, 90, "JUMP TO BEGIN", "l")
    return picture
