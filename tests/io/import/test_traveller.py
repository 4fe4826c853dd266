"""Reading Traveller's sector files. The worlds are made up."""

import unittest

from imported import BOM, ImportTest

TAB = """# The Orchard Reach
Sector\tName\tHex\tUWP\tBases\tZone\tPBG
Orch\tAlder\t0101\tA788899-C\tN\t\t703
Orch\tBirch Rock \t0103\tC200400-8\t\tA\t100
Orch\tSéa Gate 7\t0302\tB564500-B\tA\tR\t524
Orch\t\t0810\tX??????-?
"""
COLUMNS = """Hex  Name         UWP       Remarks B Z PBG
---- ------------ --------- ------- - - ---
0101 Alder        A788899-C Ri      N - 703
0103 Birch Rock   C200400-8 Ni Va   - A 100
0302 Séa Gate 7   B564500-B Ag      A R 524
0810              X??????-?
"""
LEGACY = """The Orchard Reach, as surveyed
@SUB-SECTOR: Orchard
 1-14: Name
....+....1....+....2....+....3

Alder         0101 A788899-C  A Ri                 703 Im F7 V
Birch Rock    0103 C200400-8    Ni Va           A  100 Im
Séa Gate 70302 B564500-B  A Ag              R  524 Im
              0810 X??????-?                       000 --
"""
FUEL = """Hex\tName\tUWP\tZone\tPBG
0101\tAlder\tB566777-9\t\t101
0103\tBirch\tX566777-3\tR\t101
0203\tDust\tE400100-5\t\t100
0302\tElm\tC566777-8\t\t102
0304\tFir\tE566777-5\t\t100
0105\tCedar\tA566777-A\t\t101
"""


class Sectors(ImportTest):
    def test_all_layouts_as_people_save_them(self):
        clean = self.info(self.write(TAB))
        self.assertEqual({each["name"]: each["cell"] for each in clean["names"]},
                         {"Alder": "0101", "Birch Rock": "0103", "Séa Gate 7": "0302"})
        self.assertEqual({each["name"]: each["cells"] for each in clean["terrains"]
                          if each["cells"] and each["cells"] < 76},
                         {"World": 2, "Amber zone": 1, "Red zone": 1})
        for text in (TAB, COLUMNS, LEGACY, TAB.replace("\t0", "\t").replace("\t", ";")):
            for data in (BOM + text.encode(), text.replace("\n", "\r\n").encode("cp1252"),
                         text.encode("utf-16"), text.replace(" ", "\u00a0")):
                self.assertEqual(self.info(self.write(data)), clean, text)

    def test_zones_of_short_lines_and_other_headings(self):
        for text in ("Alder 0101 A788899-C A Ri G\nBirch 0103 C200423-7 Ni A G\nCedar 0305 D100200-5 Lo R\n",
                     "World,Hex,UWP,Travel Zone\nAlder,0101,A788899-C,\nBirch,0103,C200423-7,A\n"
                     "Cedar,0305,E100200-5,R\n"):
            path = self.write(text)
            cells = self.cells(path)
            self.assertEqual([cells[0][0], cells[2][0], cells[4][2]], ["World", "Amber zone", "Red zone"])
            self.assertEqual(len(self.info(path)["names"]), 3)
        self.assertIn("No column is headed “Zone”",
                      self.warnings(self.write("Name,Hex,UWP,Alert\nAlder,0101,A788899-C,R\n")))

    def test_empty_space_is_no_halt_after_a_trip_through_a_map_file(self):
        self.output("convert", "--map", self.write(TAB), "--output", "sector.csv")
        self.assertIsNone(self.json("measure", "--map", "sector.csv", "--preset", "traveller", "--pace",
                                    "Jump-1", "--from", "0101", "--to", "0103")["turns"])

    def test_jumps(self):
        path = self.write(TAB)
        answer = self.json("measure", "--map", path, "--preset", "traveller", "--from", "Alder",
                           "--to", "Birch Rock")
        self.assertEqual((answer["distance"], answer["turns"]), (2, 1))
        self.assertEqual(self.distance(path, "0101", "0202"), 2)
        self.assertEqual(self.distance(path, "0201", "0102"), 1)

    def test_a_world_lacks_fuel_only_when_every_source_is_ruled_out(self):
        worlds = {"E400100-5 100": False, "X000000-0 000": False, "E710100-5 110": False,
                  "E5A5100-5 100": False, "E5C5100-5 100": False, "E560100-5 100": False,
                  "E400100-5 101": True, "D400100-5 100": True, "A000100-5 100": True,
                  "E521100-5 100": True, "E59A100-5 100": True, "X5D1100-5 100": True,
                  "E5F1100-5 100": True, "E400100-5 10?": True, "?400100-5 100": True,
                  "E4??100-5 100": True, "E400100-5 ": True}
        rows = [f"W{row} 01{row:02} {world}" for row, world in enumerate(worlds, 1)]
        for text in ("\n".join(rows), "\n".join(["Name Hex UWP PBG", *rows]).replace(" ", "\t")):
            found = [row[0] for row in self.cells(self.write(text))]
            self.assertEqual(dict(zip(worlds, found)),
                             {world: "World" if has_fuel else "No fuel"
                              for world, has_fuel in worlds.items()})

    def test_figures_as_a_spreadsheet_spells_them(self):
        for none, some in (("0", "1"), ("0.0", "1.0"), ("100.0", "101.0"), ("100,0", "101,0"),
                           ("1.00E+02", "1.01E+02"), ("A00", "n/a")):
            cells = self.cells(self.write(f"Hex\tName\tUWP\tZone\tPBG\n0101\tAsh\tE400100-5\t\t{none}\n"
                                          f"0102\tBox\tE400100-5\t\t{some}\n"))
            self.assertEqual([cells[0][0], cells[1][0]], ["No fuel", "World"], none)

    def test_a_missing_g_counts_only_where_others_have_one(self):
        for text, mark in (
                ("Ash 0101 E400100-5 Lo {}\nBox 0102 E400100-5 Lo\n", "G"),
                ("Ash 0101 E400100-5 {} Lo\nBox 0102 E400100-5 S Lo\ninclude traveller.txt\n", "SG"),
                ("0101 starport-E hydrosphere-0 {}\n0102 starport-X atmosphere-1\n", "gas")):
            for shown, second in ((mark, "No fuel"), ("", "World")):
                cells = self.cells(self.write(text.format(shown)))
                self.assertEqual([cells[0][0], cells[1][0]], ["World", second], text)

    def test_a_zone_without_fuel_is_both(self):
        path = self.write("Ash 0101 E400100-5 Lo  A 100\nBox 0102 E400100-5 Lo  R 100\n")
        self.assertEqual([row[0] for row in self.cells(path)[:2]],
                         ["Amber zone + No fuel", "Red zone + No fuel"])

    def test_a_route_avoids_red_zones_and_worlds_without_fuel(self):
        for options, stops in (((), ["0302", "0304", "0105"]), (("--avoid", "none"), ["0103", "0105"])):
            answer = self.json("measure", "--map", self.write(FUEL), "--from", "Alder", "--to", "Cedar",
                               *options)
            self.assertEqual([turn["to"] for turn in answer["itinerary"]], stops)

    def test_a_kind_of_world_that_the_sector_lacks_can_be_avoided(self):
        self.assertEqual(self.json("measure", "--map", self.write(FUEL), "--from", "Alder", "--to",
                                   "Elm", "--avoid", "Amber zone")["turns"], 1)

    def test_the_map_is_a_subsector_or_a_sector(self):
        self.assertEqual(self.box(self.write(TAB)), (1, 1, 8, 10))
        self.assertEqual(self.box(self.write("Elm 1712 A788899-C\n")), (17, 11, 8, 10))
        self.assertEqual(self.box(self.write(TAB + "Orch\tElm\t0901\n")), (1, 1, 32, 40))

    def test_damage(self):
        self.refuses(TAB + "Orch\tElm\t09x1\n", "“09x1” is not a hex", 7)
        self.refuses(COLUMNS + "0404 Elm A788899-C Ri      N - 703\n", "in line", 7)
        self.refuses("Hex\tName\tUWP\n", "no worlds")
        self.assertIn("Line 10 is not", self.warnings(self.write(LEGACY + "Elm 0404 A78\n")))

    def names(self, path):
        return [each["name"] for each in self.info(path)["names"]]

    def test_a_tech_level_in_two_digits(self):
        path = self.write("Alpha            0101  A544658-13     NT  Ag Ni\n"
                          "Beta             0102  C433567-9       S  Ni Po R\n"
                          "Gamma            0103  B564500-11      N  Ag Ni A\n")
        self.assertEqual([row[0] for row in self.cells(path)[:3]], ["World", "Red zone", "Amber zone"])
        path = self.write("Hex  Name  UWP        Z\n---- ----- ---------- -\n0101 Alpha A544658-13 A\n")
        self.assertEqual(self.cells(path)[0][0], "Amber zone")

    def test_placeholders_are_no_names(self):
        names = (".", "?", "0103", "104", "--", "(Unnamed)", "n/a", "567-908", "A-1", "Ω")
        rows = [(name, f"01{row:02}", "A788899-C") for row, name in enumerate(names, 1)]
        for text in ("Name\tHex\tUWP\n" + "\n".join(map("\t".join, rows)),
                     "\n".join(map(" ".join, rows))):
            path = self.write(text)
            self.assertEqual(self.names(path), ["567-908", "A-1", "Ω"])
            self.assertEqual([row[0] for row in self.cells(path)], ["World"] * 10)

    def test_the_last_of_two_worlds_in_a_hex_is_kept(self):
        path = self.write(TAB + "Orch\tElm\t0101\t\t\tR\nOrch\t.\t0103\n")
        self.assertEqual(self.names(path), ["Elm", "Séa Gate 7"])
        self.assertEqual([row[0] for row in self.cells(path)[:3:2]], ["Red zone", "World"])
        self.assertIn("Line 7 has a second", self.warnings(path))

    def test_a_skipped_world_is_told_of_wherever_it_stands(self):
        for world in ("Elm 0404 A78889-C", "Elm 404 A788899-C", "Elm 0404 a788899-c",
                      "Elm 0404 A788899 C"):
            for text in (LEGACY, TAB):
                self.assertIn("It is on line 1.", self.warnings(self.write(f"{world}\n{text}")))
            self.assertRegex(self.warnings(self.write(f"{LEGACY}Notes\n{world}\n{world}\n")),
                             "2 worlds are left out.* line 11")
        self.assertEqual(self.warnings(self.write(LEGACY)), "")


if __name__ == "__main__":
    unittest.main()
