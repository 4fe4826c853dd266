"""Dragging a piece measures its move: with a real pointer, and by keys."""

import contextlib
import json
import unittest

import harness
from desktop import xdotool

FIELD = {
    "format": "gridstep", "version": 2,
    "options": {"grid": "square", "coords": "offset", "bounds": "9x3@0,0", "size": "5 ft",
                "movement-shown": "length"},
    "paces": [{"name": "Walk", "points": "4"}, {"name": "Dash", "points": "8"}],
    "names": [{"cell": "1,1", "name": "Knight", "team": "Party"},
              {"cell": "0,0", "name": "Goblin", "team": "Foes"}],
    "start": "0,2", "target": "2,2",
}
CELL = 72  # in pixels, as the map is fitted


class OnField(harness.WindowTest):
    field = FIELD

    def setUp(self):
        super().setUp()
        self.path = self.folder / "field.gridstep"
        self.path.write_text(json.dumps(self.field))
        self.app = self.launch(self.path, size=(1280, 800))
        self.view = self.app.find("Map", "image")
        self.wait_cost("10 ft")

    def at(self, column, row):
        """4,1 is in the middle of what the rim leaves."""
        _, _, width, height = self.view.box
        return width // 2 + 12 + (column - 4) * CELL, height // 2 + 10 + (row - 1) * CELL

    def wait_cost(self, text):
        self.app.wait(lambda: text in self.app.labels("Movement Needed"),
                      lambda: f"{text} in {self.app.labels('Movement Needed')}")

    def wait_spoken(self, text):
        def is_spoken():
            # Before GTK 4.14 the answer, in sentences, takes the place of the cursor's description.
            description = self.view.description
            if "Movement Needed: " in description and not description.startswith(text):
                self.app.key("Left", "Right")
            return description.startswith(text)

        self.app.wait(is_spoken, lambda: f"{text} in {self.view.description}")

    def wait_knight(self, cell):
        self.app.key("ctrl+s")
        self.app.wait_equal(lambda: next(each["cell"] for each in json.loads(self.path.read_text())["names"]
                                         if each["name"] == "Knight"), cell)

    @contextlib.contextmanager
    def holding(self, column, row):
        self.app.hover(self.view, self.at(column, row))
        xdotool("mousedown", 1)
        try:
            yield
        finally:
            xdotool("mouseup", 1)


class Squeezing(OnField):
    field = {**FIELD, "version": 3, "options": {**FIELD["options"], "squeeze-cost": "2"},
             "features": [{"name": "Wall", "colour": "#3d3846", "cost": "0", "blocks-movement": True}],
             "edges": {"south": [f"{column},1: 1" for column in range(4, 9)]},
             "names": [{"cell": "1,1", "name": "Knight", "team": "Party", "size": 2}],
             "start": "6,0", "target": "8,0"}

    def test_a_large_piece_is_let_go_in_a_corridor_at_the_edge(self):
        for grip in (1, 1), (2, 2):
            with self.holding(*grip):
                self.app.hover(self.view, self.at(5, 2))
                self.wait_cost("35 ft, needs Dash")
            self.wait_knight("5,2")
            self.app.key("ctrl+z")
            self.wait_knight("1,1")


class Dragging(OnField):
    def test_one_drag_moves_a_piece_and_shows_its_cost(self):
        app = self.app
        with self.holding(1, 1):
            app.hover(self.view, self.at(4, 1))
            self.wait_cost("15 ft")
            app.wait_label("Let go to move Knight; Esc puts it back")
            app.hover(self.view, self.at(7, 1))
            self.wait_cost("30 ft, needs Dash")
        app.wait_label("Moved Knight: 30 ft · Dash")
        self.wait_cost("30 ft, needs Dash")
        self.wait_knight("7,1")
        app.key("ctrl+z")
        self.wait_cost("10 ft")
        self.wait_knight("1,1")
        self.assertFalse(app.find("Undo", "button").has("sensitive"))

    def test_escape_puts_it_back(self):
        app = self.app
        with self.holding(1, 1):
            app.hover(self.view, self.at(4, 1))
            self.wait_cost("15 ft")
            app.key("Escape")
            self.wait_cost("10 ft")
            app.hover(self.view, self.at(6, 2))
        app.wait_label("30 ft from the start")
        self.assertEqual(app.text("Start"), "0,2")
        self.assertFalse(app.find("Undo", "button").has("sensitive"))

    def test_keys_carry_a_piece(self):
        app = self.app
        app.key("ctrl+m", "Up", "Right", "m", "Right", "Right", "Right")
        self.wait_spoken("15 ft · 4,1")
        app.key("Escape")
        self.wait_cost("10 ft")
        app.key("Left", "Left", "Left", "m", *["Right"] * 5)
        app.wait_label("Enter moves Knight; Esc puts it back")
        self.wait_spoken("25 ft · Dash")
        app.key("Return")
        app.wait_label("Moved Knight: 25 ft · Dash")
        self.wait_knight("6,1")

    def test_the_label_follows_between_two_clicks(self):
        app = self.app
        app.click(self.view, self.at(3, 0))
        app.wait_equal(lambda: app.text("Start"), "3,0")
        app.key("Right", "Right", "Right", "Right", "Right")
        self.wait_spoken("25 ft · Dash · 8,0")
        self.assertEqual(app.text("Target"), "2,2")
        app.click(self.view, self.at(6, 0))
        self.wait_cost("15 ft")
        app.key("Left")
        self.wait_spoken("5,0")


if __name__ == "__main__":
    unittest.main()
