"""The Coordinates page and the export flow, in the real window."""

import csv
import itertools
import json
import os
import unittest

import ezdxf

import cli
import harness

TABLE = "Table of Points"
TABLE_STOPS = "The table stops at 1,000,000 rows. An export has them all."


def backwards(widget):
    yield widget
    for child in reversed(widget.children()):
        yield from backwards(child)


def find_toast(app, part):
    """A toast comes last in the tree, and may be gone by the end of a walk from the start."""
    names = (each.name for each in itertools.islice(backwards(app.window), 12))
    return next((name for name in names if part in name), None)


def wait_toast(app, part):
    return app.wait(lambda: find_toast(app, part), f"a toast with {part!r}")


class ExportTest(harness.WindowTest):
    def setUp(self):
        super().setUp()
        self.out = self.folder / "out"
        self.out.mkdir()

    def coordinates(self, **options):
        app = self.launch(**options)
        app.click("Coordinates", role="page tab")
        app.find("Plot")
        return app

    def open_export(self, app, **choices):
        app.key("ctrl+e")
        dialog = app.dialog("Export")
        for name, choice in choices.items():
            app.choose(name, choice, within=dialog)
        return dialog

    def export(self, app, name, written=None, **choices):
        self.open_export(app, **choices)
        if choices:
            app.click("Save…")
        else:
            app.key("Return")
        app.save_as(self.out / name)
        self.toast = wait_toast(app, f"“{written or name}”")
        return self.out / (written or name)

    def export_rows(self, app, name, **choices):
        return list(csv.DictReader(self.export(app, name, **choices).read_text().splitlines()))


def rows_of(app):
    return [row.name for row in app.find(TABLE).children()[-1].children()]


class Page(ExportTest):
    def test_inputs_reach_table_and_file_and_come_back(self):
        app = self.coordinates()
        app.click("Unit and Decimals")
        app.click("Origin and Angle")
        app.choose("Anchor", "Tip")
        app.choose("Grid", "Rectangles")
        app.wait_gone("Side")
        for name, text in (("Columns", "2"), ("Rows", "2"), ("Width", "1,5"), ("Origin", "-1, 2"),
                           ("Decimals", "1")):
            app.fill(name, text)
        rows = ["0; 0; −1.0; 2.0", "1; 0; 0.5; 2.0", "0; 1; −1.0; 12.0", "1; 1; 0.5; 12.0"]
        app.wait_equal(lambda: rows_of(app), rows)
        self.assertEqual(self.export(app, "a.csv").read_text(),
                         "column,row,x,y\n0,0,-1.0,2.0\n1,0,0.5,2.0\n0,1,-1.0,12.0\n1,1,0.5,12.0\n")
        app.quit()
        again = self.coordinates()
        again.wait_equal(lambda: rows_of(again), rows)

    def test_sizes_follow_each_other(self):
        app = self.coordinates()
        app.fill("Across Flats", "1")
        app.wait_equal(lambda: (app.text("Side"), app.text("Across Corners")), ("0.5774", "1.1547"))
        app.quit()
        self.assertEqual(self.coordinates().text("Side"), "0.5774")

    def test_bad_inputs_are_named_and_not_exported(self):
        app = self.coordinates()
        app.fill("Side", "0")
        app.wait_label("Must be above 0")
        self.assertEqual(app.text("Across Flats"), "17.3205")
        app.fill("Across Corners", "4")
        app.wait_equal(lambda: app.text("Side"), "2")
        app.fill("Rows", "8333334")
        problem = app.wait_label("That is 100000008 points, past the limit of 100,000,000")
        app.wait_label(problem, within=self.open_export(app))
        app.key("Escape")
        app.fill("Rows", "0")
        problem = "Rows: " + app.wait_label("Must be")
        for shortcut in "ctrl+e", "ctrl+s":
            app.key(shortcut)
        wait_toast(app, problem)
        self.assertEqual(len(app.windows()), 1)

    def test_points_are_marked_and_the_table_says_where_it_stops(self):
        app = self.coordinates()
        app.choose("Grid", "Squares")
        app.fill("Columns", "3")
        app.fill("Rows", "3")
        app.click("Unit and Decimals")
        app.fill("Decimals", "0")
        app.wait_label("20 × 20 mm")
        plot = app.find("Plot")
        app.click(plot)
        app.wait(lambda: app.find("1; 1; 10; 10").has("selected"), "the middle point's row")
        app.click("2; 0; 20; 0")
        app.wait_equal(lambda: plot.description, "The point at x 20, y 0 is marked")
        app.key("Tab")
        app.wait(lambda: not any(each.has("focused") for each in app.find(TABLE).walk()),
                 "the keyboard to leave the table")
        app.key("shift+Tab", "Down")
        app.wait_equal(lambda: plot.description, "The point at x 0, y 10 is marked")

        app.fill("Rows", "10000")
        self.assertIsNone(app.look(TABLE_STOPS))
        app.fill("Columns", "10000")
        app.find(TABLE_STOPS)
        app.click("7; 0; 70; 0")
        app.key("End")
        app.wait_equal(lambda: plot.description, "The point at x 99990, y 990 is marked")
        app.key("Up")
        app.wait_equal(lambda: plot.description, "The point at x 99980, y 990 is marked")
        self.assertEqual(rows_of(app)[-1], "9999; 99; 99990; 990")

        app.click(plot)
        app.wait(lambda: float(plot.description.split()[-3]) > 990, "a mark past the table's end")
        self.assertFalse(app.find("9998; 99; 99980; 990").has("selected"))

    def test_the_dialog_gives_the_size_of_what_it_will_write(self):
        app = self.coordinates()
        app.action("win.export")
        dialog = app.dialog("Export")
        app.wait_label("72 vertices · 95.26 × 80 mm", within=dialog)
        app.choose("Points", "Outlines", within=dialog)
        app.wait_label("25 outlines · 95.26 × 80 mm", within=dialog)

    def test_a_click_marks_the_corner_under_it(self):
        app = self.coordinates(settings={"coordinates-inputs": str(
            {"grid": "square", "list": "outlines", "columns": "2", "rows": "2", "decimals": "0"})})
        plot = app.find("Plot")
        app.click(plot)
        app.wait_equal(lambda: plot.description, "The point at x 10, y 10 is marked")


class Patterns(ExportTest):
    def test_a_grille_is_made_saved_reopened_and_exported(self):
        app = self.coordinates()
        app.choose("Points", "Outlines")
        wait_toast(app, "Now 25 outlines · 95.26 × 80 mm, from 72 vertices · 95.26 × 80 mm")
        app.choose("Shape", "Circle")
        for name, text in (("Margin", "3"), ("Across Flats", "8"), ("Gap", "2"), ("Diameter", "9")):
            app.fill(name, text)
        app.wait_label("The shape holds nothing")
        app.action("win.undo")
        for figure in "97 outlines", "120 × 120 mm", "47.5 %", "3065 mm":
            app.wait_label(figure)
        app.key("ctrl+s")
        app.save_as(self.out / "grille.gridstep")
        wait_toast(app, "Saved")
        self.assertEqual(json.loads((self.out / "grille.gridstep").read_text())["version"], 3)
        app.quit()

        app = self.launch(self.out / "grille.gridstep", home=self.folder / "other")
        app.wait_label("97 outlines")
        self.assertEqual(self.export(app, "grille.dxf", Format="DXF").read_text(), cli.run(
            "points", "--list", "outlines", "--shape", "circle", "--extent", "120", "--margin", "3",
            "--across-flats", "8", "--gap", "2", "--format", "dxf").stdout)

    def test_presets_units_and_copying(self):
        app = self.coordinates()
        app.choose("Preset", "Perforated Sheet")
        app.wait_label("81 holes")
        app.click(rows_of(app)[0])
        app.key("shift+Down", "ctrl+c")
        wait_toast(app, "Copied 2 rows")
        self.assertEqual(app.clipboard(), "1\t6.000\t9.215\n2\t14.000\t9.215\n")

        app.fill("Side", "1 in")
        app.click("Unit and Decimals")
        app.choose("Unit", "cm")
        app.wait_equal(lambda: (app.text("Side"), app.text("Hole")), ("2.54", "5"))
        app.wait_label("The hole is too large")
        app.click("Save as Preset")
        dialog = app.dialog("Save as Preset")
        app.fill("Name", "Mine", within=dialog)
        app.click("OK", within=dialog)
        app.find("Delete Preset")
        app.choose("Preset", "Game Board")
        app.wait_label("61 outlines")
        app.choose("Preset", "Mine")
        app.wait_equal(lambda: app.text("Side"), "2.54")
        app.fill("Side", "7")
        app.click("Save as Preset")
        dialog = app.dialog("Save as Preset")
        app.fill("Name", "Mine", within=dialog)
        app.click("OK", within=dialog)
        app.click("Replace", within=app.dialog("Replace File?"))
        app.click("Delete Preset")
        app.find("Save as Preset")

    def test_a_part_keeps_its_size_and_precision(self):
        app = self.coordinates()
        app.choose("Preset", "Game Board")
        app.choose("Grid", "Squares")
        wait_toast(app, "it is now a circle")
        app.wait_label("180 × 180 mm")
        app.action("win.export")
        dialog = app.dialog("Export")
        for unit, decimals in ("in", "5"), ("m", "6"):
            app.choose("Unit", unit, within=dialog)
            app.wait_equal(lambda: app.text("Decimals", within=dialog), decimals)
        app.choose("Format", "DXF", within=dialog)
        app.choose("Y Axis", "Screen", within=dialog)
        app.wait_label("mirrored", within=dialog)


class Flow(ExportTest):
    def test_endings(self):
        app = self.coordinates()
        self.assertTrue(self.export(app, "a", "a.csv").read_text().startswith("column,row"))
        self.open_export(app, Format="TSV")
        app.click("Save…")
        (self.out / "b.xls.tsv").write_text("old")
        app.save_as(self.out / "b.xls")
        app.dialog("Replace File?")
        self.assertEqual((self.out / "b.xls.tsv").read_text(), "old")
        app.click("Replace")
        wait_toast(app, "as TSV to “b.xls.tsv”")
        self.assertIn("<svg", self.export(app, "c.svg").read_text())
        self.assertIn("as SVG, to match the ending", self.toast)
        self.assertEqual(sorted(os.listdir(self.out)), ["a.csv", "b.xls.tsv", "c.svg"])

    def test_clipboard_with_other_choices(self):
        app = self.coordinates()
        self.open_export(app, Points="Centres", Unit="cm")
        app.click("Decimal Comma")
        app.click("Copy to Clipboard")
        wait_toast(app, "Copied 25 centres as CSV")
        self.assertEqual(app.clipboard(), cli.run("points", "--list", "centres", "--side", "1cm",
                                                  "--columns", "5", "--rows", "5",
                                                  "--decimal-comma").stdout)
        app.quit()

    def start_long_export(self):
        (self.out / "a.csv").write_text("old")
        app = self.coordinates()
        app.fill("Columns", "10000")
        app.fill("Rows", "10000")
        self.open_export(app)
        self.assertFalse(app.find("Copy to Clipboard").has("sensitive"))
        app.key("Return")
        app.save_as(self.out / "a.csv")
        return app, app.dialog("Exporting")

    def assert_old_file_is_alone(self):
        self.assertEqual(os.listdir(self.out), ["a.csv"])
        self.assertEqual((self.out / "a.csv").read_text(), "old")

    def test_cancel_keeps_the_old_file(self):
        app, dialog = self.start_long_export()
        app.click("Cancel", within=dialog)
        wait_toast(app, "cancelled")
        self.assert_old_file_is_alone()

    def test_quitting_keeps_the_old_file(self):
        app, _ = self.start_long_export()
        app.action("app.quit")
        app.wait_exit()
        self.assert_old_file_is_alone()

    def test_failed_write_says_why(self):
        (self.out / "a.csv").symlink_to(self.out / "gone/a.csv")
        app = self.coordinates()
        self.open_export(app)
        app.key("Return")
        app.save_as(self.out / "a")
        app.click("Replace")
        app.wait_label("No such file", within=app.dialog("Could Not Export"))


class Map(ExportTest):
    def test_parts(self):
        app = self.launch()
        cells = {(row["q"], row["r"]): row for row in self.export_rows(app, "view.csv")}
        self.assertEqual([cells["4", "-2"][key] for key in ("x", "y", "distance", "band", "cost")],
                         ["15.000000", "-8.660254", "4", "Short", "1"])
        route = self.export_rows(app, "route.csv", Cells="Route")
        self.assertEqual([row["distance"] for row in route], list("01234"))
        app.choose("Show", "Area")
        app.choose("Origin", "Start")
        area = json.loads(self.export(app, "area.geojson", Cells="Area").read_text())
        self.assertEqual(area["y_axis"], "up")
        self.assertEqual(area["features"][0]["geometry"]["type"], "Polygon")
        app.choose("Show", "Reach")
        drawing = ezdxf.readfile(self.export(app, "reach.dxf", Format="DXF", Cells="Reach"))
        self.assertEqual(drawing.audit().errors, [])
        borders = [len(line) for line in drawing.modelspace() if line.is_closed]
        self.assertEqual(borders, [6 * (2 * 12 + 1)])

    def test_german_locale_changes_no_byte(self):
        files = []
        for german in (False, True):
            app = self.launch(german=german, home=self.folder / str(german))
            app.fill("Ground Cost", "1.5")
            files.append([self.export(app, f"{german}.{ending}", Cells="Route").read_bytes()
                          for ending in ("csv", "json", "svg")])
            app.kill()
        self.assertIn(b",1.5,", files[0][0])
        self.assertEqual(files[0], files[1])


if __name__ == "__main__":
    unittest.main()
