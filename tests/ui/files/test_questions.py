"""What is asked about a map lasts through saving and a restart, in the real window."""

import json
import unittest

from PIL import Image

import harness

FIELD = {
    "format": "gridstep", "version": 2,
    "options": {"grid": "square", "bounds": "9x5", "diagonals": "none", "turn-rule": "pooled"},
    "start": "0,0", "target": "1,0",
    "names": [{"cell": "4,0", "name": "Mine"}, {"cell": "0,2", "name": "West"},
              {"cell": "8,2", "name": "East"}],
}


class Questions(harness.WindowTest):
    def open_field(self):
        self.path = self.folder / "field.gridstep"
        self.path.write_text(json.dumps(FIELD))
        app = self.launch(self.path)
        app.dialog("field – Gridstep")
        return app

    def tick(self, app, button, first, *keys):
        app.click(button, role="button")
        app.wait(lambda: app.find(first, "check box").has("focused"), "the list of places")
        app.key(*keys, "Escape")

    def ask(self, app):
        app.action("win.overlay", "'territory'")
        self.tick(app, "Between", "Mine", "Down", "space", "Down", "space")
        app.wait_label("East: 20")
        app.action("win.show-details")
        app.click("Places")
        self.tick(app, "Choose Places", "East", "space", "Down", "Down", "space")
        app.choose("Figure", "Turns")
        app.action("win.overlay", "'area'")
        app.fill("Size", "10 ft")
        app.click("Map")
        app.wait_label("13 squares")

    def check(self, app):
        app.wait_label("13 squares")
        app.action("win.tool", "'area'")
        self.assertEqual(app.text("Size"), "10")
        app.click("Places")
        app.find("West to East: 2")
        app.action("win.overlay", "'territory'")
        for words in "West: 20", "East: 20":
            app.wait_label(words)

    def test_a_file_keeps_its_question(self):
        app = self.open_field()
        self.ask(app)
        app.key("ctrl+s")
        app.wait_label("Saved “field.gridstep”")
        app.action("win.open-example", "'triangles'")
        app.wait(lambda: not app.window.name.startswith("field"), "the example")
        app.fill("Size", "1")
        app.action("win.overlay", "'sight'")
        app.action("win.open-recent", f"'{self.path.as_uri()}'")
        app.dialog("field – Gridstep")
        self.check(app)

    def test_a_restart_keeps_a_question_that_was_not_saved(self):
        app = self.open_field()
        self.ask(app)
        app.quit()
        self.assertEqual(json.loads(self.path.read_text()), FIELD)
        self.check(self.launch())

    def test_a_tick_follows_a_new_name_and_outlasts_a_new_picture(self):
        app = self.open_field()
        app.action("win.overlay", "'territory'")
        self.tick(app, "Between", "Mine", "Down", "space", "Down", "space")
        app.click("Pieces", role="button")
        app.click("West", role="list item")
        app.fill("Name", "Sunset")
        app.wait_label("Sunset: 20")
        app.action("win.undo")
        app.wait_label("West: 20")

        Image.new("RGB", (90, 50), "tan").save(self.folder / "mat.png")
        app.action("win.add-picture")
        app.open_file(self.folder / "mat.png")
        app.wait_gone("Between")
        app.action("win.tool", "'measure'")
        app.wait_label("West: 20")

    def test_undo_takes_back_an_edit_and_not_the_question(self):
        app = self.open_field()
        app.fill("Target", "3,0")
        app.action("win.overlay", "'area'")
        app.fill("Size", "5")
        app.wait_label("1 square")
        app.action("win.undo")
        app.wait_equal(lambda: app.text("Target"), "1,0")
        self.assertEqual(app.text("Size"), "5")

    def test_a_restart_brings_back_an_import_that_was_never_edited(self):
        sheet = self.folder / "moor.csv"
        sheet.write_text("1,3,3,1\n")
        app = self.launch(sheet)
        app.click("Import", role="button", within=app.dialog("Import Map"))
        app.fill("Start", "0,0")
        app.fill("Target", "3,0")
        app.wait_label("7 MP", within="Movement Needed")
        app.quit()

        # It comes back a second time too, and still never writes over its source.
        app = self.launch()
        app.dialog("moor – Gridstep")
        app.quit()
        app = self.launch()
        app.dialog("moor – Gridstep")
        app.wait_label("7 MP", within="Movement Needed")
        link = self.folder / "link.gridstep"
        link.symlink_to(sheet)
        app.key("ctrl+s")
        app.save_as(link)
        app.wait_label("“moor.csv”, which is never overwritten")
        app.key("Escape")
        app.wait_gone("Could Not Replace the File")

        app.action("win.new")
        app.dialog("Gridstep")
        app.quit()
        self.assertEqual(list(self.folder.glob(".local/state/gridstep/imports/*")), [])


if __name__ == "__main__":
    unittest.main()
