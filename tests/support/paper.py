"""Measures PDF pages as poppler draws them."""

import io
import re
import subprocess

from PIL import Image

DPI = 300


def inches(length):
    return round(length * DPI)


def count_pages(pdf):
    return int(re.search(r"Pages: +(\d+)", subprocess.check_output(["pdfinfo", pdf], text=True))[1])


def read_text(pdf, page=None):
    pages = ["-f", str(page), "-l", str(page)] if page else []
    return subprocess.check_output(["pdftotext", *pages, pdf, "-"], encoding="utf-8")


def rasterise(pdf, page, dpi=DPI):
    """In shades of grey. Pages count from 1."""
    command = ["pdftoppm", "-gray", "-r", str(dpi), "-f", str(page), "-l", str(page), pdf]
    return Image.open(io.BytesIO(subprocess.check_output(command)))


def find_lines(image, y):
    """The middle of each dark run along one row of pixels, to a fraction of a pixel."""
    row = image.crop((0, y, image.width, y + 1)).tobytes()
    runs = [range(*match.span()) for match in re.finditer(rb"[^\xf8-\xff]+", row)]
    return [sum((x + 0.5) * (255 - row[x]) for x in run) / sum(255 - row[x] for x in run)
            for run in runs]


def measure_pitch(image, y):
    """The mean distance between the lines that a row of pixels crosses, which must be even."""
    lines = find_lines(image, y)
    pitch = (lines[-1] - lines[0]) / (len(lines) - 1)
    assert len(lines) > 3 and all(abs(x - lines[0] - i * pitch) < 1.5
                                  for i, x in enumerate(lines)), lines
    return pitch
