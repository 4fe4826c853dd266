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
                         text.encode("utf-16")):
                self.assertEqual(self.info(self.write(data)), clean, text)

    def test_zones_of_short_lines_and_other_headings(self):
        for text in ("Alder 0101 A788899-C A Ri G\nBirch 0103 C200423-7 Ni A G\nCedar 0305 E100200-5 Lo R\n",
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

    def test_the_map_is_a_subsector_or_a_sector(self):
        self.assertEqual(self.box(self.write(TAB)), (1, 1, 8, 10))
        self.assertEqual(self.box(self.write("Elm 1712 A788899-C\n")), (17, 11, 8, 10))
        self.assertEqual(self.box(self.write(TAB + "Orch\tElm\t0901\n")), (1, 1, 32, 40))

    def test_damage(self):
        self.refuses(TAB + "Orch\tElm\t09x1\n", "“09x1” is not a hex", 7)
        self.refuses(COLUMNS + "0404 Elm A788899-C Ri      N - 703\n", "in line", 7)
        self.refuses("Hex\tName\tUWP\n", "no worlds")
        self.assertIn("Line 10 is not", self.warnings(self.write(LEGACY + "Elm 0404 A78\n")))
        self.assertIn("Line 7 has a second", self.warnings(self.write(TAB + "Orch\tElm\t0101\n")))


if __name__ == "__main__":
    unittest.main()
