"""Reading MegaMek's boards and Text Mapper's maps."""

import unittest

from imported import ImportTest


class MovingAI(ImportTest):
    def test_cells_and_rules(self):
        path = self.write(b"type octile\nheight 2\nwidth 3\nmap\n.G@\nS.T\n")
        self.assertEqual(self.cells(path), [["Clear", "Clear", "Blocked"]] * 2)
        self.assertAlmostEqual(self.distance(path, "0,0", "1,1"), 2**0.5)

    def test_refusals(self):
        for cause, size in (("cut short", b"height 2\nwidth 2"),
                            ("16,777,216", b"height 4097\nwidth 4096")):
            path = self.write(b"type octile\n" + size + b"\nmap\n..\n")
            self.refused(cause, "info", "--map", path, status=1)


class TextMapper(ImportTest):
    def names(self, path):
        return {each["name"]: each["cell"] for each in self.info(path)["names"]}

    def test_coordinates(self):
        for text, cell in (("0312", (3, 12)), ("-01-02", (-1, -2)), ("01-02", (1, -2)),
                           ("-0101", (-1, 1)), ("100100", (10, 1)), ("100.05", (100, 5)),
                           ("-100.-05.00", (-100, -5)), ("0809", (8, 9))):
            path = self.write(f"1.2 hill\n 5050 hill\n6060\n{text} hill\n")
            self.assertEqual(self.box(path), (*cell, 1, 1), text)

    def test_even_columns_are_low_left_of_zero_too(self):
        path = self.write("-0101 a\n0001 a\n0101 a\n-0102 a\n0002 a\n0102 a\n")
        self.assertEqual(self.distance(path, "-01.01", "0002"), 2)
        self.assertEqual(self.distance(path, "0001", "0102"), 1)

    def test_the_telling_type_is_the_terrain(self):
        path = self.write("0101 light-green fir-forest\n0201 mountain cave\n0301 red castle\n"
                          "0401 \n0501 soil town # by the ocean\n0601 green\n0601 swamp\n"
                          "0701 hill\n0701 tower\n0901 wall-n empty\n")
        self.assertEqual(self.cells(path), [["fir-forest", "mountain", "red", "Empty", "soil",
                                             "swamp", "hill", "Off the map", "Empty"]])
        self.assertEqual(self.costs(path)["fir-forest"], 1.5)

    def test_only_listed_cells_exist(self):
        path = self.write("0101 sand\n0301 sand\n")
        answer = self.json("measure", "--map", path, "--from", "0101", "--to", "0301")
        self.assertIsNone(answer["cost"])

    def test_labels_become_names(self):
        path = self.write('0101 "The Inn" 40 hill\n0201 “Wäld” forest\n'
                          '0301 uwp="A1" "caption" name="Named" 20 sand\n'
                          '0401 "turned" 30 rotate(30) "Plain" soil\n'.encode("utf-8-sig"))
        self.assertEqual(self.names(path),
                         {"The Inn": "0101", "Wäld": "0201", "Named": "0301", "Plain": "0401"})
        self.assertEqual(self.cells(path), [["hill", "forest", "sand", "soil"]])
        self.assertEqual(self.distance(path, "the inn", "Named"), 2)

    def test_worlds_have_open_space_between_them(self):
        path = self.write("New Ashby  0101 A788899-C Ri\nDunmow 0301 X000000-0\ninclude a.txt\n")
        self.assertEqual(self.json("measure", "--map", path, "--from", "New Ashby", "--to",
                                   "Dunmow")["cost"], 2)

    def cost(self, path, start, target, *options):
        return self.json("measure", "--map", path, "--from", start, "--to", target,
                         *options)["cost"]

    def test_paths_become_ways(self):
        cells = "".join(f"0{x}0{y} swamp\n" for x in range(1, 5) for y in range(1, 5))
        path = self.write(cells + '0001-0101-0403 road "Causeway"\n0101-0104 trail\n'
                          "0101-0201-0401 river\n")
        self.assertAlmostEqual(self.cost(path, "0101", "0403"), 8 / 3)
        self.assertEqual(self.cost(path, "0101", "0104"), 3)
        self.assertAlmostEqual(self.cost(path, "0101", "0403", "--grid", "square"), 10 / 3)
        self.assertEqual({each["name"].split()[0] for each in self.info(path)["features"]
                          if each["edges"]}, {"Road", "Trail", "River"})
        self.assertIsNone(self.cost(self.write("0101 a\n0103 a\n0101-0103 road\n"), "0101", "0103"))
        self.refuses("0101 a\n0101-01x3 road\n", "not a cell", 2)
        self.refuses("0101 a\n01.01-01.2000000 road\n", "1,000,000 steps", 2)

    def test_a_road_and_a_river_run_together(self):
        cells = "".join(f"010{row} green forest\n" for row in range(1, 5))
        for paths in ("0101-0104 river\n0102-0103 road\n", "0102-0103 road\n0101-0104 river\n"):
            path = self.write(cells + paths)
            features = self.info(path)["features"]
            self.assertEqual({each["name"]: each["edges"] for each in features},
                             {"River": 3, "Road": 1})
            self.assertEqual(self.cost(path, "0101", "0104", "--pace", "By Boat"), 3)
            self.assertAlmostEqual(self.cost(path, "0101", "0104"), 1.5 + 2 / 3 + 1.5)

    def test_a_road_beside_a_barred_way_draws_a_route_from_afar(self):
        path = self.write("""{"format": "gridstep", "version": 3,
            "options": {"grid": "square", "diagonals": "none"},
            "features": [{"name": "Canal", "way": true}, {"name": "Road", "way": true, "cost": "1/4"}],
            "paces": [{"name": "Walk", "points": "4", "costs": {"Canal": "barred"}}],
            "edges": {"east": ["0,1: 1*40"], "shared": [{"east": ["0,1: 2*40"]}]}}""")
        self.assertEqual(self.cost(path, "0,0", "40,0"), 12)

    def test_a_boat_lands_but_does_not_cross_land(self):
        path = self.write("Hex,Terrain,Name\n0101,Clear,Northport\n0102,Water,\n0103,Water,\n"
                          "0104,Forest,Southport\n0105,Water,Bay\n")
        by_boat = ("--preset", "hexcrawl", "--pace", "By Boat")
        self.assertEqual(self.cost(path, "Northport", "Southport", *by_boat), 3)
        self.assertIsNone(self.cost(path, "Northport", "Bay", *by_boat))

    def test_a_horse_is_as_slow_in_what_is_like_forest(self):
        costs = {"forest": 2, "fir-forest": 2, "light-woods": 2, "DeepForest_02": 2, "jungle": 3,
                 "light-jungle": 3, "rainforest": 3, "marsh": 4, "cliff": 4, "desert": 1.5,
                 "trees": 2, "forested-hills": 2, "taiga": 2, "mangrove": 4}
        cells = [(f"01{row:02}", name) for row, name in enumerate(["grass", *costs], 1)]
        for text in ("".join(f"{cell} {name}\n" for cell, name in cells),
                     "Hex,Terrain\n" + "".join(f"{cell},{name}\n" for cell, name in cells)):
            path = self.write(text)
            self.assertEqual({name: self.cost(path, before, cell, "--preset", "hexcrawl", "--pace",
                                              "On Horseback")
                              for (before, _), (cell, name) in zip(cells, cells[1:])}, costs)

    def test_settlements_become_places(self):
        path = self.write('0101 soil large-town\n0201 green firs cliff1 thorp "Ash"\n0301 city\n')
        self.assertEqual(self.names(path),
                         {"Large town 0101": "0101", "Ash": "0201", "City 0301": "0301"})
        self.assertEqual(self.cells(path), [["soil", "firs", "Empty"]])

    def test_open_water_bars_walkers_and_coasts_do_not(self):
        path = self.write("0101 ocean\n0102 lake\n0103 sand coast\n0104 coast\n0105 water island\n")
        self.assertEqual(self.costs(path, "--preset", "hexcrawl"),
                         {"ocean": None, "lake": None, "sand": 1, "coast": 1, "island": 1})

    def test_a_dungeon_lies_in_solid_rock(self):
        path = self.write("include gridmapper.txt\n0101 empty\n0501 empty\n")
        self.assertFalse(self.json("sight", "--map", path, "--from", "0101", "--to", "0501")["seen"])

    def test_a_dungeon_has_walls_and_doors(self):
        path = self.write("include gridmapper.txt\n0202 empty door-n gate-e curtain-s wall-w\n"
                          "0201 empty wall-s\n0302 empty\n0203 empty\n0102 empty\n")
        self.assertEqual({each["name"]: each.get("door", False) for each in self.info(path)["features"]},
                         {"Door": True, "Gate": True, "Curtain": False, "Wall": False})
        for cell, cost, blockers in (("0201", None, ["Door"]), ("0302", None, []),
                                     ("0203", 1, ["Curtain"]), ("0102", None, ["Wall"])):
            self.assertEqual(self.cost(path, "0202", cell), cost)
            sight = self.json("sight", "--map", path, "--from", "0202", "--to", cell)
            self.assertEqual([each["name"] for each in sight["blockers"]], blockers)

    def test_a_star_map_has_space_to_jump_across(self):
        path = self.write('0101 starport-A "Alder"\n0103 starport-C "Birch"\ninclude traveller.txt\n')
        self.assertEqual(self.cost(path, "Alder", "Birch", "--preset", "traveller"), 2)

    def test_the_zones_of_a_star_map(self):
        path = self.write('0101 starport-C gas amber "Alder"\n0102 starport-B red "Birch"\n'
                          '0103 starport-A red-dwarf "Red Cedar" # not red\n0104 zone-red\n'
                          "Elm 0105 A544658-13 NT Ag Ni A\nFir 0106 C433567-9 S Po R\n"
                          "Gum 0107 C433567-9 R Po\ninclude traveller.txt\n")
        self.assertEqual([row[0] for row in self.cells(path)],
                         ["Amber zone", "Red zone", "World", "Red zone", "Amber zone", "Red zone",
                          "World"])

    def test_placeholders_are_no_names(self):
        path = self.write('0101 hill "."\n0102 hill "0102"\n0103 town "?"\n0104 hill "7"\n')
        self.assertEqual(self.names(path), {"Town 0103": "0103", "7": "0104"})

    def test_a_skipped_world_is_told_of(self):
        path = self.write("include traveller.txt\nElm 0105 A544658-9\nFir 0106 C43357-9\n")
        self.assertIn("It is on line 3", self.warnings(path))

    def test_hexes_or_squares(self):
        cells = "0101 a\n0202 a\n"
        self.assertEqual(self.distance(self.write(cells), "0101", "0202"), 2)
        self.assertEqual(self.distance(self.write(cells), "0101", "0202", "--grid", "square"), 1)
        path = self.write(cells + "include gridmapper.txt\n")
        self.assertEqual(self.info(path)["grid"], "square")
        self.assertEqual(self.distance(path, "0101", "0202", "--grid", "hex-flat"), 2)
        info = self.info(self.write("option horizontal\noption swap-even-odd\n" + cells))
        self.assertEqual((info["grid"], info["stagger"]), ("hex-pointy", "odd"))

    def test_what_is_left_out_is_said(self):
        self.write("0909 hill\n", "more.txt")
        path = self.write("050501 hill\n0101 hill\n0101-0707 border\n0303-0304 road\ninclude more.txt\n")
        self.assertEqual(self.box(path), (1, 1, 1, 1))
        for part in ("1 path that", "1 path lies off", "only level 0", "include more.txt"):
            self.assertIn(part, self.warnings(path))
        self.refuses("include more.txt\n", "never followed")

    def test_spreadsheets_are_not_taken_for_it(self):
        for text, columns in (("2024 campaign\n1,2,3\n", 3), ("1000\t2\t3\n10.25\t1\t2\n", 3),
                              ("1000 ; 2\n1000 ; 3\n", 2), ("P1,P2\nP3,P4\n", 2)):
            self.assertEqual(self.box(self.write(text))[:3], (0, 0, columns), text)

    def test_limits(self):
        self.refuses("01.01 a\n4097.4096 a\n", "16,777,216", 2)
        self.refuses("1000000001.01 a\n", "1,000,000,000", 1)
        self.refuses(f"{10 ** 40}.01 a\n", "1,000,000,000", 1)
        self.refuses("".join(f"{i:02}.01 t{i}\n" for i in range(4097)), "4,096", 4097)


if __name__ == "__main__":
    unittest.main()
