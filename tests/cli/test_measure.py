"""gridstep-cli measure, and what all commands share."""

import json
import unittest

import cli

FAR = "1000000000,0"


class Measure(cli.CliTest):
    def measure(self, start, target, *options):
        return self.json("measure", "--from", start, "--to", target, *options)

    def assert_answer(self, answer, **expected):
        self.assertEqual({key: answer[key] for key in expected}, expected)

    def test_first_example(self):
        answer = self.measure("0,0", "4,-2")
        self.assert_answer(answer, distance=4, map_distance=20, unit="ft", cost=4, turns=1,
                           band="Short")
        self.assertEqual((answer["route"][0], answer["route"][-1], len(answer["route"])),
                         ("0,0", "4,-2", 5))

    def test_same_cell(self):
        self.assert_answer(self.measure("-3,2", "-3,2"), distance=0, map_distance=0, cost=0,
                           turns=0, band="Same cell", route=["-3,2"])

    def test_sizes_are_exact(self):
        answer = self.measure("0,0", "3,0", "--size", "0.1 mi", "--second-unit", "ft")
        self.assert_answer(answer, map_distance=0.3, unit="mi", second_distance=1584)
        self.assert_answer(self.measure("0,0", "3,0", "--size", '2 "a"&b'), unit='"a"&b')

    def test_band_limits_belong_to_their_band(self):
        for distance, band in ((6, "Short"), (7, "Medium"), (24, "Extreme"), (25, "Out of range")):
            self.assert_answer(self.measure("0,0", f"{distance},0"), band=band)
        self.assert_answer(self.measure("0,0", "5,0", "--bands", "1x9"), band="Band 5")
        self.assert_answer(self.measure("0,0", "6,1", "--grid", "square", "--diagonals", "exact"),
                           band="Medium")

    def test_minimum_range(self):
        for distance, expected in ((3, True), (4, False)):
            self.assert_answer(self.measure("0,0", f"{distance},0", "--minimum-range", "3"),
                               too_close=expected)

    def test_printed_labels(self):
        for start, target, distance in (("0101", "0202", 2), ("0201", "0102", 1),
                                        ("0101", "3240", 55)):
            self.assert_answer(self.measure(start, target, "--grid", "hex-flat", "--coords", "label",
                                            "--stagger", "even"), distance=distance)

    def test_itinerary(self):
        answer = self.measure("0,0", "4,0", "--terrain", "3", "--movement", "4", "--turn-rule",
                              "per-turn")
        self.assertEqual(answer["itinerary"],
                         [{"turn": n, "to": f"{n},0", "spent": 3, "left": 1, "length": 5,
                           "facing": None}
                          for n in (1, 2, 3, 4)])

    def card(self, *words):
        return next(line for line in self.output("measure", *words).splitlines()
                    if line.startswith("Movement"))

    def test_paces(self):
        far = ("--preset", "dnd5e", "--from", "0,0", "--to", "7,0")
        self.assertEqual([tuple(each.values()) for each in self.json("measure", *far)["paces"]],
                         [("Walk", 7, 2), ("Dash", 7, 1), ("Fly", 7, 1)])
        self.assertIn("35 ft, needs Dash", self.card(*far))
        for faster in (("--pace", "dash"), ("--movement", "8"), ("--movement", "12 yd")):
            self.assert_answer(self.json("measure", *far, *faster), turns=1)
            self.assertNotIn("needs", self.card(*far, *faster))
        self.assert_answer(self.json("measure", *far, "--movement", "15ft", "--pace", "Dash"), turns=3)
        self.refused("Walk, Dash, Fly", "measure", *far, "--pace", "Swim")
        self.refused("no paces", "measure", "--pace", "Walk")

    def test_a_ship_halts_only_at_worlds(self):
        path = self.folder / "rift.txt"
        path.write_text('0101 starport-A "Alder"\n0103 starport-C "Birch"\n0107 starport-C "Cedar"\n')
        trip = ("--map", path, "--from", "Alder", "--to")
        self.assertIn("1 jump", self.card(*trip, "Birch"))
        self.assertIn("Jump-4 has a route", self.card(*trip, "Cedar"))
        self.assertIn("2 jumps (2 pc to Birch, 4 pc to Cedar;", self.card(*trip, "Cedar", "--pace", "Jump-4"))
        self.assertEqual([each["turns"] for each in self.json("measure", *trip, "Cedar")["paces"]],
                         [None, None, None, 2, 2, 1])

    def test_a_boat_keeps_to_the_water(self):
        path = self.folder / "strait.txt"
        path.write_text("0101 grass\n0102 ocean\n0103 ocean\n0104 desert\n")
        for target, costs in (("0103", [None, None, 2]), ("0104", [None, None, 3])):
            paces = self.json("measure", "--map", path, "--from", "0101", "--to", target)["paces"]
            self.assertEqual([each["cost"] for each in paces], costs)

    def test_options_override_the_preset(self):
        self.assert_answer(self.json("measure", "--movement", "1", "--from", "0101", "--to", "0104",
                                     "--preset", "traveller", "--terrain", "World"),
                           turns=3, unit="pc", band="Jump-3")
        dear = ("--preset", "battletech", "--terrain", "9")
        self.assert_answer(self.measure("0101", "0102", *dear), turns=1)
        self.assert_answer(self.measure("0101", "0102", *dear, "--no-minimum-move"), turns=None)

    def test_the_largest_figures_keep_every_digit(self):
        answer = self.measure("-" + FAR, FAR, "--terrain", "10000", "--action-cost", "10000",
                              "--movement", "1/1000000")
        self.assert_answer(answer, distance=2 * 10**9, cost=2 * 10**17, turns=2 * 10**23,
                           route=None)

    def test_a_route_is_listed_up_to_100000_cells(self):
        self.assertEqual(len(self.measure("0,0", "99999,0")["route"]), 100000)
        self.assert_answer(self.measure("0,0", "100000,0"), route=None, cost=100000)

    def test_words(self):
        self.assertEqual(self.output("measure", "--terrain", "1.5").splitlines()[2],
                         "Movement Needed: 6 MP (4 Light rough hexes × 1½; 1 turn at 6 MP)")

    def test_json_ignores_the_locale(self):
        command = ("measure", "--size", "1.5m", "--terrain", "1,25", "--json")
        self.assertEqual(self.output(*command, german=True), self.output(*command))
        self.assertIn("1,5 m", self.output(*command[:-1], german=True))

    def test_unicode_in_the_c_locale(self):
        answer = self.output("measure", "--to", "(4, −2)", "--json", env={"LC_ALL": "C"})
        self.assertEqual(json.loads(answer)["distance"], 4)

    def test_bad_values_name_field_and_cause(self):
        for cause, *options in (
            ("--to: Cube coordinates must sum to zero, but these sum to 3", "--coords", "cube",
             "--to", "1,1,1"),
            ("--size: Must be above 0", "--size", "0"),
            ("--movement: “six” is not a number", "--movement", "six"),
            ("--coords: “axial” is for hexes only", "--grid", "square", "--coords", "axial"),
            ("--via: “x” is not a cell", "--via", "x"),
            ("--preset", "--preset", "chess"),
            ("--nonsense", "--nonsense"),
            ("“stray”", "stray"),
        ):
            self.refused(cause, "measure", *options, status=cli.BAD_VALUE)
        self.refused("missing.gridstep", "measure", "--map", "missing.gridstep", status=cli.BAD_FILE)
        self.refused("not a command", "fly", status=cli.BAD_VALUE)

    def test_just_past_the_limits(self):
        for cause, *options in (
            ("1,000,000,000", "--to", "1000000001,0"),
            ("16,777,216", "--bounds", "4097x4096"),
            ("10,000", "--terrain", "10000.5"),
            ("10,000", "--action-cost", "10001"),
            ("10,000", "--movement", "10001"),
            ("common denominator", "--terrain", "1/101", "--action-cost", "1/9901"),
        ):
            self.refused(cause, "measure", *options, status=cli.BAD_VALUE)

    def test_help_and_version(self):
        self.assertIn("measure", self.output("--help"))
        self.assertIn("--diagonals", self.output("measure", "--help"))
        self.assertRegex(self.output("--version"), r"^gridstep-cli \d+\.\d+")


if __name__ == "__main__":
    unittest.main()
