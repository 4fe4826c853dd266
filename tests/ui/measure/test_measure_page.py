"""The Measure page, with real clicks and keys."""

import unittest

import harness

CARDS = ("Distance", "Map Distance", "Movement Needed", "Range Band")


class MeasureTest(harness.WindowTest):
    def wait_figure(self, app, card, figure):
        app.wait_equal(lambda: app.labels(app.find(card, "panel"))[1], figure)

    def wait_text(self, app, name, text):
        app.wait_equal(lambda: app.text(name), text)

    def pointed_cell(self, app, at):
        """Hovers, and reads the cell from the status line."""
        app.hover("Export…")
        app.wait(lambda: not any("from the start" in text for text in app.labels()), "no status")
        app.hover("Map", at)
        return app.wait_label("from the start").split(" · ")[0].replace("−", "-")


class Measuring(MeasureTest):
    def test_opens_answered_and_follows_typing(self):
        app = self.launch()
        for card, figure in zip(CARDS, ("4 hexes", "20 ft", "4 MP", "Short")):
            self.wait_figure(app, card, figure)
        app.key("ctrl+c")
        app.wait_equal(app.clipboard, "0,0 to 4,−2: 4 hexes · 20 ft · 4 MP · 1 turn · Short")

        app.choose("Ground", "Light rough × 1½")
        app.wait_label("4 Light rough hexes × 1½", within="Movement Needed")
        app.fill("Cell Size", "0.1 mi")
        self.wait_figure(app, "Map Distance", "0.4 mi")

        app.choose("Coordinates", "Cube")
        self.wait_text(app, "Target", "4,-2,-2")
        app.fill("Target", "1,1,1")
        app.wait_label("Cube coordinates must sum to zero")
        for card in CARDS:
            self.wait_figure(app, card, "—")
        app.wait_equal(lambda: sum("sum to zero" in text for text in app.labels()), 1)
        app.fill("Target", "7,-9,2")
        self.wait_figure(app, "Range Band", "Medium")

        app.click("Details")
        app.wait_label("In all")
        app.click("Distance")
        app.wait_label("7 − 9 + 2 = 0")
        app.click("Range Band")
        app.wait_label("◂ Target")

    def test_clicks_drags_and_zoom(self):
        app = self.launch()
        start, target, third = (0.2, 0.7), (0.8, 0.3), (0.4, 0.25)
        cells = {at: self.pointed_cell(app, at) for at in (start, target, third)}
        self.assertEqual(len(set(cells.values())), 3)

        app.click("Map", at=start)
        self.wait_text(app, "Start", cells[start])
        app.wait_label("set the target")
        app.click("Map", at=target)
        self.wait_text(app, "Target", cells[target])
        app.click("Map", at=third, hold="shift")
        self.wait_text(app, "Via A", cells[third])
        app.fill("Via A", "nowhere")
        app.click("Remove Waypoint A")
        app.wait_gone("Via A")
        app.wait_label("max(", within="Distance")

        app.drag("Map", target, third)
        self.wait_text(app, "Target", cells[third])
        app.key("ctrl+z")
        self.wait_text(app, "Target", cells[target])

        app.scroll("Map", -4, at=target)
        app.wait(lambda: self.pointed_cell(app, start) != cells[start], "the zoom")
        self.assertEqual(self.pointed_cell(app, target), cells[target])

    def test_keyboard_at_the_limit(self):
        app = self.launch()
        app.choose("Grid", "Triangles")
        app.fill("Start", "999999990,0")
        app.key("ctrl+m", "Right", "Return", "ctrl+Right", *["Right"] * 12, "Return")
        self.wait_text(app, "Start", "999999991,0")
        self.wait_text(app, "Target", "1000000000,0")
        self.wait_figure(app, "Distance", "9 triangles")
        app.click("Map", at=(0.2, 0.5))
        app.wait(lambda: app.text("Start") != "999999991,0", "the click")
        self.assertEqual(self.pointed_cell(app, (0.2, 0.5)), app.text("Start"))
        self.assertRegex(app.text("Start"), r"^9999999\d\d,-?\d$")

    def test_inputs_and_size_come_back(self):
        app = self.launch(size=(1100, 700))
        app.choose("Grid", "Squares")
        app.fill("Target", "9,2")
        app.quit()
        app = self.launch()
        self.wait_figure(app, "Distance", "9 squares")
        self.assertEqual(app.window.box[2:], (1100, 700))

    def test_the_sidebar_folds(self):
        app = self.launch()
        app.resize(720, 600)
        app.wait_gone("Cell Size")
        app.find("Inputs")
        app.key("F9")
        app.find("Cell Size")
        app.key("F9")
        app.wait_gone("Cell Size")
        app.click("Paint")
        app.find("Brush")

    def test_a_phone_with_large_text(self):
        app = self.launch(size=(360, 600), text_scale=1.5)
        app.action("win.open-example", "'dungeon'")
        for name in "Sight", "Map", "Show", "Details", "Main Menu":
            app.wait(lambda: (box := app.find(name).box) and box[0] + box[2] <= 360
                     and box[1] + box[3] <= 600, f"{name} to fit")
        app.click("Details")
        app.wait_gone("Map", "image")
        app.click("Close Details")
        app.find("Map", "image")
        app.click("Coordinates", role="page tab")
        app.find("Plot")
        self.assertEqual(app.window.box[2:], (360, 600))

    def test_reference(self):
        app = self.launch()
        app.key("shift+F1")
        labels = app.labels(app.dialog("Reference"))
        for computed in ("40 MP", "127 hexes", "5.243 squares", "120°"):
            self.assertIn(computed, labels)


class Rules(MeasureTest):
    def test_correcting_the_stagger_keeps_the_labels(self):
        app = self.launch()
        app.choose("Grid", "Flat Hexes")
        app.choose("Coordinates", "Labels")
        app.fill("Start", "0101")
        app.fill("Target", "0202")
        self.wait_figure(app, "Distance", "1 hex")
        app.click("More Rules")
        app.dialog("Rules")
        app.wait_label("Is 0201 lower than 0101?")
        app.click("Yes, lower")
        app.click("Range Band", within="Rules")
        app.key("Escape")
        app.wait_gone("Range Band")
        self.wait_figure(app, "Distance", "2 hexes")
        self.assertEqual((app.text("Start"), app.text("Target")), ("0101", "0202"))

    def test_rules_and_bands(self):
        app = self.launch()
        app.fill("Ground Cost", "3")
        app.fill("Points per Turn", "4")
        app.wait_label("3 turns", within="Movement Needed")
        app.key("ctrl+comma")
        app.dialog("Rules")
        app.choose("Leftover Points", "Are Lost")
        app.fill("Word for a Turn", "watch")
        app.choose("Second Unit", "m")
        app.key("Escape")
        app.wait_label("4 watches", within="Movement Needed")
        app.wait_label("6.096 m", within="Map Distance")

        app.click("Range Bands")
        bands = app.dialog("Range Bands")
        app.fill("Name", "<b>&", within=bands)
        app.fill("Limit", "12", within=bands)
        app.wait_label("must reach farther", within=bands)
        app.fill("Limit", "5", within=bands)
        app.click("Add Band")
        app.wait_label("5 · 12 · 18 · 24 · 30 hexes")
        app.fill("Minimum Range", "4", within=bands)
        app.key("Escape")
        self.wait_figure(app, "Range Band", "<b>&")
        app.wait_label("Too close", within="Range Band")

        app.key("ctrl+z", "ctrl+z")
        app.click("Range Bands")
        app.click("Remove Band", within=app.dialog("Range Bands"))
        self.wait_figure(app, "Range Band", "Medium")

    def test_own_presets(self):
        app = self.launch()
        self.assertNotIn("Changed", app.labels())
        app.fill("Points per Turn", "9")
        app.wait_label("Changed")
        app.action("win.manage-presets")
        app.click("Save the Current Values…")
        app.dialog("Save Preset")
        app.type("Ours & <theirs>")
        app.key("Return")
        app.click("Rename Preset", within=app.dialog("Presets"))
        app.dialog("Rename Preset")
        app.type("Club")
        app.key("Return")
        app.wait_label("Club", within=app.dialog("Presets"))
        app.key("Escape")

        app.choose("Preset", "Skirmish")
        self.wait_text(app, "Points per Turn", "6")
        app.choose("Preset", "Club")
        self.wait_text(app, "Points per Turn", "9")
        self.assertNotIn("Changed", app.labels())

        app.action("win.manage-presets")
        app.click("Delete Preset")
        app.click("Delete", within=app.dialog("Delete the Preset?"))
        app.wait_gone("Club")


class Painting(MeasureTest):
    def corridor(self):
        """Squares, with the cursor on the start and the target four to its right."""
        app = self.launch()
        app.choose("Grid", "Squares")
        app.choose("Diagonals", "Not Allowed")
        app.fill("Target", "4,0")
        app.fill("Start", "0,0")
        return app

    def test_by_keyboard_alone(self):
        app = self.corridor()
        app.key("ctrl+2", "ctrl+m", "Home", "Right", "Return")
        app.wait_label("3 Clear and 1 Difficult square", within="Movement Needed")
        app.wait_equal(lambda: app.find("Map").description,
                       "1,0 · Difficult · 1 square from the start")

        app.key("ctrl+3", "Home", "Return")
        self.wait_figure(app, "Movement Needed", "6 MP")
        self.wait_figure(app, "Sight", "Blocked")
        app.key("r", "Return", "r", "Return", "r", "Return")
        self.wait_figure(app, "Movement Needed", "No route")
        self.wait_figure(app, "Distance", "4 squares")
        app.key("Delete")
        self.wait_figure(app, "Movement Needed", "6 MP")

        app.key("Return", "ctrl+1")
        app.choose("Grid", "Triangles")
        app.wait_label("no place on this grid")
        app.key("ctrl+z")
        self.wait_figure(app, "Distance", "4 squares")
        app.kill()

    def test_palette_and_names(self):
        app = self.corridor()
        app.click("Paint")
        app.click("Road")
        app.key("ctrl+m", "Home", "Right", "Return")
        self.wait_figure(app, "Movement Needed", "3½ MP")
        app.click("Edit Terrains")
        app.fill("Cost", "1/3", within=app.dialog("Terrains"))
        mark = app.find("Mark", within=app.dialog("Terrains"))
        self.assertEqual(mark.description, "Paving")
        app.click(mark)
        app.wait(lambda: app.find("By Name", "button").has("focused"), "the list of marks")
        app.key("Tab", "Tab", "Return")
        app.wait_equal(lambda: mark.description, "Tree")
        app.wait_gone("By Name", "button")
        app.key("Escape")
        self.wait_figure(app, "Movement Needed", "3⅓ MP")

        app.key("ctrl+m", "Down", "F2")
        app.wait(lambda: app.entry("Name the Cell").has("focused"), "the name to take the keyboard")
        app.type("Inn")
        app.key("Return")
        app.wait_gone("Name the Cell")
        app.key("ctrl+1")
        app.wait_label("Column, row")
        app.fill("Target", "")
        app.type("i")
        self.wait_text(app, "Target", "inn")
        self.wait_figure(app, "Distance", "2 squares")
        app.key("BackSpace")
        self.wait_text(app, "Target", "i")
        app.key("Down")
        self.wait_text(app, "Target", "Inn")
        app.kill()

    def test_the_palette_follows_a_map_that_changes_under_it(self):
        app = self.launch()
        app.click("Paint")
        app.click("Edit Terrains")
        dialog = app.dialog("Terrains")
        app.wait_equal(lambda: app.text("Name", within=dialog), "Road")
        app.action("win.open-example", "'dungeon'")
        app.wait(lambda: (entry := app.look("Name", "text", dialog)) and entry.text == "Clear",
                 "the dungeon's terrains")

    def test_the_keyboard_leaves_what_is_hidden(self):
        app = self.launch()
        app.fill("Points per Turn", "3")
        app.key("ctrl+2")
        app.wait(lambda: app.find("Brush").has("focused"), "the first control of the new panel")
        app.key("alt+2")
        app.find("Plot")
        app.key("ctrl+m")
        app.wait(lambda: app.find("Map").has("focused"), "the map to take the keyboard")

    def test_overlays_count_their_cells(self):
        app = self.launch()
        app.choose("Show", "Reach")
        app.fill("Turns", "1")
        app.wait_label("127 hexes")
        app.choose("Show", "Area")
        app.fill("Size", "20")
        app.click("Map")
        app.wait_label("61 hexes")
        app.choose("Shape", "Ring")
        app.wait_label("24 hexes")


if __name__ == "__main__":
    unittest.main()
