"""What the movement card and Details say of a move."""

import json
import unittest

import harness

# The runner has to go round the mud at 2,0, and both climb to the target.
FIELD = {
    "format": "gridstep", "version": 3, "start": "0,0", "target": "4,0",
    "options": {"grid": "square", "bounds": "5x2", "diagonals": "none", "turn-rule": "per-turn"},
    "terrains": [{"name": "Clear", "colour": "#f4f6ec", "cost": "1"},
                 {"name": "Mud", "colour": "#aa8866", "cost": "2"}],
    "paces": [{"name": "Walk", "points": "4"},
              {"name": "Run", "points": "6", "times": "1.5", "costs": {"Mud": "barred"}}],
    "left-out": {"movement": "Ask Ann about the mud.", "range": "Reach is not counted.",
                 "area": "Ask Bob about smoke."},
    "cells": ["2,0: 2"], "levels": ["4,0: 1"],
}

# The middle, 3,0, is empty space.
SECTOR = {
    "format": "gridstep", "version": 3, "start": "0,0", "target": "6,0",
    "options": {"grid": "square", "bounds": "7x1", "turn-rule": "per-turn", "movement": "4",
                "movement-shown": "turns", "turn-name": "jump"},
    "terrains": [{"name": "Void", "colour": "#f4f6ec", "cost": "1", "no-halt": True},
                 {"name": "World", "colour": "#aa8866", "cost": "1"}],
    "cells": ["0,0: 2 0 0 0 2 0 2"], "names": [{"cell": "4,0", "name": "Elm"}],
}


class Move(harness.WindowTest):
    def test_the_speeds_of_a_voyage_are_lengths(self):
        path = self.folder / "sector.gridstep"
        options = {key: value for key, value in SECTOR["options"].items() if key != "movement"}
        path.write_text(json.dumps({**SECTOR, "options": {**options, "size": "1 pc"},
                                    "paces": [{"name": "Jump-4", "points": "4"},
                                              {"name": "Jump-6", "points": "6"}]}))
        app = self.launch(path)
        app.action("win.show-details")
        app.wait_label("6 pc per jump")
        self.assertEqual([text for text in app.labels() if text.endswith(" MP")], [])

    def test_details_follow_the_headline_and_hold_the_notes(self):
        path = self.folder / "field.gridstep"
        path.write_text(json.dumps(FIELD))
        app = self.launch(path)
        for words in ("6 MP, needs Run", "The route climbs"):
            app.wait_label(words, within="Movement Needed")
        self.assertNotIn("Ask Ann", " ".join(app.labels()))

        app.click("Movement Needed")
        for words in ("Paid For", "6 steps", "Ask Ann about the mud."):
            app.wait_label(words)
        self.assertNotIn("Mud", app.labels(app.look("Route", "scroll pane")
                                           or app.look("Route", "panel")))

        app.click("Range Band")
        self.assertNotIn("Reach is not counted", app.wait_label("Ask Bob about smoke."))

    def test_a_voyage_lists_its_stops_and_takes_a_waypoint_on_one(self):
        path = self.folder / "sector.gridstep"
        path.write_text(json.dumps(SECTOR))
        app = self.launch(path)
        app.wait_label("2 jumps", within="Movement Needed")
        app.click("Movement Needed")
        app.wait_label("Ends At")
        self.assertIn("4,0", app.labels())
        self.assertNotIn("Spent", app.labels())
        app.action("win.add-waypoint")
        app.key("ctrl+s")
        app.wait_equal(lambda: json.loads(path.read_text()).get("waypoints"), ["4,0"])


if __name__ == "__main__":
    unittest.main()
