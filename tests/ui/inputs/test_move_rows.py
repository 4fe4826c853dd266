"""The rows for facing, multiples of a pace, zones of control, what is avoided, and teams."""

import json
import unittest

import harness

FIELD = {
    "format": "gridstep", "version": 3,
    "options": {"grid": "hex-flat", "coords": "offset", "bounds": "7x5", "turn-rule": "per-turn"},
    "terrains": [{"name": "Clear"}, {"name": "Red zone + No fuel"}, {"name": "Lava"}],
    "paces": [{"name": "Walk", "points": "4"}, {"name": "Run", "times": "1.5"}],
    "cells": ["3,0: 2"],
    "names": [{"cell": "0,4", "name": "Guards", "team": "Red Army"}],
    "start": "0,0", "target": "6,0",
}


class MoveRows(harness.WindowTest):
    def open(self, **members):
        self.path = self.folder / "field.gridstep"
        self.path.write_text(json.dumps(FIELD | members))
        app = self.launch(self.path)
        app.wait_label("6 hexes")
        return app

    def wait_saved(self, app, read, expected):
        app.key("ctrl+s")
        app.wait_equal(lambda: read(json.loads(self.path.read_text())), expected)

    def close(self, app):
        app.insist(lambda: app.key("Escape"), lambda: len(app.windows()) == 1, "the dialog to close")

    def test_the_rules_bring_the_facing_row(self):
        app = self.open()
        self.assertIsNone(app.look("Facing", "combo box"))
        self.assertIsNone(app.look("Avoid"))
        app.action("win.edit-rules")
        dialog = app.dialog("Rules")
        app.find("Avoid", within=dialog)
        app.fill("Cost of Turning", "1", within=dialog)
        app.fill("Cost of Leaving", "2", within=dialog)
        self.close(app)
        app.choose("Facing", "South-East")
        app.fill("Start", "Guards")
        app.choose("Facing", "North")
        self.wait_saved(app, lambda saved: (saved["options"].get("facing"),
                                            saved["options"].get("control-leave"),
                                            saved["names"][0].get("facing")), ("se", "2", "n"))

    def test_the_avoid_row_outlasts_its_ticks(self):
        app = self.open(avoid=["Red zone"])
        app.click("Choose")
        app.click("No fuel", role="check box")
        self.assertIsNone(app.look("Lava", "check box"))
        app.wait_label("Red zone · No fuel")
        app.click("Untick All")
        app.wait_label("Nothing")
        app.action("win.undo")
        self.wait_saved(app, lambda saved: saved.get("avoid"), ["Red zone", "No fuel"])

    def test_a_multiple_is_shown_and_given_up(self):
        app = self.open()
        app.fill("Points per Turn", "5")
        app.choose("Pace", "Run")
        app.wait_equal(lambda: app.text("Points per Turn"), "8")
        app.wait_label("1½ × Walk, rounded up")
        app.insist(lambda: app.click("Edit Paces"), lambda: len(app.windows()) == 2, "the dialog")
        dialog = app.dialog("Paces")
        app.fill("Times the First Pace", "2", within=dialog)
        app.wait_equal(lambda: app.text("Points per Turn", within=dialog), "10")
        app.fill("Points per Turn", "7", within=dialog)
        app.wait_equal(lambda: app.text("Times the First Pace", within=dialog), "0")
        self.assertIsNone(app.look("Steps Backward", within=dialog))
        app.click("Leaps", role="check box", within=dialog)
        app.wait_gone("Flies")
        self.close(app)
        self.wait_saved(app, lambda saved: saved["paces"][1],
                        {"name": "Run", "points": "7", "leaps": True})

    def test_a_team_is_typed_or_picked(self):
        def list_teams(saved):
            return {piece["name"]: piece.get("team") for piece in saved["names"]}

        app = self.open()
        app.key("ctrl+5")
        app.click("Map")
        app.wait(lambda: app.entry("Name the Cell").has("focused"), "the name to take the keyboard")
        app.type("Panzer")
        app.key("Tab")
        app.type("Army Group South")
        app.key("Return")
        app.wait_gone("Name the Cell")
        self.wait_saved(app, list_teams, {"Guards": "Red Army", "Panzer": "Army Group South"})
        app.choose("Teams in Use", "Red Army")
        self.wait_saved(app, list_teams, {"Guards": "Red Army", "Panzer": "Red Army"})


if __name__ == "__main__":
    unittest.main()
