"""What becomes of pieces and doors when a map is opened and converted."""

import unittest

import build
import cli

DUNGEON = build.SOURCE / "data/examples/dungeon.gridstep"


class Pieces(cli.CliTest):
    def test_sight_passes_only_an_open_door(self):
        for start, target, sight in (("3,2", "5,2", "clear"), ("13,9", "6,9", "blocked")):
            self.assertEqual(self.json("sight", "--map", DUNGEON, "--from", start,
                                       "--to", target)["sight"], sight)

    def test_a_conversion_says_that_pieces_are_lost(self):
        result = self.cli("convert", "--map", DUNGEON, "--output", "a.tmx")
        self.assertIn("Pieces", result.stderr)

    def test_a_missing_pace_is_told_of(self):
        dungeon = DUNGEON.read_text().replace('"pace": "Fly"', '"pace": "Swim"')
        (self.folder / "a.gridstep").write_text(dungeon)
        self.assertIn("there is no “Swim”", self.cli("info", "--map", "a.gridstep").stderr)
        self.assertEqual(self.cli("info", "--map", DUNGEON).stderr, "")


class Stacks(cli.CliTest):
    """Several pieces in one cell."""

    def setUp(self):
        super().setUp()
        (self.folder / "a.csv").write_text("column,row,name,team,altitude\n"
                                           "0,0,Wizard,Party,\n0,0,Harpy,Foes,6\n"
                                           "2,0,Orc,Foes,\n")

    def distance(self, start, target, path="a.csv"):
        return self.json("measure", "--preset", "dnd5e", "--map", path,
                         "--from", start, "--to", target)["distance"]

    def test_each_is_measured_by_its_name(self):
        for one, other, distance in (("Wizard", "Orc", 2), ("Harpy", "Orc", 6),
                                     ("Wizard", "Harpy", 6)):
            self.assertEqual(self.distance(one, other), distance)
            self.assertEqual(self.distance(other, one), distance)

    def test_a_saved_map_keeps_them_all(self):
        self.cli("convert", "--preset", "dnd5e", "--map", "a.csv", "--output", "a.gridstep")
        self.assertEqual(self.distance("Harpy", "Wizard", "a.gridstep"), 6)

    def test_a_start_under_a_large_piece_stands_for_that(self):
        (self.folder / "b.csv").write_text("column,row,name,team,size,altitude\n"
                                           "0,0,Ogre,Foes,2,\n0,0,Bat,Party,,6\n1,1,Well,,,\n")
        for start in "Well", "1,0":
            self.assertEqual(self.distance(start, "Ogre", "b.csv"), 0)
            self.assertEqual(self.distance(start, "Bat", "b.csv"), 5)
            self.assertEqual(self.distance("Bat", start, "b.csv"), 5)

    def test_a_secret_target_under_the_start_is_warned_of(self):
        (self.folder / "b.csv").write_text("column,row,name,team,altitude,secret\n"
                                           "0,0,Wizard,Party,,\n0,0,Imp,Foes,6,yes\n")
        self.cli("convert", "--preset", "dnd5e", "--map", "b.csv", "--from", "Wizard",
                 "--to", "Imp", "--output", "b.gridstep")
        result = self.cli("render", "--map", "b.gridstep", "--show", "markers", "--output", "b.svg")
        self.assertIn("A marker stands on “Imp”", result.stderr)

    def test_the_target_under_the_start_is_told_to_lie_across_a_wall(self):
        (self.folder / "b.csv").write_text("column,row,terrain,name,team,size,altitude\n"
                                           "0,0,Clear,Bat,Party,,6\n0,0,Clear,Ogre,Foes,2,\n"
                                           "1,1,Blocked,,,,\n")
        self.assertIn("Ogre lies across a wall",
                      self.output("measure", "--preset", "dnd5e", "--map", "b.csv",
                                  "--squeeze-cost", "0", "--from", "Bat", "--to", "Ogre"))

    def test_a_list_makes_room_for_a_large_piece_under_another(self):
        (self.folder / "b.csv").write_text("column,row,terrain,name,team,size,altitude\n"
                                           "0,0,Clear,Wizard,Party,,\n0,0,Clear,Roc,Foes,3,6\n")
        self.assertEqual(self.json("info", "--preset", "dnd5e", "--map", "b.csv")["rows"], 3)

    def test_only_pieces_whose_heights_meet_overlap(self):
        self.assertNotIn("misplaced", self.cli("info", "--preset", "dnd5e", "--map", "a.csv").stderr)
        self.assertRegex(self.cli("info", "--preset", "battle-mat", "--map", "a.csv").stderr,
                         "2 pieces are misplaced: “.+” is in the way of “.+”")


if __name__ == "__main__":
    unittest.main()
