"""Turning the start and the pieces, with real drags and keys."""

import json
import unittest

import harness
from desktop import xdotool

# The map is fitted, so its cells are 72 pixels wide, and 2,2 is in the middle of what the rim leaves.
FIELD = {
    "format": "gridstep", "version": 2,
    "options": {"grid": "square", "coords": "offset", "bounds": "5x5@0,0", "diagonals": "none",
                "facing-cost": "1", "movement": "9"},
    "start": "2,2", "target": "4,2",
}
ATLAS = {"cell": "2,2", "name": "Atlas", "team": "Blue"}
LOCUST = {"cell": "2,0", "name": "Locust", "team": "Red"}


class Facing(harness.WindowTest):
    def open_field(self, **more):
        self.path = self.folder / "field.gridstep"
        self.path.write_text(json.dumps(FIELD | more))
        app = self.launch(self.path, size=(1280, 800))
        self.wait_cost(app, 2)
        return app

    def wait_cost(self, app, points):
        app.wait(lambda: any(text.startswith(f"{points} MP") for text in app.labels("Movement Needed")),
                 lambda: f"{points} MP in {app.labels('Movement Needed')}")

    def wait_facings(self, app, expected):
        app.key("ctrl+s")
        app.wait_equal(lambda: {each["name"]: each.get("facing")
                                for each in json.loads(self.path.read_text())["names"]}, expected)

    @staticmethod
    def off_centre(app, east, south):
        _, _, width, height = app.find("Map", "image").box
        return width // 2 + 12 + east, height // 2 + 10 + south

    def test_the_arrow_is_dragged_as_one_step(self):
        app = self.open_field()
        view, arrow = app.find("Map", "image"), self.off_centre(app, 27, 0)
        app.hover(view, arrow)
        app.wait_label("Drag the arrow to turn it")
        app.drag(view, arrow, self.off_centre(app, 0, -90), self.off_centre(app, -90, 10))
        self.wait_cost(app, 4)
        self.assertEqual(app.text("Start"), "2,2")
        app.key("ctrl+z")
        self.wait_cost(app, 2)

        app.drag(view, self.off_centre(app, 0, 0), self.off_centre(app, -72, 0))
        app.wait_equal(lambda: app.text("Start"), "1,2")

    def test_escape_puts_the_arrow_back(self):
        app = self.open_field()
        view = app.find("Map", "image")
        app.hover(view, self.off_centre(app, 27, 0))
        xdotool("mousedown", 1)
        try:
            app.wait_label("Esc puts it back")
            app.hover(view, self.off_centre(app, 0, -90))
            self.wait_cost(app, 3)
            app.key("Escape")
            self.wait_cost(app, 2)
            app.hover(view, self.off_centre(app, -90, 0))
        finally:
            xdotool("mouseup", 1)
        app.wait_label("1 square from the start")
        self.wait_cost(app, 2)
        self.assertFalse(app.find("Undo", "button").has("sensitive"))

    def test_keys_and_actions_turn_the_start(self):
        app = self.open_field()
        app.key("ctrl+m", "t")
        self.wait_cost(app, 3)
        app.key("t")
        self.wait_cost(app, 4)
        app.key("shift+t")
        self.wait_cost(app, 3)
        app.key("b")
        self.wait_cost(app, 2)
        app.action("win.turn-anticlockwise")
        self.wait_cost(app, 3)

    def test_keys_turn_the_piece_at_the_cursor_or_the_one_being_edited(self):
        app = self.open_field(names=[LOCUST, ATLAS])
        app.key("ctrl+m", "t", "Up", "Up", "shift+t")
        self.wait_facings(app, {"Atlas": "s", "Locust": "w"})
        app.wait_label("facing West")
        app.click("Pieces", role="button")
        app.click("Locust", role="list item")
        app.wait_equal(lambda: app.text("Name"), "Locust")
        app.action("win.turn-anticlockwise")
        self.wait_facings(app, {"Atlas": "s", "Locust": "s"})

    def test_a_piece_is_turned_by_its_arrow_and_moved_by_itself(self):
        app = self.open_field(names=[ATLAS])
        app.click("Pieces", role="button")
        app.find("Atlas", "list item")
        view = app.find("Map", "image")
        app.drag(view, self.off_centre(app, 37, 0), self.off_centre(app, 0, 90))
        self.wait_cost(app, 3)
        app.drag(view, self.off_centre(app, 0, 0), self.off_centre(app, -72, 0))
        self.wait_cost(app, 4)
        self.wait_facings(app, {"Atlas": "s"})


if __name__ == "__main__":
    unittest.main()
