"""The map keeps its place, its size and its cells, whatever is said around it."""

import unittest

import harness

# In pixels, and clear of the dungeon's doors and pieces in either window.
WIDE, NARROW = ((200, 140), (770, 440)), ((62, 128), (288, 218))


class StillMap(harness.WindowTest):
    def measure(self, app):
        """The two cells under self.points, from a measurement between them."""
        app.action("win.tool", "'measure'")
        self.close_sidebar(app)
        for at, hint in zip(self.points, ("set the target", "set the start")):
            app.click("Map", role="image", at=at)
            app.wait_label(hint)
            self.assertEqual(app.find("Map", "image").box, self.box)
        app.key("ctrl+c")
        cells = app.wait(lambda: (text := app.clipboard().split(":")[0]) != self.swapped and text)
        # The next measurement is then known by its order.
        self.swapped = " to ".join(reversed(cells.split(" to ")))
        app.insist(lambda: app.key("ctrl+r", "ctrl+c"),
                   lambda: app.clipboard().startswith(self.swapped), "the summary of the way back")
        return cells

    def close_sidebar(self, app):
        if app.look("Inputs", "button") and app.look("Positions"):
            app.action("win.show-sidebar")
            app.wait_gone("Positions")

    def begin(self, size, points, example=None):
        app = self.launch(size=size)
        if example:
            app.action("win.open-example", f"'{example}'")
            app.find("Sight", "panel")
        app.screenshot(self.folder / "settled.png")
        self.points, self.swapped = points, None
        self.box = app.find("Map", "image").box
        self.cells = self.measure(app)
        return app

    def check(self, app):
        app.screenshot(self.folder / "settled.png")
        self.assertEqual(app.find("Map", "image").box, self.box)
        self.assertEqual(self.measure(app), self.cells)

    def go_through_everything(self, size, points):
        app = self.begin(size, points, "dungeon")
        for overlay in "none", "reach", "sight", "territory", "area", "bands":
            with self.subTest(overlay=overlay):
                app.action("win.overlay", f"'{overlay}'")
                self.check(app)
        for tool in "area", "paint", "edges", "pieces":
            with self.subTest(tool=tool):
                app.action("win.tool", f"'{tool}'")
                if tool in ("paint", "edges"):
                    app.find("Positions")
                    self.close_sidebar(app)
                if tool != "pieces":
                    app.click("Map", role="image", at=(0.55, 0.45))
                self.check(app)

    def test_wide(self):
        self.go_through_everything((1280, 800), WIDE)
        self.assertGreater(self.box[2] * self.box[3], 1280 * 800 / 2)

    def test_narrow(self):
        self.go_through_everything((360, 700), NARROW)
        self.assertGreater(self.box[2] * self.box[3], 360 * 700 * 0.4)

    def test_the_first_wall_brings_a_card_and_a_legend(self):
        """In a window with room for four cards in a line, and not for five."""
        app = self.begin((500, 700), NARROW)
        app.action("win.tool", "'edges'")
        app.find("Positions")
        self.close_sidebar(app)
        app.click("Map", role="image")
        app.find("Sight", "panel")
        self.check(app)


if __name__ == "__main__":
    unittest.main()
