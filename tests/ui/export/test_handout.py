"""A handout from the window gives no secret away, with the choices that it starts with."""

import json
import unittest

import harness

TOWNS = [{"cell": "0,2", "name": "West"}, {"cell": "8,2", "name": "East"}]
OGRE = {"cell": "4,2", "name": "Ogre", "team": "Foes"}
SCOUT = {"cell": "2,2", "name": "Scout", "team": "Party"}


class Handout(harness.WindowTest):
    def open_map(self, app, title, names, target, overlay, bounds="9x5"):
        path = self.folder / f"{title}.gridstep"
        path.write_text(json.dumps({
            "format": "gridstep", "version": 3, "start": "2,2", "target": target, "names": names,
            "options": {"grid": "square", "coords": "offset", "bounds": bounds, "diagonals": "none"},
            "overlays": {"shown": overlay, "table": {"figure": "cost"}}}))
        app.action("win.open-recent", f"'{path.as_uri()}'")
        app.dialog(f"{title} – Gridstep")

    def save_picture(self, app, name, *switches):
        path = self.folder / f"{name}.svg"
        app.action("win.save-picture")
        dialog = app.dialog("Export")
        for switch in switches:
            app.click(switch, role="check box", within=dialog)
        app.click("Save…", role="button")
        app.save_as(path)
        app.wait_label(f"Saved “{path.name}”")
        return path.read_bytes()

    def show_table(self, app):
        app.click("Places")
        app.wait(lambda: app.find("Copy", "button").has("sensitive"), "the table")

    def test_a_secret_piece_is_in_neither_the_reach_nor_the_table(self):
        app = self.launch(size=(1280, 800))
        app.action("win.show-details")
        self.open_map(app, "without", [*TOWNS, SCOUT], "8,2", "reach")
        self.show_table(app)
        without = self.save_picture(app, "without")

        self.open_map(app, "with", [*TOWNS, SCOUT, OGRE], "8,2", "reach")
        app.click("Pieces", role="button")
        app.click("Ogre", role="list item")
        app.click("Secret", role="check box")
        app.find("Secret", within=app.find("Ogre", "list item"))
        self.show_table(app)
        self.assertEqual(self.save_picture(app, "handout"), without)
        self.assertNotEqual(self.save_picture(app, "own", "Secrets"), without)
        self.assertEqual(self.save_picture(app, "next"), without)

    def test_a_territory_stays_unless_it_would_tell(self):
        app = self.launch()
        lair = {"cell": "8,0", "name": "Lair", "secret": True}
        for title, names, is_on in ("teams", [SCOUT, OGRE, lair], True), ("stops", [SCOUT, lair], False):
            self.open_map(app, title, names, "8,0", "territory")
            app.wait_label("contested")
            app.action("win.save-picture")
            switch = app.find("Territory", "check box", within=app.dialog("Export"))
            self.assertEqual(switch.has("checked"), is_on)
            app.click("Cancel", role="button")
            app.dialog(f"{title} – Gridstep")

    def test_a_marker_on_something_hidden_is_left_out(self):
        app = self.launch()
        pictures = {}
        for secret, switches in (True, []), (False, ["Hide Names"]):
            for cell in "4,2", "6,0":
                title = f"{cell}-{secret}"
                self.open_map(app, title, [SCOUT, OGRE | {"cell": cell, "secret": secret}], cell, "sight",
                              bounds="endless")
                pictures[secret, cell] = self.save_picture(app, title, *switches)
                switches = []  # Hide Names is remembered.
            self.assertEqual(pictures[secret, "4,2"], pictures[secret, "6,0"])
        self.assertNotEqual(pictures[True, "4,2"], pictures[False, "4,2"])


if __name__ == "__main__":
    unittest.main()
