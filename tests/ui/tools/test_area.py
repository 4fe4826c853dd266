"""The Area tool."""

import json
import unittest

import harness

# 13 x 7 squares of 5 ft. A wall from top to bottom cuts off the last two columns.
FIGHT = {
    "format": "gridstep", "version": 2,
    "options": {"grid": "square", "bounds": "13x7", "height-distance": "diagonal"},
    "names": [{"cell": "1,3", "name": "Mira", "team": "Party"},
              {"cell": "3,3", "name": "<Tom>", "team": "Party"},
              {"cell": "7,3", "name": "Orc", "team": "Foes"},
              {"cell": "6,2", "name": "Harpy", "team": "Foes", "altitude": 6}],
    "start": "1,3", "target": "7,3",
    "edges": {"east": [f"10,{row}: 1" for row in range(7)]},
}


class Area(harness.WindowTest):
    def open_fight(self, **options):
        self.path = self.folder / "fight.gridstep"
        self.path.write_text(json.dumps(FIGHT))
        app = self.launch(str(self.path), **options)
        app.find("Sight", "panel")
        return app

    def wait_card(self, app, card, *labels):
        app.wait_equal(lambda: app.labels(app.find(card, "panel"))[1:], list(labels))

    def test_a_fireball_lands_where_one_clicks(self):
        app = self.open_fight()
        app.choose("Show", "Reach")
        app.click("Area", role="button")
        app.fill("Size", "10")
        self.wait_card(app, "Area of Effect", "10 ft Burst", "Not placed")
        app.click("Map", role="image", at=(0.51, 0.51))
        self.wait_card(app, "Area of Effect", "10 ft Burst", "25 squares, placed at 6,3")
        self.wait_card(app, "Pieces Inside", "1 piece", "Caught: Orc · Above it: Harpy")
        app.fill("Altitude", "30")
        self.wait_card(app, "Pieces Inside", "1 piece", "Caught: Harpy · Below it: Orc")
        self.assertEqual((app.text("Start"), app.text("Target")), ("Mira", "Orc"))

        app.key("ctrl+s")
        app.wait_label("Saved “fight.gridstep”")
        self.assertIn('"size": "10 ft"', self.path.read_text())

        app.click("Map", role="image", button=3)
        self.wait_card(app, "Area of Effect", "10 ft Burst", "Not placed")
        app.key("ctrl+1")
        app.find("Turns")
        app.find("Movement Needed", "panel")

    def test_by_keyboard_and_on_a_phone(self):
        app = self.open_fight(size=(360, 700))
        app.key("F8")
        self.wait_card(app, "Area of Effect", "15 ft Burst", "Not placed")
        self.assertIsNone(app.look("Shape"))
        app.key("F9")
        app.choose("Shape", "Line")
        app.fill("Size", "3 squares")
        app.key("F9", "ctrl+m", "Home", *["Right"] * 5, "Return")
        self.wait_card(app, "Area of Effect", "15 ft Line", "3 squares, aimed at 6,3")
        self.wait_card(app, "Pieces Inside", "1 piece", "Caught: <Tom>", "Own team: <Tom>")

        app.key(*["Right"] * 6, "shift+Return")
        app.wait_label("Mira cannot see its origin", within="Area of Effect")
        app.key("Delete")
        self.wait_card(app, "Area of Effect", "15 ft Line", "Not placed")

    def test_the_next_spell_begins_on_the_ground(self):
        app = self.open_fight()
        app.key("F8")
        app.click("Map", role="image")
        for choose in (lambda: app.choose("Shape", "Ring"), lambda: app.click("15 ft Burst", role="button"),
                       lambda: app.click("15 ft Burst", role="button")):
            app.fill("Altitude", "30")
            app.key("Return")
            app.wait_label("Below it", within="Pieces Inside")
            choose()
            app.wait_equal(lambda: app.text("Altitude"), "0")

    def test_the_map_stays_in_view_as_the_window_shrinks(self):
        app = self.open_fight(size=(1280, 800))
        app.key("F8")
        app.click("Map", role="image")
        app.wait_label("placed at", within="Area of Effect")
        app.resize(360, 700)
        app.wait(lambda: app.find("Map", "image").box[2] <= 360, "a narrow map")
        app.click("Map", role="image", at=(0.94, 0.51))
        app.wait_label("placed at 12,3", within="Area of Effect")

    def test_the_last_few_come_back(self):
        app = self.open_fight()
        app.action("win.overlay", "'area'")
        self.wait_card(app, "Area of Effect", "15 ft Burst", "Not placed")
        for size in "5", "10", "15", "10", "20", "25":
            app.fill("Size", size)
            app.click("Map", role="image")
            app.find(f"{size} ft Burst", "button")
        app.quit()

        app = self.launch()
        app.key("ctrl+6")
        self.assertEqual(app.labels(next(app.find("25 ft Burst", "button").ancestors())),
                         ["25 ft Burst", "20 ft Burst", "10 ft Burst", "15 ft Burst"])
        app.click("10 ft Burst", role="button")
        app.wait_equal(lambda: app.text("Size"), "10")
        app.wait_label("25 squares", within="Area of Effect")


if __name__ == "__main__":
    unittest.main()
