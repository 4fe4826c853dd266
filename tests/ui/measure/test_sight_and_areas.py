"""Heights and cover in the Sight card, an area that is moved by itself, and whom it catches."""

import csv
import json
import unittest

import harness

# 15 x 11 squares. From a knoll at 1,5 the line to 13,5 passes woods at 4,5 and a ridge at 9,5.
VALLEY = {
    "format": "gridstep", "version": 2,
    "options": {"grid": "square", "bounds": "15x11", "diagonals": "alternating",
                "area-rule": "corners", "sight-limit": "3"},
    "terrains": [{"name": "Clear", "colour": "#f4f6ec", "cost": "1"},
                 {"name": "Woods", "colour": "#8fbf7f", "cost": "2", "height": 3, "obscures": 2}],
    "start": "1,5", "target": "13,5",
    "cells": ["4,4: 2 2", "4,5: 2"],
    "levels": ["0,5: 2 2 1 0*5 1 3 1", "9,4: 2", "9,6: 2"],
    "edges": {"south": ["4,7: 1*6"]},
}

FIGHT = {
    "format": "gridstep", "version": 2,
    "options": {"grid": "square", "bounds": "11x7", "cover-rule": "corners"},
    "names": [{"cell": "1,3", "name": "Mira", "team": "Party"},
              {"cell": "3,3", "name": "<Tom>", "team": "Party"},
              {"cell": "8,3", "name": "Ogre", "team": "Foes"}],
    "start": "1,3", "target": "8,3",
    "cells": ["1,4: 7"],
}


class Valley(harness.WindowTest):
    def open_valley(self):
        path = self.folder / "valley.gridstep"
        path.write_text(json.dumps(VALLEY))
        return self.launch(str(path))

    def exported_area(self, app, name):
        app.key("ctrl+e")
        app.choose("Cells", "Area", within=app.dialog("Export"))
        app.click("Save…")
        app.save_as(self.folder / name)
        app.wait((self.folder / name).exists, "the export")
        app.wait(lambda: len(app.windows()) == 1, "the dialog to close")
        rows = csv.DictReader((self.folder / name).read_text().splitlines())
        return {(int(row["column"]), int(row["row"])) for row in rows}

    def test_sight_and_a_moved_area(self):
        app = self.open_valley()
        app.wait_label("Level 3 ground at 9,5")
        app.wait_label("Obscured: 2 points (limit 3)")

        app.key("F8")
        app.fill("Size", "40")
        start, end = (0.45, 0.2), (0.6, 0.3)
        app.click("Map", at=start)
        before = app.wait_label("placed at")
        app.drag("Map", start, end)
        app.wait(lambda: app.wait_label("placed at") != before, "the area to move")
        app.wait_label("Click a corner to place the area")

        # Shift+Enter has it begin on 5,6, and Enter aims it down at the wall.
        app.choose("Shape", "Cone")
        app.fill("Size", "15 ft")
        app.click("Map", at=end)
        app.key("Home", *["Right"] * 4, "Down", "shift+Return", "Down", "Return")
        app.wait_label("7 squares")
        app.click("Walls Stop Areas", role="check box")
        app.wait_label("1 square")
        self.assertEqual(self.exported_area(app, "cone.csv"), {(5, 7)})
        self.assertEqual((app.text("Start"), app.text("Target")), ("1,5", "13,5"))

        app.click("Map", at=end, button=3)
        app.wait_label("Not placed")
        app.key("ctrl+1")
        app.click("Blocked")
        app.find("The line of sight from the side")


class Fight(harness.WindowTest):
    def test_cover_and_who_is_caught(self):
        path = self.folder / "fight.gridstep"
        path.write_text(json.dumps(FIGHT))
        app = self.launch(str(path))
        app.wait_label("Half cover")
        app.wait_label("Behind <Tom>")
        app.fill("Target", "2,6")
        app.wait_label("2 of 4 lines stopped (Blocked)")

        app.key("F8")
        app.fill("Size", "35")
        app.choose("Origin", "Start")
        app.wait_label("Caught: Mira, <Tom>, Ogre")
        app.wait_label("Own team: Mira, <Tom>")


if __name__ == "__main__":
    unittest.main()
