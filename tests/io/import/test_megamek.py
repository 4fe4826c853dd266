"""Reading MegaMek's boards, and the game's answers on them."""

import json
import unittest

from imported import ImportTest


def board(*entries, size=None, end="end\n"):
    return (f"size {size or f'{len(entries)} 1'}\n"
            + "".join(f'hex 0101 -1 "{each}" "a theme"\n' for each in entries) + end)


def column(*hexes):
    """Each is its entries, or a level and its entries."""
    pairs = [each if isinstance(each, tuple) else (0, each) for each in hexes]
    return (f"size 1 {len(hexes)}\n"
            + "".join(f'hex 0101 {level} "{entries}" ""\n' for level, entries in pairs) + "end\n")


class MegaMek(ImportTest):
    def test_hexes_are_placed_by_their_order(self):
        text = ("# Comments come first\n#size 9 9\n" + 'tag "size 1 1"\n'
                + board("", "woods:2", "water:1", "sand:1", size="2 2 # two by two").replace(
                    "hex", "HEX", 1) + 'hex 0101 0 "ice:1" ""\n')
        for data in (text.encode(), text.replace("\n", "\r\n").encode("utf-8-sig")):
            path = self.write(data)
            self.assertEqual(self.box(path), (1, 1, 2, 2))
            self.assertEqual(self.cells(path),
                             [["Clear", "Heavy woods"], ["Water, depth 1", "Sand"]])
        self.assertEqual(self.distance(path, "0101", "0202"), 2)
        self.assertEqual(self.distance(path, "0201", "0102"), 1)
        self.assertFalse(self.warnings(path))

    def test_walking_costs(self):
        expected = {
            "foliage_elev:2;woods:1": 2, "woods:3": None, "jungle:1": 3, "jungle:3": None,
            "rubble:5": 2, "rubble:6": 3, "water:0": 1, "water:1": 2, "water:9": 4, "swamp:1": 2,
            "rapids:1;water:1": 3, "water:2;rapids:2": 6, "water:2;ice:1": 2, "snow:1": 1,
            "snow:2": 2, "magma:2": 2, "geyser:1": 1, "geyser:2": 2, "bldg_cf:90;building:4": 5,
            "woods:2;road:1:9": 3, "woods:1;swamp:1": 3, "woods:3;woods:1": 2, "none:1": 1,
            "water:0;woods:2": 3, "water:3;bridge:1:9": 4, "water:1;rapids:2;ice:1": 2,
            "building:3;bldg_class:2": 5, "bldg_class:1;building:1": 1, "bldg_class:1": 1,
            "building:2;bldg_class:3": 3, "rough:2": 3,
            "water_fluff:3": 1, "bridge_cf:40;mud:1": 2, "road:1;impassable:1": None,
        }
        path = self.write(board(*expected))
        costs = self.costs(path)
        self.assertEqual(dict(zip(expected, map(costs.get, self.cells(path)[0]))), expected)

    def test_rapids_have_their_own_colours(self):
        path = self.write(board("water:1", "water:1;rapids:1", "water:1;rapids:2"))
        self.output("convert", "--map", path, "--output", self.folder / "out.gridstep")
        terrains = json.loads((self.folder / "out.gridstep").read_text())["terrains"]
        colours = {each["name"]: each["colour"] for each in terrains}
        self.assertEqual(len({colours[name] for name in self.cells(path)[0]}), 3)

    def test_a_wrong_number_of_hexes_is_a_warning(self):
        path = self.write(board("mud:1", size="2 1"))
        self.assertEqual(self.cells(path), [["Mud", "Clear"]])
        self.assertIn("is 1, but", self.warnings(path))
        self.assertIn("is 2, but", self.warnings(self.write(board("", "mud:1", size="1 1"))))

    def test_damage_and_limits(self):
        self.refuses(board("", "", size="2 2", end=""), "cut short", 3)
        self.refuses(board("", size="2 2", end="hex 0201"), "label and a level", 3)
        self.refuses('hex 0101 0 "" ""\nsize 1 1\n', "before the size", 1)
        self.refuses(board("", size="0 4"), "columns", 1)
        self.refuses(board("", size="4097 4096"), "16,777,216", 1)
        self.refuses(board("", size=f"{10 ** 30} 2"), "16,777,216", 1)
        self.refuses(column((1001, "")), "1,000", 2)
        self.refuses(column("water:1001"), "1,000", 2)
        self.refuses(column("building:1;bldg_elev:99999999999999999999"), "1,000", 2)


class Game(ImportTest):
    def ask(self, command, text, start, target, *options):
        return self.json(command, "--map", self.write(text), "--from", start, "--to", target,
                         *options)

    def down(self, command, *hexes, pace="Walk"):
        return self.ask(command, column(*hexes), "0101", f"01{len(hexes):02}", "--pace", pace)

    def test_steps(self):
        for hexes, cost in (
                (("", (2, "")), 3), (((2, ""), ""), 3), (("", (3, "")), None),
                (("", "water:1"), 3), (("", "water:2"), 6), (("", "water:3"), None),
                (("", "water:2;ice:1"), 2), (("road:1:8", "road:1:1;woods:2"), 1),
                (("road:1:1", "road:1:1;woods:2"), 3), (("road:1", "road:1;woods:2"), 1),
                (("pavement:1", "pavement:1;rubble:1"), 1), (("", "pavement:1;rubble:1"), 2),
                (("road:1", "road:1;impassable:1"), None),
                (("", "woods:3"), None), (("", "jungle:3"), None), (("road:1", "road:1;woods:3"), 1),
                (((4, ""), "water:3;bridge:1:9;bridge_elev:4", (4, "")), 2),
                (("water:1;bridge:1:9", "woods:2"), 3), (("water:1;bridge:1:9", "woods:3"), None),
                (("pavement:1", "pavement:1;building:2;bldg_elev:1"), 3),
                (((4, "road:1:9"), "water:3;bridge:1:9;bridge_elev:4", (4, "road:1:9")), 2)):
            with self.subTest(hexes):
                self.assertEqual(self.down("measure", *hexes)["cost"], cost)

    def test_a_road_helps_only_along_its_exits(self):
        text = board(*["", "road:1:09;woods:2", ""] * 3, size="3 3")
        self.assertEqual(self.ask("measure", text, "0102", "0202")["cost"], 3)
        self.assertEqual(self.ask("measure", text, "0201", "0202")["cost"], 1)

    def test_roads_join_pavement_unless_told_not_to(self):
        text = column("pavement:1", "road:1;woods:1")
        self.assertEqual(self.ask("measure", text, "0101", "0102")["cost"], 1)
        text = "option exit_roads_to_pavement false\n" + text
        self.assertEqual(self.ask("measure", text, "0101", "0102")["cost"], 2)

    def test_paces(self):
        self.assertIsNone(self.down("measure", "", "water:1;rapids:1", pace="Run")["cost"])
        self.assertEqual(self.down("measure", "", "water:0", pace="Run")["cost"], 1)
        self.assertEqual(self.down("measure", "", "woods:3", (3, ""), pace="Jump")["cost"], 2)

    def test_a_jump_is_only_so_high_and_lands_where_one_may_stand(self):
        for hexes, cost in ((("", (4, ""), ""), 2), (("", (9, ""), ""), None),
                            (("", "woods:3"), None), (("", "woods:3", "impassable:1"), None)):
            with self.subTest(hexes):
                self.assertEqual(self.down("measure", *hexes, pace="Jump")["cost"], cost)

    def test_one_passes_under_a_bridge_at_the_cost_of_what_is_beneath(self):
        for beneath, elevation, pace, cost in (
                ("", 3, "Walk", 2), ("", 1, "Walk", None), ("rough:1;", 2, "Run", 3),
                ("road:1:9;", 3, "Walk", 2), ("water:1;", 1, "Walk", 5), ("water:1;", 1, "Run", None)):
            bridge = f"{beneath}bridge:1:18;bridge_elev:{elevation}"
            with self.subTest(bridge, pace=pace):
                self.assertEqual(self.down("measure", "road:1:9", bridge, "road:1:9",
                                           pace=pace)["cost"], cost)

    def test_a_runner_crosses_a_river_by_its_bridge(self):
        answer = self.down("measure", "road:1:9", "water:2;bridge:1:9", "road:1:9", pace="Run")
        self.assertEqual(answer["cost"], 2)

    def test_sight(self):
        for between, seen in (
                (["woods:2;foliage_elev:2"] * 2, False), (["woods:1"] * 2, True),
                (["woods:1", "jungle:2"], False), (["woods:2;foliage_elev:1"] * 2, True),
                (["fuel_tank:1;fuel_tank_elev:2"], False), (["building:4;bldg_elev:1"], True),
                ([(1, "")], True), ([(2, "")], False), (["bridge:1:9;bridge_elev:3"], True)):
            with self.subTest(between):
                self.assertEqual(self.down("sight", "", *between, "")["seen"], seen)
        self.assertEqual(self.down("sight", "", "woods:2", "woods:2", "", "")["obscured"], 4)

    def test_an_eye_is_above_the_floor(self):
        self.assertEqual(self.down("sight", "", "", "", "water:2")["blockers"], [
            {"name": "Water, depth 2", "cell": "0104", "edge_to": None, "kind": "hiding"}])
        self.assertFalse(self.down("sight", "water:1", (1, ""), "", "")["seen"])
        deck, road = "water:1;bridge:1:9;bridge_elev:3", (3, "road:1:9")
        self.assertEqual(self.down("sight", deck, road, road)["sight"], "clear")

    def test_industry_is_counted_apart_from_woods(self):
        works = "heavy_industrial:3"
        for between, seen in (([works, "woods:2"], True), ([works, works, "woods:2"], True),
                              ([works] * 3, False), (["smoke:1", "woods:2"], False)):
            with self.subTest(between):
                self.assertEqual(self.down("sight", "", *between, "")["seen"], seen)

    def test_cover(self):
        for hexes, cover in (
                (("", "", (1, ""), ""), "partial"), (("", (1, ""), "", ""), "none"),
                (((1, ""), "", (1, ""), ""), "none"), (((1, ""), ""), "none"),
                (("", "building:1;bldg_elev:1", ""), "partial"), (("", "woods:1", ""), "none"),
                (((5, ""), "", "water:1"), "partial"), (("", (2, ""), ""), "total"),
                (("", "water:1;bridge:1:9"), "none"), (("", "water:2"), "total")):
            with self.subTest(hexes):
                self.assertEqual(self.down("sight", *hexes)["cover"], cover)

    def test_a_divided_line_goes_to_the_defender(self):
        text = board("", "", "", "", "building:2;bldg_elev:3", "", size="3 2")
        self.assertFalse(self.ask("sight", text, "0102", "0302")["seen"])

    def test_levels_are_told_of(self):
        path = self.write(column((-2, ""), (3, "")))
        self.assertEqual(self.info(path)["levels"], {"lowest": -2, "highest": 3, "cells": 2})
        for name in ("out.csv", "out.tmx"):
            result = self.cli("convert", "--map", path, "--output", name)
            self.assertIn("levels", result.stdout + result.stderr)

    def test_a_preset_that_is_named_wins(self):
        answer = self.ask("measure", column("", (3, "")), "0101", "0102", "--preset", "skirmish")
        self.assertEqual(answer["cost"], 1)


if __name__ == "__main__":
    unittest.main()
