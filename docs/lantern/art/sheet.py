"""The sprite sheet: rows of eight cells, each with its subject's place in the middle.

Rows 0 to 5   The kinds of thing, in the order of `Kind`: four frames fresh, then four used
Row 6         The hero
Row 7         The hearts, by the number of lives
Row 8         Stone, by its open edges: add 1 for the top, 2 for the left and 4 for the right
Rows 9 to 15  Earth in the same way, each row with another plant
"""

import math
import random
from collections.abc import Callable
from functools import partial

import grids
from pixels import PALETTE, Picture, rgb

Painter = Callable[[Picture, int], None]

CELL = 48
MIDDLE = CELL // 2
# The edges of the tile in the middle of a cell.
NEAR, FAR = MIDDLE - 8, MIDDLE + 8


def firefly(cell: Picture, frame: int) -> None:
    if frame >= 4:  # Once gathered, it is a spark that circles above the hero.
        cell.disc(MIDDLE, NEAR - 7, 2, rgb(0xD8FF7A, 50))
        cell.dot(MIDDLE, NEAR - 7, PALETTE["lw"[frame % 2]])
        return
    cell.glow(MIDDLE, MIDDLE, 9 + abs(frame % 4 - 2), 0xD8FF7A)
    cell.grid(MIDDLE - 2, MIDDLE - 3, grids.FIREFLY[frame % 2], outline=False)


def beetle(cell: Picture, frame: int) -> None:
    cell.grid(NEAR + 1, FAR - 9, grids.BEETLE + grids.BEETLE_LEGS[frame % 2])


def bat(cell: Picture, frame: int) -> None:
    wings = [grids.BAT_UP, grids.BAT_LEVEL, grids.BAT_DOWN, grids.BAT_LEVEL]
    cell.grid(NEAR, MIDDLE - 4, wings[frame % 4])


def thorns(cell: Picture, _frame: int) -> None:
    cell.grid(NEAR, FAR - 9, grids.THORNS)


def flame(cell: Picture, bottom: int, radius: float, height: int, frame: int) -> None:
    for letter, share in (("r", 1.0), ("o", 0.85), ("y", 0.62), ("w", 0.35)):
        for up in range(round(height * share)):
            part = up / (height * share)
            half = round(radius * share * math.sin(math.pi * (0.3 + 0.7 * part)))
            sway = round(part * radius * 0.4 * math.sin(up / 3 - frame * math.pi / 2))
            cell.box(MIDDLE - half + sway, bottom - up, 2 * half, 1, PALETTE[letter])


def lamp(cell: Picture, frame: int) -> None:
    cell.grid(MIDDLE - 4, FAR - 22, grids.LAMP)
    if frame >= 4:
        cell.glow(MIDDLE, FAR - 17, 14 + frame % 2, 0xFFC860)
        cell.grid(MIDDLE - 2, FAR - 19, "oyyyo yywyy ywwwy oywyo", outline=False)


def beacon(cell: Picture, frame: int) -> None:
    if frame >= 4:
        cell.glow(MIDDLE, FAR - 16, 15 + frame % 2, 0xFFC860)
        flame(cell, FAR - 11, 8, 20 + frame % 2, frame)
    cell.grid(MIDDLE - 10, FAR - 12, grids.BEACON)


def hero(cell: Picture, frame: int) -> None:
    dip = frame % 2 if frame < 6 else 0
    cell.glow(MIDDLE + 7, MIDDLE + 3, 16 + dip, 0xFFC860)
    cell.grid(MIDDLE - 5, FAR - 3, grids.LEGS[frame])
    cell.grid(MIDDLE - 6, NEAR + dip, grids.HERO)
    cell.grid(MIDDLE + 6, MIDDLE + dip - 2 * (frame == 7), grids.LANTERN)


def hearts(cell: Picture, lives: int) -> None:
    empty = grids.HEART.translate(str.maketrans("rRw", "MMM"))
    for life in range(4):
        cell.grid(4 + 10 * life, MIDDLE - 3, grids.HEART if life < lives else empty)


def fill(cell: Picture, edges: int, code: int) -> None:
    """A tile reaches under its next neighbours, so that no gap shows between them."""
    cell.box(NEAR, NEAR, 16 if edges & 4 else 17, 17, rgb(code))


def sides(cell: Picture, edges: int) -> None:
    if edges & 2:
        cell.box(NEAR, NEAR, 1, 16, rgb(0xFFD2A6, 50))
    if edges & 4:
        cell.box(FAR - 2, NEAR, 2, 16, rgb(0x140F26, 110))


def stone(cell: Picture, edges: int) -> None:
    fill(cell, edges, 0x2C2748)
    for left, top, width, code in (
        (0, 0, 15, 0x57517E),
        (0, 8, 7, 0x4B4570),
        (8, 8, 8, 0x4B4570),
    ):
        cell.box(NEAR + left, NEAR + top, width, 7, rgb(code))
        cell.box(NEAR + left, NEAR + top, width, 1, rgb(0xFFFFFF, 28))
    cell.box(NEAR + 9, NEAR + 4, 3, 1, rgb(0x433D66))
    sides(cell, edges)
    if edges & 1:
        moss = "mmgggmmmmmmmggmm .GGgG......GGG.. ..GG........G... ..G"
        cell.grid(NEAR, NEAR, moss, outline=False)


def earth(plant: int, cell: Picture, edges: int) -> None:
    dice = random.Random(plant)
    fill(cell, edges, 0x2E2038)
    for code in (0x3E2B45, 0x3E2B45, 0x4C3650, 0x241930):
        x, y = NEAR + dice.randrange(13), NEAR + dice.randrange(14)
        cell.box(x, y, dice.randint(2, 3), dice.randint(1, 2), rgb(code))
    sides(cell, edges)
    if edges & 1:
        for x in range(NEAR - bool(edges & 2), FAR + 1):
            depth = dice.randint(3, 5)
            cell.box(x, NEAR, 1, depth + 1, rgb(0x1B1630))
            cell.box(x, NEAR, 1, depth, PALETTE["G"])
            cell.box(x, NEAR, 1, dice.randint(1, 2), PALETTE["g"])
        rows = grids.PLANTS[plant]
        cell.grid(NEAR + 4, NEAR - len(rows.split()), rows, outline=False)


def draw() -> Picture:
    rows: list[Painter] = [firefly, beetle, bat, thorns, lamp, beacon, hero, hearts, stone]
    rows += [partial(earth, plant) for plant in range(len(grids.PLANTS))]
    sheet = Picture(8 * CELL, len(rows) * CELL)
    for row, paint in enumerate(rows):
        for column in range(8):
            cell = Picture(CELL, CELL)
            paint(cell, column)
            sheet.paste(column * CELL, row * CELL, cell)
    return sheet
