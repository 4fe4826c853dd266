"""Levels, ways, a terrain's further settings and paces, made in the window."""

import json
import unittest

import harness

STRIP = {
    "format": "gridstep", "version": 1,
    "options": {"grid": "square", "bounds": "9x1"},
    "cells": ["0,0: 4*9"],
    "start": "0,0", "target": "8,0",
}


class Editors(harness.WindowTest):
    def open_strip(self, **members):
        self.path = self.folder / "strip.gridstep"
        self.path.write_text(json.dumps(STRIP | members))
        app = self.launch(str(self.path))
        app.wait_label("16 MP")
        return app

    def save(self, app):
        app.key("ctrl+s")
        return app.wait(lambda: (saved := json.loads(self.path.read_text()))["version"] == 3 and saved,
                        "the file")

    def close(self, app):
        app.insist(lambda: app.key("Escape"), lambda: len(app.windows()) == 1, "the dialog to close")

    def test_levels_and_ways(self):
        app = self.open_strip()
        app.action("win.edit-rules")
        app.fill("Cost of Climbing", "10", within=app.dialog("Rules"))
        self.close(app)

        # A stroke that goes there and back raises once; a second one raises again.
        app.click("Paint")
        app.click("Levels", role="button")
        app.drag("Map", (0.4, 0.5), (0.6, 0.5), (0.4, 0.5))
        app.wait_label("26 MP")
        app.click("Map")
        app.wait_label("36 MP")
        app.choose("Change", "Set")
        app.fill("To Level", "5")
        app.click("Map")
        app.wait_label("66 MP")
        app.key("ctrl+z", "ctrl+z", "ctrl+z")
        app.wait_label("16 MP")

        app.click("Edges")
        app.click("Edit Edge Features")
        dialog = app.dialog("Edge Features")
        app.click("Add", within=dialog)

        def list_buttons():
            return [each for each in dialog.walk() if (each.name, each.role) == ("More", "label")]

        app.wait_equal(lambda: len(list_buttons()), 4)
        app.click(list_buttons()[-1])
        app.click("Way", role="check box")
        app.wait(lambda: app.find("Way", "check box").has("checked"), "the switch")
        self.close(app)
        app.click("Feature 4")
        app.wait_label("Drag from cell to cell along the way")
        app.drag("Map", (0.5, 0.5), (0.02, 0.5))
        app.wait_label("12 MP")
        self.assertTrue(self.save(app)["features"][-1]["way"])

    def test_ways_share_an_edge_and_are_erased_apart(self):
        app = self.open_strip(version=3, features=[{"name": "Road", "way": True, "cost": "1"},
                                                   {"name": "Rail", "way": True, "cost": "1/2"}])
        app.click("Edges")
        for way in ("Road", "Rail"):
            app.click(way, role="list item")
            app.drag("Map", (0.5, 0.5), (0.02, 0.5))
        app.wait_label("10 MP")
        app.click("Eraser")
        app.wait_label("erase the chosen way")
        app.drag("Map", (0.5, 0.5), (0.02, 0.5))
        app.wait_label("12 MP")

    def test_a_boat_keeps_off_new_terrain_and_enter_removes_no_pace(self):
        app = self.open_strip()
        app.choose("Preset", "Hexcrawl")
        app.click("Edit Paces")
        app.dialog("Paces")
        app.key("Return", "Escape")
        self.close(app)
        app.click("Paint")
        app.click("Edit Terrains")
        app.click("Add", within=app.dialog("Terrains"))
        self.close(app)
        saved = self.save(app)
        for terrain in ("Difficult", saved["terrains"][-1]["name"]):
            self.assertEqual({pace["name"]: pace["costs"].get(terrain) for pace in saved["paces"]},
                             {"On Foot": None, "On Horseback": None, "By Boat": "barred"})

    def test_paces(self):
        app = self.open_strip()
        self.assertIsNone(app.look("Pace", "combo box"))
        app.action("win.edit-rules")
        app.click("Paces", within=app.dialog("Rules"))
        dialog = app.dialog("Paces")
        app.click("Add a Pace", within=dialog)
        app.fill("Name", "Walk", within=dialog)
        app.click("Add a Pace", within=dialog)
        app.fill("Name", "walk", within=dialog)
        app.wait_label("There is a pace named “walk” already", within=dialog)
        app.fill("Name", "Ride", within=dialog)
        app.fill("Points per Turn", "60 ft", within=dialog)
        app.choose("Give a Cost To", "Difficult", within=dialog)
        app.fill("Difficult", "3", within=dialog)
        app.choose("Keep Out Of", "Severe", within=dialog)
        self.close(app)
        app.wait_label("16 MP")  # Nobody is put on a pace by adding it.
        app.choose("Pace", "Ride")
        app.wait_label("24 MP")
        app.choose("Pace", "Walk")
        app.wait_label("16 MP")
        walk, ride = self.save(app)["paces"]
        self.assertEqual(walk, {"name": "Walk", "points": "6"})
        self.assertEqual(ride, {"name": "Ride", "points": "12",
                                "costs": {"Difficult": "3", "Severe": "barred"}})

        app.choose("Preset", "D&D 5e")
        app.wait_label("This map keeps its own Ride")
        app.choose("Pace", "Ride")
        app.wait_label("120 ft", within="Movement Needed")


if __name__ == "__main__":
    unittest.main()
