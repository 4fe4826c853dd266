"""Nothing that a picture hides can be told from it."""

import json
import random
import unittest

import cli

SOLID = {"cost": "0", "blocks-movement": True, "blocks-sight": True}
FEATURES = [{"name": "Wall", "colour": "#3d3846"} | SOLID,
            {"name": "Brick", "colour": "#a51d2d"} | SOLID,
            {"name": "Panel", "colour": "#c64600", "door": True, "secret": True} | SOLID,
            {"name": "Panel (open)", "colour": "#c64600", "open": True},
            {"name": "Force field", "colour": "#813d9c", "secret": True} | SOLID]
WALL, BRICK, PANEL, OPEN_PANEL, FIELD = range(1, 6)
SIZE = 10

# Whatever can be drawn from an answer, each with the markers and the legend.
OVERLAYS = [["--show", f"markers,legend,labels,{word}"]
            for word in ("route", "bands", "reach", "paces", "sight", "territory")]
OVERLAYS += [["--show", "markers", "--area", shape, "--area-size", "3"]
             for shape in ("burst", "emanation", "cone")]
OVERLAYS += [["--columns", "6", "--rows", "6"]]
TABLES = [["--table", figure] for figure in ("distance", "cost", "turns")]


def make_map(grid, names, edges, **options):
    """edges maps (column, row) to the feature on that cell's side towards the next."""
    return {"format": "gridstep", "version": 3, "features": FEATURES, "names": names,
            "options": {"grid": grid, "coords": "offset", "cover-rule": "corners"} | options,
            "paces": [{"name": "Walk", "points": "3"}, {"name": "Run", "points": "5"}],
            "start": "1,1", "target": "8,7",
            "edges": {"south-east" if grid == "hex-flat" else "east":
                      [f"{column},{row}: {id}" for (column, row), id in sorted(edges.items())]}}


def scatter_names(dice, cells, secret):
    names = []
    for number, cell in enumerate(cells):
        name = {"cell": f"{cell[0]},{cell[1]}", "name": f"{'Hidden' if secret else 'Seen'} {number}"}
        if dice.random() < 0.7:
            name |= {"team": dice.choice(["Party", "Foes", "Cult" if secret else "Foes"]),
                     "size": dice.choice([1, 1, 2]), "altitude": dice.choice([0, 0, 2])}
        names.append(name | ({"secret": True} if secret else {}))
    return names


class Handouts(cli.CliTest):
    def draw(self, members, *options, ending="svg"):
        (self.folder / "map.gridstep").write_text(json.dumps(members))
        self.output("render", "--map", "map.gridstep", *options, "--output", f"out.{ending}")
        return (self.folder / f"out.{ending}").read_bytes()

    def check_seed(self, seed, hides_names):
        dice = random.Random(seed)
        grid = ("square", "hex-pointy", "hex-flat", "triangle")[seed % 4]
        bounds = {"bounds": f"{SIZE}x{SIZE}"} if seed % 3 else {}
        cells = [(column, row) for column in range(SIZE - 1) for row in range(SIZE - 1)]
        spots = dice.sample(cells, 5)
        seen = [] if hides_names else scatter_names(dice, spots, False)
        walls = dict.fromkeys(dice.sample(cells, 12), WALL)
        free = [cell for cell in cells if cell not in spots and cell not in ((1, 1), (8, 7))]

        def with_secrets(*more_cells):
            names = scatter_names(dice, [*more_cells, *dice.sample(free, 6)], not hides_names)
            fields = dict.fromkeys(dice.sample(cells, 8), FIELD)
            doors = {cell: dice.choice([PANEL, OPEN_PANEL]) for cell in dice.sample(list(walls), 4)}
            return make_map(grid, seen + names, fields | walls | doors, **bounds)

        # Once under the markers, and once far out, where an endless map would grow to hold it.
        markers = [cell for cell in ((1, 1), (8, 7)) if cell not in spots]
        maps = [make_map(grid, seen, walls, **bounds), with_secrets(*markers), with_secrets((-9, -9))]
        for options in OVERLAYS + ([] if hides_names else TABLES):
            options = options + ["--hide-names"] * hides_names
            with self.subTest(seed=seed, options=options):
                ending = dice.choice(["svg", "pdf", "png"])
                self.assertEqual(len({self.draw(each, *options, "--dpi", "30", ending=ending)
                                      for each in maps}), 1)
        self.assertNotEqual(self.draw(maps[1], "--show", "secrets"), self.draw(maps[1], "--show", "none", *["--hide-names"] * hides_names))

    def test_moving_or_removing_a_secret_changes_no_byte(self):
        for seed in range(4):
            self.check_seed(seed, hides_names=False)

    def test_moving_or_removing_a_hidden_name_changes_no_byte(self):
        for seed in range(4, 8):
            self.check_seed(seed, hides_names=True)

    def test_a_secret_door_is_the_wall_round_it(self):
        def draw(door):
            edges = {(0, row): WALL for row in range(6)} | {(3, 1): BRICK, (3, 2): door, (3, 3): BRICK}
            return self.draw(make_map("square", [], edges, bounds="10x10"))

        self.assertEqual(draw(PANEL), draw(BRICK))
        self.assertNotEqual(draw(PANEL), draw(WALL))

    def test_a_secret_door_that_blocks_nothing_leaves_no_gap(self):
        def draw(name, feature):
            return self.draw(make_map("square", [], {(0, 0): WALL, (0, 1): feature, (0, 2): WALL})
                             | {"features": [FEATURES[0], {"name": name, "secret": True}]})

        for name in "Secret door", "Hidden passage":
            self.assertEqual(draw(name, 2), draw(name, WALL))

    def test_a_saved_target_tells_nothing_unless_it_is_asked_for(self):
        def draw(cell, *options):
            names = [{"cell": "1,1", "name": "Inn"}, {"cell": cell, "name": "Lair", "secret": True}]
            return self.draw(make_map("square", names, {}) | {"target": cell}, *options)

        for options in [], ["--turns", "1"], ["--from", "Inn"], ["--area", "burst", "--area-size", "1"]:
            self.assertEqual(draw("2,3", *options), draw("30,20", *options))
        self.assertIn("A marker stands on “Lair”",
                      self.cli("render", "--map", "map.gridstep", "--show", "route", "-o", "a.svg").stderr)

    def test_an_imported_secret_door_is_a_plain_wall(self):
        def draw(word, *options):
            (self.folder / "a.txt").write_text(f"0101 empty {word}-e\n0201 empty\ninclude gridmapper.txt\n")
            self.output("render", "--map", "a.txt", *options, "--output", "out.svg")
            return (self.folder / "out.svg").read_bytes()

        self.assertEqual(draw("secret", "--hide-names"), draw("wall"))
        self.assertEqual(draw("concealed"), draw("wall"))
        self.assertNotEqual(draw("secret", "--show", "secrets"), draw("wall", "--show", "secrets"))

    def test_a_released_map_keeps_its_secret_door(self):
        def draw(feature):
            features = [FEATURES[0], {"name": "Secret door", "colour": "#5e5c64"} | SOLID]
            return self.draw(make_map("square", [], {(0, 0): WALL, (0, 1): feature})
                             | {"version": 2, "features": features})

        self.assertEqual(draw(2), draw(WALL))

    def test_no_option_points_at_what_is_hidden(self):
        names = [{"cell": "2,2", "name": "Lair", "secret": True}, {"cell": "4,4", "name": "Town"}]
        (self.folder / "map.gridstep").write_text(json.dumps(make_map("square", names, {})))
        render = "render", "--map", "map.gridstep", "--output", "out.svg"
        for options in (["--to", "Lair"], ["--via", "Lair"], ["--territory", "Lair", "--territory", "Town"],
                        ["--area", "burst", "--area-size", "1", "--area-at", "Lair"]):
            self.refused("“Lair” is secret", *render, *options)
            self.output(*render, *options, "--show", "secrets")
        self.refused("give “Town” away", *render, "--hide-names", "--territory", "Town", "--territory", "0,0")


if __name__ == "__main__":
    unittest.main()
