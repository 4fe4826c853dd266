"""gridstep-cli reach, sight and area."""

import json
import pathlib
import unittest

import cli

LIMIT = "16,777,216"


class Commands(cli.CliTest):
    def setUp(self):
        super().setUp()
        (self.folder / "room.csv").write_text("1,1,1,1\n1,#,2,1\n1,1,1,1\n")
        self.room = ("--map", "room.csv", "--grid", "square")

    def test_reach_agrees_with_measure(self):
        rules = (*self.room, "--diagonals", "alternating", "--turn-rule", "per-turn",
                 "--movement", "2", "--from", "0,0")
        answer = self.json("reach", *rules, "--turns", "2")
        in_reach = {each["cell"]: (each["cost"], each["turns"]) for each in answer["cells"]}
        self.assertEqual(answer["count"], len(in_reach))
        self.assertEqual(in_reach["0,0"], (0, 0))
        for cell in (f"{column},{row}" for column in range(4) for row in range(3)):
            route = self.json("measure", *rules, "--to", cell)
            is_near = route["turns"] is not None and route["turns"] <= 2
            self.assertEqual(in_reach.get(cell),
                             (route["cost"], route["turns"]) if is_near else None)

    def test_reach_is_one_turn_by_default(self):
        self.assertEqual(self.json("reach", "--from", "-3,2")["count"], 1 + 3 * 6 * 7)
        self.assertEqual(self.json("reach", "--turns", "10")["count"], 1 + 3 * 60 * 61)

    def test_reach_as_text(self):
        self.assertEqual(self.output("reach", "--grid", "triangle", "--movement", "1.5",
                                     "--terrain", "1.5"),
                         "Reach (1 turn): 4 triangles\n-1,0: 1½ MP, 1 turn\n0,0: 0 MP, 0 turns\n"
                         "1,0: 1½ MP, 1 turn\n0,1: 1½ MP, 1 turn\n")

    def test_json_ignores_the_locale(self):
        command = ("reach", "--terrain", "2.5", "--json")
        self.assertEqual(self.output(*command, german=True), self.output(*command))

    def test_cover_and_who_is_caught(self):
        peek = pathlib.Path(__file__).with_name("peek.gridstep")
        shot = ("sight", "--map", str(peek), "--cover-rule", "corners", "--from", "0,1")
        answer = self.json(*shot, "--to", "4,0")
        self.assertEqual((answer["sight"], answer["cover"]), ("blocked", "half"))
        self.assertIn("Half cover: 2 of 4 lines stopped (Rock)\n", self.output(*shot, "--to", "4,0"))
        self.assertEqual(self.json(*shot, "--to", "1,0")["cover"], "none")
        self.assertEqual(self.json("sight", "--preset", "dnd5e")["cover"], "none")

        places = [{"cell": "0,0", "name": "Mira", "team": "Party"},
                  {"cell": "2,0", "name": "Tom", "team": "Party"},
                  {"cell": "3,1", "name": 'Ogre "Bob"', "team": "Foes", "size": 2}]
        fight = {**json.loads(peek.read_text()), "version": 2, "names": places}
        (self.folder / "fight.gridstep").write_text(json.dumps(fight))
        burst = ("area", "--map", "fight.gridstep", "--from", "0,0", "--at", "2,0", "--radius", "1")
        self.assertEqual(self.json(*burst)["caught"], ["Tom", 'Ogre "Bob"'])
        self.assertIn('Caught: Tom, Ogre "Bob"\nOwn team: Tom\n', self.output(*burst))

    def test_sight(self):
        self.assertEqual(self.json("sight", *self.room, "--from", "0,1", "--to", "3,1"), {
            "sight": "blocked", "seen": False,
            "blockers": [{"name": "Blocked", "cell": "1,1", "edge_to": None, "kind": "terrain"}],
            "obscured": 0, "cover": None, "cover_bonus": 0,
            "crossed": ["0,1", "1,1", "2,1", "3,1"]})
        corner = (*self.room, "--from", "0,1", "--to", "1,0")
        self.assertTrue(self.json("sight", *corner)["seen"])
        self.assertEqual(self.output("sight", *corner, "--no-grazing-seen"),
                         "Sight is grazing: unseen\nIn the way: Blocked at 1,1\n"
                         "Crossed: 4 squares\n0,1: Clear\n0,0: Clear\n1,1: Blocked\n1,0: Clear\n")

    def test_area(self):
        self.assertEqual(self.json("area", "--radius", "20ft")["count"], 61)
        line = ("area", *self.room, "--from", "0,1", "--to", "1,1", "--shape", "line",
                "--length", "9")
        self.assertEqual(self.json(*line)["cells"], ["1,1", "2,1", "3,1"])
        self.assertEqual(self.json(*line, "--on", "target")["cells"], ["2,1", "3,1"])
        self.assertEqual(self.output(*line, "--cut-by-sight"), "Area: 1 square\n1,1\n")
        self.assertEqual(self.json("area", "--grid", "square", "--to", "1,0", "--shape", "cone",
                                   "--angle", "90", "--length", "3")["count"], 3 + 5 + 7)

    def test_area_by_a_games_template(self):
        rule = ("area", "--grid", "square", "--diagonals", "alternating", "--area-rule", "corners")
        self.assertEqual(self.json(*rule, "--radius", "20ft")["count"], 44)
        self.assertEqual(self.json(*rule, "--radius", "1", "--at", "7,7", "--corner", "bottom-right")
                         ["cells"], ["7,7", "8,7", "7,8", "8,8"])
        self.assertEqual(self.json(*rule, "--shape", "cone", "--length", "1", "--at", "7,7",
                                   "--aim", "7,0")["cells"], ["7,6"])
        line = ("area", *self.room, "--from", "0,1", "--to", "1,1", "--shape", "line")
        self.assertEqual(self.json(*line, "--length", "9", "--cut-by-walls")["cells"], ["1,1"])

    def test_bad_values_are_named(self):
        for cause, *args in (("--turns", "reach", "--turns", "-1"),
                             ("--radius", "area"),
                             ("--radius", "area", "--radius", "2 leagues"),
                             ("--shape", "area", "--radius", "2", "--shape", "blob"),
                             ("--angle", "area", "--radius", "2", "--angle", "361"),
                             ("--at", "area", "--radius", "2", "--at", "nowhere"),
                             ("its own", "area", "--length", "2", "--shape", "cone", "--aim", "0,0"),
                             ("direction", "area", "--length", "2", "--shape", "line",
                              "--from", "1,1", "--to", "1,1")):
            with self.subTest(args=args):
                self.refused(cause, *args, status=cli.BAD_VALUE)

    def test_just_past_the_limits(self):
        square = ("--grid", "square", "--from", "0,0")
        self.refused(LIMIT, "reach", "--movement", "1", "--turns", "2365")
        self.refused(LIMIT, "reach", *square, "--movement", "1", "--turns", "2048")
        self.refused(LIMIT, "sight", *square, "--to", "16777216,0")
        self.refused(LIMIT, "area", *square, "--radius", "2048")
        self.refused(LIMIT, "area", "--shape", "ring", "--radius", "2796203")
        for grid in ("hex-pointy", "square", "triangle"):
            self.refused(LIMIT, "area", "--grid", grid, "--from", "999999990,0", "--shape", "ring",
                         "--radius", "30000000", cpu_seconds=1)
        self.refused(LIMIT, "area", "--shape", "line", "--length", "16777217")
        self.refused(LIMIT, "measure", *square, "--to", "16777217,16777217",
                     "--diagonals", "alternating", "--turn-rule", "per-turn")


if __name__ == "__main__":
    unittest.main()
