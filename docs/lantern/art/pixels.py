"""A picture that can be drawn on, and saved as a PNG."""

import math
import struct
import zlib

Colour = tuple[int, int, int, int]
CLEAR: Colour = (0, 0, 0, 0)


def rgb(code: int, alpha: int = 255) -> Colour:
    return (code >> 16, code >> 8 & 255, code & 255, alpha)


# The letters of the text grids. A capital is the darker shade.
PALETTE = {
    "k": rgb(0x140F26),
    "w": rgb(0xFFFBE0),
    "y": rgb(0xFFD866),
    "o": rgb(0xF59A3C),
    "r": rgb(0xE5484D),
    "R": rgb(0x9E2B47),
    "s": rgb(0xFFD2A6),
    "b": rgb(0x9A6644),
    "B": rgb(0x5A3A38),
    "l": rgb(0xD8FF7A),
    "g": rgb(0x5FBF7F),
    "G": rgb(0x2C7A66),
    "c": rgb(0x86E3F0),
    "C": rgb(0x3F8FC4),
    "p": rgb(0xC48AF0),
    "P": rgb(0x7A4BB8),
    "m": rgb(0xA9A3C9),
    "M": rgb(0x625C8A),
}


class Picture:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.pixels: dict[tuple[int, int], Colour] = {}

    def dot(self, x: int, y: int, colour: Colour) -> None:
        """Lays a colour over what is there. `x` wraps, so a background repeats."""
        place = (x % self.width, y)
        under = self.pixels.get(place, CLEAR)
        rest = under[3] * (255 - colour[3]) // 255
        if alpha := colour[3] + rest:
            r, g, b = ((colour[i] * colour[3] + under[i] * rest) // alpha for i in range(3))
            self.pixels[place] = (r, g, b, alpha)

    def box(self, left: int, top: int, width: int, height: int, colour: Colour) -> None:
        for y in range(top, top + height):
            for x in range(left, left + width):
                self.dot(x, y, colour)

    def disc(self, x: int, y: int, radius: float, colour: Colour) -> None:
        reach = range(-math.ceil(radius), math.ceil(radius))
        for down in reach:
            for across in reach:
                if math.hypot(across + 0.5, down + 0.5) < radius:
                    self.dot(x + across, y + down, colour)

    def glow(self, x: int, y: int, radius: float, code: int) -> None:
        for share in (1.0, 0.75, 0.52, 0.32):
            self.disc(x, y, radius * share, rgb(code, 22))

    def grid(self, left: int, top: int, text: str, outline: bool = True) -> None:
        """Draws a text grid, in which each word is a row and a full stop is clear."""
        dots = [
            (left + x, top + y, PALETTE[letter])
            for y, row in enumerate(text.split())
            for x, letter in enumerate(row)
            if letter != "."
        ]
        for x, y, _ in dots if outline else []:
            self.box(x - 1, y, 3, 1, PALETTE["k"])
            self.box(x, y - 1, 1, 3, PALETTE["k"])
        for x, y, colour in dots:
            self.dot(x, y, colour)

    def paste(self, left: int, top: int, other: "Picture") -> None:
        for (x, y), colour in other.pixels.items():
            if 0 <= y < other.height:
                self.dot(left + x, top + y, colour)

    def twice(self) -> "Picture":
        wide = Picture(2 * self.width, self.height)
        wide.paste(0, 0, self)
        wide.paste(self.width, 0, self)
        return wide

    def png(self) -> bytes:
        rows = bytearray()
        for y in range(self.height):
            rows.append(0)  # This row has no filter.
            for x in range(self.width):
                rows.extend(self.pixels.get((x, y), CLEAR))
        header = struct.pack(">IIBBBBB", self.width, self.height, 8, 6, 0, 0, 0)
        chunks = [b"IHDR" + header, b"IDAT" + zlib.compress(rows, 9), b"IEND"]
        return b"\x89PNG\r\n\x1a\n" + b"".join(
            struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
            for chunk in chunks
        )
