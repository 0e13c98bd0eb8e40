"""The digits of each font, as pictures. The fonts are those of the Debian packages in fonts.txt."""

import random
import subprocess
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

PACKAGES = (Path(__file__).parent / "fonts.txt").read_text().split()

SIZE = 96

# The digits 1 to 9 of one font, in white on black, each cut to its outline.
Face = list[Image.Image]

# The weights and slants of one package's fonts.
Family = list[Face]


def load_families() -> list[Family]:
    """Downloads the packages, and installs nothing."""
    families = []

    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["apt-get", "download", "-qq", *PACKAGES], cwd=folder, check=True)

        for package in sorted(Path(folder).glob("*.deb")):
            unpacked = package.with_suffix("")
            subprocess.run(["dpkg", "-x", package, unpacked], check=True)

            files = [path for path in sorted(unpacked.rglob("*.[ot]tf")) if not path.is_symlink()]
            families.append([face for path in files for face in faces_of(path)])

    return families


def faces_of(path: Path) -> list[Face]:
    """An upright face counts three times, since few puzzles are set in italics."""
    font = ImageFont.truetype(path, SIZE)
    face = [draw_digit(font, digit) for digit in range(1, 10)]

    heights = [glyph.height for glyph in face]
    has_digits = len({glyph.tobytes() for glyph in face}) == len(face)
    has_level_digits = min(heights) > 0.8 * max(heights)
    if not (has_digits and has_level_digits):
        return []

    is_slanted = any(word in path.name.lower() for word in ("italic", "oblique"))
    return [face] if is_slanted else [face] * 3


def draw_digit(font: ImageFont.FreeTypeFont, digit: int) -> Image.Image:
    sheet = Image.new("L", (2 * SIZE, 2 * SIZE))
    ImageDraw.Draw(sheet).text((SIZE / 2, SIZE / 4), str(digit), font=font, fill=255)

    return sheet.crop(sheet.getbbox())


def any_face(families: list[Family]) -> Face:
    """Each family is as likely as any other, however many weights it has."""
    return random.choice(random.choice([family for family in families if family]))
