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


if __name__ == "__main__":
    unittest.main()
