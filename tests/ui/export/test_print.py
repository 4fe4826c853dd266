"""Printing and saving pictures from the real window."""

import unittest

import build
import harness
from PIL import Image

import paper

DUNGEON = build.SOURCE / "data/examples/dungeon.gridstep"


class Print(harness.WindowTest):
    def open_dialog(self, app, action, title):
        app.action(action)
        dialog = app.dialog(title)
        app.wait_label("cells of", within=dialog)
        return dialog

    def test_prints_to_a_file_at_true_size_on_light_paper(self):
        app = self.launch(dark=True, env={"LC_ALL": "C.UTF-8"})
        app.key("ctrl+p")
        dialog = app.dialog("Print Preview")
        app.choose("Content", "Blank Paper", within=dialog)
        app.choose("Extent", "Width and Height", within=dialog)
        app.fill("Mat Size", "12 x 9 in", within=dialog)
        app.wait_label("2 pages · 11 × 10 cells of 25.4 mm", within=dialog)
        app.click("Next Page")
        app.wait_label("Page 1 of 2", within=dialog)

        app.click("Print…", role="button")
        system_dialog = app.dialog("Print")
        app.click(app.wait(lambda: next((each for each in system_dialog.walk() if each.role
                                         == "table row" and "Print to File" in each.dump()), None)))
        app.wait(lambda: app.find("Print", "button", system_dialog).has("sensitive"))
        app.key("alt+p")
        app.wait_label("Sent to the printer")

        printed = app.wait(lambda: next(self.folder.glob("**/*.pdf"), None), "the printed file")
        self.assertEqual(paper.count_pages(printed), 2)
        page = paper.rasterise(printed, 1)
        self.assertEqual(page.getpixel((5, 5)), 255)
        self.assertAlmostEqual(paper.measure_pitch(page, paper.inches(1.02)), 300, delta=0.3)

    def test_quitting_during_a_save_leaves_nothing_behind(self):
        out = self.folder / "out"
        out.mkdir()
        app = self.launch(DUNGEON)
        dialog = self.open_dialog(app, "win.save-picture", "Export")
        app.choose("Content", "Blank Paper", within=dialog)
        app.choose("Format", "SVG", within=dialog)
        app.choose("Cell Labels", "Axial", within=dialog)
        app.choose("Extent", "Columns and Rows", within=dialog)
        app.click("Fit to One Page", within=dialog)
        app.fill("Columns", "300", within=dialog)
        app.fill("Rows", "300", within=dialog)
        app.wait_label("300 × 300 cells", within=dialog)
        app.click("Save…", role="button")
        app.save_as(out / "grid.svg")
        app.wait(lambda: list(out.iterdir()), "the write to begin")
        app.action("app.quit")
        app.wait_exit()
        self.assertEqual(list(out.iterdir()), [])

    def test_saves_a_picture_and_remembers_how(self):
        app = self.launch(DUNGEON)
        dialog = self.open_dialog(app, "win.save-picture", "Export")
        app.click("Fit to One Page", within=dialog)
        app.fill("Pixels per Inch", "70", within=dialog)
        app.fill("Margin", "0", within=dialog)
        app.click("Legend", within=dialog)
        app.wait_label("1400 × 910 pixels", within=dialog)
        app.click("Save…", role="button")
        app.save_as(self.folder / "map")
        app.wait_label("Saved “map.png”")
        with Image.open(self.folder / "map.png") as picture:
            self.assertEqual(picture.size, (20 * 70, 13 * 70))

        # The name's ending wins over the format that is chosen.
        dialog = self.open_dialog(app, "win.save-picture", "Export")
        app.wait_label("1400 × 910 pixels", within=dialog)
        app.click("Save…", role="button")
        app.save_as(self.folder / "map.pdf")
        app.wait_label("Saved “map.pdf”")
        self.assertIn("Sheet A1", paper.read_text(self.folder / "map.pdf"))

    def test_bad_values_and_limits_stop_it(self):
        app = self.launch(DUNGEON)
        dialog = self.open_dialog(app, "win.print", "Print Preview")
        button = app.find("Print…", "button")
        app.click("Fit to One Page", within=dialog)
        for text, cause in (("5 leagues", "Needs a unit"), ("1 m", "limit of 1,000")):
            app.fill("Cell Size", text, within=dialog)
            app.wait_label(cause, within=dialog)
            app.wait(lambda: not button.has("sensitive"))
        app.fill("Cell Size", "1 cm", within=dialog)
        app.wait_label("1 page · 20 × 13 cells of 10 mm", within=dialog)
        self.assertTrue(button.has("sensitive"))
        app.key("Escape")
        app.wait_gone("Print Preview")
        app.quit()

    def test_cancelling_leaves_the_old_file(self):
        app = self.launch(DUNGEON)
        folder = self.folder / "pictures"
        folder.mkdir()
        (folder / "map.png").write_text("old")
        dialog = self.open_dialog(app, "win.save-picture", "Export")
        app.click("Fit to One Page", within=dialog)
        app.fill("Pixels per Inch", "800", within=dialog)
        app.click("Save…", role="button")
        app.save_as(folder / "map.png")
        app.find("Progress", within=dialog)
        app.key("Escape")
        app.wait(lambda: len(app.windows()) == 1, "the dialog to close")
        app.wait(lambda: len(list(folder.iterdir())) == 1, "the partial file to go")
        self.assertEqual((folder / "map.png").read_bytes(), b"old")

    def test_the_pattern_is_a_template_at_true_size(self):
        app = self.launch(settings={"page": "'coordinates'", "coordinates-inputs": str(
            {"grid": "square", "list": "outlines", "columns": "13", "rows": "17", "side": "15"})})
        app.action("win.print")
        dialog = app.dialog("Print Preview")
        app.wait_label("True size\nWith a margin of 6 mm it takes 1 page.", within=dialog)
        app.choose("Content", "Blank Paper", within=dialog)
        app.choose("Grid", "Rectangles", within=dialog)
        app.wait_label("cells of 20 mm", within=dialog)
        app.key("Escape")
        app.wait_gone("Print Preview")

        app.action("win.save-picture")
        dialog = app.dialog("Export")
        app.choose("Format", "PDF", within=dialog)
        app.fill("Margin", "6 mm", within=dialog)
        app.wait_label("1 page · True size", within=dialog)
        app.click("Save…")
        app.save_as(self.folder / "template.pdf")
        app.wait((self.folder / "template.pdf").exists, "the template")
        pitch = paper.measure_pitch(paper.rasterise(self.folder / "template.pdf", 1), paper.inches(1.12))
        self.assertAlmostEqual(pitch / paper.DPI * 25.4 / 15, 1, delta=0.001)


if __name__ == "__main__":
    unittest.main()
