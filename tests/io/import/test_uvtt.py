"""Reading Universal VTT: the picture, and walls that neither leak nor seal a passage."""

import base64
import json
import math
import random
import struct
import unittest
import zlib

from imported import BOM, ImportTest

ROOM = [(3, 2), (3, 1), (1, 1), (1, 4), (3, 4), (3, 3)]  # with a gap for a door
DOOR = [(3, 2), (3, 3)]


def points(pairs):
    return [{"x": x, "y": y} for x, y in pairs]


def png(width, height):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + struct.pack(">IIB4x", width, height, 8))
            + chunk(b"IDAT" + zlib.compress(bytes((width + 1) * height), 0)) + chunk(b"IEND"))


def uvtt(walls=(), portals=(), size=(6, 5), origin=(0, 0), closed=True, **members):
    return {"format": 0.3,
            "resolution": {"map_origin": points([origin])[0], "map_size": points([size])[0],
                           "pixels_per_grid": 10},
            "line_of_sight": [points(wall) for wall in walls],
            "portals": [{"bounds": points(ends), "closed": closed} for ends in portals], **members}


def turned(pairs, angle, centre):
    cos, sin = math.cos(angle), math.sin(angle)
    return [(centre[0] + x * cos - y * sin, centre[1] + x * sin + y * cos) for x, y in pairs]


class UniversalVtt(ImportTest):
    def save(self, *arguments, **members):
        return self.write(json.dumps(uvtt(*arguments, **members)))

    def native(self, path):
        self.output("convert", "--map", path, "--output", "map.gridstep")
        return json.loads((self.folder / "map.gridstep").read_text())

    def edges(self, path):
        return {each["name"]: each["edges"] for each in self.info(path)["features"] if each["edges"]}

    def cost(self, path, start, target):
        return self.json("measure", "--map", path, "--from", "%d,%d" % start,
                         "--to", "%d,%d" % target)["cost"]

    def test_a_room_with_a_door(self):
        path = self.save([ROOM], [DOOR])
        self.assertEqual(self.box(path), (0, 0, 6, 5))
        self.assertEqual(self.edges(path), {"Wall": 9, "Door": 1})
        self.assertEqual([each["name"] for each in self.info(path)["features"] if each.get("door")],
                         ["Door"])
        self.assertIsNone(self.cost(path, (2, 2), (3, 2)))
        self.assertIn("none was moved", self.warnings(path))
        self.assertEqual(self.cost(self.save([ROOM]), (2, 2), (3, 2)), 1)

    def test_a_cropped_map_has_an_origin_and_walls_beyond_it(self):
        whole = self.native(self.save([ROOM], [DOOR]))
        room, door = ([(x + 40, y + 7) for x, y in line] for line in (ROOM, DOOR))
        cropped = self.native(self.save([room, [(0, 0), (1e8, 0)]], [door], origin=(40, 7)))
        self.assertEqual(cropped, whole)

    def test_the_picture_lies_under_its_cells_however_the_file_is_saved(self):
        image = base64.b64encode(png(1200, 1000)).decode()
        content = uvtt([ROOM], image=image)
        clean = self.native(self.write(json.dumps(content)))
        self.assertEqual([clean["picture"][key] for key in ("xx", "yy", "x0", "y0", "data")],
                         [1 / 200, 1 / 200, -0.5, -0.5, image])
        for data in (json.dumps(content, sort_keys=True).replace("/", "\\/"),
                     BOM + json.dumps(content, indent=1).replace("\n", "\r\n").encode(),
                     json.dumps(content).encode("utf-16"),
                     json.dumps({**content, "image": "data:image/png;base64," + image})):
            self.assertEqual(self.native(self.write(data)), clean)
        for image, words in (("", "no picture"), ("maps/inn.png", "no picture"),
                             (image[:200], "cut short")):
            self.assertIn(words, self.warnings(self.save([ROOM], image=image)))

    def test_portals_find_an_edge(self):
        for low, high, closed, name in ((1.5, 2.5, True, "Door"), (1.6, 2.4, False, "Window"),
                                        (1.625, 2.375, True, "Closed window")):
            path = self.save([[(3, 0), (3, low)], [(3, high), (3, 5)]], [[(3, low), (3, high)]],
                             closed=closed)
            self.assertEqual(self.edges(path), {"Wall": 4, name: 1})
            self.assertEqual("taken for windows" in self.warnings(path), not closed)
        self.assertEqual(self.edges(self.save([[(3, 0), (3, 5)]], [DOOR])), {"Wall": 4, "Door": 1})

    def test_an_open_portal_of_a_doors_length_is_an_open_door(self):
        path = self.save([ROOM], [DOOR], closed=False)
        self.assertEqual(self.edges(path), {"Wall": 9, "Door (open)": 1})
        self.assertIn("Door", [each["name"] for each in self.native(path)["features"]])
        self.assertEqual(self.cost(path, (2, 2), (3, 2)), 1)
        self.assertTrue(self.json("sight", "--map", path, "--from", "2,2", "--to", "3,2")["seen"])
        self.assertIn("taken for open doors", self.warnings(path))
        for door, edges in ((DOOR, {"Wall": 4, "Door (open)": 1}),
                            ([(3, 1), (3, 4)], {"Wall": 2, "Window": 3})):
            self.assertEqual(self.edges(self.save([[(3, 0), (3, 5)]], [door], closed=False)), edges)

    def test_what_lies_off_the_picture_is_told_of(self):
        room, door = ([(x + 10, y) for x, y in line] for line in (ROOM, DOOR))
        warnings = self.warnings(self.save([ROOM, room], [DOOR, door]))
        self.assertIn("50% of the walls’ length lies off the picture", warnings)
        self.assertIn("1 door or window lies off the picture", warnings)
        self.assertNotIn("no walls", self.warnings(self.save([room])))
        border = [(0, 0), (6, 0), (6, 5.2), (0, 5.2), (0, 0)]
        self.assertNotIn("off the picture", self.warnings(self.save([border], [[(6, 1), (6, 2)]])))

    def test_no_route_leads_round_a_wall_through_part_of_a_cell(self):
        for end, count in ((4.1, 4), (4.25, 4), (4.5, 4), (4.52, 4), (4.75, 5), (4.999, 5)):
            path = self.save([[(3, 0), (3, end)]], size=(6, end))
            self.assertEqual(self.box(path), (0, 0, 6, count))
            self.assertIsNone(self.cost(path, (2, 1), (3, 1)), end)
            path = self.save([[(0, 3), (end, 3)]], size=(end, 6))
            self.assertIsNone(self.cost(path, (1, 2), (1, 3)), end)

    def test_cracks_are_closed_and_outlines_too(self):
        path = self.save([[(3, 0), (3, 2.47)], [(3, 2.56), (3, 5)]],
                         objects_line_of_sight=[points([(1, 1), (2, 1), (2, 2), (1, 2)])])
        self.assertEqual(self.edges(path), {"Wall": 5, "Obstacle": 4})

    def test_a_passage_a_cell_wide_is_open_at_any_angle_and_does_not_leak(self):
        chance = random.Random(1)
        outline = [(-6, -1.5), (-3, -1.5), (-3, -0.5), (3, -0.5), (3, -1.5), (6, -1.5), (6, 1.5),
                   (3, 1.5), (3, 0.5), (-3, 0.5), (-3, 1.5), (-6, 1.5), (-6, -1.5)]
        for degrees in (0, 45, 45, 135, 135, *range(5, 180, 12)):
            place = math.radians(degrees), (8 + chance.random(), 8 + chance.random())
            path = self.save([turned(outline, *place)], size=(17, 17))
            start, target = turned([(-4.5, 0), (4.5, 0)], *place)
            self.assertIsNotNone(self.cost(path, start, target), degrees)
            self.assertIsNone(self.cost(path, start, (0, 0)), degrees)

    def test_the_share_that_moved_is_said(self):
        self.assertIn("25% of", self.warnings(self.save([[(1, 1), (4, 1)], [(1, 3.3), (2, 3.3)]])))

    def test_magnified_walls_are_shrunk(self):
        lines = [[(x, 1), (x, 29)] for x in (1, 4, 9, 20, 26, 29)] + [
            [(1, y), (29, y)] for y in (1, 7, 29)]
        large = [[(15 + (x - 15) * 1.047, 15 + (y - 15) * 1.047) for x, y in line] for line in lines]
        true = self.native(self.save(lines, size=(30, 30)))
        path = self.save(large, size=(30, 30))
        self.assertEqual(self.native(path), true)
        self.assertIn("4.7% too large", self.warnings(path))

    def test_damage_and_limits(self):
        def text(walls="[]", size='{"x": 4, "y": 4}', portals="[]"):
            return (f'{{\n"resolution": {{"pixels_per_grid": 9, "map_size": {size}}},\n'
                    f'"line_of_sight": {walls},\n"portals": {portals}}}')
        self.refuses(text()[:-9], "cut short", 4)
        self.refuses(text(size='{"x": 0, "y": 4}'), "1 or more", 2)
        self.refuses(text(size='{"x": 4097, "y": 4096}'), "16,777,216", 2)
        self.refuses(text('[[],\n[{"x": 1}]]'), "needs the numbers", 4)
        self.refuses(text("7"), "must be a list", 3)
        self.refuses(text(portals="[{}]"), "two points", 4)
        self.refuses(json.dumps(uvtt([[(1, 1), (1.1, 1)] * 600])), "1,000 pieces")
        self.refuses(json.dumps(uvtt([[(0, y), (4000, y)] for y in range(60)], size=(4000, 60))),
                     "400,000 pieces")


if __name__ == "__main__":
    unittest.main()
