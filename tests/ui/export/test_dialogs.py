"""The one Export, the help, and how every dialog fits a phone."""

import shutil
import subprocess
import unittest

import build
import harness

HEXCRAWL = build.SOURCE / "data/examples/hexcrawl.gridstep"
PHONE = (360, 600)


class Dialogs(harness.WindowTest):
    def close(self, app):
        app.key("Escape")
        app.wait(lambda: len(app.windows()) == 1, "the dialog to close")

    def test_a_tiled_map_can_have_its_pictures_beside_it(self):
        app = self.launch(HEXCRAWL)
        app.dialog("hexcrawl – Gridstep")
        app.key("ctrl+e")
        dialog = app.dialog("Export")
        app.click("Map File", role="button", within=dialog)
        app.choose("Format", "Tiled", within=dialog)
        app.click("For game engines that cannot read tile pictures inside a map", within=dialog)
        app.wait_label("hexcrawl-tiles.png", within=dialog)
        app.click("Save…", role="button")
        sheet = self.folder / "march-tiles.png"
        sheet.write_text("mine")
        app.save_as(self.folder / "march.tmx")
        app.wait_label("“march-tiles.png” already exists")
        self.assertEqual(sheet.read_text(), "mine")
        app.click("Replace", role="button")
        app.wait_label("Exported “march.tmx”")
        self.assertIn('source="march-tiles.png"', (self.folder / "march.tmx").read_text())
        self.assertEqual(sheet.read_bytes()[1:4], b"PNG")

    def test_export_previews_each_kind_of_the_page_that_shows(self):
        app = self.launch(HEXCRAWL)
        app.dialog("hexcrawl – Gridstep")
        app.key("ctrl+e")
        dialog = app.dialog("Export")
        app.wait_label("q,r,cube_x", within=dialog)
        app.choose("Format", "JSON", within=dialog)
        app.wait_label('{"grid": "hex-flat"', within=dialog)
        app.click("Map File", role="button", within=dialog)
        app.wait_label("gridstep=", within=dialog)
        app.click("Picture or PDF", role="button", within=dialog)
        app.wait_label("16 × 10 cells of", within=dialog)
        app.choose("Format", "SVG", within=dialog)
        app.click("Save…", role="button")
        app.save_as(self.folder / "named.svg")
        app.wait_label("Saved “named.svg”")

        app.action("win.save-picture")
        app.click("Hide Names", within=app.dialog("Export"))
        app.click("Save…", role="button")
        app.save_as(self.folder / "handout.svg")
        app.wait_label("Saved “handout.svg”")
        self.assertLess(*((self.folder / name).read_text().count("<use")
                          for name in ("handout.svg", "named.svg")))

        app.action("win.page", "'coordinates'")
        app.action("win.export")
        dialog = app.dialog("Export")
        app.wait_label("column,row,x,y", within=dialog)
        self.assertIsNone(app.look("Map File", within=dialog))
        self.close(app)
        app.action("win.export-map")
        app.wait_label("gridstep=", within=app.dialog("Export"))

    def test_help_leads_to_the_reference(self):
        app = self.launch()
        app.key("F1")
        dialog = app.dialog("Help")
        app.wait_label("Click a cell for the start", within=dialog)
        app.click("Reference", within=dialog)
        dialog = app.dialog("Reference")
        app.wait_label("(|Δx| + |Δy| + |Δz|) / 2", within=dialog)
        app.wait_label("x = h (2i + 1 + odd(j))", within=dialog)
        app.find("Three hexagons with their spacings", within=dialog)

    def test_the_examples_open_unchanged(self):
        app = self.launch()
        for example, title in (("hexcrawl", "Valley Hexcrawl"), ("dungeon", "Crypt Dungeon"),
                               ("triangles", "Triangle Island")):
            app.action("win.open-example", f"'{example}'")
            app.dialog(f"{title} – Gridstep")
            self.assertNotIn("Changed", app.labels(), example)

    def test_a_pasted_map_opens_and_is_saved_in_its_folder(self):
        maps = self.folder / "maps"
        maps.mkdir()
        shutil.copy(HEXCRAWL, maps / "valley.gridstep")
        (self.folder / "uris").write_text((maps / "valley.gridstep").as_uri() + "\r\n")
        app = self.launch()
        owner = subprocess.Popen(["xclip", "-quiet", "-selection", "clipboard", "-t",
                                  "text/uri-list", self.folder / "uris"], stderr=subprocess.PIPE)
        self.addCleanup(owner.communicate)
        self.addCleanup(owner.terminate)
        owner.stderr.readline()
        app.click("Map")
        app.key("ctrl+v")
        app.dialog("valley – Gridstep")
        app.key("ctrl+shift+s")
        app.save_as("copy.gridstep")
        app.wait((maps / "copy.gridstep").exists, "the copy beside the map")

    def test_every_dialog_fits_a_phone_with_large_text(self):
        sheet = self.folder / "sheet.csv"
        sheet.write_text("1,2\nbog,#\n")
        app = self.launch(text_scale=1.5)
        self.assertGreater(app.find("Start", "label").box[3], 24, "the text is large")

        def check(what):
            top = app.wait(lambda: len(tops := app.windows()) > 1 and tops[0].showing and tops[0],
                           f"the dialog of {what}")
            app.resize(*PHONE, window=app.dialog(top.name))
            self.close(app)

        for action in ["export", "save-picture", "export-map", "print", "edit-rules", "edit-bands",
                       "manage-presets", "help", "reference", "shortcuts"]:
            app.action(f"win.{action}")
            check(action)
        app.action("win.tool", "'paint'")
        app.find("Edit Terrains").activate()
        check("the palette")
        app.action("win.open-recent", f"'{sheet.as_uri()}'")
        check("an import")


if __name__ == "__main__":
    unittest.main()
