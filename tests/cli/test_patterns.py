"""gridstep-cli points filling shapes, beside a plain test of every cell and other people's readers."""

import itertools
import json
import math
import random
import subprocess
import unittest
from xml.etree import ElementTree

import ezdxf

import cli

GRIDS = ("square", "rectangle", "triangle", "hex-flat", "hex-pointy")
VENT = ("--across-flats", 8, "--gap", 2, "--list", "outlines")
GRILLE = (*VENT, "--shape", "circle", "--extent", 120, "--margin", 3)
DRILLED = ("--grid", "triangle", "--side", 8, "--anchor", "corner", "--hole", 5,
           "--shape", "rectangle", "--extent", "100x60")


def sized(grid, flats):
    size = ("--width", flats * 1.5, "--height", flats) if grid == "rectangle" else (
        "--across-flats", flats)
    return ("--grid", grid, *size)


def sides(outline):
    return zip(outline, outline[1:] + outline[:1])


def area(outline):
    return sum(a[0] * b[1] - b[0] * a[1] for a, b in sides(outline)) / 2


def middle(outline):
    return tuple(sum(axis) / len(outline) for axis in zip(*outline))


def distance_to_side(point, a, b):
    along = (b[0] - a[0], b[1] - a[1])
    share = ((point[0] - a[0]) * along[0] + (point[1] - a[1]) * along[1]) / math.dist(a, b) ** 2
    share = min(max(share, 0), 1)
    return math.dist(point, (a[0] + share * along[0], a[1] + share * along[1]))


def rounded(points):
    return sorted((round(x + 1e-7, 4), round(y + 1e-7, 4)) for x, y in points)


class PatternTest(cli.CliTest):
    def records(self, *args):
        result = json.loads(self.output("points", *args, "--decimals", 10, "--format", "json"))
        return result.get("points") or result["outlines"]

    def outlines(self, *args):
        """A vertex or a centre is an outline of one point."""
        return [[tuple(point) for point in record.get("corners") or [(record["x"], record["y"])]]
                for record in self.records(*args)]

    def points(self, *args):
        return [point for outline in self.outlines(*args) for point in outline]

    def write(self, name, *args):
        self.output("points", *args, "--output", name)
        return self.folder / name

    def endless(self, cells, listed):
        """A block far larger than any shape here, with a cell's centre on 0, 0."""
        block = (*cells, "--anchor", "centre", "--columns", 70, "--rows", 50)
        centres = self.points(*block, "--list", "centres")
        x, y = centres[12 * 70 + 16]
        return [[(px - x, py - y) for px, py in outline]
                for outline in self.outlines(*block, "--list", listed)]


class Shapes(PatternTest):
    def test_counts(self):
        self.assertEqual(len(self.records(*VENT, "--shape", "rectangle", "--extent", "200x120")), 253)
        self.assertEqual(len(self.records(*GRILLE)), 97)
        self.assertEqual(len(self.records(*DRILLED)), 81)

    def test_a_hexagon_has_axial_columns(self):
        for grid in ("hex-flat", "hex-pointy"):
            board = ("--grid", grid, "--shape", "hexagon", "--rings", 4)
            cells = self.records(*board, "--list", "centres", "--numbered")
            self.assertEqual([cell["id"] for cell in cells], list(range(1, 62)))
            self.assertEqual({(cell["q"], cell["r"]) for cell in cells},
                             {(q, r) for q in range(-4, 5) for r in range(-4, 5) if abs(q + r) <= 4})
            self.assertIn([0, 0, 0, 0], [[cell[key] for key in "qrxy"] for cell in cells])
            self.assertEqual(len(self.records(*board)), 150)

    def test_seeded_shapes_beside_a_test_of_every_cell(self):
        dice = random.Random(18)
        for grid, listed in itertools.product(GRIDS, ("vertices", "centres", "outlines")):
            cells = (*sized(grid, 5), "--gap", dice.choice((0, 0.5, 2)))
            hole = 0 if listed == "outlines" else dice.choice((0, 2))
            endless = self.endless(cells, listed)
            for shape in ("circle", "rectangle") * 2:
                width, margin = dice.randint(22, 48), dice.choice((0, 1, 2.5))
                height = width if shape == "circle" else dice.randint(22, 48)
                angle = dice.choice((0, 90, dice.randint(-180, 180)))
                inset = margin + hole / 2 - 1e-7

                def is_inside(x, y):
                    if shape == "circle":
                        return math.hypot(x, y) <= width / 2 - inset
                    return abs(x) <= width / 2 - inset and abs(y) <= height / 2 - inset

                shift = complex(width, height) / 2 if shape == "rectangle" else 0
                turn = complex(math.cos(math.radians(angle)), math.sin(math.radians(angle)))
                expected = [(complex(*point) + shift) * turn + (3 - 4j) for outline in endless
                            if all(is_inside(*point) for point in outline) for point in outline]
                args = (*cells, "--list", listed, "--shape", shape, "--extent", f"{width}x{height}",
                        "--margin", margin, "--angle", angle, "--origin", "3,-4",
                        *(("--hole", hole) if hole else ()))
                with self.subTest(args=args):
                    found = self.points(*args)
                    self.assertEqual(len(found), len(expected))
                    self.assertLess(max(abs(complex(*a) - b) for a, b in zip(found, expected)), 1e-7)

    def test_the_vertices_of_cells_are_their_distinct_corners(self):
        for grid, (columns, rows) in itertools.product(GRIDS, ((1, 1), (1, 4), (2, 1), (5, 4))):
            block = (*sized(grid, 3), "--shape", "cells", "--columns", columns, "--rows", rows)
            with self.subTest(block=block):
                self.assertEqual(rounded(self.points(*block)),
                                 sorted(set(rounded(self.points(*block, "--list", "outlines")))))

    def test_openings_are_the_gap_apart(self):
        for grid in GRIDS:
            openings = self.outlines(*sized(grid, 8), "--gap", 1.5, "--list", "outlines",
                                     "--shape", "circle", "--extent", 70, "--angle", 25)
            opening = min(openings, key=lambda outline: math.hypot(*middle(outline)))
            for side in sides(opening):
                wall = min(distance_to_side(middle(side), *facing) for other in openings
                           if other is not opening for facing in sides(other))
                self.assertAlmostEqual(wall, 1.5, msg=grid)
            self.assertAlmostEqual(min(distance_to_side((0, 0), *side) for side in sides(opening)), 4)

    def test_clipped_outlines_add_up(self):
        for grid, flats, anchor in itertools.product(GRIDS, (5, 90), ("centre", "corner")):
            cells = (*sized(grid, flats), "--list", "outlines", "--edge", "clip", "--margin", 2,
                     "--anchor", anchor)
            with self.subTest(cells=cells):
                pieces = self.outlines(*cells, "--shape", "rectangle", "--extent", "54x34")
                self.assertAlmostEqual(sum(map(area, pieces)), 50 * 30, places=5)
                self.assertTrue(all(2 - 1e-8 <= x <= 52 + 1e-8 and 2 - 1e-8 <= y <= 32 + 1e-8
                                    for piece in pieces for x, y in piece))
                pieces += (round_ones := self.outlines(*cells, "--shape", "circle", "--extent", 54))
                self.assertAlmostEqual(sum(map(area, round_ones)) / (math.pi * 25 ** 2), 1, delta=6e-5)
                self.assertLess(max(math.hypot(*point) for piece in round_ones for point in piece),
                                25 + 1e-8)
                self.assertGreater(min(map(area, pieces)), 0)

    def test_box_anchor_and_screen_axis(self):
        for y_axis in ("up", "down", "screen"):
            points = self.points("--angle", 30, "--anchor", "box", "--y-axis", y_axis)
            self.assertEqual([min(axis) for axis in zip(*points)], [0, 0])
        self.assertEqual(self.points("--y-axis", "screen"), self.points())
        picture = ElementTree.parse(self.write("a.svg", "--grid", "square", "--y-axis", "screen"))
        self.assertEqual(picture.findall(".//{*}circle")[-1].get("cy"), "50.000000")

    def test_an_extent_takes_units(self):
        self.assertEqual(self.points("--shape", "rectangle", "--extent", "8 × 5 cm"),
                         self.points("--shape", "rectangle", "--extent", "80x50"))


class Files(PatternTest):
    def test_dxf_has_closed_openings_and_then_the_border(self):
        document = ezdxf.readfile(self.write("grille.dxf", *GRILLE))
        *openings, border = document.modelspace()
        self.assertEqual(len(openings), 97)
        for opening in openings:
            self.assertTrue(opening.is_closed)
            self.assertAlmostEqual(area([(p.x, p.y) for p in opening.points()]), 32 * 3 ** 0.5, 3)
        self.assertEqual((border.dxftype(), border.dxf.radius, border.dxf.layer),
                         ("CIRCLE", 60, "BORDER"))
        self.assertNotEqual(document.layers.get("BORDER").color, document.layers.get("GRID").color)

    def test_dxf_has_holes(self):
        *holes, border = ezdxf.readfile(self.write("plate.dxf", *DRILLED)).modelspace()
        self.assertEqual([(hole.dxftype(), hole.dxf.radius) for hole in holes], [("CIRCLE", 2.5)] * 81)
        self.assertTrue(border.is_closed)
        self.assertEqual([(p.x, p.y) for p in border.points()], [(0, 0), (100, 0), (100, 60), (0, 60)])

    def test_a_hexagon_of_holes_has_a_border(self):
        *holes, border = ezdxf.readfile(self.write(
            "pegs.dxf", "--list", "centres", "--shape", "hexagon", "--rings", 1, "--hole", 6)).modelspace()
        self.assertEqual([hole.dxftype() for hole in holes], ["CIRCLE"] * 7)
        self.assertEqual((border.dxf.layer, border.is_closed), ("BORDER", True))
        self.assertAlmostEqual(abs(area([(p.x, p.y) for p in border.points()])), 7 * 150 * 3 ** 0.5, 3)

    def test_a_board_has_each_edge_once_and_one_border(self):
        for shape, layers in ((("hexagon", "--rings", 1), 18), (("circle", "--extent", 60), 0)):
            lines = ezdxf.readfile(self.write("board.dxf", "--list", "outlines", "--shape", *shape)
                                   ).modelspace().query("POLYLINE")
            edges = [line.dxf.layer for line in lines for _ in range(len(line) - 1 + line.is_closed)]
            self.assertEqual(edges, ["GRID"] * (30 - layers) + ["BORDER"] * layers)

    def test_svg_for_a_cutter(self):
        root = ElementTree.parse(self.write("grille.svg", *GRILLE, "--line-width", "hairline",
                                            "--line-colour", "blue")).getroot()
        openings, border = root
        self.assertEqual([path.get("d")[-1] for path in openings], ["Z"] * 97)
        self.assertEqual([(group.get("stroke"), group.get("stroke-width")) for group in root],
                         [("#0000ff", "0.025"), ("#ff0000", "0.025")])
        self.assertEqual(border[0].get("r"), "60")
        self.assertEqual((root.get("width"), root.get("viewBox").split()[2]), ("120.05mm", "120.05"))

    def test_gdal_reports_the_coordinate_system(self):
        plan = self.write("plan.geojson", "--unit", "m", "--shape", "rectangle", "--angle", 20,
                          "--origin", "500000,5600000", "--crs", "EPSG:32633", "--numbered")
        report = subprocess.run(["ogrinfo", "-so", "-al", plan], capture_output=True, text=True,
                                check=True).stdout
        self.assertIn("UTM zone 33N", report)


class Messages(PatternTest):
    def test_refusals(self):
        for args, cause in (
                (("--hole", 10.5), "--hole: The hole is too large"),
                ((*VENT, "--shape", "circle", "--extent", 9), "holds nothing"),
                (("--shape", "circle", "--extent", 9, "--margin", 5), "--margin: The margin leaves"),
                (("--shape", "circle", "--extent", "9x8"), "one size"),
                (("--extent", 9), "needs --shape"),
                (("--grid", "square", "--shape", "hexagon"), "Only hexes"),
                (("--shape", "circle", "--extent", 10 ** 9), "100,000 columns"),
                (("--shape", "circle", "--extent", 500000), "100,000,000 points")):
            with self.subTest(args=args):
                result = self.cli("points", *args)
                self.assertEqual((result.returncode != 0, result.stdout), (True, ""))
                self.assertIn(cause, result.stderr)

    def test_warnings(self):
        for args, cause in ((("--gap", 30), "gap is larger"), (("--hole", 10), "holes touch"),
                            (("--margin", 1), "--margin has no effect"),
                            (("--list", "outlines", "--shape", "circle", "--edge", "clip"), "twice")):
            result = self.cli("points", *args)
            self.assertEqual(result.returncode, 0)
            self.assertIn(cause, result.stderr)


if __name__ == "__main__":
    unittest.main()
