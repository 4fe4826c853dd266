"""Nothing that is typed or chosen is lost or changed in silence."""

import json
import shutil
import unittest
from pathlib import Path

import harness
OWN_PALETTE = Path(__file__).with_name("own-palette.gridstep")


class FormTest(harness.WindowTest):
    def open(self, **members):
        self.path = self.folder / "map.gridstep"
        if members:
            self.path.write_text(json.dumps({"format": "gridstep", "version": 1} | members))
        else:
            shutil.copy(OWN_PALETTE, self.path)
        return self.launch(self.path)

    def save(self, app):
        before = self.path.stat().st_mtime_ns
        app.action("win.save")
        app.wait(lambda: self.path.stat().st_mtime_ns != before, "the map to be saved")
        return json.loads(self.path.read_text())

    def expect_toast(self, app, action, start):
        def count():
            return sum(text.startswith(start) for text in app.labels())
        before = count()
        app.action(action)
        app.wait(lambda: count() > before, f"a toast that starts {start!r}")

    def entries(self, dialog, name):
        return [each for each in dialog.walk() if each.name == name and each.role == "text"]


class Forms(FormTest):
    def test_refused_text_leaves_no_fragment(self):
        app = self.open()
        app.fill("Points per Turn", "20000")
        app.wait_label("—", within="Distance")
        self.expect_toast(app, "win.save", "Points per Turn: ")
        self.assertEqual(self.path.read_text(), OWN_PALETTE.read_text())

        # Hiding the row gives its text up.
        app.action("win.tool", "'paint'")
        app.click("Edit Terrains")
        dialog = app.dialog("Terrains")
        app.fill(self.entries(dialog, "Cost")[2], "25000")
        app.fill(self.entries(dialog, "Name")[2], "Magma")
        app.fill(self.entries(dialog, "Cost")[1], "1/0")
        app.key("Escape")
        app.wait_label("left as it was. Forest: Cost: ")

        app.action("win.edit-rules")
        app.dialog("Rules")
        app.fill("Word for a Turn", "day")
        app.fill("Columns", "5000000")
        app.key("Escape")
        app.wait_label("left as it was. Columns: ")

        saved = self.save(app)
        self.assertEqual([saved["options"][key] for key in ("movement", "bounds", "turn-name")],
                         ["6", "9x9@0,0", "day"])
        self.assertEqual([(each["name"], each["cost"]) for each in saved["terrains"]],
                         [("Clear", "1"), ("Forest", "4"), ("Magma", "9")])

    def test_export_names_a_refused_row_of_any_page(self):
        app = self.launch()
        app.action("win.overlay", "'area'")
        app.fill("Size", "4 x")
        self.expect_toast(app, "win.export", "Size: ")

        app.action("win.page", "'coordinates'")
        app.fill("Columns", "500000000")
        app.wait_label("Must be a whole number from 1 to")
        self.expect_toast(app, "win.export", "Columns: ")
        app.quit()
        app = self.launch()
        app.action("win.page", "'coordinates'")
        app.wait_equal(lambda: app.text("Columns"), "12")

    def test_an_import_waits_for_a_refused_cost(self):
        path = self.folder / "wood.txt"
        path.write_text("0101 sand\n0102 forest\n")
        app = self.launch(path)
        app.dialog("Import Map")
        app.fill("Cost", "25000", within="forest")
        app.click("Import", role="button")
        app.wait_label("forest: Cost: ")

    def test_closing_the_bands_keeps_names_and_asks_about_limits(self):
        app = self.open()
        app.action("win.edit-bands")
        dialog = app.dialog("Range Bands")
        for entry, text in zip(self.entries(dialog, "Limit"), ("20", "40", "60")):
            app.fill(entry, text)
        for entry, text in zip(self.entries(dialog, "Name"), "ABCD"):
            app.fill(entry, text)
        app.key("Escape")
        app.click("Discard Limits")
        app.wait(lambda: len(app.windows()) == 1, "the dialog to close")
        self.assertEqual([(band["name"], band["limit"]) for band in self.save(app)["bands"]],
                         list(zip("ABCD", (6, 12, 18, 24))))

    def test_quitting_while_a_preset_is_being_named(self):
        app = self.open()
        app.action("win.manage-presets")
        app.dialog("Presets")
        app.click("Save the Current Values…")
        app.dialog("Save Preset")
        app.action("app.quit")
        app.wait_exit()

    def test_a_preset_keeps_own_terrains_and_can_be_undone(self):
        app = self.open()
        app.fill("Points per Turn", "11")
        app.choose("Preset", "Hexcrawl")
        self.assertIn("This map keeps its own Forest",
                      app.wait_label("Hexcrawl sets its own Points per Turn"))
        terrains = {each["name"]: (each["colour"], each["cost"])
                    for each in self.save(app)["terrains"]}
        self.assertEqual(terrains["Forest"], ("#ff0000", "4"))
        self.assertEqual(terrains["My Lava"], ("#ff8800", "9"))
        self.assertIn("Hills", terrains)

        app.choose("Preset", "Traveller")
        app.click("Undo", role="button")
        app.wait_label("Hexcrawl", within="Preset")

    def test_an_offer_to_undo_goes_with_the_next_edit(self):
        app = self.open(options={"size": "2 m"})
        app.choose("Preset", "D&D 5e")
        news = app.wait_label("sets its own Cell Size")
        app.wait_equal(lambda: app.text("Speed"), "30 ft")
        app.fill("Cell Size", "10")
        app.wait_equal(lambda: app.text("Speed"), "60 ft")
        app.wait(lambda: news not in app.labels(), "the toast to go")

    def test_a_refused_switch_goes_back(self):
        # Turned over, this one cell would lie a step past the limit.
        app = self.open(options={"grid": "hex-flat", "coords": "offset",
                                 "bounds": "1x1@1,-1000000000"})
        app.action("win.edit-rules")
        switch = app.find("Rows Count Upward", role="check box", within=app.dialog("Rules"))
        app.click(switch)
        app.wait_label("past the limit")
        app.wait(lambda: not switch.has("checked"), "the switch to go back")


class LongLists(FormTest):
    def test_waypoints(self):
        app = self.open(options={"grid": "square"}, waypoints=[f"{i},1" for i in range(1000)])
        app.find("1–8 of 1000")
        app.click("Next Page")
        app.wait_equal(lambda: app.text("Via I"), "8,1")
        app.fill("Via I", "8,2")
        app.click("Remove Waypoint J")
        app.find("9–16 of 999")
        self.assertEqual(self.save(app)["waypoints"][7:10], ["7,1", "8,2", "10,1"])

    def test_bands(self):
        app = self.open(bands=[{"limit": 10 * i, "name": f"B{i}"} for i in range(1, 18)])
        app.action("win.edit-bands")
        dialog = app.dialog("Range Bands")
        app.fill(self.entries(dialog, "Limit")[7], "95")
        app.wait_label("B8: ", within=dialog)
        self.assertFalse(next(app.find("Next Page").ancestors()).has("sensitive"))
        app.fill(self.entries(dialog, "Limit")[7], "85")

        app.click("Previous Page")
        app.find("17–17 of 17")
        app.click("Remove Band")
        app.find("9–16 of 16")
        app.fill(self.entries(dialog, "Name")[0], "Ninth")
        app.click("Add Band")
        app.find("17–17 of 17")
        app.key("Escape")
        app.wait_gone("Add Band")
        bands = self.save(app)["bands"]
        self.assertEqual([band["limit"] for band in bands],
                         [*range(10, 80, 10), 85, *range(90, 180, 10)])
        self.assertEqual([band["name"] for band in bands[7:10]], ["B8", "Ninth", "B10"])

    def test_terrains_and_a_fill_of_the_largest_map(self):
        names = [f"T{i}" for i in range(1, 30)] + ["Long " * 20000 + "end"]
        app = self.open(options={"bounds": "4096x4096"},
                        terrains=[{"name": name, "colour": "#88aa66", "cost": "1"} for name in names])
        app.action("win.tool", "'paint'")
        app.click("Edit Terrains")
        dialog = app.dialog("Terrains")
        app.click("Previous Page", within=dialog)
        app.find("25–30 of 30", within=dialog)
        app.fill(self.entries(dialog, "Cost")[5], "7")
        app.key("Escape")
        app.wait(lambda: len(app.windows()) == 1, "the dialog to close")

        app.click("Next Page")
        app.click("T26", role="list item")
        app.click("Fill")
        app.click("Map", role="image")
        app.key("ctrl+1")
        app.find("T26", within="Legend")
        saved = self.save(app)
        self.assertEqual([(each["name"], each["cost"]) for each in saved["terrains"]],
                         list(zip(names, "1" * 29 + "7")))
        self.assertEqual(saved["cells"][-1], "0,4095: 26*4096")


if __name__ == "__main__":
    unittest.main()
