"""A map brings the settings of its overlays, and a name means the same in every command."""

import json
import unittest

import cli

FIELD = {"format": "gridstep", "version": 3, "start": "0,0", "target": "1,0",
         "options": {"grid": "square", "coords": "offset", "bounds": "9x5", "diagonals": "none"},
         "names": [{"cell": "4,0", "name": "Mine"}, {"cell": "0,2", "name": "West"},
                   {"cell": "8,2", "name": "East"}]}

# Labels such as G1 are cells here, and Orc1 would be one if the map were wider.
FIGHT = {"format": "gridstep", "version": 2,
         "options": {"grid": "square", "coords": "label", "labels": "letters", "bounds": "20x20@1,1"},
         "names": [{"cell": "15,15", "name": "G1", "team": "Red"},
                   {"cell": "16,15", "name": "Orc1", "team": "Red"},
                   {"cell": "12,15", "name": "Ann", "team": "Blue"}]}


class Questions(cli.CliTest):
    def write(self, members):
        (self.folder / "a.gridstep").write_text(json.dumps(members))
        return "--map", "a.gridstep"

    def test_ticks_are_the_default_places(self):
        between = {"between": ["West", "Gone", "East"]}
        field = self.write(FIELD | {"overlays": {"territory": between, "table": between}})
        self.assertEqual(self.json("territory", *field)["cells"], {"West": 20, "East": 20})
        self.assertEqual(self.json("table", *field)["places"], ["West", "East"])
        self.assertEqual(list(self.json("territory", *field, "--place", "Mine", "--place", "East")["cells"]),
                         ["Mine", "East"])

    def test_the_overlay_that_shows_is_the_default_question(self):
        area = {"size": "10 ft", "on": "cell", "at": "4,2"}
        field = self.write(FIELD | {"overlays": {"shown": "area", "area": area}})
        self.assertEqual(self.json("area", *field), self.json("area", *field, "--radius", "2", "--at", "4,2"))
        self.assertEqual(self.json("area", *field, "--radius", "1")["count"], 3)
        field = self.write(FIELD | {"overlays": {"shown": "reach", "reach": {"turns": 2}, "area": area}})
        self.assertEqual(self.json("reach", *field)["count"], 45)
        self.refused("--radius", "area", *field)

    def test_a_name_wins_over_a_label(self):
        fight = self.write(FIGHT)
        for name, distance in ("Orc1", 4), ("G1", 3), ("(G1)", 14):
            self.assertEqual(self.json("measure", *fight, "--from", "Ann", "--to", name)["distance"], distance)
            self.assertEqual(self.json("table", *fight, "--place", "Ann", "--place", name)["distance"][0][1],
                             distance)
        self.assertEqual(self.json("area", *fight, "--radius", "0", "--at", "G1")["cells"], ["O15"])

    def test_a_clash_is_named(self):
        fight = self.write(FIGHT)
        for command in (["measure", "--to", "g1"], ["table", "--place", "Ann", "--place", "g1"],
                        ["territory", "--place", "Ann", "--place", "g1"], ["area", "--radius", "1", "--at", "g1"]):
            self.assertIn("“g1” is the name of what is on O15. For the cell, type (G1)",
                          self.cli(*command, *fight).stderr)
        self.assertEqual(self.cli("measure", *fight, "--to", "Orc1").stderr, "")


if __name__ == "__main__":
    unittest.main()
