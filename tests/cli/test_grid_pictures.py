"""gridstep-cli render making overlays, and paper that fills its page."""

import unittest
from xml.etree import ElementTree

from PIL import Image

import build
import cli
import paper

GRIDS = ("square", "triangle", "hex-flat", "hex-pointy")


class GridPictures(cli.CliTest):
    def picture(self, *args):
        self.output("render", *args, "--output", "a.png")
        with Image.open(self.folder / "a.png") as image:
            return image.copy()

    def test_an_overlay_has_its_size_and_no_ground(self):
        image = self.picture("--grid", "square", "--pixels", "3000x2000", "--cell", "70px",
                             "--transparent", "--line-colour", "#ff8000", "--line-width", "2px")
        self.assertEqual((image.size, image.mode), ((3000, 2000), "RGBA"))
        self.assertEqual({colour for _, colour in image.getcolors()},
                         {(0, 0, 0, 0), (255, 128, 0, 255)})
        self.assertEqual([x for x in range(3000) if image.getpixel((x, 1990))[3]],
                         [x for x in range(3000) if x % 70 in (0, 69)])

    def test_cut_cells_reach_every_edge(self):
        for grid in GRIDS:
            overlay = ("--grid", grid, "--cell", "40px", "--transparent", "--line-colour", "white",
                       "--line-width", 2)
            image = self.picture(*overlay, "--pixels", "333x211")
            larger = self.picture(*overlay, "--pixels", "500x400").crop((0, 0, 333, 211))
            with self.subTest(grid=grid):
                alphas = zip(image.getchannel("A").tobytes(), larger.getchannel("A").tobytes())
                self.assertLess(max(abs(a - b) for a, b in alphas), 40)
                self.assertEqual({colour[:3] for _, colour in image.getcolors() if colour[3]},
                                 {(255, 255, 255)})

    def test_dots_lie_on_the_corners(self):
        image = self.picture("--grid", "square", "--pixels", "200x100", "--cell", "50px", "--style",
                             "dots", "--line-width", "6px", "--line-colour", "black")
        self.assertEqual([image.getpixel(at) for at in ((50, 50), (75, 50), (50, 75))],
                         [(0, 0, 0), (255, 255, 255), (255, 255, 255)])

    def test_a_map_keeps_its_terrain(self):
        image = self.picture("--map", build.SOURCE / "data/examples/dungeon.gridstep", "--pixels",
                             "600x600", "--transparent")
        self.assertEqual((image.size, image.getchannel("A").getextrema()), ((600, 600), (0, 255)))

    def test_an_svg_has_the_same_pixels(self):
        self.output("render", "--pixels", "400x200", "--cell", "40px", "--output", "a.svg")
        root = ElementTree.parse(self.folder / "a.svg").getroot()
        self.assertEqual((root.get("width"), root.get("height")), ("300pt", "150pt"))

    def test_paper_fills_its_page(self):
        result = self.json("render", "--grid", "hex-flat", "--cell", "20mm", "--fill", "--output", "a.pdf")
        self.assertEqual(result["pages"], 1)
        page = paper.rasterise(self.folder / "a.pdf", 1).crop((0, 0, paper.inches(8), paper.inches(5)))
        inked = page.point(lambda grey: 255 * (grey < 240)).getbbox()
        for found, millimetres in zip(inked, (10, 10, 200)):
            self.assertAlmostEqual(found / paper.DPI * 25.4, millimetres, delta=0.3)

    def test_refusals(self):
        for cause, *args in (("--pixels", "--pixels", "300", "--output", "a.png"),
                             ("Only PNG and SVG", "--pixels", "300x200", "--output", "a.pdf"),
                             ("200 megapixels", "--pixels", "20000x20000", "--output", "a.png"),
                             ("not a colour", "--line-colour", "dark", "--output", "a.png"),
                             ("blank paper", "--fill", "--mat", "9x9in", "--output", "a.pdf")):
            self.refused(cause, "render", *args)


if __name__ == "__main__":
    unittest.main()
