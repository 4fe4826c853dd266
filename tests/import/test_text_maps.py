"""Reading MegaMek's boards and Text Mapper's maps."""

import unittest

from imported import ImportTest


def board(*entries, size=None, end="end\n"):
    return (f"size {size or f'{len(entries)} 1'}\n"
            + "".join(f'hex 0101 -1 "{each}" "a theme"\n' for each in entries) + end)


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
        self.assertIn("Elevation and facing are not counted", self.warnings(path))

    def test_walking_costs(self):
        expected = {
            "foliage_elev:2;woods:1": 2, "woods:3": 4, "jungle:1": 3, "jungle:3": 5, "rough:2": 3,
            "rubble:5": 2, "rubble:6": 3, "water:0": 1, "water:1": 2, "water:9": 4, "swamp:1": 2,
            "rapids:1;water:1": 3, "water:2;rapids:2": 6, "water:2;ice:1": 2, "snow:1": 1,
            "snow:2": 2, "magma:2": 2, "geyser:1": 1, "geyser:2": 2, "bldg_cf:90;building:4": 5,
            "woods:2;road:1:9": 1, "water:3;bridge:1:9": 1, "woods:3;woods:1": 2, "none:1": 1,
            "water_fluff:3": 1, "bridge_cf:40;mud:1": 2, "road:1;impassable:1": None,
        }
        path = self.write(board(*expected))
        costs = self.costs(path)
        self.assertEqual(dict(zip(expected, map(costs.get, self.cells(path)[0]))), expected)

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
        self.assertEqual(self.cells(path), [["fir-forest", "mountain", "castle", "Empty", "soil",
                                             "swamp", "hill", "Off the map", "Empty"]])
        self.assertEqual(self.costs(path)["fir-forest"], 2)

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
        path = self.write("New Ashby  0101 A788899-C Ri\nDunmow 0301 X000000-0\n")
        self.assertEqual(self.json("measure", "--map", path, "--from", "New Ashby", "--to",
                                   "Dunmow")["cost"], 2)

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
        path = self.write("050501 hill\n0101 hill\n0101-0707 road\ninclude more.txt\n")
        self.assertEqual(self.box(path), (1, 1, 1, 1))
        for part in ("1 path", "only level 0", "include more.txt"):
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
