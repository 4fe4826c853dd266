"""Facings, multiples of a pace and what is avoided: in options, files and lists of cells."""

import json
import unittest

import build
import cli

MAP = {
    "format": "gridstep", "version": 3,
    "options": {"grid": "square", "bounds": "6x4", "turn-rule": "per-turn", "facing-cost": "1"},
    "terrains": [{"name": "Clear"}, {"name": "Water"}, {"name": "Water, depth 1"},
                 {"name": "Red zone + No fuel"}, {"name": "Marsh", "ends-move": True},
                 {"name": "Bridge", "clearance": 2}],
    "paces": [{"name": "Walk", "points": "4"}, {"name": "Run", "times": "1.5"}],
    "avoid": ["No fuel"],
    "names": [{"cell": "1,1", "name": "Ogre", "team": "Red Army", "facing": "ne"}],
    "cells": ["0,3: 5 6"],
    "start": "0,0", "target": "5,0",
}
WALK = MAP["paces"][0]


class MoveSettings(cli.CliTest):
    def write(self, **members):
        (self.folder / "a.gridstep").write_text(json.dumps(MAP | members))
        return "--map", "a.gridstep"

    def convert(self, *args):
        self.output("convert", *args, "--output", "b.gridstep")
        return json.loads((self.folder / "b.gridstep").read_text())

    def test_avoid_replaces_the_list(self):
        for given, names in (([], ["No fuel"]),
                             (["NONE"], None),
                             (["none", "Marsh"], ["Marsh"]),
                             (["red ZONE", "marsh"], ["Red zone", "Marsh"]),
                             (["water, depth 1"], ["Water, depth 1"]),
                             (["Marsh, Water, depth 1,Water"], ["Water", "Water, depth 1", "Marsh"]),
                             (["Red zone + No fuel"], ["Red zone + No fuel"])):
            with self.subTest(given):
                options = [f"--avoid={name}" for name in given]
                self.assertEqual(self.convert(*self.write(), *options).get("avoid"), names)

    def test_avoid_is_read_among_the_options(self):
        for value in ("Water,marsh", ["Water", "marsh"]):
            saved = self.convert(*self.write(avoid=None, options=MAP["options"] | {"avoid": value}))
            self.assertEqual(saved["avoid"], ["Water", "Marsh"])
            self.assertNotIn("avoid", saved["options"])

    def test_an_unknown_name_is_refused_with_the_choices(self):
        self.refused("--avoid: “Lava” is not one of: none; Clear; Water; Water, depth 1; Red zone; No fuel;",
                     "measure", *self.write(), "--avoid", "Marsh,Lava", status=cli.BAD_VALUE)
        self.refused("avoid, entry 2: “Lava”", "info", *self.write(avoid=["Marsh", "Lava"]))
        self.refused("avoid: Must be a list", "info", *self.write(avoid=3))

    def test_facing_goes_to_the_start_or_its_piece(self):
        saved = self.convert(*self.write(), "--facing", "SW")
        self.assertEqual((saved["options"]["facing"], saved["names"][0]["facing"]), ("sw", "ne"))
        saved = self.convert(*self.write(), "--facing", "south", "--from", "Ogre")
        self.assertEqual(saved["names"][0]["facing"], "s")
        self.assertNotIn("facing", self.convert(*self.write())["options"])

    def test_a_facing_that_the_grid_lacks_is_refused(self):
        self.refused("--facing: This grid has no facing “ne”: use one of n, e, s, w",
                     "measure", *self.write(), "--diagonals", "none", "--facing", "ne")
        self.refused("Triangles have no facing", "measure", "--grid", "triangle", "--facing", "n")
        self.refused("“Up” is not one of: any, n, ne,", "measure", "--facing", "Up")
        self.refused("names, entry 1: This grid has no facing “ne”",
                     "info", *self.write(options={"grid": "square", "diagonals": "none"}))
        self.refused("options: facing: This grid has no facing “n”",
                     "info", *self.write(options={"facing": "n"}))

    def test_facings_follow_the_grid(self):
        start = self.write(options=MAP["options"] | {"facing": "n"})
        for options, own, piece in ((["--rows-up"], {"s"}, {"se"}),
                                    (["--grid", "hex-pointy"], {"ne", "nw"}, {"ne"}),
                                    (["--diagonals", "none"], {"n"}, {"n", "e"}),
                                    (["--grid", "triangle"], {None}, {None})):
            with self.subTest(options):
                saved = self.convert(*start, *options)
                self.assertIn(saved["options"].get("facing"), own)
                self.assertIn(saved["names"][0].get("facing"), piece)
                self.output("info", "--map", "b.gridstep")

    def test_a_list_gives_facings(self):
        (self.folder / "a.csv").write_text("hex,terrain,name,team,facing\n0101,Clear,A,Red,North-East\n"
                                           "0102,Clear,B,Red,SW\n0201,Clear,C,Blue,east\n"
                                           "0202,Clear,D,Blue,\n")
        self.assertIn("Line 4, “facing”: This grid has no facing “e”",
                      self.cli("info", "--map", "a.csv").stderr)
        facings = {"A": "ne", "B": "sw", "C": None, "D": None}
        self.assertEqual({piece["name"]: piece.get("facing")
                          for piece in self.json("info", "--map", "a.csv")["names"]}, facings)

    def test_a_multiple_follows_the_first_pace(self):
        def points_of_run(*options):
            self.convert(*self.write(options=MAP["options"] | {"facing-cost": "0"}), *options)
            turn = self.json("measure", "--map", "b.gridstep", "--pace", "Run")["itinerary"][0]
            return turn["spent"] + turn["left"]

        self.assertEqual(points_of_run(), 6)
        self.assertEqual(points_of_run("--movement", "5"), 8)
        self.assertEqual(points_of_run("--pace", "Run", "--movement", "7"), 7)
        self.assertEqual(self.convert(*self.write())["paces"], MAP["paces"])

    def test_bad_paces_are_refused(self):
        for cause, paces in (("The first pace cannot be a multiple", [{"name": "Run", "times": 2}]),
                             ("“points” is missing", [WALK, {"name": "Run"}]),
                             ("times: ", [WALK, {"name": "Run", "times": -1}]),
                             ("times: ", [WALK, {"name": "Run", "times": 10 ** 9}]),
                             ("both fly and leap", [WALK | {"flies": True, "leaps": True}])):
            self.refused(cause, "info", *self.write(paces=paces), status=cli.BAD_FILE)

    def test_costs_out_of_range_are_refused(self):
        for option in ("--facing-cost", "--control-enter", "--control-leave"):
            for value in ("-1", "1000000000", "much"):
                self.refused(f"{option}: ", "measure", f"{option}={value}", status=cli.BAD_VALUE)

    def test_info_tells_the_new_fields(self):
        text = self.output("info", *self.write())
        for part in ("Marsh: 1 square, cost 1 · ends the move", "cost 1 · clearance 2",
                     "team Red Army · facing North-East"):
            self.assertIn(part, text)
        info = self.json("info", *self.write())
        _, marsh, bridge = info["terrains"]
        self.assertEqual((marsh["ends_move"], bridge["clearance"], info["names"][0]["facing"]),
                         (True, 2, "ne"))

    def test_a_spreadsheet_says_what_it_leaves_out(self):
        result = self.cli("convert", *self.write(names=[]), "--output", "a.csv")
        self.assertIn("Its other rules", result.stderr)

    def test_a_sheet_takes_what_it_cannot_say_from_the_preset(self):
        presets = self.folder / ".local/share/gridstep/presets"
        presets.mkdir(parents=True)
        (presets / "own.json").write_text(json.dumps(MAP | {"format": "gridstep-preset"}))
        self.output("convert", *self.write(), "--output", "a.csv")
        _, marsh, bridge = self.json("info", "--preset", "own", "--map", "a.csv")["terrains"]
        self.assertEqual((marsh["ends_move"], bridge["clearance"]), (True, 2))

    def test_earlier_files_have_every_new_rule_off(self):
        off = {"facing-cost": "0", "control-stops": "false", "control-enter": "0",
               "control-leave": "0", "control-locks": "false", "allies": "cross"}
        paths = sorted((build.SOURCE / "tests/release").glob("*/maps/*.gridstep"))
        self.assertEqual({json.loads(path.read_text())["version"] for path in paths}, {1, 2})
        for path in paths:
            with self.subTest(path.name):
                saved = self.convert("--map", path)
                self.assertEqual({key: saved["options"][key] for key in off}, off)
                self.assertNotRegex(json.dumps(saved),
                                    '"(avoid|facing|times|leaps|backward|lands|ends-move|clearance)":')


if __name__ == "__main__":
    unittest.main()
