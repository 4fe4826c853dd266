"""What the cards, the table and a print say of a fight."""

import json
import unittest

import cli
import paper

DOOR, WALL, CURTAIN = 1, 2, 3
FEATURES = [{"name": "Door", "blocks-movement": True, "blocks-sight": True},
            {"name": "Wall", "blocks-movement": True, "blocks-sight": True},
            {"name": "Bead door", "blocks-sight": True}]
PACES = [{"name": "Walk", "points": "6"}, {"name": "Dash", "times": "2"},
         {"name": "Fly", "points": "18", "flies": True}]
RULES = {"grid": "square", "size": "5 ft", "turn-rule": "per-turn", "movement-shown": "length",
         "height-distance": "longer", "cover-rule": "corners", "corners": "solid",
         "squeeze-cost": "2", "pass-foes": "2"}


def piece(name, cell, team="Foes", **fields):
    return {"name": name, "cell": cell, "team": team, **fields}


def knight(cell="0,0", **fields):
    return piece("Knight", cell, "Party", **fields)


class FightTest(cli.CliTest):
    def make(self, bounds, *names, east=(), **members):
        """`east` has the features on the east side of cells. The first name is the start."""
        (self.folder / "map.gridstep").write_text(json.dumps({
            "format": "gridstep", "version": 3, "options": {**RULES, "bounds": bounds},
            "features": FEATURES, "paces": PACES, "names": names, "start": names[0]["cell"],
            "target": names[-1]["cell"], "edges": {"east": [f"{cell}: {id}" for cell, id in east]},
            **members}))

    def run_on_map(self, command, *words):
        return self.output(command, "--map", "map.gridstep", *words)

    def cards(self, *words):
        return dict(line.split(": ", 1) for line in self.output("measure", *words).splitlines()
                    if ": " in line)

    def move(self, *words):
        return self.cards("--map", "map.gridstep", *words)["Movement Needed"]

    def answer(self, *words):
        return self.json("measure", "--map", "map.gridstep", *words)


class Cards(FightTest):
    def test_no_two_cards_say_the_same(self):
        self.make("20x1", knight(range="30/120 ft"), piece("Orc", "8,0"))
        cards = self.cards("--map", "map.gridstep")
        self.assertEqual(cards["Distance"], "40 ft (8 squares; Knight to Orc)")
        self.assertNotIn("Map Distance", cards)
        self.assertIn("(35–120 ft", cards["Range Band"])
        self.assertIn("Map Distance", self.cards("--map", "map.gridstep", "--hide-cards", "distance"))

    def test_a_modifier_is_called_that_once(self):
        self.assertEqual(self.cards("--preset", "pathfinder2e")["Range Band"], "Modifier +0 (5–60 ft)")

    def test_a_zone_tells_the_end(self):
        self.make("9x1", knight(), piece("Orc", "3,0"))
        self.assertRegex(self.move("--control-stops"), r"Ends in Orc’s zone\)$")

    def test_info_tells_of_cover(self):
        self.assertIn("cost 2 · half cover", self.output("info", "--preset", "dnd5e", "--terrain", "Furniture"))

    def test_more_than_a_dash(self):
        words = ("--preset", "dnd5e", "--movement", "25ft", "--from", "0,0", "--to")
        self.assertEqual(self.cards(*words, "11,0")["Movement Needed"],
                         "55 ft, 3 turns (11 Clear squares; More than a Dash, which is 50 ft)")
        self.assertIn("50 ft, needs Dash", self.cards(*words, "10,0")["Movement Needed"])

    def test_steps_are_counted_and_no_price_is_an_average(self):
        words = ("--preset", "pathfinder2e", "--terrain", "Difficult", "--from", "0,0", "--to")
        for target, working in (("2,2", "25 ft (2 Difficult squares, 2 diagonal;"),
                                ("11,7", "(11 Difficult squares, 7 diagonal;"),
                                ("2,0", "20 ft (2 Difficult squares × 2;")):
            self.assertIn(working, self.cards(*words, target)["Movement Needed"])
        self.assertEqual(self.json("measure", *words, "2,2")["charges"],
                         [{"kind": "terrain", "name": "Difficult", "count": 2, "cost": 5}])

    def test_only_a_piece_with_wings_is_told_to_fly(self):
        self.make("20x1", knight())
        self.assertNotIn("Fly", self.move("--to", "14,0"))
        self.make("20x1", knight(speed="30 ft, Fly 80 ft"))
        self.assertIn("70 ft, needs Fly", self.move("--to", "14,0"))

    def test_in_reach(self):
        self.make("9x1", knight(reach=2), piece("Orc", "2,0"))
        self.assertEqual(self.move(), "In reach (Already has Orc in its 10 ft reach)")
        self.assertTrue(self.answer()["in_reach"])
        self.make("9x1", knight(reach=2), piece("Orc", "5,0"))
        self.assertEqual(self.move(), "15 ft (3 Clear squares; 1 turn at 30 ft · Ends with Orc in reach)")
        self.assertFalse(self.answer()["in_reach"])

    def test_leaving_a_reach(self):
        self.make("9x2", knight(), piece("Goblin 3", "0,1"))
        self.assertEqual(self.move("--to", "8,0"),
                         "40 ft, needs Dash (8 Clear squares; Leaves the reach of Goblin 3)")
        self.assertEqual(self.answer("--to", "8,0")["leaves"], ["Goblin 3"])
        self.assertEqual(self.answer("--to", "1,0")["leaves"], [])

    def test_squeezing_and_crossing_a_foe(self):
        self.make("6x2", knight(size=2), east=[("2,1", WALL)])
        self.assertRegex(self.move("--to", "5,0"), r"squares, \d squeezed")
        self.make("9x3", knight("0,1"), piece("Giant", "2,0", size=3))
        self.assertIn("50 ft, needs Dash (7 Clear squares, 3 through a foe;", self.move("--to", "7,1"))
        self.assertIn("50 ft (7 Clear squares, 3 through a foe;",
                      self.move("--to", "7,1", "--pace", "Dash"))

    def test_a_dive_and_a_foe_aloft(self):
        self.make("6x1", piece("Harpy", "0,0", altitude=6, pace="Fly"), knight("4,0"))
        self.assertIn("25 ft (3 Clear squares, diving 25 ft;", self.move())
        self.assertEqual(self.answer()["rise"], -5)
        self.assertEqual(self.move("--from", "Knight", "--to", "Harpy"),
                         "No route (Harpy is 30 ft up, out of reach)")


class Doors(FightTest):
    def test_one_that_is_passed(self):
        self.make("9x1", knight(), east=[("2,0", CURTAIN)])
        self.assertEqual(self.move("--to", "4,0"),
                         "20 ft (4 Clear squares; Passes the shut Bead door at 2,0)")
        self.assertEqual(self.answer("--to", "4,0")["doors"],
                         [{"name": "Bead door", "cell": "2,0", "edge_to": "3,0"}])
        self.assertEqual(self.answer("--to", "2,0")["doors"], [])

    def test_a_diagonal_past_its_end(self):
        self.make("2x2", knight(), east=[("0,0", CURTAIN)])
        self.assertEqual(self.answer("--to", "1,1")["doors"], [])
        self.make("2x2", knight(), east=[("0,0", CURTAIN), ("0,1", WALL)])
        self.assertEqual(len(self.answer("--to", "1,1", "--corners", "loose")["doors"]), 1)

    def test_one_that_bars_every_route(self):
        self.make("9x2", knight(), east=[("2,0", WALL), ("2,1", DOOR), ("7,0", DOOR)])
        self.assertEqual(self.move("--to", "7,0"),
                         "No route (Behind the shut Door at 2,1; With it open: 35 ft, needs Dash)")
        answer = self.answer("--to", "7,0")
        self.assertEqual((answer["cost"], answer["with_doors_open"]["cost"]), (None, 7))

    def test_several_and_none(self):
        self.make("9x1", knight(), east=[("1,0", DOOR), ("3,0", DOOR), ("5,0", WALL)])
        self.assertEqual(self.move("--to", "5,0"), "No route (Behind 2 shut doors; With them open: 25 ft)")
        self.assertEqual(self.move("--to", "6,0"), "No route (Every way is blocked)")

    def test_a_foe_right_behind_one(self):
        self.make("2x1", knight(), piece("Orc", "1,0"), east=[("0,0", DOOR)])
        self.assertEqual(self.move(), "No route (Behind the shut Door at 0,0; With it open: In reach)")

    def test_one_that_can_be_walked_through_but_not_struck_through(self):
        self.make("5x1", knight(), piece("Orc", "4,0"), east=[("3,0", CURTAIN)])
        self.assertEqual(self.move(), "No route (Behind the shut Bead door at 3,0; With it open: 15 ft)")

    def test_the_sum_gives_way_to_two_warnings(self):
        self.make("9x2", knight(), piece("Goblin 3", "0,1"), east=[("2,0", CURTAIN), ("2,1", WALL)])
        self.assertEqual(self.move("--to", "4,0"),
                         "20 ft (Leaves the reach of Goblin 3; Passes the shut Bead door at 2,0)")


class Paper(FightTest):
    def setUp(self):
        super().setUp()
        self.make("9x3", knight("0,1"), piece("Spy", "5,0", secret=True), {"name": "Well", "cell": "1,0"},
                  piece("Orc", "3,1"), piece("Chief", "6,1"))

    def print(self, *words):
        self.run_on_map("render", "--output", "a.pdf", *words)
        return " ".join(paper.read_text(self.folder / "a.pdf").split())

    def test_cover(self):
        for shown in ("sight", "markers"):
            self.assertRegex(self.print("--show", shown), r"Sight from Knight to Chief: Half cover.*Orc")
        self.assertNotIn("cover", self.print("--show", "labels"))

    def test_who_is_caught(self):
        burst = ("--area", "burst", "--area-size", "15ft", "--area-at", "5,1")
        self.assertRegex(self.print(*burst), r"\d ft Burst · Caught: Orc, Chief")
        self.assertNotIn("Sight from", self.print(*burst, "--show", "markers"))
        self.assertNotIn("Spy", self.print(*burst))
        self.assertIn("Caught: Spy, Orc, Chief", self.print(*burst, "--show", "secrets"))
        self.assertNotRegex(self.print(*burst, "--hide-names"), "Caught|Orc")

    def test_who_is_first(self):
        words = ("--show", "territory,legend", "--turn-rule", "pooled")
        for orientation in ("portrait", "landscape"):
            self.assertIn("First at Well: Party by 5 ft", self.print(*words, "--orientation", orientation))

    def test_a_picture_grows_for_its_verdict_unless_it_is_an_overlay(self):
        def height(*words):
            return self.json("render", "--map", "map.gridstep", "--cell", "1in", "--output", "a.png",
                             *words)["height"]

        self.assertGreater(height("--show", "sight"), height("--show", "none"))
        self.assertEqual(height("--show", "sight", "--transparent"), height("--show", "none"))

    def test_long_names_are_whole(self):
        terrain, place = "The Old and Rather Haunted Forest of the West", "Saint Cuthbert in the Marsh"
        self.make("9x3", knight(), {"name": place, "cell": "4,2"}, cells=["1,1: 2"],
                  terrains=[{"name": "Clear"}, {"name": terrain, "cost": "2"}])
        text = self.print("--table", "distance")
        self.assertIn(terrain, text)
        self.assertEqual(paper.read_text(self.folder / "a.pdf", 2).count(place), 2)

    def test_the_table_has_lengths_but_files_have_cells(self):
        words = ("--place", "Knight", "--place", "Chief", "--turn-name", "Stride")
        text = self.run_on_map("table", *words)
        self.assertRegex(text, r"Distance \(ft\) +Knight +Chief\nKnight +0 +30\n")
        self.assertIn("\nStrides ", text)
        self.assertEqual(self.json("table", "--map", "map.gridstep", *words)["distance"][0], [0, 6])


if __name__ == "__main__":
    unittest.main()
