"""gridstep-cli render, checked with other people's readers."""

import json
import math
import re
import subprocess
import unittest
import xml.etree.ElementTree as ElementTree

import build
import cli
from PIL import Image, ImageChops

import paper

HEXCRAWL = build.SOURCE / "data/examples/hexcrawl.gridstep"
EVERYTHING = "labels,legend,markers,route,bands,reach,sight"
MM = paper.DPI / 25.4


class RenderTest(cli.CliTest):
    def render(self, name, *args, **options):
        self.facts = self.json("render", "--output", name, *args, **options)
        return self.folder / name


class Spelling(RenderTest):
    def test_words_are_read_in_any_letter_case(self):
        def draw(*words):
            sides = ("--width", "20mm", "--height", "10mm", "--columns", "3", "--rows", "2")
            return self.render("a.svg", *sides, *words).read_bytes()

        plain = draw("--grid", "rectangle", "--cell", "fit", "--show", "none")
        self.assertEqual(draw("--grid", "Rectangle", "--cell", "Fit", "--show", "None"), plain)
        self.assertEqual(draw("--grid=RECTANGLE", "--cell=fit"), plain)


class Shown(RenderTest):
    def test_territory_tints_each_side_and_leaves_ties(self):
        picture = Image.open(self.render(
            "a.png", "--grid", "square", "--diagonals", "none", "--bounds", "9x5", "--cell", "1in",
            "--dpi", "40", "--margin", "0", "--territory", "0,2", "--territory", "8,2")).convert("RGB")
        west, tie, east = (picture.getpixel((column * 40 + 12, 12)) for column in (3, 4, 5))
        self.assertGreater(west[1], west[0] + 10)
        self.assertGreater(east[0], east[1] + 10)
        self.assertGreater(min(tie), max(*west, *east))

    def test_the_table_follows_the_map_on_its_own_page(self):
        text = paper.read_text(self.render("a.pdf", "--map", HEXCRAWL, "--table", "distance"))
        self.assertEqual(self.facts["pages"], 2)
        self.assertIn("Distance in mi, from row to column", text)

    def test_hidden_names_are_not_in_the_file(self):
        text = paper.read_text(self.render("a.pdf", "--map", HEXCRAWL))
        self.assertIn("Highgate", text)
        hidden = paper.read_text(self.render("a.pdf", "--map", HEXCRAWL, "--hide-names"))
        self.assertNotIn("Highgate", hidden)
        self.assertIn("Forest", hidden)

    def test_the_rim_numbers_every_column_and_row(self):
        pdf = self.render("a.pdf", "--map", HEXCRAWL, "--show", "rim", "--hide-names")
        words = paper.read_text(pdf).split()
        self.assertEqual([words.count(f"{number:02}") for number in (1, 9, 11, 16, 17)],
                         [2, 2, 1, 1, 0])


class TrueSize(RenderTest):
    def test_inch_hexes_measure_300_pixels(self):
        for size in ("a4", "letter"):
            page = paper.rasterise(self.render("a.pdf", "--cell", "1in", "--paper", size), 1)
            self.assertEqual(self.facts["pages"], 1)
            # The middles of the first and the ninth row.
            top = 10 * MM + 6 + 300 / math.sqrt(3)
            for y in (top, top + 8 * 150 * math.sqrt(3)):
                self.assertAlmostEqual(paper.measure_pitch(page, round(y)), 300, delta=0.3)

    def test_the_other_tilings_across_and_down(self):
        cases = (
            (("--grid", "square", "--cell", "1in"), 300, 300),
            (("--grid", "rectangle", "--width", "20mm", "--height", "1.5in"), 20 * MM, 450),
            (("--grid", "hex-flat", "--cell", "1in"), None, 300),
        )
        for args, across, down in cases:
            page = paper.rasterise(self.render("a.pdf", *args), 1)
            if across:
                self.assertAlmostEqual(paper.measure_pitch(page, 220), across, delta=0.3)
            left = paper.find_lines(page, 275)[0]
            turned = page.crop((0, 0, page.width, round(274 * MM))).transpose(Image.TRANSPOSE)
            self.assertAlmostEqual(paper.measure_pitch(turned, round(left + 170)), down, delta=0.3)

    def test_triangles_are_a_step_apart(self):
        page = paper.rasterise(self.render("a.pdf", "--grid", "triangle", "--cell", "0.5in"), 1)
        lines = paper.find_lines(page, 200)[::2]
        side = (lines[-1] - lines[0]) / (len(lines) - 1)
        self.assertAlmostEqual(side, 150 * math.sqrt(3), delta=0.26)

    def test_the_correction_scales_cells_and_ruler_alike(self):
        for text, factor in (("1", 1), ("100/98", 100 / 98), ("0,975", 0.975)):
            page = paper.rasterise(self.render("a.pdf", "--cell", "1in", "--correction", text), 1)
            self.assertAlmostEqual(paper.measure_pitch(page, 300), 300 * factor, delta=0.3)
            ruler = page.crop((0, 0, round(120 * MM), page.height))
            baseline = round(287 * MM - 17 * 300 / 96)
            centimetres = paper.find_lines(ruler, baseline - 22)
            self.assertEqual(len(centimetres), 11)
            self.assertAlmostEqual(centimetres[-1] - centimetres[0], 100 * MM * factor, delta=1.1)
            self.assertAlmostEqual(paper.measure_pitch(ruler, baseline + 22), 300 * factor,
                                   delta=0.3)

    def test_neighbouring_pages_line_up(self):
        # In inches, so that the windows are whole pixels: 7.5 wide, and 10 less the footer tall.
        pdf = self.render("a.pdf", "--map", HEXCRAWL, "--cell", "1.3in", "--paper",
                          "8.5x11.4724409in",
                          "--orientation", "portrait", "--margin", "0.5in", "--overlap", "1in",
                          "--show", "labels,markers,route,bands")
        across = self.facts["pages_across"]
        self.assertEqual((across, self.facts["pages_down"]), (3, 2))
        self.assertEqual(paper.count_pages(pdf), 6)
        first, right, below = (paper.rasterise(pdf, page, 100) for page in (1, 2, 1 + across))

        def share_that_differs(a, b):
            return sum(ImageChops.difference(a, b).histogram()[48:]) / (a.width * a.height)

        for own, neighbour, (x, y) in (((702, 52, 798, 1048), right, (-650, 0)),
                                       ((52, 952, 798, 1048), below, (0, -900))):
            def theirs(slip, own=own, neighbour=neighbour, x=x, y=y):
                return neighbour.crop((own[0] + x + slip, own[1] + y + slip,
                                       own[2] + x + slip, own[3] + y + slip))
            self.assertLess(share_that_differs(first.crop(own), theirs(0)), 0.004)
            self.assertGreater(share_that_differs(first.crop(own), theirs(1)), 0.02)

        text = paper.read_text(pdf, 2)
        for part in ("Sheet B1", "page 2 of 6", "A1", "C1", "B2"):
            self.assertIn(part, text)

    def test_alignment_marks_fall_on_one_place(self):
        pdf = self.render("a.pdf", "--grid", "square", "--cell", "150mm", "--columns", 2, "--rows",
                          1,
                          "--orientation", "portrait")
        # Through the upper arm of a mark, both sheets show it and the lines of the same cell.
        y = round(27.5 * MM)
        _, line, mark = paper.find_lines(paper.rasterise(pdf, 1), y)
        same_mark, next_line = paper.find_lines(paper.rasterise(pdf, 2), y)
        self.assertAlmostEqual(mark - line + next_line - same_mark, 150 * MM, delta=1)

    def test_fitting_takes_one_page_turned_to_suit(self):
        for columns, rows, size in ((40, 10, (297, 210)), (10, 40, (210, 297))):
            pdf = self.render("a.pdf", "--grid", "square", "--columns", columns, "--rows", rows)
            self.assertEqual(paper.count_pages(pdf), 1)
            self.assertEqual(tuple(round(side / 10) for side in paper.rasterise(pdf, 1, 254).size),
                             size)
            self.assertGreater(self.facts["cell_mm"], 6.5)

    def test_a_battle_mat(self):
        self.render("a.pdf", "--grid", "square", "--mat", "24x36in")
        self.assertEqual([self.facts[key] for key in ("columns", "rows", "cell_mm")], [24, 36,
                         25.4])


class Pictures(RenderTest):
    def test_png_has_the_resolution(self):
        with Image.open(self.render("a.png", "--cell", "1in", "--dpi", 300, "--columns", 9,
                                    "--rows", 3)) as image:
            self.assertAlmostEqual(image.info["dpi"][0], 300, delta=0.1)
            self.assertAlmostEqual(paper.measure_pitch(image.convert("L"), 210), 300, delta=0.3)

    def test_png_may_be_wider_than_cairo_allows(self):
        with Image.open(self.render("a.png", "--grid", "square", "--cell", "1in", "--dpi", 100,
                                    "--columns", 400, "--rows", 2)) as image:
            self.assertGreater(image.width, 40000)
            grey = image.convert("L")
            for y in (60, 160):
                self.assertEqual(len(paper.find_lines(grey, y)), 401)
                self.assertAlmostEqual(paper.measure_pitch(grey, y), 100, delta=0.01)

    def test_svg_looks_like_the_png_and_has_real_units(self):
        args = ("--map", HEXCRAWL, "--cell", "15mm", "--show", EVERYTHING)
        svg = self.render("a.svg", *args)
        subprocess.run(["rsvg-convert", "-d", "150", "-p", "150", "-o", "b.png", svg],
                       cwd=self.folder, check=True)
        with (Image.open(self.render("a.png", *args)) as ours,
              Image.open(self.folder / "b.png") as theirs):
            for a, b in zip(ours.size, theirs.size):
                self.assertAlmostEqual(a, b, delta=1)
            gaps = ImageChops.difference(ours.convert("L"), theirs.convert("L")).histogram()
            self.assertLess(sum(gaps[64:]) / sum(gaps), 0.015)
            self.assertGreater(len(ours.getcolors(1 << 24)), 100)

    def test_a_picture_prints_at_true_size(self):
        scan = Image.new("L", (400, 200), 255)
        scan.paste(0, (120, 0, 270, 200))
        scan.save(self.folder / "scan.png")
        self.output("convert", "--map", "scan.png", "--grid", "square", "--output", "a.gridstep")
        saved = json.loads((self.folder / "a.gridstep").read_text())
        pdf = self.render("a.pdf", "--map", "a.gridstep", "--cell", "7mm", "--show", "none")
        row = paper.rasterise(pdf, 1).crop((0, 660, 2400, 661))
        left, _, right, _ = row.point(lambda shade: shade < 50).getbbox()
        self.assertAlmostEqual(right - left, 150 * saved["picture"]["xx"] * 7 * MM, delta=5)

    def test_an_endless_map_is_cut_to_what_is_shown(self):
        self.render("a.png", "--grid", "square", "--from", "0,0", "--to", "1,0", "--dpi", 20)
        self.assertEqual((self.facts["columns"], self.facts["rows"]), (4, 3))
        for shown in (("--turns", 1), ("--area", "burst", "--area-size", "30ft")):
            self.render("a.png", "--grid", "square", "--from", "0,0", "--to", "1,0", "--dpi", 20,
                        *shown)
            self.assertEqual((self.facts["columns"], self.facts["rows"]), (15, 15))

    def test_a_map_of_tiny_cells_stays_a_small_file(self):
        (self.folder / "big.csv").write_text(("2," * 500 + "3," * 499 + "3\n") * 1000)
        pdf = self.render("a.pdf", "--map", "big.csv", "--grid", "square", "--show", "none")
        self.assertLess(pdf.stat().st_size, 200000)
        page = paper.rasterise(pdf, 1, 30)
        shades = {page.getpixel((page.width * part // 3, page.height // 4)) for part in (1, 2)}
        self.assertEqual(len(shades - {255}), 2)


class Words(RenderTest):
    def write_map(self, names):
        (self.folder / "a.csv").write_text("\n".join(names) + "\n")
        return ("--map", "a.csv", "--grid", "square", "--sheet", "grid")

    def test_a_name_in_the_legend_stays_text(self):
        args = self.write_map(["<b>&", "=1+1"])
        text = paper.read_text(self.render("a.pdf", *args))
        self.assertIn("<b>&", text)
        self.assertIn("=1+1", text)
        svg = self.render("a.svg", *args)
        self.assertFalse([each for each in ElementTree.parse(svg).iter() if each.tag[-2:] == "}b"])
        subprocess.run(["rsvg-convert", svg], stdout=subprocess.DEVNULL, check=True)

    def test_a_long_legend_runs_on_over_pages(self):
        names = [f"kind{number}" for number in range(300)]
        pdf = self.render("a.pdf", *self.write_map(names))
        self.assertGreater(paper.count_pages(pdf), 2)
        self.assertEqual(sorted(re.findall(r"kind\d+", paper.read_text(pdf))), sorted(names))

    def test_blank_paper_has_labels_only_if_asked(self):
        args = ("--grid", "hex-flat", "--coords", "label", "--cell", "1in")
        self.assertNotIn("0203", paper.read_text(self.render("a.pdf", *args)))
        text = paper.read_text(self.render("a.pdf", *args, "--show", "labels"))
        self.assertIn("0203", text)
        self.assertNotIn("0000", text)

    def test_files_are_the_same_in_every_locale(self):
        args = ("--map", HEXCRAWL, "--cell", "20.5mm", "--size", "2.5km", "--correction", "1.01",
                "--dpi", 50, "--show", EVERYTHING)
        for ending in ("png", "svg", "pdf"):
            plain = self.render(f"c.{ending}", *args, env={"LC_ALL": "C"}).read_bytes()
            german = self.render(f"de.{ending}", *args,
                                 env=build.german_locale("de") | {"TZ": "Europe/Berlin"})
            self.assertEqual(plain, german.read_bytes(), ending)
            self.assertNotIn(b"CreationDate", plain)


class Refusals(RenderTest):
    def check(self, cause, name, *args, status=cli.BAD_VALUE):
        self.refused(cause, "render", "--output", name, *args, status=status)
        self.assertEqual([path for path in self.folder.iterdir() if path.is_file()], [])

    def test_the_limit_on_pages(self):
        # Each page is one cell and a little more.
        args = ("--grid", "square", "--cell", "100mm", "--paper", "100x200mm", "--margin", 0,
                "--overlap", 0, "--orientation", "portrait", "--rows", 1)
        self.check("1001 pages", "a.pdf", *args, "--columns", 1000)
        self.assertEqual(paper.count_pages(self.render("a.pdf", *args, "--columns", 999)), 1000)

    def test_the_limit_on_pixels(self):
        self.check("200 megapixels", "a.png", "--grid", "square", "--cell", "0.1in", "--dpi", 100,
                   "--margin", 0, "--columns", 2001, "--rows", 1000)

    def test_far_past_the_limits(self):
        far = ("--from", "-1000000000,0", "--to", "1000000000,0", "--cell", "1m")
        self.check("limit of 1,000", "a.pdf", *far)
        self.check("200 megapixels", "a.png", *far)
        self.check("limit for SVG", "a.svg", *far)
        self.check("16,777,216", "a.pdf", "--columns", 4097, "--rows", 4096)
        self.check("16,777,216", "a.pdf", "--mat", "1x1km")

    def test_bad_values_name_their_option(self):
        for option, value in (("cell", "0mm"), ("cell", "3"), ("cell", "1e3mm"), ("cell", "2m"),
                              ("paper", "a9"), ("paper", "3x"), ("mat", "24in"), ("dpi", "0"),
                              ("show", "labels,frogs"), ("correction", "2"), ("overlap", "-1mm"),
                              ("orientation", "up"), ("columns", "3"), ("width", "1in")):
            self.check("--rows" if option == "columns" else f"--{option}", "a.pdf", f"--{option}",
                       value)
        self.check("--output", "a.gif")
        self.check("margins", "a.pdf", "--margin", "90mm")
        self.check("run together", "a.pdf", "--cell", "0.5mm")
        self.check("a.pdf", "missing/a.pdf", status=cli.BAD_FILE)


if __name__ == "__main__":
    unittest.main()
