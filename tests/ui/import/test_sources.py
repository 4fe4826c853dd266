"""The window says how it read a file, and never writes over one that the map was made from."""

import json
import unittest

from PIL import Image

import harness


class Sources(harness.WindowTest):
    def assert_refused(self, app, source, path=None):
        before = source.read_bytes()
        app.save_as(path or source)
        app.wait_label(f"“{source.name}”, which is never overwritten")
        app.key("Escape")
        app.wait_gone("Could Not Replace the File")
        self.assertEqual(source.read_bytes(), before)

    def test_a_sheet_is_read_in_the_chosen_encoding_and_left_alone(self):
        sheet = self.folder / "sheet.csv"
        sheet.write_bytes("Лес,Лес\n".encode("windows-1251"))
        app = self.launch(sheet)
        app.wait_label("read as Windows-1252")
        app.fill("Cost", "7", within="Ëåñ")
        app.choose("Encoding", "Cyrillic (Windows)", within="Import Map")
        app.wait_label("read as Windows-1251")
        self.assertEqual(app.text("Cost", within="Лес"), "7")
        app.click("Import", role="button")
        app.wait_label("7 MP", within="Movement Needed")

        app.action("win.export-map")
        for path in sheet, sheet.with_suffix(""):
            app.click("Save…", role="button", within=app.dialog("Export"))
            self.assert_refused(app, sheet, path)
        app.click("Cancel", role="button", within=app.dialog("Export"))
        app.wait_gone("Export")

        link = self.folder / "link.gridstep"
        link.symlink_to(sheet)
        app.action("win.save")
        self.assert_refused(app, sheet, link)

        link = self.folder / "points.csv"
        link.hardlink_to(sheet)
        app.action("win.page", "'coordinates'")
        app.action("win.export")
        app.click("Save…", role="button")
        self.assert_refused(app, sheet, link)

    def test_a_picture_keeps_its_paint_and_is_left_alone(self):
        picture, saved = self.folder / "a.png", self.folder / "a.gridstep"
        Image.new("RGB", (64, 48), "green").save(picture)
        saved.write_bytes(b'{"format": "gridstep", "version": 1, "cells": ["0,0: 3"],'
                          b'"options": {"grid": "square", "coords": "offset", "bounds": "4x3"},'
                          b'"names": [{"cell": "1,0", "name": "For\xeat"}]}')
        app = self.launch(saved)
        app.wait_label("read as Windows-1252")
        app.action("win.add-picture")
        app.open_file(picture)
        app.find("Remove", role="button")

        for number, (spot, cell) in enumerate((((0.4, 0.4), "1,0"), ((0.6, 0.6), "2,2")), 1):
            app.click("Map", at=spot)
            app.fill(f"Cell at Mark {number}", cell)
        app.wait_label("Lined up")
        app.action("win.save-as")
        app.save_as(saved)
        app.wait(lambda: b'"picture"' in saved.read_bytes(), "the saved map")
        before = json.loads(saved.read_text())["picture"]

        app.action("win.edit-rules")
        app.click("Rows Count Upward", within="Rules")
        app.key("Escape")
        app.wait_gone("Rows Count Upward")
        app.action("win.save")
        app.wait_equal(lambda: json.loads(saved.read_text())["cells"], ["0,2: 3"])
        after = json.loads(saved.read_text())["picture"]
        self.assertEqual((after["xx"], after["yy"]), (before["xx"], before["yy"]))
        self.assertAlmostEqual(after["y0"], before["y0"] - 2)

        app.action("win.save-picture")
        app.click("Save…", role="button")
        self.assert_refused(app, picture)


if __name__ == "__main__":
    unittest.main()
