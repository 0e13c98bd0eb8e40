#!/usr/bin/env python3
"""Rebuilds assets/fonts from Inter. Needs Debian's fonts-inter and python3-fonttools."""

from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

SOURCE = Path("/usr/share/fonts/opentype/inter")
TARGET = Path(__file__).resolve().parent.parent / "assets/fonts"


def open_digits(font: TTFont) -> dict[str, str]:
    """The glyph swaps of ss01, the open 3, 4, 6 and 9. A plain rasteriser applies no features."""
    table = font["GSUB"].table
    feature = next(record.Feature for record in table.FeatureList.FeatureRecord if record.FeatureTag == "ss01")
    swaps: dict[str, str] = {}
    for index in feature.LookupListIndex:
        for part in table.LookupList.Lookup[index].SubTable:
            swaps |= getattr(part, "ExtSubTable", part).mapping
    return swaps


for weight in ("Medium", "SemiBold", "Bold"):
    font = TTFont(SOURCE / f"Inter-{weight}.otf", recalcTimestamp=False)
    swaps = open_digits(font)
    for table in font["cmap"].tables:
        table.cmap = {code: swaps.get(glyph, glyph) for code, glyph in table.cmap.items()}
    subsetter = subset.Subsetter(subset.Options(layout_features=[], hinting=False, name_IDs=["*"], desubroutinize=True))
    subsetter.populate(unicodes=range(0x20, 0x7F))
    subsetter.subset(font)
    font.save(TARGET / f"Inter-{weight}.otf")
