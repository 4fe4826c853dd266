"""gridstep-cli points, with other people's readers for its files."""

import csv
import io
import itertools
import json
import math
import os
import pty
import re
import signal
import subprocess
import unittest
from xml.etree import ElementTree

import ezdxf
from PIL import Image

import build
import cli

FORMATS = ("csv", "tsv", "json", "geojson", "svg", "dxf")
LISTS = ("vertices", "centres", "outlines")
SHAPES = {"square": ("--side", 2), "rectangle": ("--width", 3, "--height", 2),
          "triangle": ("--side", 2), "hex-flat": ("--side", 2), "hex-pointy": ("--side", 2)}
HUGE = ("points", "--columns", "10000", "--rows", "10000")


def grid(shape, columns=3, rows=3):
    return ("points", "--grid", shape, *SHAPES[shape], "--columns", columns, "--rows", rows)


def edges_of(paths):
    return [frozenset(pair) for path in paths for pair in itertools.pairwise(path)]


def svg_paths(root):
    paths = []
    for element in root.iterfind(".//{*}path"):
        data = element.get("d")
        points = [(float(x), -float(y)) for x, y in re.findall(r"[ML]([-\d.]+),([-\d.]+)", data)]
        paths.append(points + points[:data.endswith("Z")])
    return paths


def dxf_paths(document):
    paths = []
    for line in document.modelspace().query("POLYLINE"):
        points = [(point.x, point.y) for point in line.points()]
        paths.append(points + points[:line.is_closed])
    return paths


class PointsTest(cli.CliTest):
    def table(self, *args, delimiter=","):
        return list(csv.DictReader(io.StringIO(self.output(*args)), delimiter=delimiter))

    def points(self, *args, **options):
        return [(float(row["x"]), float(row["y"])) for row in self.table(*args, **options)]

    def write(self, name, *args, **options):
        self.assertEqual(self.output(*args, "--output", name, **options), "")
        return self.folder / name


class Tables(PointsTest):
    def test_squares(self):
        lines = self.output("points", "--grid", "square", "--side", 1.5, "--columns", 4, "--rows",
                            4).splitlines()
        self.assertEqual(lines[:3], ["column,row,x,y", "0,0,0.000000,0.000000",
                                     "1,0,1.500000,0.000000"])
        self.assertEqual(lines[16:], ["3,3,4.500000,4.500000"])

    def test_triangles(self):
        points = self.points("points", "--grid", "triangle", "--side", 1, "--columns", 5,
                             "--rows", 5)
        self.assertEqual(points[:10], [(i, 0) for i in range(5)]
                         + [(i + 0.5, 0.866025) for i in range(5)])

    def test_origin_anchor_and_direction(self):
        self.assertEqual(self.points(*grid("rectangle", 1, 2), "--origin", "-10,1", "--anchor",
                                     "centre", "--y-axis", "down"), [(-11.5, 2), (-11.5, 0)])

    def test_size_across_flats(self):
        points = self.points("points", "--across-flats", "1in", "--unit", "mm", "--list", "centres")
        self.assertEqual([x for x, _ in points[:2]], [12.7, 38.1])

    def test_unit_follows_the_size(self):
        result = json.loads(self.output("points", "--grid", "square", "--side", "2in", "--format",
                                        "json"))
        self.assertEqual((result["unit"], result["points"][1]["x"]), ("in", 2))

    def test_zero_has_no_sign(self):
        for name in FORMATS:
            text = self.output(*grid("square", 1, 1), "--origin", "-0.001,-0.001", "--decimals", 2,
                               "--format", name)
            self.assertIn("0.00", text)
            self.assertNotRegex(text, r"-0\.00\b")

    def test_decimal_comma(self):
        lines = self.output(*grid("hex-pointy"), "--decimal-comma", "--decimals", 2).splitlines()
        self.assertEqual(lines[:3:2], ["column;row;x;y", "1;0;1,73;-1,00"])

    def test_formats_agree(self):
        for shape, kind in itertools.product(SHAPES, LISTS[:2]):
            args = (*grid(shape), "--list", kind)
            points = self.points(*args)
            self.assertEqual(len(points), 9)
            self.assertEqual(self.points(*args, "--format", "tsv", delimiter="\t"), points)
            listed = json.loads(self.output(*args, "--format", "json"))["points"]
            self.assertEqual([(each["x"], each["y"]) for each in listed], points)
            features = json.loads(self.output(*args, "--format", "geojson"))["features"]
            self.assertEqual([tuple(each["geometry"]["coordinates"]) for each in features], points)
            dots = ElementTree.parse(self.write("a.svg", *args)).iterfind(".//{*}circle")
            self.assertEqual([(float(dot.get("cx")), -float(dot.get("cy"))) for dot in dots],
                             points)
            specks = ezdxf.readfile(self.write("a.dxf", *args)).modelspace()
            self.assertEqual([tuple(each.dxf.location)[:2] for each in specks], points)

    def test_german_locale_changes_no_byte(self):
        for name, kind in itertools.product(FORMATS, LISTS):
            args = ("points", "--side", 1234.5, "--unit", "ft", "--list", kind)
            self.assertEqual(self.write(f"de.{name}", *args, german=True).read_bytes(),
                             self.write(f"c.{name}", *args, env={"LC_ALL": "C"}).read_bytes())


class Drawings(PointsTest):
    def test_each_edge_once(self):
        counts = {"square": 24, "rectangle": 24, "triangle": 18, "hex-flat": 38, "hex-pointy": 38}
        for shape, count in counts.items():
            args = (*grid(shape), "--list", "outlines")
            rings = [[tuple(corner) for corner in cell["corners"] + cell["corners"][:1]]
                     for cell in json.loads(self.output(*args, "--format", "json"))["outlines"]]
            self.assertEqual([corner for ring in rings for corner in ring[:-1]], self.points(*args))
            for paths in (svg_paths(ElementTree.parse(self.write("a.svg", *args))),
                          dxf_paths(ezdxf.readfile(self.write("a.dxf", *args)))):
                self.assertEqual(len(edges_of(paths)), count)
                self.assertEqual(set(edges_of(paths)), set(edges_of(rings)))
                self.assertLessEqual(len(paths), 9)

    def test_dxf_passes_audit(self):
        units = {"mm": 4, "in": 1, "ft": 2, "yd": 10, "px": 0}
        for (unit, code), kind in itertools.product(units.items(), LISTS[1:]):
            document = ezdxf.readfile(self.write("a.dxf", *grid("hex-flat"), "--list", kind,
                                                 "--unit", unit))
            audit = document.audit()
            self.assertEqual((audit.errors, audit.fixes), ([], []))
            self.assertEqual(document.header["$INSUNITS"], code)
            self.assertEqual(len(document.modelspace()), 9)

    def test_geojson_rings(self):
        for shape, y_axis in itertools.product(("square", "triangle", "hex-flat"), ("up", "down")):
            path = self.write("a.geojson", *grid(shape), "--list", "outlines", "--y-axis", y_axis)
            report = subprocess.check_output(["ogrinfo", "-ro", "-al", path], text=True,
                                             stderr=subprocess.STDOUT)
            self.assertNotRegex(report, "ERROR|Warning")
            rings = [[tuple(map(float, pair.split())) for pair in ring.split(",")]
                     for ring in re.findall(r"POLYGON \(\((.*)\)\)", report)]
            self.assertEqual(len(rings), 9)
            for ring in rings:
                self.assertEqual(ring[0], ring[-1])
                self.assertGreater(sum(a[0] * b[1] - b[0] * a[1]
                                       for a, b in itertools.pairwise(ring)), 1)

    def test_svg_is_true_to_size(self):
        for size in (("1", "in"), ("25.4", "mm"), ("0.0254", "m"), ("1/12", "ft")):
            path = self.write("a.svg", "points", "--across-flats", size[0], "--unit", size[1],
                              "--columns", 5, "--rows", 1, "--list", "outlines")
            png = subprocess.check_output(["rsvg-convert", "-d", "300", "-p", "300", "-b", "white",
                                           path])
            image = Image.open(io.BytesIO(png)).convert("L")
            dark = [image.getpixel((x, image.height // 2)) < 128 for x in range(image.width)]
            lines = [x for x in range(1, image.width) if dark[x] and not dark[x - 1]]
            self.assertEqual(len(lines), 6)
            self.assertAlmostEqual(lines[-1] - lines[0], 1500, delta=1.5)
            self.assertTrue(math.isclose(image.height, 300 * 1.1547, rel_tol=0.05))

    def test_svg_splits_a_very_long_border(self):
        path = self.write("a.svg", *grid("square", 30000, 1), "--list", "outlines")
        edges = edges_of(svg_paths(ElementTree.parse(path)))
        self.assertEqual((len(edges), len(set(edges))), (90001, 90001))


class Refusals(PointsTest):
    def test_bad_values(self):
        for cause, *args in (("--side: Must be above 0", "--side", 0),
                             ("--columns: “many”", "--columns", "many"),
                             ("--anchor: Only hexes", "--grid", "square", "--anchor", "tip"),
                             ("--side: A rectangle", "--grid", "rectangle", "--side", 1),
                             ("--width: A rectangle", "--grid", "rectangle", "--width", 1),
                             ("--width: Only", "--grid", "square", "--width", 1),
                             ("already given by --side", "--side", 1, "--across-flats", 1),
                             ("--format: “png”", "--format", "png"),
                             ("--decimal-comma", "--decimal-comma", "--format", "json")):
            self.refused(cause, "points", *args, status=cli.BAD_VALUE)

    def test_limit_on_points(self):
        for args in (("--columns", 17, "--rows", 5882353), ("--columns", 16666667),
                     ("--columns", 16666667, "--rows", 1, "--list", "outlines")):
            self.refused("100,000,000", "points", *args, "--output", "a.csv", status=cli.BAD_VALUE)
        self.assertEqual(os.listdir(self.folder), [])

    def test_ending_and_format(self):
        self.refused("says SVG, but --format says DXF", "points", "--format", "dxf", "--output",
                     "a.svg", status=cli.BAD_VALUE)
        self.refused("names no format", "points", "--output", "a.pdf", status=cli.BAD_VALUE)
        self.assertEqual(os.listdir(self.folder), [])
        self.assertIn("as TSV", self.cli("points", "--format", "tsv", "--output", "a.dat").stderr)
        self.assertIn("<svg", self.write("A.SVG", "points").read_text())
        self.assertIn("Feature", self.write("a.json", "points", "--format", "geojson").read_text())

    def test_unwritable_file(self):
        self.refused("a.csv", "points", "--output", "nowhere/a.csv", status=cli.BAD_FILE)


class LongExports(PointsTest):
    def start(self, *args, **options):
        process = subprocess.Popen([build.GRIDSTEP_CLI, *args], cwd=self.folder,
                                   env=os.environ | {"LC_ALL": "C.UTF-8"}, **options)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def test_progress_and_interruption(self):
        old = self.folder / "a.csv"
        old.write_text("old")
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        process = self.start(*HUGE, "--output", "a.csv", stderr=terminal,
                             preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
        os.close(terminal)
        shown = b""
        while b"% written" not in shown:
            shown += os.read(screen, 100)
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(), -signal.SIGINT)
        self.assertEqual((os.listdir(self.folder), old.read_text()), (["a.csv"], "old"))

    def test_no_progress_in_a_pipe(self):
        self.assertEqual(self.cli(*grid("square", 300, 300), "--output", "a.csv").stderr, "")

    @unittest.skipIf(build.SANITIZED, "ASan holds on to freed memory")
    def test_memory_is_constant(self):
        def peak_after(process, megabytes):
            self.assertEqual(len(process.stdout.read(megabytes << 20)), megabytes << 20)
            with open(f"/proc/{process.pid}/status", encoding="ascii") as status:
                return int(re.search(r"VmHWM:\s*(\d+)", status.read())[1])

        for args in (HUGE, ("points", "--columns", "4000", "--rows", "4000", "--list", "outlines",
                            "--format", "dxf")):
            process = self.start(*args, stdout=subprocess.PIPE)
            self.addCleanup(process.stdout.close)
            early = peak_after(process, 1)
            self.assertLess(peak_after(process, 16) - early, 512)


if __name__ == "__main__":
    unittest.main()
