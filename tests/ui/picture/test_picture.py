"""Lining a picture up through the real window."""

import base64
import json
import subprocess
import unittest

import cli
import harness
from PIL import Image, ImageChops

CORNERS = {"0101": "#ff00ff", "1209": "#ffff00", "1201": "#00ffff", "0109": "#00ff00"}


class Picture(harness.WindowTest):
    def make_scan(self):
        """A map of ours with a colour in each corner, scaled and turned by 2 degrees."""
        rows = [[f"c{column:02}{row:02}" if f"{column:02}{row:02}" in CORNERS else "1"
                 for column in range(1, 13)] for row in range(1, 10)]
        heading = ["gridstep=1", "grid=hex-flat", "stagger=even", "first-column=1", "first-row=1",
                   *(f"terrain:c{cell}=1 {colour}" for cell, colour in CORNERS.items())]
        (self.folder / "map.csv").write_text("\n".join(map(",".join, [heading, *rows])))
        result = cli.run("render", "--map", "map.csv", "--show", "none", "--output", "map.png",
                         cwd=self.folder)
        self.assertEqual(result.returncode, 0, result.stderr)
        with Image.open(self.folder / "map.png") as sheet:
            scan = sheet.convert("RGB").resize((sheet.width * 5 // 7, sheet.height * 5 // 7))
        scan.rotate(2, expand=True, fillcolor="white").save(self.folder / "scan.jpg", quality=95)
        return self.folder / "scan.jpg"

    def find_patches(self, app):
        """The box of each corner's colour within the map widget, as it is on screen."""
        x, y, width, height = app.find("Map").box

        def look():
            app.screenshot(self.folder / "shot.png")
            with Image.open(self.folder / "shot.png") as shot:
                view = shot.convert("RGB").crop((x, y, x + width, y + height))
            boxes = {}
            for cell, colour in CORNERS.items():
                bands = ImageChops.difference(view, Image.new("RGB", view.size, colour)).split()
                worst = ImageChops.lighter(ImageChops.lighter(*bands[:2]), bands[2])
                boxes[cell] = worst.point(lambda level: 255 * (level < 55)).getbbox()
            return all(boxes.values()) and boxes
        return app.wait(look, "the picture")

    def click_patch(self, app, box, across=0.5, down=0.5):
        left, top, right, bottom = box
        app.click("Map", at=(round(left + (right - left) * across),
                             round(top + (bottom - top) * down)))

    def test_two_cells_line_a_turned_scan_up(self):
        app = self.launch(self.make_scan(), size=(1280, 800))
        app.wait_label("Grid Found")
        app.click("By Cells")
        app.choose("Grid", "Flat Hexes")
        app.click("Yes, lower")
        patches = self.find_patches(app)
        for number, cell in enumerate(("0101", "1209"), 1):
            self.click_patch(app, patches[cell])
            entry = app.entry(f"Cell at Mark {number}")
            app.wait(lambda: any(each.has("focused") for each in entry.walk()))
            app.type(cell)
            app.wait_equal(lambda: entry.text, cell)
        self.assertRegex(app.wait_label("Lined up"), r"turned by (1\.[89]|2\.[012])°")
        app.click("Done")
        app.find("Start")

        # Off the centres, and so near the cells' neighbours.
        patches = self.find_patches(app)
        for start, target in (("1201", "0109"), ("0101", "1209")):
            self.click_patch(app, patches[start], 0.3, 0.8)
            app.wait_equal(lambda: app.text("Start"), start)
            self.click_patch(app, patches[target], 0.7, 0.2)
            app.wait_equal(lambda: app.text("Target"), target)

    def test_a_dropped_picture_is_measured_on_in_three_clicks(self):
        scan = self.make_scan()
        app = self.launch(size=(1280, 800))
        app.drop(scan, "Map", lambda: app.look("Picture", "button"))
        app.wait_label("Flat Hexes, 1")
        app.click("Accept")
        app.find("Start")
        patches = self.find_patches(app)
        self.click_patch(app, patches["0101"], 0.3, 0.7)
        self.click_patch(app, patches["1201"], 0.7, 0.3)
        app.wait_label("11 hexes", within="Distance")

    def test_a_found_grid_is_doubled_halved_and_numbered(self):
        app = self.launch(self.make_scan(), size=(1280, 800))
        found = app.wait_label("pixels to a cell")
        app.click("Double")
        app.wait(lambda: app.wait_label("pixels to a cell") != found)
        app.click("Half")
        app.wait_label(found)
        self.click_patch(app, self.find_patches(app)["1209"])
        app.fill("The Marked Cell Is", "23l2")
        app.click("Accept")
        app.wait_label("The Marked Cell Is: ")
        app.fill("The Marked Cell Is", "2322")
        app.click("No, higher")
        app.click("Accept")
        app.find("Start")
        patches = self.find_patches(app)
        self.click_patch(app, patches["0101"])
        app.wait_equal(lambda: app.text("Start"), "1214")
        self.click_patch(app, patches["1201"])
        app.wait_equal(lambda: app.text("Target"), "2314")

    def draw_squares(self, name, columns, rows):
        result = cli.run("render", "--grid", "square", "--pixels", f"{40 * columns}x{40 * rows}",
                         "--cell", "40px", "--output", name, cwd=self.folder)
        self.assertEqual(result.returncode, 0, result.stderr)
        return self.folder / name

    def test_doubled_squares_begin_at_the_marked_one(self):
        for columns, rows in (12, 8), (14, 10):
            app = self.launch(self.draw_squares("floor.png", columns, rows))
            app.wait_label(f"Squares, {columns} × {rows}")
            app.click("Double")
            app.wait_label(f"Squares, {columns // 2} × {rows // 2}")
            app.key("ctrl+z")
            app.wait_gone("Picture", "button")
            app.quit()

    def test_undo_brings_back_a_replaced_picture_with_its_grid(self):
        app = self.launch(self.draw_squares("floor.png", 14, 6), size=(1280, 800))
        app.wait_label("Squares, 14 × 6")
        app.click("Accept")
        before = self.save(app)
        app.action("win.add-picture")
        app.open_file(self.make_scan())
        app.wait_label("Flat Hexes, 1")
        app.wait_label("Picture replaced")
        app.key("ctrl+z")
        app.wait(lambda: not app.window.name.startswith("•"), "the saved map")
        self.assertEqual(before["options"]["grid"], "square")

    def test_an_opened_or_dropped_picture_starts_a_new_map(self):
        cave = self.folder / "saved.gridstep"
        app = self.launch(self.draw_squares("cave.png", 12, 8), size=(1280, 800))
        app.wait_label("Squares, 12 × 8")
        app.click("Accept")
        self.save(app)
        before = cave.read_bytes()

        # It has the cave's proportions, and another grid.
        app.action("win.open")
        app.open_file(self.draw_squares("inn.png", 18, 12))
        app.wait_label("Squares, 18 × 12")
        app.click("Accept")
        app.key("ctrl+s")
        app.save_as(self.folder / "inn.gridstep")
        app.dialog("inn – Gridstep")
        self.assertEqual(cave.read_bytes(), before)

        app.drop(self.folder / "cave.png", "Map", lambda: app.window.name == "• cave – Gridstep")
        app.wait_label("Squares, 12 × 8")
        app.action("win.open-recent", f"'{(self.folder / 'inn.png').as_uri()}'")
        app.dialog("Save Changes?")

    def test_an_added_picture_of_the_same_proportions_gets_its_own_grid(self):
        app = self.launch(self.draw_squares("cave.png", 12, 8), size=(1280, 800))
        app.wait_label("Squares, 12 × 8")
        app.click("Accept")
        app.wait_gone("Accept")
        app.action("win.add-picture")
        app.open_file(self.draw_squares("inn.png", 18, 12))
        app.wait_label("Squares, 18 × 12")

    def test_a_painted_map_keeps_its_grid(self):
        app = self.launch()
        app.action("win.open-example", "'hexcrawl'")
        app.wait_label("3 days")
        app.action("win.add-picture")
        app.open_file(self.draw_squares("floor.png", 12, 8))
        app.wait_label("another shape than the painted map’s")
        self.assertEqual(self.save(app)["options"]["grid"], "hex-flat")

    def test_the_tool_leaves_the_picture_of_a_battle_map_where_it_is(self):
        path = self.folder / "inn.dd2vtt"
        path.write_text(json.dumps({
            "resolution": {"map_size": {"x": 6, "y": 4}, "pixels_per_grid": 80}, "line_of_sight": [],
            "image": base64.b64encode(self.draw_squares("tiles.png", 12, 8).read_bytes()).decode()}))
        app = self.launch(path)
        app.click("Import", role="button", within=app.dialog("Import Map"))
        app.click("Picture", role="button")
        app.find("Done")
        self.assertEqual(self.save(app)["picture"]["xx"], 1 / 80)

    def count_colours(self, app):
        """In the middle of the map."""
        x, y, width, height = app.find("Map").box
        x, y = x + width // 2, y + height // 2
        app.screenshot(self.folder / "shot.png")
        with Image.open(self.folder / "shot.png") as shot:
            return len(set(shot.crop((x - 60, y - 60, x + 60, y + 60)).getdata()))

    def save(self, app):
        path = self.folder / "saved.gridstep"
        app.key("ctrl+s")
        app.save_as(path)
        app.wait(path.exists)
        return json.loads(path.read_text())

    def test_a_pasted_battle_map_needs_only_its_columns(self):
        Image.new("RGB", (700, 420), "tan").save(self.folder / "mat.png")
        app = self.launch(size=(1280, 800))
        owner = subprocess.Popen(["xclip", "-quiet", "-selection", "clipboard", "-t", "image/png",
                                  self.folder / "mat.png"], stderr=subprocess.PIPE)
        self.addCleanup(owner.communicate)
        self.addCleanup(owner.terminate)
        owner.stderr.readline()
        app.click("Map")
        app.key("ctrl+v")

        app.wait_label("No grid was found")
        app.click("By Corners")
        app.choose("Grid", "Squares")
        app.wait_equal(lambda: self.count_colours(app), 1)
        app.fill("Columns Across", "10")
        app.wait_label("70.0 pixels to a cell")
        app.wait(lambda: self.count_colours(app) > 1, "the grid")
        app.click("Move Picture Right", count=2)
        app.click("Opacity", role="slider", at=(0.5, 0.5))
        app.click("Remove")
        app.wait_gone("By Corners")
        app.key("ctrl+z")
        app.find("Picture", "button")

        picture = self.save(app)["picture"]
        self.assertAlmostEqual(picture["xx"], 1 / 70)
        self.assertAlmostEqual(picture["x0"], 0.55)
        self.assertAlmostEqual(picture["y0"], 0.5)
        self.assertAlmostEqual(picture["opacity"], 0.5, delta=0.1)

    def test_a_file_that_is_no_picture_changes_nothing(self):
        (self.folder / "a.png").write_text("Not a picture")
        app = self.launch()
        app.action("win.add-picture")
        app.open_file(self.folder / "a.png")
        app.wait_label("a.png: This is not a kind of picture")
        self.assertIsNone(app.look("Picture", "button"))


if __name__ == "__main__":
    unittest.main()
