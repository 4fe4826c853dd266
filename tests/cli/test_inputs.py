"""A command neither misreads its inputs in silence nor destroys them."""

import json
import math
import subprocess
import unittest
from xml.etree import ElementTree

from PIL import Image

import build
import cli

NONCHARACTERS = "a\ufffe\uffff\ufdd0\U0001fffe"


class Inputs(cli.CliTest):
    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def write_map(self, name, options, **members):
        return self.write(name, json.dumps({"format": "gridstep", "version": 1,
                                            "options": options} | members))

    def terrains(self, *args):
        """The names of the terrains in use, and the warnings."""
        result = self.cli("info", "--json", *args)
        self.assertEqual(result.returncode, 0, result.stderr)
        return {each["name"] for each in json.loads(result.stdout)["terrains"]}, result.stderr

    def assert_spared(self, source, ending, *command):
        before = source.read_bytes()
        soft, hard = self.folder / f"soft{ending}", self.folder / f"hard{ending}"
        soft.symlink_to(source)
        hard.hardlink_to(source)
        for output in [soft, hard] + [source] * (source.suffix == ending):
            self.refused(f"“{source.name}”, which is never overwritten", *command, "-o", output,
                         status=cli.BAD_VALUE, memory_mib=None)
            self.assertEqual(source.read_bytes(), before)
        soft.unlink()
        hard.unlink()

    def test_no_input_is_overwritten(self):
        picture, tiles = self.folder / "a.png", self.folder / "tiles.png"
        for path in picture, tiles:
            Image.new("RGB", (32, 32), "green").save(path)
        tileset = self.write("set.tsx", '<tileset name="t" tilewidth="32" tileheight="32">'
                                        '<image source="tiles.png"/></tileset>')
        self.write("a.tmx", '<map orientation="orthogonal" width="1" height="1">'
                            '<tileset firstgid="1" source="set.tsx"/><layer width="1" height="1">'
                            '<data encoding="csv">1</data></layer></map>')
        preset = self.write(".local/share/gridstep/presets/mine.json",
                            '{"format": "gridstep-preset", "version": 1, "name": "Mine"}')
        native = self.write_map("a.gridstep", {"bounds": "2x2"})

        self.assert_spared(picture, ".png", "render", "--map", picture)
        self.assert_spared(picture, ".gridstep", "convert", "--map", picture)
        self.assert_spared(tiles, ".png", "render", "--map", "a.tmx")
        self.assert_spared(tileset, ".tmx", "convert", "--map", "a.tmx")
        self.assert_spared(preset, ".gridstep", "convert", "--preset", "mine")
        self.assert_spared(native, ".svg", "render", "--map", native)
        self.output("convert", "--map", native, "--bounds", "3x3", "-o", native)
        self.assertEqual(self.json("info", "--map", native)["rows"], 3)

    def test_dropped_edges_are_counted(self):
        self.write_map("a.gridstep", {"grid": "square"}, edges={"south": ["0,0: 1 1 1 1"]})
        convert = ("convert", "--map", "a.gridstep", "-o", "b.gridstep", "--grid")
        self.assertIn("2 edges have no place", self.cli(*convert, "triangle").stderr)
        self.assertEqual(self.cli(*convert, "hex-flat").stderr, "")

    def test_counting_rows_upward_keeps_paint_on_its_picture(self):
        Image.new("RGB", (64, 48), "green").save(self.folder / "a.png")
        for grid in "hex-pointy", "hex-flat", "square", "triangle":
            for bounds in "4x4@1,1", "4x5":
                with self.subTest(grid=grid, bounds=bounds):
                    self.output("convert", "--map", "a.png", "--grid", grid, "--bounds", bounds,
                                "--from", "1,1", "--to", "2,3", "-o", "a.gridstep")
                    painted = json.loads((self.folder / "a.gridstep").read_text())
                    self.write("a.gridstep", json.dumps(painted | {"cells": ["1,1: 3 4", "2,2: 4"]}))
                    self.output("convert", "--map", "a.gridstep", "--rows-up", "-o", "b.gridstep")
                    self.assertLess(math.dist(self.drawn("a.gridstep"), self.drawn("b.gridstep")), 9)

                    self.output("convert", "--map", "b.gridstep", "--no-rows-up", "-o", "b.gridstep")
                    back = json.loads((self.folder / "b.gridstep").read_text())
                    self.assertEqual((back["options"], back["start"]),
                                     (painted["options"], painted["start"]))

    def drawn(self, name):
        self.output("render", "--map", name, "--cell", "10mm", "--dpi", "40", "--show", "none",
                    "-o", "drawn.png")
        with Image.open(self.folder / "drawn.png") as picture:
            return picture.convert("L").resize((12, 12), Image.BOX).tobytes()

    def test_a_stray_byte_spoils_only_itself(self):
        text = "Mühle,Mühle\n".encode() + b"Caf\xe9,M\xc3\xbchle\n"
        for mark, options in (b"\xef\xbb\xbf", ()), (b"", ("--encoding", "utf-8")):
            self.write("a.csv", mark + text)
            names, warnings = self.terrains("--map", "a.csv", *options)
            self.assertEqual(names, {"Mühle", "Caf\ufffd"})
            self.assertIn("on line 2", warnings)
        self.assertIn("read as Windows-1252", self.terrains("--map", "a.csv")[1])

    def test_utf_16_without_its_mark_must_be_named(self):
        for encoding in "utf-16le", "utf-16be":
            for text, expected in (("Mühle,Лес\n", {"Mühle", "Лес"}),
                                   ("0101 sand\n0102 Лес\n", {"sand", "Лес"})):
                self.write("a.csv", text.encode(encoding))
                self.refused("UTF-16 text without a byte-order mark", "info", "--map", "a.csv",
                             status=cli.BAD_FILE)
                self.assertEqual(self.terrains("--map", "a.csv", "--encoding", encoding)[0],
                                 expected)

    def test_a_code_page_is_named_and_can_be_chosen(self):
        for encoding, name in (("windows-1252", "Forêt€"), ("windows-1251", "Лес"),
                               ("shift_jis", "草原")):
            self.write("a.csv", ("1,1\n" * 20000 + f"{name},1\n").encode(encoding))
            names, warnings = self.terrains("--map", "a.csv")
            self.assertEqual(name in names, encoding == "windows-1252")
            self.assertIn("read as Windows-1252", warnings)
            self.assertIn("--encoding", warnings)
            names, warnings = self.terrains("--map", "a.csv", "--encoding", encoding)
            self.assertIn(name, names)
            self.assertIn(f"read as {encoding}", warnings)
        self.refused("“klingon” is not an encoding", "info", "--map", "a.csv", "--encoding",
                     "klingon", status=cli.BAD_VALUE)
        self.refused("cannot be read as ascii", "info", "--map", "a.csv", "--encoding", "ascii",
                     status=cli.BAD_FILE)

    def test_unicode_is_read_without_a_word(self):
        for encoding in "utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be":
            self.write("a.csv", "\ufeffMühle,Лес\n".encode(encoding))
            names, warnings = self.terrains("--map", "a.csv")
            self.assertEqual(names, {"Mühle", "Лес"})
            self.assertNotIn("read as", warnings)

    def test_every_kind_of_file_says_how_it_was_read(self):
        self.write("set.tsx", b'<tileset name="For\xeat"/>')
        self.write(".local/share/gridstep/presets/mine.json",
                   b'{"format": "gridstep-preset", "version": 1, "name": "For\xeat"}')
        files = {"a.gridstep": b'{"format": "gridstep", "version": 1,'
                               b'"names": [{"cell": "0,0", "name": "For\xeat"}]}',
                 "a.txt": b'0101 sand "For\xeat"\n0102 sand\n',
                 "a.tmx": b'<map orientation="orthogonal" width="1" height="1">'
                          b'<tileset firstgid="1" source="set.tsx"/><layer width="1" height="1">'
                          b'<data encoding="csv">1</data></layer></map>'}
        for args in [("--map", self.write(*each)) for each in files.items()] + [("--preset", "mine")]:
            self.assertIn("read as Windows-1252", self.terrains(*args)[1])

    def test_noncharacters_fail_no_output(self):
        self.write_map("a.gridstep", {"bounds": "3x3"}, cells=["0,0: 2"],
                       names=[{"cell": "1,1", "name": NONCHARACTERS}],
                       terrains=[{"name": name, "colour": "#808080", "cost": "1"}
                                 for name in ("Clear", NONCHARACTERS)])
        for ending in "pdf", "svg", "png":
            self.output("render", "--map", "a.gridstep", "--show", "labels,legend,markers",
                        "-o", f"b.{ending}")
        for ending in "gridstep", "csv", "tmx":
            self.output("convert", "--map", "a.gridstep", "-o", f"b.{ending}")
            self.output("info", "--map", f"b.{ending}")
        for ending in "svg", "tmx":
            ElementTree.parse(self.folder / f"b.{ending}")

    def test_a_full_disk_is_a_failure(self):
        commands = [[build.GRIDSTEP_CLI, *words.split()]
                    for words in ("--help", "--version", "measure --help", "measure", "presets")]
        for command in commands + [[build.GRIDSTEP, "--help"], [build.GRIDSTEP, "--version"]]:
            with self.subTest(command), open("/dev/full", "wb") as full:
                result = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True,
                                        env={"HOME": str(self.folder), "LC_ALL": "C.UTF-8"},
                                        check=False)
                self.assertEqual(result.returncode, cli.BAD_FILE)
                self.assertEqual(result.stderr.count("Could not write"), 1, result.stderr)


if __name__ == "__main__":
    unittest.main()
