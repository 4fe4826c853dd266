"""Saving, opening and recovering in the real window."""

import json
import unittest

import cli
import harness

# One row of five squares: the middle of the view is the middle cell, which every route crosses.
CORRIDOR = {"format": "gridstep", "version": 1, "options": {"grid": "square", "bounds": "5x1"},
            "start": "0,0", "target": "4,0"}
MOVEMENT = "Movement Needed"


class Documents(harness.WindowTest):
    def setUp(self):
        super().setUp()
        self.file = self.folder / "corridor.gridstep"
        self.file.write_text(json.dumps(CORRIDOR))

    def open_corridor(self):
        app = self.launch(self.file)
        app.dialog("corridor – Gridstep")
        self.wait_cost(app, "4 MP")
        return app

    def wait_cost(self, app, cost):
        app.wait_equal(lambda: app.labels(MOVEMENT)[1], cost)

    def paint(self, app, terrain, cost):
        app.click("Paint", role="button")
        app.click(terrain, role="list item")
        app.click("Map")
        self.wait_cost(app, cost)

    def answer(self, app, heading, button):
        app.click(button, role="button", within=app.dialog(heading))

    def backups(self):
        return sorted(self.folder.glob(".local/state/gridstep/backups/*.gridstep"))

    def saved_cost(self, file):
        result = cli.run("measure", "--map", file, "--json")
        return result.returncode == 0 and json.loads(result.stdout)["cost"]

    def test_paint_save_reopen_and_recover_after_a_kill(self):
        app = self.open_corridor()
        self.paint(app, "Severe", "6 MP")
        app.key("ctrl+s")
        app.wait_label("Saved “corridor.gridstep”")
        self.assertEqual(self.backups(), [])
        app.quit()

        app = self.launch(self.file)
        self.wait_cost(app, "6 MP")
        self.paint(app, "Near-impassable", "8 MP, 2 turns")
        app.wait(self.backups, "a backup")
        app.kill()
        self.assertEqual(self.saved_cost(self.file), 6)

        app = self.launch()
        self.answer(app, "Recover Unsaved Changes?", "Recover")
        self.wait_cost(app, "8 MP, 2 turns")
        app.key("ctrl+q")
        self.answer(app, "Save Changes?", "Save")
        app.wait_exit()
        self.assertEqual(self.saved_cost(self.file), 8)
        self.assertEqual(self.backups(), [])

    def test_a_backup_is_offered_until_it_is_discarded(self):
        app = self.open_corridor()
        self.paint(app, "Severe", "6 MP")
        app.wait(self.backups, "a backup")
        app.kill()
        for button, left in (("Not Now", 1), ("Discard", 0)):
            app = self.launch()
            self.answer(app, "Recover Unsaved Changes?", button)
            app.wait_gone("Recover Unsaved Changes?")
            app.quit()
            self.assertEqual(len(self.backups()), left)

    def test_closing_asks_only_about_edits(self):
        app = self.open_corridor()
        app.fill("Target", "2,0")
        self.wait_cost(app, "2 MP")
        app.quit()

        app = self.open_corridor()
        self.paint(app, "Severe", "6 MP")
        app.wait(self.backups, "a backup")
        app.key("ctrl+q")
        self.answer(app, "Save Changes?", "Cancel")
        app.wait_gone("Save Changes?")
        app.key("ctrl+q")
        self.answer(app, "Save Changes?", "Discard")
        app.wait_exit()
        self.assertEqual(self.saved_cost(self.file), 4)
        self.assertEqual(self.backups(), [])

    def test_a_file_changed_on_disk_is_not_replaced_unasked(self):
        app = self.open_corridor()
        self.paint(app, "Severe", "6 MP")
        self.file.write_text(json.dumps(CORRIDOR | {"cells": ["1,0: 1"]}))
        app.key("ctrl+s")
        self.answer(app, "File Changed on Disk", "Cancel")
        app.wait_gone("File Changed on Disk")
        self.assertEqual(self.saved_cost(self.file), 3.5)
        app.key("ctrl+s")
        self.answer(app, "File Changed on Disk", "Replace")
        app.wait_label("Saved “corridor.gridstep”")
        self.assertEqual(self.saved_cost(self.file), 6)

    def test_a_failed_open_or_save_changes_nothing(self):
        folder = self.folder / "maps"
        folder.mkdir()
        self.file = self.file.rename(folder / self.file.name)
        newer = self.folder / "newer.gridstep"
        newer.write_text(json.dumps(CORRIDOR | {"version": 4}))
        app = self.open_corridor()
        self.paint(app, "Severe", "6 MP")

        app.key("ctrl+o")
        app.open_file(newer)
        app.wait_label("newer.gridstep: It was saved by a newer version")
        self.answer(app, "Could Not Open the File", "Close")
        app.wait_gone("Could Not Open the File")
        self.wait_cost(app, "6 MP")

        folder.rename(self.folder / "moved")
        app.key("ctrl+s")
        self.answer(app, "Could Not Save the Map", "Save As…")
        app.save_as(self.folder / "rescued")
        app.wait_label("Saved “rescued.gridstep”")
        self.assertEqual(self.saved_cost(self.folder / "rescued.gridstep"), 6)

    def test_examples_new_and_recent_files(self):
        app = self.open_corridor()
        for example, title in (("dungeon", "Crypt Dungeon"), ("triangles", "Triangle Island"),
                               ("hexcrawl", "Valley Hexcrawl")):
            app.action("win.open-example", f"'{example}'")
            app.dialog(f"{title} – Gridstep")
        app.key("ctrl+n")
        app.dialog("Gridstep")
        self.wait_cost(app, "4 days")

        arrow = next(app.find("Open", role="button").ancestors()).children()[-1]
        app.menu(arrow, "corridor.gridstep")
        app.dialog("corridor – Gridstep")
        self.wait_cost(app, "4 MP")

    def test_export_keeps_the_documents_file(self):
        app = self.open_corridor()
        self.paint(app, "Severe", "6 MP")
        for kind, name in (("Spreadsheet", "grid.csv"), ("Tiled", "grid.tmx")):
            app.action("win.export-map")
            app.choose("Format", kind, within=app.dialog("Export"))
            app.click("Save…", role="button", within=app.dialog("Export"))
            app.save_as(self.folder / "grid")
            app.wait_label(f"Exported “{name}”")
            self.assertEqual(self.saved_cost(self.folder / name), 6)
        app.key("ctrl+s")
        app.wait_label("Saved “corridor.gridstep”")

    def test_save_never_overwrites_a_spreadsheet(self):
        sheet = self.folder / "sheet.csv"
        sheet.write_text("1;1;2,5;1;1\n")
        app = self.open_corridor()
        app.key("ctrl+shift+s")
        app.save_as(sheet)
        app.wait_label("Saved “sheet.csv.gridstep”")
        self.assertEqual(sheet.read_text(), "1;1;2,5;1;1\n")


if __name__ == "__main__":
    unittest.main()
