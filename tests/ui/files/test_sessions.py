"""A user's work lasts through Open, a restart, logging out and a crash, in the real window."""

import contextlib
import json
import os
import signal
import unittest

import cli
import harness
import session_manager

# One row of five squares: the middle of the view is the middle cell, which every route crosses.
CORRIDOR = {"format": "gridstep", "version": 1, "options": {"grid": "square", "bounds": "5x1"},
            "start": "0,0", "target": "4,0"}
ROCK = {"name": "Rock", "colour": "#b4b2ae", "cost": "1", "blocks-movement": True}
RECOVER = "Recover Unsaved Changes?"


class Sessions(harness.WindowTest):
    def write_map(self, name, **members):
        file = self.folder / f"{name}.gridstep"
        file.write_text(json.dumps(CORRIDOR | members))
        return file

    def wait_cost(self, app, cost, window=None):
        app.wait_equal(lambda: app.labels(app.find("Movement Needed", within=window))[1], cost)

    def paint(self, app, terrain, cost, window=None):
        app.click("Paint", role="button", within=window)
        app.click(terrain, role="list item", within=window)
        app.click("Map", within=window)
        self.wait_cost(app, cost, window)

    def answer(self, app, heading, button):
        dialog = app.dialog(heading)
        app.click(button, role="button", within=dialog)
        app.wait(lambda: all(top.node is not dialog.node for top in app.windows()), "it to close")

    def backups(self):
        return sorted(self.folder.glob(".local/state/gridstep/backups/*.gridstep"))

    def pointed_cell(self, app):
        app.hover("Map", at=(0.3, 0.3))
        return app.wait_label(" · Clear · ")

    def test_rules_on_an_unpainted_map_are_work(self):
        rock = self.write_map("rock", terrains=[ROCK], ground=1)
        app = self.launch()
        app.fill("Target", "2,0")
        app.choose("Preset", "Traveller")
        app.action("win.open-recent", f"'{rock.as_uri()}'")
        app.dialog("rock – Gridstep")
        app.key("ctrl+n")
        app.dialog("Gridstep")

        app.fill("Points per Turn", "17")
        app.action("win.new")
        app.action("win.open-example", "'dungeon'")
        self.answer(app, "Save Changes?", "Cancel")
        app.quit()

        app = self.launch()
        self.assertEqual(app.text("Points per Turn"), "17")
        app.action("win.open-example", "'hexcrawl'")
        self.answer(app, "Save Changes?", "Cancel")
        app.quit()

        app = self.launch(self.write_map("corridor"))
        app.dialog("corridor – Gridstep")
        app.quit()
        app = self.launch()
        self.answer(app, RECOVER, "Recover")
        app.wait_equal(lambda: app.text("Points per Turn"), "17")

    def test_the_released_setting_opens_whole(self):
        stored = CORRIDOR | {"options": CORRIDOR["options"] | {"movement": "17"},
                             "terrains": [{"name": "Mud", "colour": "#a5cf98", "cost": "2"}], "ground": 1}
        app = self.launch(settings={"last-map": repr(json.dumps(stored))})
        self.wait_cost(app, "8 MP")
        self.assertEqual(app.text("Points per Turn"), "17")
        app.action("win.open-example", "'dungeon'")
        self.answer(app, "Save Changes?", "Discard")
        app.dialog("Crypt Dungeon – Gridstep")
        app.quit()

        app = self.launch()
        app.dialog("Crypt Dungeon – Gridstep")
        self.assertEqual(self.backups(), [])

    def test_a_restart_brings_back_the_map_as_it_was_left(self):
        def read():
            cell = self.pointed_cell(app)
            return app.text("Start"), app.text("Target"), app.labels("Distance"), cell

        file = self.write_map("field", options={"grid": "square", "bounds": "40x40"})
        app = self.launch(file)
        app.dialog("field – Gridstep")
        app.fill("Start", "1,1")
        app.fill("Target", "30,9")
        app.click("Map", hold="shift")
        app.find("Remove Waypoint A")
        fitted = self.pointed_cell(app)
        app.scroll("Map", -6)
        app.drag("Map", (0.6, 0.6), (0.4, 0.5))
        left = read()
        self.assertNotEqual(left[3], fitted)
        app.click("Coordinates", role="page tab")
        app.wait_gone("Map")
        app.quit()

        app = self.launch()
        app.dialog("field – Gridstep")
        self.assertIsNone(app.look("Map"))
        app.click("Measure", role="page tab")
        app.find("Remove Waypoint A")
        app.wait_equal(read, left)
        app.quit()

        file.unlink()
        self.launch().wait_label("Could not read “field.gridstep”")

    def test_logging_out_loses_nothing_in_either_window(self):
        manager = self.enterContext(session_manager.SessionManager())
        app = self.launch(self.write_map("first"), env=session_manager.ENVIRONMENT)
        app.dialog("first – Gridstep")
        self.assertEqual(manager.reasons(), [])
        self.paint(app, "Severe", "6 MP")
        app.wait_equal(manager.reasons, ["A map has unsaved changes"])
        app.key("ctrl+z")
        app.wait_equal(manager.reasons, [])
        app.key("ctrl+shift+z")
        self.wait_cost(app, "6 MP")

        app.open_from_outside(self.write_map("second"))
        window = app.dialog("second – Gridstep")
        self.paint(app, "Near-impassable", "8 MP, 2 turns", window)
        os.kill(app.process.pid, signal.SIGTERM)
        app.wait_exit()
        self.assertEqual(sorted(json.loads(cli.run("measure", "--map", each, "--json").stdout)["cost"]
                                for each in self.backups()), [6, 8])

        app = self.launch()
        for _ in range(2):
            self.answer(app, RECOVER, "Recover")
        for title, cost in ("• first – Gridstep", "6 MP"), ("• second – Gridstep", "8 MP, 2 turns"):
            self.wait_cost(app, cost, app.find(title))

    def test_a_write_that_fails_after_its_window_closed_is_reported(self):
        # A full pipe holds the write up, and fails it when the reader leaves.
        pipe = self.folder / "grid.csv"
        os.mkfifo(pipe)
        with open(os.open(pipe, os.O_RDWR | os.O_NONBLOCK), "wb", buffering=0) as reader:
            while reader.write(bytes(4096)):
                pass
            app = self.launch(self.write_map("corridor"))
            app.dialog("corridor – Gridstep")
            app.action("win.export-map")
            app.click("Save…", role="button", within=app.dialog("Export"))
            app.save_as(pipe)
            app.wait(lambda: str(pipe) in files_open_in(app.process.pid), "the write to begin")
            app.key("ctrl+q")
            app.wait(lambda: not app.windows(), "the window to close")
        dialog = app.dialog("Could Not Export the Map")
        app.wait_label("Could not write “grid.csv”", within=dialog)
        app.click("Close", role="button", within=dialog)
        app.wait_exit()


def files_open_in(pid):
    with contextlib.suppress(FileNotFoundError), os.scandir(f"/proc/{pid}/fd") as entries:
        return [os.readlink(each) for each in entries]
    return []


if __name__ == "__main__":
    unittest.main()
