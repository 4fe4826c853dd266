"""Finding the grid in pictures that Gridstep draws: clean, or turned, shrunk and saved as JPEG."""

import json
import math
import random
import unittest

from imported import ImportTest
from PIL import Image, ImageChops, ImageFilter
import cli

MARK = "#ff00ff"
COLUMNS, ROWS = 17, 13


class Detect(ImportTest):
    def draw(self, grid, seed):
        """A painted map, and the pixels of the centres of its first and last cells."""
        dice = random.Random(seed)
        rows = [[dice.choice("11123") for _ in range(COLUMNS)] for _ in range(ROWS)]
        heading = ["gridstep=1", f"grid={grid}", f"terrain:pin=1 {MARK}"]
        pictures = []
        for pinned in (None, (0, 0), (ROWS - 1, COLUMNS - 1)):
            cells = [["pin" if (y, x) == pinned else cell for x, cell in enumerate(row)]
                     for y, row in enumerate(rows)]
            (self.folder / "map.csv").write_text("\n".join(map(",".join, [heading, *cells])))
            self.output("render", "--map", "map.csv", "--show", "none", "--cell", "0.5in", "--dpi",
                        "150", "--margin", "3mm", "-o", "map.png")
            with Image.open(self.folder / "map.png") as picture:
                pictures.append(picture.convert("RGB"))
        boxes = [ImageChops.difference(pictures[0], each).getbbox() for each in pictures[1:]]
        return pictures[0], [((box[0] + box[2]) / 2, (box[1] + box[3]) / 2) for box in boxes]

    def scan(self, picture, points, across, down, degrees):
        """Saves scan.jpg, and gives the points' places in it."""
        size = round(picture.width * across), round(picture.height * down)
        picture.resize(size, Image.LANCZOS).rotate(degrees, Image.BICUBIC, fillcolor="white").save(
            self.folder / "scan.jpg", quality=70)
        turn = complex(math.cos(math.radians(degrees)), -math.sin(math.radians(degrees)))
        middle = complex(*size) / 2
        return [(complex(x * size[0] / picture.width, y * size[1] / picture.height) - middle) * turn
                + middle for x, y in points]

    def detect(self, name):
        return json.loads(self.output("detect", name, "--json"))

    def test_every_grid_is_found_turned_and_stretched(self):
        for seed, grid in enumerate(("square", "hex-flat", "hex-pointy")):
            picture, corners = self.draw(grid, seed)
            for across, down, degrees in ((0.9, 0.9, 0), (0.6, 0.61, 2.5), (0.37, 0.365, -1.2)):
                with self.subTest(grid=grid, across=across):
                    points = self.scan(picture, corners, across, down, degrees)
                    found = self.detect("scan.jpg")
                    self.assertEqual((found["grid"], found["sure"]), (grid, True))
                    first, second = (complex(*step) for step in found["steps"])
                    self.assertAlmostEqual(abs(first), 75 * across, delta=1)
                    for point in points:
                        offset = (point - complex(*found["centre"])) / first
                        along_second = offset.imag / (second / first).imag
                        along_first = offset.real - along_second * (second / first).real
                        for steps in (along_first, along_second):
                            self.assertAlmostEqual(steps, round(steps), delta=0.1)

    def test_clean_upright_paper_is_found_at_its_own_size(self):
        for grid in ("square", "hex-flat", "hex-pointy"):
            for columns, rows, dpi in ((4, 3, 300), (6, 5, 150), (14, 10, 150), (30, 20, 70)):
                with self.subTest(grid=grid, columns=columns):
                    self.output("render", "--grid", grid, "--columns", columns, "--rows", rows,
                                "--cell", "1in", "--dpi", dpi, "-o", "paper.png")
                    found = self.detect("paper.png")
                    self.assertEqual((found["grid"], found["sure"]), (grid, True))
                    self.assertAlmostEqual(math.hypot(*found["steps"][0]), dpi, delta=1)

    def test_the_map_is_bounded_to_the_picture(self):
        for grid in ("square", "hex-flat", "hex-pointy"):
            self.scan(self.draw(grid, 4)[0], [], 0.7, 0.7, 0)
            info = json.loads(self.output("info", "--map", "scan.jpg", "--detect", "--json"))
            self.assertEqual((info["grid"], info["columns"], info["rows"]), (grid, COLUMNS, ROWS))

    def test_no_grid_is_said_plainly(self):
        noise = Image.frombytes("L", (600, 400), random.Random(1).randbytes(240000))
        boards = Image.frombytes("L", (600, 1), bytes(200 * (x % 30 > 1) for x in range(600)))
        for picture in (noise.filter(ImageFilter.GaussianBlur(2)), boards.resize((600, 400)),
                        Image.new("L", (500, 500), 200), Image.new("L", (3, 900))):
            picture.save(self.folder / "a.png")
            self.assertEqual(self.detect("a.png"),
                             {"grid": None, "sure": False, "centre": None, "steps": None})
        result = cli.run("info", "--map", "a.png", "--detect", cwd=self.folder)
        self.assertNotEqual(result.returncode, 0)
        self.assertIn("No grid was found", result.stderr)

    def test_webp_opens_or_its_missing_loader_is_named(self):
        self.draw("square", 1)[0].save(self.folder / "a.webp")
        self.assertEqual(self.detect("a.webp")["grid"], "square")

        (self.folder / "no-loaders").touch()
        result = cli.run("info", "--map", "a.webp", cwd=self.folder,
                         env={"GDK_PIXBUF_MODULE_FILE": str(self.folder / "no-loaders")})
        self.assertEqual(result.returncode, 1)
        self.assertIn("loader for image/webp", result.stderr)


if __name__ == "__main__":
    unittest.main()
