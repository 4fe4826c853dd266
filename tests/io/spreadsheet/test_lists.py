"""Spreadsheets with a row for each cell, with margins, and with bars or spaces."""

import json
import subprocess
import unittest

import build
from imported import BOM, ImportTest

HEXCRAWL = ("--preset", "hexcrawl")
DND = ("--preset", "dnd5e")
PEOPLE = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")
LIST = "hex,terrain\n0101,Forest\n0102,Forest\n0201,Swamp\n0202,Road\n"
CELLS = [["Forest", "Swamp"], ["Forest", "Road"]]


class SheetTest(ImportTest):
    def cost(self, path, start, target, *options):
        return self.json("measure", "--map", path, "--from", start, "--to", target,
                         *options)["cost"]

    def names(self, path):
        return [each["name"] for each in self.info(path)["names"]]

    def secrets(self, path):
        self.output("convert", "--map", path, "--output", "a.gridstep")
        names = json.loads((self.folder / "a.gridstep").read_text())["names"]
        return {each["name"] for each in names if each.get("secret")}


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
        self.assertEqual(self.box(self.write("hex,name\n1001,Ash\n100120,Elm\n")), (1, 1, 100, 120))
        self.assertEqual(self.box(self.write(LIST + "00201,Swamp\n")), (1, 1, 2, 2))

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

    def test_pieces(self):
        path = self.write("hex,name,team,size,altitude,pace\n0101,Inn,,,,\n0101,Mira,Party,,,\n"
                          "0303,Drake,Foes,2,3,By Boat\n0505,,Foes,,,\n")
        names = self.info(path, *HEXCRAWL)["names"]
        self.assertEqual([(each["name"], each.get("team")) for each in names],
                         [("Inn", None), ("Mira", "Party"), ("Drake", "Foes")])
        self.assertEqual([names[2][key] for key in ("size", "altitude", "pace")], [2, 3, "By Boat"])
        self.assertIn("left out: size",
                      self.warnings(self.write("hex,name,Équipe,size\n0101,Ogre,Foes,1200\n")))
        path = self.write("col,row,name,team,size,terrain\n1,1,Ann,Red,1,Road\n4,4,Ogre,Blue,3,\n"
                          "5,5,Bob,Red,1,\n")
        self.assertEqual(self.info(path, "--grid", "square")["columns"], 6)
        self.assertIn("2 pieces are misplaced", self.cli("info", "--map", path, "--grid", "square").stderr)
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

    def test_a_key_under_numbered_margins_is_not_read_as_cells(self):
        path = self.write(",1,2,3\n1,Forest,Swamp,Road\n2,Forest,Road,Road\n\nKey\nForest,2\n")
        self.refused("a margin or costs", "info", "--map", path)
        self.refused("“Key” in the margin", "info", "--map", path, "--sheet", "numbered")

    def test_bare_numbers_stay_a_grid_unless_told(self):
        path = self.write("1,1,2\n1,2,3\n2,1,1\n2,2,5\n")
        self.assertEqual(self.box(path), (0, 0, 3, 4))
        self.assertEqual(self.cost(path, "1,1", "1,2", "--sheet", "list"), 3)

    def test_doubt_gets_a_question(self):
        for text in "0101,2\n0102,3\n", "0,0,2\n0,1,3\n1,0,1\n1,1,1\n", "1,1,Road\n1,2,Road\n":
            self.refuses(text, "--sheet list or --sheet grid")
            self.assertEqual(self.info(self.write(text), "--sheet", "list")["rows"], 2)

    def test_damage_and_limits(self):
        self.refuses("hex,cost\n0101,0\n", "Line 2, “cost”: “0” cannot be a cost")
        self.refuses("hex,level\n0101,1500\n", "Line 2, “level”")
        self.refuses("hex,terrain\n0101,Road\n01x2,Road\n01x3,Road\n", "“01x2” is not a cell", 3)
        self.refuses("col,row,cost\n1,1,1\n4097,4096,1\n", "16,777,216", 3)
        self.refuses("col,row,terrain,cost\n" + "".join(f"1,{i},t{i},1\n" for i in range(4200)), "4,096")
        self.refuses("hex,terrain\n", "no cells")

    def test_a_header_need_not_name_the_cell(self):
        path = self.write("x_index,y_index,extra,hex_key,terrain\n01,01,,0101,forest\n"
                          "01,02,,0102,swamp\n01,02,,0102,swamp\n02,01,,0201,hills\n02,02,,0202,forest\n")
        self.assertEqual(self.box(path), (1, 1, 2, 2))
        self.assertEqual(self.cost(path, "0101", "0102", *HEXCRAWL), 2)

    def test_writers_and_sentences_are_neither_terrains_nor_places(self):
        for text, names in (
                ('"01","01",,"0101",,,"Writer One","A mill beside a pond."\n'
                 '"01","02",,"0102",,"WATER GATE","Writer One","Two guards play dice."\n'
                 '"02","01",,"0201",,,"Writer Two","A ruined shrine."\n'
                 '"02","02",,"0202",,"ASHBY","Writer Two","A market on feast days."\n',
                 ["WATER GATE", "ASHBY"]),
                ('"00","00",,"0000",,,"Writer One","A shepherd sleeps beside a low wall of turf."\n'
                 '"00","01",,"0001",,,"Writer Two","Tall trees hide a camp in the forest."\n'
                 '"01","00",,"0100",,"ASHBY","Writer Three","A hermit who once sailed the sea sells honey."\n'
                 '"01","01",,"0101",,,"Writer Four","Larks sing over the hill."\n', ["ASHBY"])):
            path = self.write(text)
            self.assertEqual(self.costs(path, *HEXCRAWL), {"Clear": 1})
            self.assertEqual(self.names(path), names)

    def test_a_cost_with_a_plus_is_on_top_of_open_ground(self):
        path = self.write("Hex,Terrain,Cost\n0101,Forest,+1\n0102,Hills,+2\n0103,Plains,\n0104,Moor,+0\n")
        self.assertEqual(self.costs(path, *HEXCRAWL), {"Forest": 2, "Hills": 3, "Plains": 1, "Moor": 1})

    def test_placeholders_are_empty_fields(self):
        path = self.write("Hex,Terrain,Name\n0101,Forest,-\n0102,Hills,n/a\n0103,-,Keep\n")
        self.assertEqual(self.names(path), ["Keep"])
        self.assertEqual(set(self.costs(path, *HEXCRAWL)), {"Forest", "Hills", "Clear"})

    def test_a_cell_has_all_its_places_and_its_first_terrain(self):
        path = self.write("Hex,Terrain,Name\n0101,Forest,Ashby\n0101,Forest,Old Tower\n0101,Swamp,Cave\n"
                          "0102,Hills,\n")
        self.assertEqual(self.names(path), ["Ashby", "Old Tower", "Cave"])
        self.assertIn("Line 4: its cell has “Forest” already, so “Swamp” is left out", self.warnings(path))

    def test_pieces_alone_stand_on_an_endless_map(self):
        path = self.write("Square,Name,Team\nC3,Ann,Red\nD3,Bob,Blue\nE3,Cy,Blue\n")
        self.assertFalse(self.info(path, *DND)["bounded"])
        self.assertEqual(self.cost(path, "Ann", "Cy", *DND), 1)

    def test_secrets(self):
        path = self.write("hex,name,team,secret\n0101,Inn,,\n0101,Crypt,,Yes\n0102,Spy,Foes,true\n"
                          "0103,Ford,,no\n0104,Den,,x\n0105,Pit,,GM only\n")
        self.assertEqual(self.secrets(path), {"Crypt", "Spy", "Den", "Pit"})
        path = self.write("hex,name,secret\n0101,Inn,He is a werewolf\n0102,Mill,\n")
        self.assertEqual(self.secrets(path), set())

    def test_an_export_brings_back_every_place_of_a_cell_and_keeps_its_secrets(self):
        path = self.write("column,row,label,y,distance,map_distance,terrain,cost,name,stands_on,secret\n"
                          "0,0,,0,0,0,Clear,1,Inn,Crypt; Well,true\n1,0,,0,1,5,Clear,1,None,,\n")
        self.assertEqual(self.names(path), ["Inn", "Crypt", "Well", "None"])
        self.assertEqual(self.secrets(path), {"Inn", "Crypt", "Well"})

    def test_sizes_in_words(self):
        path = self.write("Square,Name,Team,Size\nA1,Ann,Red,Medium\nE1,Ogre,Blue,Large\n"
                          "A5,Imp,Blue,tiny\nE5,Roc,Blue,GARGANTUAN\n")
        self.assertEqual([each["size"] for each in self.info(path, *DND)["names"]], [1, 2, 1, 4])


class BadLines(SheetTest):
    def assert_opens(self, text, warning, box=(1, 1, 2, 2)):
        path = self.write(text)
        self.assertIn(warning, self.warnings(path))
        self.assertEqual(self.box(path), box)
        return path

    def test_a_line_without_a_cell(self):
        self.assert_opens("x_index,y_index,terrain\n01,01,forest\n01,02,swamp\n02,01,sea\nXX,XX,\n",
                          "Line 5: “XX” is not a number")
        self.assert_opens(LIST + "03x1,Road\n", "Line 6: “03x1” is not a cell")
        self.assert_opens(LIST.partition("\n")[2] + "03x1,Road\n", "Line 5: “03x1” is not a cell")

    def test_two_labels_are_not_a_column_and_a_row(self):
        self.assert_opens('Hex,Terrain\n"0101, 0102",Forest\n0202,Hills\n',
                          "Line 2: “0101, 0102” is not a cell", (2, 2, 1, 1))

    def test_a_bad_field_leaves_the_rest_of_its_line(self):
        for fields, warning in ("0,1", "“cost”: “0” cannot be a cost"), ("2,high", "“level”: “high”"):
            path = self.assert_opens(f"hex,name,cost,level\n0101,Ash,1,\n0102,Elm,{fields}\n0202,Fir,1,\n",
                                     "Line 3, " + warning)
            self.assertEqual(self.names(path), ["Ash", "Elm", "Fir"])
        path = self.write("Hex,Terrain,Cost\n0101,Forest,2\n0102,Sea,boat only\n0103,Forest,2\n")
        self.assertIsNone(self.cost(path, "0101", "0103", *HEXCRAWL))

    def test_a_quote_does_not_swallow_rows(self):
        path = self.assert_opens('Hex,Terrain,Notes\n0101,Forest,"A sign\n0102,Hills,Quiet\n'
                                 '0201,Swamp,A plank of 12"\n0202,Forest,"Two lines:\n10,000 gold"\n', "Line 2: a quote")
        self.assertEqual(self.cells(path), [["Forest", "Swamp"], ["Hills", "Forest"]])

    def test_a_table_under_the_key_adds_no_cells(self):
        self.assert_opens(LIST + "1,Wolves\n2,Bandits\n", "Line 6: “1” is not a cell")

    def test_a_stray_quote_takes_only_the_rest_of_its_line(self):
        path = self.assert_opens('hex,terrain,notes\n0101,forest,Quiet\n0102,swamp,"A ferryman asks a penny."",\n'
                                 '0201,hills,"Goats, mostly."\n0202,forest,Quiet\n', "Line 3: a quote")
        self.assertEqual(self.cells(path), [["forest", "hills"], ["swamp", "forest"]])
        path = self.assert_opens('hex,terrain,name\n0101,Forest,"Ashby\n0102,Swamp,\n0201,Hills,The "Keep"\n',
                                 "Line 2: a quote")
        self.assertEqual(self.names(path), ["The \"Keep\""])

    def test_many_are_counted(self):
        self.assert_opens(LIST + "A note\n" * 8, "3 more lines are left out")


class Judging(SheetTest):
    """A reading that is unlikely to be the map is asked about, and each answer is taken."""

    def test_a_question_shows_the_first_rows_under_their_roles(self):
        path = self.write("hex,by,terrain\n0101,Al,Larks sing over the hill.\n0102,Bo,A ruined shrine.\n")
        message = self.refused("“terrain” would make terrains of sentences", "info", "--map", path, status=1)
        self.assertIn("--column terrain=3 or --column terrain=none.\n"
                      "     cell=1  2   terrain=3\n"
                      "  1  hex     by  terrain\n"
                      "  2  0101    Al  Larks sing over the hil…\n", message)
        self.assertEqual(self.costs(path, "--column", "terrain=none"), {"Clear": 1})
        self.assertIn("A ruined shrine.", self.costs(path, "--column", "terrain=3"))

    def test_unknown_words_that_may_be_no_terrains(self):
        self.refuses("0101,Al,A mill by a pond.\n0102,Al,Guards play dice.\n", "mostly unknown terrains")
        self.refuses("hex,type\n" + "".join(f"010{i},{name}\n" for i, name in enumerate(PEOPLE)),
                     "mostly unknown terrains")

    def test_places_with_a_terrain_in_their_names_are_no_terrains(self):
        body = "0101,Black Forest\n0102,Iron Hills\n0201,Troll Bridge\n0202,Mirror Lake\n"
        self.assertEqual(len(self.names(self.write("Hex,Landmark\n" + body))), 4)
        self.assertEqual(self.costs(self.write("Hex,Description\n" + body)), {"Clear": 1})
        self.refuses(body, "--column terrain=2 or --column terrain=none --column name=2")
        self.assertEqual(len(self.costs(self.write("Hex,Terrain\n" + body))), 4)

    def test_a_vague_heading_yields_to_a_column_of_terrains(self):
        path = self.write("Hex,Type,Landscape\n0101,Lair,Forest\n0102,Ruin,Swamp\n")
        self.assertEqual(set(self.costs(path)), {"Forest", "Swamp"})

    def test_keys_as_people_write_them(self):
        cells = [(column, row) for column in (1, 2, 3) for row in (1, 2)]
        for head, line in (("Row No,Col No", "{1},{0}"), ("y_index,x_index", "{1},{0}"), ("Hex", "Hex 0{0}0{1}"),
                           ("Hex", "0{0}-0{1}"), ("ID,Hex Ref", "10{2},0{0}0{1}")):
            text = head + ",Terrain\n" + "".join(line.format(*cell, i) + ",Forest\n" for i, cell in enumerate(cells))
            self.assertEqual(self.box(self.write(text)), (1, 1, 3, 2), text)

    def test_notes_under_a_grid_and_dashes_in_it_are_no_terrains(self):
        path = self.write("Forest,-\nnone,Swamp\nDrawn by Bob in March\nW = water,\n")
        self.assertEqual(self.cells(path), [["Forest", "Clear"], ["Clear", "Swamp"]])
        self.assertIn("From line 3 on", self.warnings(path))

    def test_one_zero_among_costs_is_a_slip(self):
        self.refuses("1,1,2,3\n1,3,2,5\n1,1,0,1\n", "“0” cannot be a cost")

    def test_other_text_is_no_sheet(self):
        for name, text in (("a.lua", 'return {\n  width = 3,\n  data = {\n 1, 2, 3,\n 1, 2, 3\n}}\n'),
                           ("a.yaml", "name: map\nsize: 3, 4\ntiles: a, b\n"),
                           ("a.map", "Gg, Gg, Ww\nGg, Ww, Hh\n"),
                           ("a.txt", "0101 - A ruined mill\n0102 - Wolves hunt here at night\n")):
            self.refused("not a kind of file", "info", "--map", self.write(text, name))

    def test_terrains_in_another_language_are_taken(self):
        self.assertEqual(set(self.costs(self.write("0101,Wald,Ulm\n0102,Wald,\n0103,Sumpf,\n"))),
                         {"Wald", "Sumpf"})
        self.assertEqual(self.box(self.write("Wald,Wald,See\nSee,Berg,Wald\nBerg,See,Wald\n")), (0, 0, 3, 3))
        self.assertEqual(self.box(self.write("Meer,Meer,Wald,Berg\n" * 4)), (0, 0, 4, 4))

    def test_a_table_is_not_a_grid(self):
        table = "who,where,paid\n" + "".join(f"{name},Ulm,yes\n" for name in PEOPLE)
        self.refuses(table, "many would be unknown terrains. Say which with --sheet list or --sheet grid")
        self.assertEqual(self.info(self.write(table), "--sheet", "grid")["rows"], 7)
        self.refuses("1,2,1\n2,Here a troll guards the old bridge,1\n", "a sentence would be a terrain", 2)
        self.refuses("id,age,who\n" + "".join(f"{i},{20 + 9 * i},{name}\n" for i, name in enumerate(PEOPLE)),
                     "--sheet list or --sheet grid")

    def test_cells_are_not_invented(self):
        for text, size in ((LIST + "9999,Road\n", 99), ("x,y,cost\n0,0,1\n5,0,2\n0,5,1\n5,5,1\n", 6)):
            self.refuses(text, f"The map would have {size} × {size} cells")
            self.assertEqual(self.info(self.write(text), "--sheet", "list")["rows"], size)

    def test_q_and_r_that_fill_a_rectangle(self):
        text = "q,r,terrain\n" + "".join(f"{q},{r},forest\n" for q in range(4) for r in range(6))
        self.refuses(text, "--column column=1 --column row=2 or --column q=1 --column r=2")
        for first, second, distance in ("column", "row", 6), ("q", "r", 8):
            self.assertEqual(self.distance(self.write(text), "0,0", "3,5", *HEXCRAWL, "--column",
                                           f"{first}=1", "--column", f"{second}=2"), distance)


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

    def test_words_get_the_guesses_that_a_list_gets(self):
        grid = "Plains,Wall,Plains\nForest,Mountain,Water\nSwamp,Lava,Plains\n"
        cells = "".join(f"{x},{y},{word}\n" for y, line in enumerate(grid.split())
                        for x, word in enumerate(line.split(",")))
        costs = self.costs(self.write(grid), "--grid", "square")
        self.assertEqual([costs[name] for name in ("Wall", "Lava", "Forest")], [None, None, 2])
        self.assertEqual(costs, self.costs(self.write("col,row,terrain\n" + cells), "--grid", "square"))

    def test_a_boat_keeps_off_land_that_the_preset_lacks(self):
        self.assertIsNone(self.cost(self.write("Water,Desert,Water\n"), "0,0", "2,0", *HEXCRAWL,
                                    "--pace", "By Boat"))

    def test_numbers_that_cannot_be_costs_are_names(self):
        path = self.write("0;0;0;0;0\n0;1;1;2;0\n0;2;1;2;0\n0;0;0;0;0\n")
        self.assertEqual(self.box(path), (0, 0, 5, 4))
        self.assertEqual(self.costs(path, "--grid", "square"), {"0": 1, "1": 1, "2": 1})
        self.assertIn("their costs are guesses", self.warnings(path))
        self.assertEqual(self.costs(self.write("0.0,0.0,#\n0.0,0.0,4.0\n")), {"0.0": 1, "4.0": 1, "Blocked": None})
        self.assertEqual(self.costs(self.write("hex,terrain\n0101,0\n0102,7\n")), {"0": 1, "7": 1})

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
        self.assertIn("Standard input: Line 1", info("0101,2\n0102,3\n").stderr)

        path = self.write(LIST, "list.csv")
        with path.open() as file:
            result = subprocess.run([build.GRIDSTEP_CLI, "convert", "--map", "-", "--output", path],
                                    stdin=file, text=True, capture_output=True, check=False)
        self.assertIn("never overwritten", result.stderr)
        self.assertEqual(path.read_text(), LIST)


if __name__ == "__main__":
    unittest.main()
