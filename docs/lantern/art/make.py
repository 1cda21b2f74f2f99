"""Writes every file in `assets`. Run it with `python3 art/make.py`."""

from pathlib import Path

import scenery
import sheet
import sounds


def main() -> None:
    files = {
        "sheet.png": sheet.draw().png(),
        "sky.png": scenery.sky().twice().png(),
        "ruins.png": scenery.ruins().twice().png(),
        "trees.png": scenery.trees().twice().png(),
        "title.png": scenery.title().png(),
        "chime.wav": sounds.chime(),
        "music.wav": sounds.music(),
    }
    assets = Path(__file__).resolve().parent.parent / "assets"
    assets.mkdir(exist_ok=True)
    for name, content in files.items():
        (assets / name).write_bytes(content)


if __name__ == "__main__":
    main()
