"""Draws the cells that the classifier learns from, as src/scan/cells.rs would cut them from a picture.

A cell is drawn as ink on nothing, since the scanner measures each pixel's distance from the paper.
"""

import io
import random
from random import uniform

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from glyphs import Face

Pixels = NDArray[np.float32]

# The side of the classifier's input. A digit takes up this share of its height.
INPUT = 28
DIGIT_SHARE = 0.6

# Cells are drawn at twice that size, and then shrunk.
SIDE = 2 * INPUT
MIDDLE = SIDE / 2

BLANK = 0
SHARE_OF_BLANKS = 0.3


def chance(probability: float) -> bool:
    return random.random() < probability


def any_cell(face: Face) -> tuple[Pixels, int]:
    """A cell and its label, which is BLANK for one that holds at most notes."""
    label = BLANK if chance(SHARE_OF_BLANKS) else random.randint(1, 9)
    cell = Image.new("L", (SIDE, SIDE))

    # The cell's own side, which is smaller than the crop if its digits are tall.
    pitch = DIGIT_SHARE * SIDE / uniform(0.35, 0.8)

    if label != BLANK:
        add_digit(cell, face[label - 1])
    elif chance(0.55):
        add_notes(cell, face, pitch)

    if chance(0.15):
        add_show_through(cell, random.choice(face))
    if label != BLANK and chance(0.06):
        add_corner_note(cell, random.choice(face), pitch)
    if chance(0.6):
        add_lines(cell, pitch)
    if chance(0.1):
        add_ring(cell, pitch)

    return as_scanned(cell), label


def stamp(cell: Image.Image, glyph: Image.Image, x: float, y: float, strength: float) -> None:
    """Puts the glyph's middle at (x, y)."""
    corner = (round(x - glyph.width / 2), round(y - glyph.height / 2))

    cell.paste(round(255 * strength), corner, glyph)


def scaled(glyph: Image.Image, height: float, stretch: float = 1) -> Image.Image:
    width = glyph.width * height / glyph.height * stretch

    return glyph.resize((max(1, round(width)), max(1, round(height))), Image.Resampling.BILINEAR)


def add_digit(cell: Image.Image, glyph: Image.Image) -> None:
    glyph = ImageOps.expand(glyph, 12)

    if chance(0.15):
        glyph = glyph.filter(ImageFilter.MaxFilter(random.choice([3, 5])))
    if chance(0.25):
        glyph = wobbled(glyph)

    glyph = glyph.rotate(random.gauss(0, 4), Image.Resampling.BILINEAR)
    glyph = glyph.crop(glyph.getbbox())
    glyph = scaled(glyph, DIGIT_SHARE * SIDE * uniform(0.8, 1.25), uniform(0.8, 1.2))

    x, y = (MIDDLE + random.gauss(0, 2) for _ in range(2))
    stamp(cell, glyph, x, y, uniform(0.4, 1))


def wobbled(glyph: Image.Image) -> Image.Image:
    """Bends a glyph a little, as a hand would."""
    width, height = glyph.size
    corners = [0, 0, 0, height, width, height, width, 0]
    moved = [corner + uniform(-11, 11) for corner in corners]

    return glyph.transform(glyph.size, Image.Transform.QUAD, moved, Image.Resampling.BILINEAR)


def add_notes(cell: Image.Image, face: Face, pitch: float) -> None:
    digits = sorted(random.sample(range(9), random.choice([1, 2, 2, 3, 3, 4, 5, 6, 9])))
    height = min(pitch * uniform(0.15, 0.28), DIGIT_SHARE * SIDE * 0.58)
    strength = uniform(0.4, 1)

    step = pitch * uniform(0.26, 0.33)
    in_their_places = [((digit % 3 - 1) * step, (digit // 3 - 1) * step) for digit in digits]
    in_one_line = [((index - (len(digits) - 1) / 2) * height * 0.8, 0.0) for index in range(len(digits))]
    places = in_one_line if len(digits) <= 5 and chance(0.3) else in_their_places

    x, y = (MIDDLE + random.gauss(0, 2.5) for _ in range(2))
    for digit, (right, down) in zip(digits, places, strict=True):
        glyph = scaled(face[digit], height)

        # Many programs light a note by putting it on a chip.
        if chance(0.12):
            glyph = ImageOps.invert(ImageOps.expand(glyph, (round(height * 0.35), round(height * 0.2))))
        stamp(cell, glyph, x + right, y + down, strength)


def add_corner_note(cell: Image.Image, glyph: Image.Image, pitch: float) -> None:
    x, y = (MIDDLE + random.choice([-0.35, 0.35]) * pitch for _ in range(2))

    stamp(cell, scaled(glyph, 0.2 * pitch), x, y, uniform(0.4, 1))


def add_show_through(cell: Image.Image, glyph: Image.Image) -> None:
    """Adds a faint digit from the back of the page."""
    back = Image.new("L", cell.size)
    mirrored = scaled(ImageOps.mirror(glyph), uniform(12, 45))
    stamp(back, mirrored, uniform(8, SIDE - 8), uniform(8, SIDE - 8), uniform(0.03, 0.16))

    cell.paste(ImageChops.lighter(cell, back.filter(ImageFilter.GaussianBlur(1))))


def add_lines(cell: Image.Image, pitch: float) -> None:
    """Adds the lines of the grid, or the frame of a selected cell."""
    pen = ImageDraw.Draw(cell)
    x, y = (MIDDLE + random.gauss(0, 3) for _ in range(2))
    reach = max(pitch / 2, DIGIT_SHARE * MIDDLE + 5)

    for side in (-reach, reach):
        for line in ([x + side, 0, x + side, SIDE], [0, y + side, SIDE, y + side]):
            if chance(0.8):
                pen.line(line, fill=random.randint(40, 255), width=random.choice([1, 2, 2, 3, 5, 8]))


def add_ring(cell: Image.Image, pitch: float) -> None:
    """Adds a ring, or what is left of the paper around a disc that the digit stands on."""
    radius = max(pitch * uniform(0.38, 0.5), DIGIT_SHARE * MIDDLE + 6)
    width = random.choice([2, 3, 4, SIDE])

    pen = ImageDraw.Draw(cell)
    pen.circle((MIDDLE, MIDDLE), radius + width, outline=random.randint(40, 255), width=width)


def as_scanned(cell: Image.Image) -> Pixels:
    """Blurs a cell, adds noise and uneven light, and scales its ink as the scanner does."""
    if chance(0.25):
        side = random.randint(14, 26)
        cell = cell.resize((side, side), Image.Resampling.BOX).resize(cell.size, Image.Resampling.BILINEAR)

    blur = uniform(1.5, 3.2) if chance(0.25) else uniform(0, 1.3)
    cell = cell.filter(ImageFilter.GaussianBlur(blur)).resize((INPUT, INPUT), Image.Resampling.BILINEAR)

    if chance(0.2):
        file = io.BytesIO()
        cell.save(file, "JPEG", quality=random.randint(25, 80))
        cell = Image.open(file)

    ink = (np.asarray(cell) / 255).astype(np.float32)
    if chance(0.55):
        ink = np.abs(ink + unevenness())

    scaled_ink: Pixels = np.clip(ink / max(peak_of(ink), uniform(0.22, 0.4)), 0, 1).astype(np.float32)
    return scaled_ink


def unevenness() -> Pixels:
    coarse = Image.fromarray(np.random.normal(0, uniform(0, 0.04), (7, 7)).astype(np.float32))
    blotches = np.asarray(coarse.resize((INPUT, INPUT), Image.Resampling.BILINEAR))

    grain = np.random.normal(0, uniform(0, 0.04), (INPUT, INPUT))
    slope = np.linspace(-1, 1, INPUT)
    light = random.gauss(0, 0.025) * slope[:, None] + random.gauss(0, 0.025) * slope[None, :]

    total: Pixels = (blotches + grain + light).astype(np.float32)
    return total


def peak_of(ink: Pixels) -> float:
    """The strongest ink where a digit would stand, away from the lines."""
    return float(ink[7:21, 8:20].max())
