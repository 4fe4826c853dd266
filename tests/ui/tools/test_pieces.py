"""Places, pieces and doors, with real clicks and keys."""

import json
import unittest

import harness

# Two rooms, with a door between 2,2 and 3,2. As in released maps, only its name says so.
ROOMS = {
    "format": "gridstep", "version": 2,
    "options": {"grid": "square", "coords": "offset", "bounds": "5x5@0,0", "diagonals": "equal"},
    "features": [{"name": name, "colour": "#b5835a", "cost": "0", "blocks-movement": True,
                  "blocks-sight": True} for name in ("Wall", "Door")],
    "paces": [{"name": "Walk", "points": "6"}, {"name": "Crawl", "points": "1"}],
    "start": "2,2", "target": "4,2",
    "edges": {"east": [f"2,{row}: {2 if row == 2 else 1}" for row in range(5)]},
}


class Pieces(harness.WindowTest):
    def open_rooms(self):
        self.path = self.folder / "rooms.gridstep"
        self.path.write_text(json.dumps(ROOMS))
        app = self.launch(self.path)
        app.wait_label("No route", within="Movement Needed")
        return app

    def wait_saved(self, app, key, expected):
        app.key("ctrl+s")
        app.wait_equal(lambda: json.loads(self.path.read_text()).get(key), expected)

    def name(self, app, text, *keys):
        app.wait(lambda: app.entry("Name the Cell").has("focused"), "the name to take the keyboard")
        app.type(text)
        app.key(*keys)
        app.wait_gone("Name the Cell")

    def test_teams_in_use_are_offered_first(self):
        guard = {"cell": "5,1", "name": "Guard", "team": "French"}
        self.path = self.folder / "rooms.gridstep"
        self.path.write_text(json.dumps(ROOMS | {"names": [guard], "start": "0,2", "target": "1,2",
                                                 "options": ROOMS["options"] | {"control-locks": "true"}}))
        app = self.launch(self.path)
        app.key("ctrl+m", "Home", "F2")
        self.name(app, "Lancers", "Down", "Return")
        app.key("Right", "F2")
        self.name(app, "Uhlans", "Down", "Return")
        self.wait_saved(app, "names", [guard, {"cell": "0,2", "name": "Lancers", "team": "French"},
                                       {"cell": "1,2", "name": "Uhlans", "team": "Blue"}])

    def test_a_piece_passes_over_a_place_and_leaves_it(self):
        scout, well = {"cell": "0,2", "name": "Scout", "team": "Party"}, {"cell": "1,2", "name": "Well"}
        self.path = self.folder / "rooms.gridstep"
        self.path.write_text(json.dumps(ROOMS | {"names": [scout | {"pace": "Crawl"}, well],
                                                 "start": "0,2", "target": "1,2"}))
        app = self.launch(self.path)
        app.unfold()
        app.wait_label("The start has its own: Crawl")
        app.key("ctrl+5")
        app.choose("Pace", "The Map’s")
        app.fill("Cell", "1,2")
        self.wait_saved(app, "names", [well, scout | {"cell": "1,2"}])
        app.action("win.undo")
        app.wait_equal(lambda: (app.text("Name"), app.text("Cell")), ("Scout", "0,2"))
        app.action("win.redo")
        app.fill("Team", "")
        self.wait_saved(app, "names", [{"cell": "1,2", "name": "Scout"}, well])
        app.fill("Team", "Party")
        app.fill("Cell", "2,2")
        self.wait_saved(app, "names", [well, scout | {"cell": "2,2"}])
        self.assertEqual((app.text("Start"), app.text("Target")), ("Scout", "Well"))

    def test_a_cleared_team_keeps_the_rest_and_a_covered_place_can_be_edited(self):
        ogre = {"cell": "0,0", "name": "Ogre", "team": "Foes", "size": 2, "altitude": 1, "pace": "Crawl"}
        well, pit = {"cell": "0,0", "name": "Well"}, {"cell": "0,0", "name": "Pit"}
        self.path = self.folder / "rooms.gridstep"
        self.path.write_text(json.dumps(ROOMS | {"names": [well, pit, ogre]}))
        app = self.launch(self.path)
        app.click("Pieces", role="button")
        app.click("Ogre", role="list item")
        app.fill("Team", "")
        app.wait_gone("Altitude")
        app.click("Pit", role="list item")
        app.wait_equal(lambda: app.text("Name"), "Pit")
        app.click("Secret", role="check box")
        app.fill("Name", "Trap")
        app.click("Ogre", role="list item")
        app.fill("Team", "Red")
        self.wait_saved(app, "names", [well, pit | {"name": "Trap", "secret": True}, ogre | {"team": "Red"}])

    def test_a_name_wins_over_a_label_and_says_so(self):
        options = ROOMS["options"] | {"coords": "label", "labels": "letters", "bounds": "5x5@1,1"}
        path = self.folder / "labels.gridstep"
        path.write_text(json.dumps(ROOMS | {"options": options, "edges": {}, "start": "1,1",
                                            "names": [{"cell": "5,1", "name": "B1", "team": "Foes"}]}))
        app = self.launch(path)
        app.fill("Target", "B1")
        app.wait_label("4 squares", within="Distance")
        app.wait_label("“B1” is the name of what is on E1")
        app.fill("Target", "(B1)")
        app.wait_label("1 square", within="Distance")
        app.action("win.swap")
        app.wait_equal(lambda: app.text("Start"), "(B1)")

    def test_a_fight_by_keyboard(self):
        app = self.open_rooms()
        app.key("ctrl+m", "Home", "d")
        app.wait_label("Door (open)")
        app.wait_label("2 MP", within="Movement Needed")

        app.key("F2")
        self.name(app, "Scout", "Down", "Return")
        app.key("ctrl+5", "ctrl+m", "Right", "Right", "Return")
        self.name(app, "<b>Ogre", "Down", "Return")
        app.wait_label("1 MP", within="Movement Needed")
        app.key("Up", "Return")
        self.name(app, "Never", "Escape")

        app.key("Down", "Return", "Down", "Left", "shift+Return")
        app.wait_equal(lambda: app.text("Cell"), "3,3")
        self.assertEqual(app.text("Target"), "<b>Ogre")
        app.fill("Size", "3")
        app.wait_label("does not fit on the map there")
        app.fill("Size", "2")
        app.fill("Altitude", "x")
        app.key("ctrl+s")
        app.wait_label("Altitude: “x” is not a number")
        self.assertNotIn("names", json.loads(self.path.read_text()))
        app.fill("Altitude", "5")
        app.choose("Pace", "Crawl")
        ogre = {"cell": "3,3", "name": "<b>Ogre", "team": "Foes", "size": 2, "altitude": 1,
                "pace": "Crawl"}
        scout = {"cell": "2,2", "name": "Scout", "team": "Party"}
        self.wait_saved(app, "names", [scout, ogre])

        app.key("ctrl+m", "Down", "Delete")
        self.wait_saved(app, "names", [scout])
        app.key("ctrl+z")
        self.wait_saved(app, "names", [scout, ogre])
        app.quit()

    def test_a_place_by_pointer(self):
        app = self.open_rooms()
        app.click("Map", button=3)
        self.name(app, "Well", "Return")
        app.click("Pieces")
        app.wait_equal(lambda: app.text("Cell"), "2,2")
        app.drag("Map", (0.5, 0.5), (0.5, 0.7))
        app.wait_equal(lambda: app.text("Cell"), "2,3")
        self.assertEqual(app.text("Start"), "Well")

        app.fill("Team", "Red")
        self.wait_saved(app, "names", [{"cell": "2,3", "name": "Well", "team": "Red"}])
        app.click("Delete")
        app.wait_label("Give it a team, and it is a piece")
        app.key("ctrl+z")
        app.click("Well", role="list item")
        app.wait_equal(lambda: app.text("Team"), "Red")
        app.quit()

    def test_the_palette_decides_what_is_a_door(self):
        app = self.open_rooms()
        app.key("ctrl+3")
        app.click("Edit Edge Features")
        dialog = app.dialog("Edge Features")
        app.click("More", role="button", within=dialog)
        app.click("Door", within=dialog)
        app.key("Escape")
        app.wait(lambda: len(app.windows()) == 1, "the dialog to close")
        app.key("ctrl+m", "Home", "Up", "d")
        app.wait_label("Wall (open)")
        app.wait_label("3 MP", within="Movement Needed")


if __name__ == "__main__":
    unittest.main()
