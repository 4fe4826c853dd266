"""Importing through the real window."""

import json
import unittest

import harness
from imported import layer, tmx


class Import(harness.WindowTest):
    def open(self, name, text):
        path = self.folder / name
        path.write_text(text)
        app = self.launch(path)
        app.dialog("Import Map")
        return app

    def accept(self, app):
        app.click("Import", role="button")
        app.wait_gone("Import Map")

    def measure(self, app, start, target):
        app.fill("Start", start)
        app.fill("Target", target)

    def test_a_board_brings_its_game_unless_that_is_declined(self):
        board = "size 8 1\n" + 'hex 0101 0 "woods:1" ""\n' * 8 + "end\n"
        for declines, band in (False, "Medium laser"), (True, "Thrown weapons"):
            app = self.open("wood.board", board)
            if declines:
                app.click("For movement and range bands")
            self.accept(app)
            app.wait_label(band, within="Range Band")
            app.kill()

    def test_costs_are_corrected_and_the_original_is_left_alone(self):
        text = '0101 sand "Camp"\n0102 forest\n0103 forest\n0101-0103 road\n'
        app = self.open("wood.txt", text)
        app.wait_label("1 path")
        app.wait_label("2 cells", within="forest")
        self.assertEqual(app.text("Cost", within="forest"), "2")
        app.fill("Cost", "3.5", within="forest")
        self.accept(app)

        self.measure(app, "Camp", "0103")
        app.wait_label("7 MP", within="Movement Needed")
        app.key("ctrl+s")
        saved = self.folder / "wood.gridstep"
        app.save_as(saved)
        app.wait(saved.exists)
        self.assertEqual(json.loads(saved.read_text())["names"][0]["name"], "Camp")
        self.assertEqual((self.folder / "wood.txt").read_text(), text)

    def test_a_spreadsheet_is_asked_for_its_grid_and_stagger(self):
        app = self.open("sheet.csv", "1,1\n1,1\n")
        app.choose("Grid", "Flat Hexes", within="Import Map")
        app.click("Yes, lower", within="Import Map")
        self.accept(app)
        self.measure(app, "0,0", "1,1")
        app.wait_label("1 hex", within="Distance")

    def test_many_terrains_are_searched_and_cancelling_changes_nothing(self):
        app = self.open("many.tmx", tmx('<tileset firstgid="1" name="&lt;b&gt;"/>'
                                        + layer(range(1, 4097)), 64, 64))
        app.wait_label("4096 Terrains")
        app.fill("Find a terrain", "4095")
        app.wait_equal(lambda: app.text("Name", within="Import Map"), "<b> 4095")
        app.click("Cancel")
        app.wait_gone("Import Map")
        app.wait_label("4 hexes", within="Distance")
        app.quit()


if __name__ == "__main__":
    unittest.main()
