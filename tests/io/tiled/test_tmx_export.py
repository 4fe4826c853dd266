"""Writing TMX, checked against Tiled itself."""

import json
import os
import shutil
import subprocess
import unittest
from xml.etree import ElementTree

import cli
from imported import ImportTest
from PIL import Image

SHEET = "road,2,x\n1/3,,<Fen & \"Bog\">\n"


class Export(ImportTest):
    def make(self, grid, stagger="odd", first="0,0", *options):
        column, row = first.split(",")
        path = self.write(f"gridstep=1,grid={grid},stagger={stagger},first-column={column},"
                          f"first-row={row}\n{SHEET}", "map.csv")
        self.output("convert", "--map", path, "--output", "ours.tmx", *options, german=True)
        return path

    def summary(self, path):
        info = self.info(path)
        info["terrains"] = sorted((each for each in info["terrains"] if each["cells"]), key=str)
        return info, self.cells(path)

    def run_tool(self, *command):
        if not shutil.which(command[0]):
            self.skipTest(f"{command[0]} is not installed")
        home = {"HOME": str(self.folder), "XDG_RUNTIME_DIR": str(self.folder)}
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True, timeout=300,
                       env={"PATH": os.environ["PATH"], "QT_QPA_PLATFORM": "offscreen"} | home)

    def test_the_tiles_pictures_can_lie_beside_it(self):
        path = self.make("hex-flat", "odd", "0,0", "--tile-sheet")
        self.assertNotIn("base64", (self.folder / "ours.tmx").read_text())
        self.assertEqual(self.summary("ours.tmx"), self.summary(path))
        self.refused("Only a .tmx", "convert", "--map", path, "--output", "a.csv", "--tile-sheet")
        self.run_tool("tmxrasterizer", "ours.tmx", "beside.png")
        self.make("hex-flat")
        self.run_tool("tmxrasterizer", "ours.tmx", "inside.png")
        with Image.open(self.folder / "beside.png") as one, Image.open(
                self.folder / "inside.png") as other:
            self.assertEqual(one.tobytes(), other.tobytes())

    def test_tiled_reads_it_and_writes_back_the_same_map(self):
        for layout in (("hex-flat", "odd", "0,0"), ("hex-flat", "even", "1,1"),
                       ("hex-pointy", "odd", "-17,-1"), ("hex-pointy", "even", "0,0"),
                       ("square", "odd", "15,-33")):
            expected = self.summary(self.make(*layout))
            self.assertEqual(self.summary("ours.tmx"), expected)
            self.assertEqual(self.warnings("ours.tmx"), "")
            for kind, name in (("tmx", "theirs.tmx"), ("json", "theirs.tmj")):
                with self.subTest(layout=layout, kind=kind):
                    self.run_tool("tiled", "--export-map", kind, "ours.tmx", name)
                    self.assertEqual(self.summary(name), expected)

    def test_tiled_sees_the_costs_and_draws_the_tiles(self):
        self.make("hex-flat")
        self.run_tool("tiled", "--export-map", "json", "ours.tmx", "theirs.tmj")
        theirs = json.loads((self.folder / "theirs.tmj").read_text())
        tiles = {each["id"] + 1: {item["name"]: item["value"] for item in each["properties"]}
                 for each in theirs["tilesets"][0]["tiles"]}
        self.assertEqual([round(tiles[gid]["cost"], 12) for gid in theirs["layers"][0]["data"]],
                         [0.5, 2, 1, 0.333333333333, 1, 2])

        self.run_tool("tmxrasterizer", "ours.tmx", "map.png")
        with Image.open(self.folder / "map.png") as picture:
            self.assertEqual(picture.convert("RGB").getpixel((30, 26)), (0xE8, 0xD2, 0xA2))

    def test_labels_and_cell_size_come_back(self):
        self.make("hex-flat", "even", "1,1", "--coords", "label", "--labels", "letters", "--size",
                  "6mi", "--rows-up")
        answer = self.json("measure", "--map", "ours.tmx", "--from", "A1", "--to", "B2")
        self.assertEqual((answer["map_distance"], answer["unit"]), (6, "mi"))

    def test_what_xml_cannot_spell_becomes_a_space(self):
        self.output("convert", "--map", self.write("a\uffffb,1\n1,1\n", "odd.csv"), "-o", "odd.tmx")
        tiles = ElementTree.parse(self.folder / "odd.tmx").iter("tile")
        self.assertIn("a b", [tile.get("type") for tile in tiles])

    def test_what_tiled_cannot_hold_is_refused(self):
        self.refused("triangles", "convert", "--map", self.write(SHEET), "--grid", "triangle",
                     "--output", "a.tmx", status=cli.BAD_FILE)
        self.output("convert", "--map", self.write(SHEET), "--output", "a.gridstep")
        path = self.folder / "a.gridstep"
        saved = json.loads(path.read_text())
        del saved["options"]["bounds"]
        path.write_text(json.dumps(saved | {"target": "4096,4095"}))
        self.refused("16,777,216", "convert", "--map", path, "--output", "a.tmx")
        self.assertFalse((self.folder / "a.tmx").exists())


if __name__ == "__main__":
    unittest.main()
