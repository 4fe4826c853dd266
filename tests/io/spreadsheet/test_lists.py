"""Spreadsheets with a row for each cell, with margins, and with bars or spaces."""

import subprocess
import unittest

import build
from imported import BOM, ImportTest

HEXCRAWL = ("--preset", "hexcrawl")
LIST = "hex,terrain\n0101,Forest\n0102,Forest\n0201,Swamp\n0202,Road\n"
CELLS = [["Forest", "Swamp"], ["Forest", "Road"]]


class SheetTest(ImportTest):
    def cost(self, path, start, target, *options):
        return self.json("measure", "--map", path, "--from", start, "--to", target,
                         *options)["cost"]


class Lists(SheetTest):
    def test_as_people_save_them(self):
        body = LIST.partition("\n")[2]
        for text in (
                LIST, body, "1,1,Forest\n1,2,Forest\n2,1,Swamp\n2,2,Road\n",
                LIST.replace("\n0", "\n"), LIST.replace(",", "\t"), body.replace(",", "\t"),
                BOM + LIST.upper().replace(",", " ; ").replace("\n", ";;\r\n").encode(),
                LIST.encode("utf-16"), "Feld;Gelände\n" + body.replace(",", ";"),
                "The march, 2nd draft,\n,\nBy day only\n" + LIST + ",\nFour hexes\n",
                "hex,terrain\n101.0,Forest\n102.0,Forest\n201.0,Swamp\n202.0,Road\n",
                "1.0,1.0,Forest\n1.0,2.0,Forest\n2.0,1.0,Swamp\n2.0,2.0,Road\n",
                LIST + "hex,terrain\n0101,Forest\n",
                LIST.translate(str.maketrans("012", "０１２")),
                "Y,X,Biome\n1,1,Forest\n2,1,Forest\n1,2,Swamp\n2,2,Road\n",
                'Notes,Hex #,Type\n"Dark,\n""old""",0101,Forest\n,0102,Forest\n,0201,Swamp\n,0202,Road',
                "| Hex | Terrain |\n|---|---|\n" + "".join(
                    f"| {line.replace(',', ' | ')} |\n" for line in body.split())):
            path = self.write(text)
            with self.subTest(text):
                self.assertEqual(self.box(path), (1, 1, 2, 2))
                self.assertEqual([[name.title() for name in row] for row in self.cells(path)], CELLS)
                self.assertEqual(self.cost(path, "0101", "0102", *HEXCRAWL), 1.5)

    def test_labels_say_how_cells_are_laid(self):
        path = self.write(LIST)
        self.assertEqual(self.distance(path, "0101", "0202"), 2)
        self.assertEqual(self.distance(path, "0101", "0202", "--stagger", "odd"), 1)
        self.assertEqual(self.distance(path, "0101", "0202", "--grid", "square"), 1)
        self.assertEqual(self.box(self.write("B2,Forest\nAA12,Road\n")), (2, 2, 26, 11))
        self.assertEqual(self.box(self.write("hex,cost\n1001,2\n100120,3\n")), (1, 1, 100, 120))

    def test_axial_cells(self):
        path = self.write("q,r,terrain\n0,0,Forest\n1,0,Swamp\n-1,1,Hills\n")
        for options in ((), HEXCRAWL):
            self.assertEqual(self.cost(path, "0,0", "1,0", *options), 2)
        self.assertEqual(self.cost(path, "0,0", "-1,1", *HEXCRAWL), 1.5)

    def test_names_are_names(self):
        path = self.write("hex\tterrain\tname\n0101\tClear\tOld Road Inn\n0102\tSwamp\tTroll Bridge\n"
                          "0103\tClear\t\n")
        self.assertEqual(self.cost(path, "Old Road Inn", "Troll Bridge", *HEXCRAWL), 2)

    def test_digits_of_any_script_are_numbers_but_not_in_names(self):
        path = self.write("col,row,cost,name\n０,０,１,村２\n１,０,２．５,\n٢,٠,٣,\n")
        self.assertEqual(self.cost(path, "村２", "2,0"), 5.5)
        self.assertEqual(self.cost(self.write("１,２,３\n"), "0,0", "2,0", "--grid", "square"), 5)
        self.assertEqual(self.costs(self.write("gridstep=1,terrain:１=3,terrain:２=5\n１,２\n")),
                         {"１": 3, "２": 5})

    def test_costs_and_levels(self):
        path = self.write("col;row;terrain;cost;level\n0;0;Bog;2,5;0\n1;0;Bog;4;2\n2;0;;3;-1\n"
                          "3;0;Cliff;impassable;\n")
        self.assertEqual(self.costs(path), {"Bog": 2.5, "Bog × 4": 4, "Severe": 3, "Cliff": None})
        self.assertEqual(self.cost(path, "0,0", "1,0", "--climb-cost", "1"), 6)

    def test_what_was_taken_is_said_and_can_be_changed(self):
        path = self.write("hex,terrain,Winter,note\n0101,Forest,Swamp,Ash\n0103,Road,Swamp,Elm\n")
        for part in ("cell=hex, terrain=terrain", "1 cell is not listed"):
            self.assertIn(part, self.warnings(path))
        info = self.info(path, "--column", "terrain=winter", "--column", "name=4")
        self.assertEqual([each["name"] for each in info["names"]], ["Ash", "Elm"])
        self.assertEqual(set(self.costs(path, "--column", "terrain=winter")), {"Swamp", "Clear"})
        self.assertEqual(set(self.costs(path, "--column", "terrain=none")), {"Clear"})
        self.refused("no column “Summer”", "info", "--map", path, "--column", "cost=Summer", status=1)
        self.refused("--column", "info", "--map", path, "--column", "colour=2")
        self.assertIn("Line 6 differs", self.warnings(self.write(LIST + "0101,Road\n")))

    def test_pieces(self):
        path = self.write("hex,name,team,size,altitude,pace\n0101,Inn,,,,\n0101,Mira,Party,,,\n"
                          "0303,Drake,Foes,2,3,By Boat\n0505,,Foes,,,\n")
        names = self.info(path, *HEXCRAWL)["names"]
        self.assertEqual([(each["name"], each.get("team")) for each in names],
                         [("Inn", None), ("Mira", "Party"), ("Drake", "Foes")])
        self.assertEqual([names[2][key] for key in ("size", "altitude", "pace")], [2, 3, "By Boat"])
        for size, told in ("Large", "left out: size"), ("1200", "left out: size"):
            self.assertIn(told, self.warnings(self.write(f"hex,name,Équipe,size\n0101,Ogre,Foes,{size}\n")))
        path = self.write("col,row,name,team,size\n1,1,Ann,Red,1\n4,4,Ogre,Blue,3\n5,5,Bob,Red,1\n")
        self.assertEqual(self.info(path, "--grid", "square")["columns"], 6)
        self.assertIn("2 pieces overlap", self.cli("info", "--map", path, "--grid", "square").stderr)
        self.assertEqual(self.info(self.write("hex,name,size\n0101,Ashby,Large\n"))["names"],
                         [{"name": "Ashby", "cell": "0101"}])

    def test_columns_that_are_left_out_are_named(self):
        self.assertIn("2 columns are left out: Toll, Notes.",
                      self.warnings(self.write("hex,terrain,Toll,,Notes\n0101,Forest,4,,Dark\n")))
        self.assertEqual(self.costs(self.write("hex,terrain,Cost (gp),Cost,Cost\n0101,Bog,500,2,3\n")),
                         {"Bog": 2})
        for heading in "Move Cost (MP)", "Travel cost", "Kosten", "Coût":
            self.assertEqual(self.costs(self.write(f"hex,terrain,{heading}\n0101,Bog,7\n")), {"Bog": 7})

    def test_tables_side_by_side_are_not_mixed(self):
        for text in ("Hex,Terrain,,Terrain,Cost\n0101,Swamp,,Forest,4\n0102,Forest,,Swamp,9\n",
                     "Hex,Terrain,,Hex,Terrain\n0101,Swamp,,0201,Hills\n"):
            self.refuses(text, "side by side")
            self.assertEqual(self.costs(self.write(text), "--column", "cost=none")["Swamp"], 2)

    def test_cube_coordinates_and_labels_that_became_numbers(self):
        cube = self.write("x,y,z,terrain\n0,0,0,Forest\n1,-1,0,Swamp\n0,1,-1,Road\n")
        self.assertEqual(self.cost(cube, "0,0,0", "1,-1,0", "--coords", "cube"), 2)
        dotted = self.write("hex,name\n1.09,\n1.1,Keep\n1.11,\n")
        self.assertEqual(self.info(dotted)["names"], [{"name": "Keep", "cell": "0110"}])

    def test_a_stray_quote_swallows_no_rows(self):
        self.refuses('hex,terrain,name\n0101,Forest,"Ashby\n0102,Swamp,\n0201,Hills,The "Keep"\n',
                     "never closed", 2)

    def test_a_key_under_numbered_margins_is_not_read_as_cells(self):
        path = self.write(",1,2,3\n1,Forest,Swamp,Road\n2,Forest,Road,Road\n\nKey\nForest,2\n")
        self.refused("a margin or costs", "info", "--map", path)
        self.refused("“Key” in the margin", "info", "--map", path, "--sheet", "numbered")

    def test_bare_numbers_stay_a_grid_unless_told(self):
        path = self.write("1,1,2\n1,2,3\n2,1,1\n2,2,5\n")
        self.assertEqual(self.box(path), (0, 0, 3, 4))
        self.assertEqual(self.cost(path, "1,1", "1,2", "--sheet", "list"), 3)

    def test_doubt_gets_a_question(self):
        for text in ("0101,2\n0102,3\n", "0,0,2\n0,1,3\n1,0,1\n1,1,1\n", "1,1,Road\n1,2,Road\n",
                     "x,y,cost\n0,0,1\n50,0,2\n0,50,1\n50,50,1\n"):
            self.refuses(text, "--sheet list or --sheet grid")
            self.assertEqual(self.info(self.write(text), "--sheet", "list")["rows"] % 49, 2)

    def test_damage_and_limits(self):
        self.refuses(LIST + "03x1,Road\n", "Line 6, “hex”: “03x1” is not a cell")
        self.refuses(LIST.partition("\n")[2] + "03x1,Road\n0302,Road\n", "--sheet list")
        self.refuses("hex,cost\n0101,0\n", "Line 2, “cost”: “0” cannot be a cost")
        self.refuses("hex,level\n0101,1500\n", "Line 2, “level”")
        self.refuses(LIST + '0301,"Road\n', "never closed", 6)
        self.refuses("col,row,cost\n1,1,1\n4097,4096,1\n", "16,777,216", 3)
        self.refuses("hex,terrain\n", "no cells")


class Grids(SheetTest):
    def test_margins(self):
        for text in (",1,2\n\n1,Forest,Swamp\n,,\n2,Forest,Road\n", "A;B;C\nForest;Swamp;\nForest;Road;\n",
                     "The march\nrow\\col,A,B,,\n1,Forest,Swamp,,\n2,Forest,Road,,\n,,,,\n",
                     "|   | 01 | 02 |\n|--|--|--|\n| 01 | Forest | Swamp |\n| 02 | Forest | Road |\n"):
            path = self.write(text)
            self.assertEqual(self.box(path)[:2], (1, 1), text)
            self.assertEqual([row[:2] for row in self.cells(path)], CELLS, text)
        self.assertEqual(self.box(self.write("  1 2 3\n1 2 2 3\n2 1 1 5\n")), (1, 1, 3, 2))
        path = self.write(",A,B\n2,3,1\n1,1,1\n")
        self.assertEqual(self.cost(path, "A1", "A2"), 3)
        self.assertEqual(self.box(self.write("1,2,3\n2,1,1\n3,1,1\n")), (0, 0, 3, 3))
        self.refuses("1,Road,Road\n2,Road,Road\n3,Road,Road\n", "--sheet numbered", 1)
        self.refuses(",A,B,C\n1,1,1,1\n2,1,1,1\n4,1,1,1\n", "does not follow", 4)

    def test_bars_and_spaces(self):
        self.assertEqual(self.box(self.write("| 1 | 2 |\n| 1 | 3 |\n")), (0, 0, 2, 2))
        self.assertEqual(self.box(self.write("1 2 3\n 1  1 2 \n")), (0, 0, 3, 2))
        self.assertEqual(self.box(self.write("1 1/2\nLight rough\n")), (0, 0, 1, 2))

    def test_a_long_cost_is_rounded(self):
        path = self.write("1.4142135623731,1\n1,1\n")
        self.assertEqual(self.cost(path, "1,0", "0,0"), 1.4142)
        self.assertIn("was rounded", self.warnings(path))

    def test_a_number_is_only_a_cost(self):
        self.assertTrue(self.json("sight", "--map", self.write("1,2,1\n"), "--preset",
                                  "squad-wargame", "--grid", "square", "--coords", "offset",
                                  "--from", "0,0", "--to", "2,0")["seen"])

    def test_a_title_in_doubt_is_settled_by_the_first_line(self):
        self.refuses("Valley,,\n1,2,3\n", "--first-line 2 or --first-line 1", 1)
        path = self.write("Valley,,\n1,2,3\n")
        self.assertEqual([self.info(path, "--first-line", line)["rows"] for line in "21"], [1, 2])

    def test_standard_input(self):
        def info(data):
            return subprocess.run([build.GRIDSTEP_CLI, "info", "--map", "-"], input=data, text=True,
                                  capture_output=True, check=False)
        self.assertEqual(info(LIST).stdout, self.output("info", "--map", self.write(LIST)))
        self.assertIn("Standard input: Line 6", info(LIST + "x,Road\n").stderr)

        path = self.write(LIST, "list.csv")
        with path.open() as file:
            result = subprocess.run([build.GRIDSTEP_CLI, "convert", "--map", "-", "--output", path],
                                    stdin=file, text=True, capture_output=True, check=False)
        self.assertIn("never overwritten", result.stderr)
        self.assertEqual(path.read_text(), LIST)


if __name__ == "__main__":
    unittest.main()
