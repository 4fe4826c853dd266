"""The sidebar of a fight: the list of the other pieces, the start's own rows, and the fold."""

import json
import unittest

import harness

KNIGHT = {"cell": "1,1", "name": "Knight", "team": "Party"}
HALL = {
    "format": "gridstep", "version": 3, "preset": "dnd5e",
    "options": {"grid": "square", "coords": "offset", "bounds": "20x6", "size": "5 ft",
                "turn-rule": "per-turn", "movement-shown": "length", "height-distance": "longer"},
    "paces": [{"name": "Walk", "points": "6"}, {"name": "Dash", "times": "2"}],
    "bands": [{"limit": 6, "name": "Normal"}, {"limit": 24, "name": "Long"}],
    "names": [KNIGHT,
              {"cell": "2,2", "name": "Cleric", "team": "Party"},
              {"cell": "11,1", "name": "Ogre", "team": "Foes", "size": 2},
              {"cell": "5,4", "name": "<b>Orc", "team": "Foes"},
              {"cell": "5,4", "name": "Bat", "team": "Foes", "altitude": 1}],
    "start": "1,1", "target": "0,5",
}


class Sidebar(harness.WindowTest):
    def open(self, size=(1280, 800), **members):
        self.path = self.folder / "hall.gridstep"
        self.path.write_text(json.dumps(HALL | members))
        return self.launch(self.path, size=size)

    def rows(self, app):
        """Those of the list, which are spoken with their distance."""
        return [each for each in app.window.walk()
                if each.role == "list item" and " ft, " in each.name and each.showing]

    def row(self, app, start):
        return app.wait(lambda: next((each for each in self.rows(app) if each.name.startswith(start)), None),
                        lambda: f"{start!r} among {self.rows(app)}")

    def wait_saved(self, app, read, expected):
        app.key("ctrl+s")
        app.wait_equal(lambda: read(json.loads(self.path.read_text())), expected)

    def test_the_list_chooses_the_target(self):
        app = self.open()
        app.wait_equal(lambda: [each.name for each in self.rows(app)], [
            "<b>Orc, 20 ft, Reach it in 1 turn",
            "Bat, 20 ft, 5 ft up, Reach it in 1 turn",
            "Ogre, 50 ft, Long, Needs Dash to reach",
            "Cleric, 5 ft, In reach"])
        app.click(self.row(app, "Bat"))
        for name, keys in ("Bat", ("Up", "Return")), ("<b>Orc", ("Down", "Down", "Return")), ("Ogre", ()):
            app.wait_equal(lambda: app.text("Target"), name)
            app.wait_equal(lambda: [each.name.split(",")[0] for each in self.rows(app)
                                    if each.name.endswith(", Target") and each.has("focused")], [name])
            if keys:
                app.key(*keys)
        app.wait_label("needs Dash", within="Movement Needed")

    def test_keys_step_through_the_targets(self):
        app = self.open()
        app.key("ctrl+m")
        for key, name in (("ctrl+g", "<b>Orc"), ("ctrl+g", "Bat"), ("ctrl+shift+g", "<b>Orc"),
                          ("ctrl+shift+g", "Cleric")):
            app.key(key)
            app.wait_equal(lambda: app.text("Target"), name)
        self.assertFalse(app.find("Undo", "button").has("sensitive"))

    def test_a_piece_aloft_has_its_altitude(self):
        app = self.open(target="1,1")
        self.assertIsNone(app.look("Altitude"))
        app.fill("Start", "Bat")
        app.fill("Altitude", "30")
        app.wait_label("30 ft down, 20 ft across", within="Distance")
        app.key("ctrl+a", "2")
        app.wait(lambda: not any("down" in each for each in app.labels("Distance")), "the bat to land")
        app.key("0")
        app.wait_label("20 ft down, 20 ft across", within="Distance")
        self.assertEqual(app.text("Speed"), "")

    def test_a_name_chooses_among_the_pieces_of_a_cell(self):
        app = self.open()
        for start, target in ("Bat", "<b>Orc"), ("<b>Orc", "Bat"):
            app.fill("Start", start)
            app.fill("Target", target)
            app.find(f"From {start}")
            self.assertTrue(self.row(app, f"{target}, 5 ft").name.endswith(", Target"))
            self.assertEqual(app.text("Start"), start)

    def test_the_start_has_its_own_speed_reach_and_range(self):
        app = self.open()
        app.fill("Speed", "20")
        self.row(app, "Ogre, 50 ft, Long, Not reached in 1 turn")
        app.fill("Reach", "10")
        self.row(app, "Ogre, 50 ft, Long, Needs Dash to reach")
        app.fill("Range", "20/40")
        self.row(app, "Ogre, 50 ft, Out of range")
        app.choose("Own Pace", "Dash")
        self.row(app, "Ogre, 50 ft, Out of range, Reach it in 1 turn")
        app.wait_label("40 ft per turn")
        self.wait_saved(app, lambda saved: (saved["pace"], saved["names"][0].get("pace")), ("Walk", "Dash"))
        app.fill("Reach", "far")
        app.wait_label("“far”")
        app.fill("Start", "Cleric")
        app.wait_label("30 ft per turn")
        self.assertEqual([app.text(name) for name in ("Speed", "Reach", "Range")], ["", "5 ft", ""])

    def test_without_a_piece_as_the_start(self):
        app = self.open(start="0,0")
        app.wait_label("Click a piece to measure from it")
        self.assertIsNone(app.look("Points per Turn"))
        self.assertEqual(app.text("Speed"), "30 ft")
        app.fill("Speed", "25")
        self.wait_saved(app, lambda saved: saved["paces"][0]["points"], "5")
        app.click("Add Pieces")
        app.find("Places and Pieces")

    def test_a_crowd_has_pages_in_a_narrow_window(self):
        crowd = [{"cell": f"{3 + i % 37},{i // 37}", "name": f"Rat {i}", "team": "Foes"} for i in range(999)]
        app = self.open(size=(360, 700), names=[KNIGHT, *crowd],
                        options=HALL["options"] | {"bounds": "40x30"})
        app.key("F9")
        app.wait_label("1–12 of 999")
        app.wait(lambda: all(0 <= each.box[0] and each.box[0] + each.box[2] <= 360 for each in self.rows(app)),
                 "the rows to fit")
        app.click("Previous Page")
        app.click(self.row(app, "Rat 998"))
        app.wait(lambda: not self.rows(app), "the sidebar to uncover the cards")
        app.key("F9")
        app.wait_equal(lambda: app.text("Target"), "Rat 998")

    def test_the_rules_fold_on_a_map_with_content(self):
        app = self.launch()
        app.find("Cell Size")
        self.assertIsNone(app.look("Map and Rules"))
        app.action("win.open-example", "'dungeon'")
        app.wait_label("D&D 5e · 5 ft squares")
        self.assertIsNone(app.look("Cell Size"))
        box = app.find("Map and Rules").box
        app.click("Map and Rules")
        app.wait(lambda: app.look("Cell Size"), "the rules to unfold")
        self.assertEqual(app.find("Map and Rules").box, box)
        app.key("Return")
        app.wait_gone("Cell Size")
        app.action("win.new")
        app.wait_gone("Map and Rules")
        self.assertTrue(app.look("Cell Size"))


if __name__ == "__main__":
    unittest.main()
