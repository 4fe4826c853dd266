"""What a move says: its headline, working, halts and caveats, in text, JSON and prints."""

import json
import unittest

import cli
import paper

CLEAR, MUD, WATER, MARSH, ROCK, WORLD, RED, VOID, DECK = range(1, 10)
TERRAINS = [{"colour": "#ffffff", "cost": "1", **each} for each in (
    {"name": "Clear"}, {"name": "Mud", "cost": "2"},
    {"name": "Water, depth 1", "cost": "2", "depth": 1}, {"name": "Marsh", "ends-move": True},
    {"name": "Rock", "blocks-movement": True}, {"name": "World"}, {"name": "Red zone"},
    {"name": "Void", "no-halt": True}, {"name": "Bridge", "depth": -3})]
WALK = {"name": "Walk", "points": "4"}
RUN = {"name": "Run", "points": "6", "times": "1.5", "costs": {"Mud": "barred"}}
JUMP = {"name": "Jump", "points": "3", "leaps": True}
FLY = {"name": "Fly", "points": "4", "flies": True, "costs": {"Mud": "2"}}
ARMIES = [{"name": "Rifles", "cell": "0,0", "team": "Blue"},
          {"name": "Tanks", "cell": "2,1", "team": "Red"}]


class MoveTest(cli.CliTest):
    def make(self, *rows, options=None, **members):
        """Squares without diagonals, from the first to the last of the top row."""
        (self.folder / "map.gridstep").write_text(json.dumps({
            "format": "gridstep", "version": 3, "terrains": TERRAINS, "start": "0,0",
            "target": f"{len(rows[0]) - 1},0",
            "options": {"grid": "square", "diagonals": "none", "turn-rule": "per-turn",
                        "bounds": f"{len(rows[0])}x{len(rows)}", **(options or {})},
            "cells": [f"0,{n}: " + " ".join(map(str, row)) for n, row in enumerate(rows)],
            **members}))

    def lines(self, *words):
        return self.output("measure", "--map", "map.gridstep", *words).splitlines()

    def card(self, *words):
        return self.lines(*words)[2].removeprefix("Movement Needed: ")

    def answer(self, *words):
        return self.json("measure", "--map", "map.gridstep", *words)


class Working(MoveTest):
    def test_few_terrains_are_named(self):
        self.make([CLEAR, CLEAR, MUD, CLEAR])
        self.assertEqual(self.card(), "4 MP (2 Clear and 1 Mud square; 1 turn at 6 MP)")

    def test_the_sum_is_a_table(self):
        self.make([CLEAR, WATER, WATER, CLEAR], options={"climb-cost": "1", "facing-cost": "1"})
        words = ("--facing", "n", "--movement", "9")
        self.assertEqual(self.card(*words),
                         "7 MP (3 squares, 1 side turned, 1 level up; 1 turn at 9 MP)")
        self.assertEqual(self.lines(*words)[-6:], ["Paid For        Count  Each  Total",
                                                   "Clear               1  1 MP   1 MP",
                                                   "Water, depth 1      2  2 MP   4 MP",
                                                   "Levels up           1  1 MP   1 MP",
                                                   "Sides turned        1  1 MP   1 MP",
                                                   "In all                        7 MP"])
        self.assertEqual([tuple(each.values()) for each in self.answer(*words)["charges"]],
                         [("terrain", "Clear", 1, 1), ("terrain", "Water, depth 1", 2, 4),
                          ("climb", None, 1, 1), ("turning", None, 1, 1)])

    def test_facing(self):
        self.make([CLEAR] * 3, options={"facing-cost": "1"})
        self.assertIn("Start facing E", self.card())
        self.assertNotIn("Start facing", self.card("--facing", "w"))
        answer = self.answer("--facing", "w", "--movement", "2")
        self.assertEqual((answer["first_facing"], answer["facing"]), ("w", "e"))
        self.assertEqual([(turn["to"], turn["facing"]) for turn in answer["itinerary"]],
                         [("0,0", "e"), ("2,0", "e")])
        self.assertIsNone(self.answer("--facing-cost", "0")["facing"])

    def test_a_facing_that_costs_nothing_is_warned_of(self):
        self.make([CLEAR] * 3)
        for cost, warns in (("0", True), ("1", False)):
            run = cli.run("measure", "--map", "map.gridstep", "--facing", "w", "--facing-cost", cost,
                          cwd=self.folder)
            self.assertEqual((run.returncode, "--facing changes no move" in run.stderr), (0, warns))

    def test_a_long_working_is_cut(self):
        self.make([CLEAR] * 4, options={"facing-cost": "1", "climb-cost": "1", "descent-cost": "1"},
                  levels=["1,0: 2"])
        self.assertIn("(3 squares, 2 sides turned, 2 levels up, …;", self.card("--facing", "w"))

    def test_turning_is_blamed_only_where_it_counts(self):
        self.make([CLEAR, MUD, CLEAR], options={"facing-cost": "3"}, paces=[WALK, FLY])
        self.assertEqual(self.card("--facing", "w", "--movement", "2"),
                         "No route (Turning costs more than a whole turn’s points; Fly has a route)")
        for words in (("--grid", "triangle"), ("--pace", "Fly")):
            self.assertIn("A step costs more", self.card(*words, "--movement", "1"))


class Paces(MoveTest):
    def setUp(self):
        super().setUp()
        self.make([CLEAR, CLEAR, MUD, CLEAR, CLEAR], [CLEAR] * 5, paces=[WALK, RUN])

    def test_the_headline_has_its_own_route(self):
        self.assertEqual(self.card(), "6 MP, needs Run (6 Clear squares; Walk: 2 turns)")
        self.assertIn("Route: 6 steps, 30 ft", self.lines())
        answer = self.answer()
        self.assertEqual((answer["cost"], answer["turns"]), (5, 2))
        self.assertIn("2,0", answer["route"])
        self.assertEqual((answer["needs"]["pace"], answer["needs"]["cost"]), ("Run", 6))
        self.assertNotIn("2,0", answer["needs"]["route"])

    def test_a_leap_is_not_replaced_by_a_run(self):
        self.make([CLEAR, CLEAR, MUD, CLEAR, CLEAR], [CLEAR] * 5, paces=[WALK, RUN, JUMP])
        self.assertRegex(self.card("--pace", "Jump"), r"^4 MP, 2 turns \(.* · Run: 1 turn\)$")

    def test_a_leap_is_needed_whatever_it_costs_but_a_flight_is_suggested(self):
        self.make([CLEAR, WATER, WATER, CLEAR], paces=[WALK, JUMP])
        self.assertEqual(self.card(), "3 MP, needs Jump (3 squares to 3,0; Walk: 2 turns)")
        self.make([CLEAR, WATER, WATER, CLEAR], paces=[WALK, FLY])
        self.assertEqual(self.card(), "5 MP, 2 turns (3 squares; Walk: 4 MP per turn · Fly: 1 turn)")

    def test_a_target_that_cannot_be_entered(self):
        self.assertEqual(self.card("--to", "2,0", "--pace", "Run"),
                         "No route (Run cannot enter Mud; Walk has a route)")
        self.make([CLEAR, ROCK])
        self.assertEqual(self.card(), "No route (The target’s terrain, Rock, is impassable)")
        self.make([CLEAR, ROCK, MUD], paces=[{**WALK, "costs": RUN["costs"], "lands": True}])
        self.assertEqual(self.card(), "No route (Every way is blocked)")

    def test_a_print_has_the_words_of_the_card(self):
        for words, footer in (
            ((), "6 MP, needs Run (6 Clear squares)"),
            (("--movement", "2", "--avoid", "Mud"), "Walk: 6 MP, 3 turns · Avoiding Mud ("),
            (("--pace", "Run", "--to", "2,0"), "Run: No route (Run cannot enter Mud)"),
        ):
            self.output("render", "--map", "map.gridstep", "--show", "route", "--output", "a.pdf", *words)
            self.assertIn(footer, paper.read_text(self.folder / "a.pdf"))

    def test_a_piece_keeps_its_facing_at_every_pace(self):
        self.make([CLEAR] * 4, options={"facing-cost": "1"}, paces=[WALK, RUN],
                  names=[{"name": "Ann", "cell": "0,0", "team": "Blue", "facing": "w"}])
        self.assertEqual([each["cost"] for each in self.answer()["paces"]], [5, 5])

    def test_in_territory_only_the_start_has_its_facing(self):
        self.make([CLEAR] * 7, options={"facing-cost": "1", "facing": "n", "turn-rule": "pooled"},
                  names=[{"name": "Well", "cell": "3,0"}])
        self.assertIn("From 0,0: 3 · From 6,0: 4", self.output("territory", "--map", "map.gridstep"))

    def test_why_there_is_no_leap(self):
        for reason, row, levels in (
            ("No leap begins under water", [WATER, CLEAR], []),
            ("nowhere to land on the target", [CLEAR, ROCK], []),
            ("Something on the way is too high", [CLEAR] * 3, ["1,0: 4"]),
            ("too high, or has nowhere to land", [CLEAR, ROCK, ROCK, ROCK, CLEAR], []),
        ):
            with self.subTest(reason):
                self.make(row, paces=[JUMP], levels=levels)
                self.assertIn(reason, self.card())


class Halts(MoveTest):
    def test_a_terrain(self):
        self.make([CLEAR, MARSH, CLEAR])
        self.assertRegex(self.card(), r"^2 MP, 2 turns \(.*; 6 MP per turn · Stopped by Marsh\)$")
        self.assertIn("1 turn at 6 MP · Ends in Marsh", self.card("--to", "1,0"))
        self.assertEqual([line for line in self.lines() if line.startswith("Turn")],
                         ["Turn 1: 1,0 · 5 ft · Ends in Marsh", "Turn 2: 2,0 · 5 ft"])
        self.assertEqual([turn.get("stopped_by") for turn in self.answer()["itinerary"]],
                         [{"kind": "terrain", "name": "Marsh"}, None])

    def test_a_foe(self):
        self.make([CLEAR] * 4, [CLEAR] * 4, options={"control-stops": "true"}, names=ARMIES)
        self.assertIn("Stopped by Tanks’s zone", self.card())
        self.assertEqual(self.answer()["itinerary"][0]["stopped_by"],
                         {"kind": "control", "name": "Tanks"})

    def test_a_move_that_arrives_is_not_stopped(self):
        self.make([CLEAR] * 3, [CLEAR] * 3, options={"control-stops": "true"}, names=ARMIES)
        self.assertIn("1 turn at 6 MP · Ends in Tanks’s zone", self.card())

    def test_locked_zones_are_blamed_only_where_they_are_the_cause(self):
        for ground, reason in ((CLEAR, "Locked zones of control bar every way"),
                               (ROCK, "Every way is blocked")):
            self.make(*[[CLEAR, ground, CLEAR]] * 2, names=ARMIES,
                      options={"control-locks": "true", "diagonals": "equal"})
            self.assertEqual(self.card(), f"No route ({reason})")

    def test_a_stack_ends_on_its_ally(self):
        self.make([CLEAR] * 3, options={"allies": "stack"},
                  names=[ARMIES[0], {"name": "Guns", "cell": "2,0", "team": "Blue"}])
        self.assertEqual(self.card(), "2 MP (2 Clear squares; 1 turn at 6 MP)")


class Avoiding(MoveTest):
    def sector(self, *row):
        names = [{"name": name, "cell": f"{column},0"}
                 for column, name in ((1, "Elm"), (3, "Fir"), (4, "Cedar"))]
        self.make(row, ground=VOID, names=names, options={
            "movement": "2", "size": "1 pc", "turn-name": "jump", "movement-shown": "turns"})
        return "--avoid", "Red zone", "--avoid", "Mud"

    def test_stops_are_named_and_so_is_the_price_of_avoiding(self):
        avoid = self.sector(WORLD, WORLD, RED, WORLD, WORLD)
        self.assertEqual(self.card(*avoid), "3 jumps (1 pc to Elm, 2 pc to Fir, 1 pc to Cedar; "
                                            "2 jumps without avoiding Red zone)")
        self.assertEqual(self.lines(*avoid)[-3:],
                         ["Jump 1: Elm · 1 pc", "Jump 2: Fir · 2 pc", "Jump 3: Cedar · 1 pc"])
        self.assertNotIn("avoiding", self.card(*avoid, "--to", "Fir"))

    def test_a_target_that_is_no_place_to_stop(self):
        avoid = self.sector(WORLD, RED, VOID, WORLD, WORLD)
        self.assertIn("Elm: Red zone", self.card(*avoid, "--to", "Elm"))
        self.assertNotIn("Red zone", self.card("--to", "Elm"))
        self.assertIn("No place to halt at 2,0", self.card("--to", "2,0"))

    def test_no_route_says_what_it_would_take(self):
        avoid = self.sector(WORLD, VOID, RED, VOID, WORLD)
        self.assertEqual(self.card(*avoid), "No route (Every way has a stop that is avoided; "
                                            "2 jumps without avoiding Red zone)")
        answer = self.answer(*avoid)
        self.assertEqual((answer["turns"], answer["without_avoiding"]["turns"]), (None, 2))


class Caveats(MoveTest):
    def assert_caveat(self, part, words, unless):
        (caveat,) = self.answer(*words)["caveats"]
        self.assertIn(part, caveat)
        self.assertEqual(self.lines(*words)[-1], caveat)
        self.assertEqual(self.answer(*words, *unless)["caveats"], [])

    def test_a_free_climb(self):
        self.make([CLEAR] * 3, levels=["2,0: 1"])
        self.assert_caveat("climbs", (), unless=("--to", "1,0"))
        self.assert_caveat("climbs", (), unless=("--climb-cost", "1"))

    def test_turning_on_triangles(self):
        self.make([CLEAR] * 4, options={"grid": "triangle", "facing-cost": "1"}, paces=[WALK, FLY])
        for unless in (("--facing-cost", "0"), ("--to", "1,0"), ("--pace", "Fly")):
            self.assert_caveat("Turning is not counted on triangles", (), unless)

    def test_control_from_a_cell(self):
        self.make([CLEAR] * 4, [CLEAR] * 4, options={"control-stops": "true"}, names=ARMIES[1:])
        self.assert_caveat("control", (), unless=("--to", "1,0"))

    def test_pooled_points_pass_a_zone(self):
        self.make([CLEAR] * 4, [CLEAR] * 4, names=ARMIES,
                  options={"control-stops": "true", "turn-rule": "pooled"})
        for unless in (("--to", "2,0"), ("--turn-rule", "per-turn"), ("--no-control-stops",)):
            self.assert_caveat("stop nobody", (), unless)

    def test_under_a_deck(self):
        self.make([CLEAR, CLEAR, DECK], paces=[WALK, JUMP])
        self.assertIn("Ends under Bridge", self.card())
        self.assert_caveat("Sight is to the deck", (), unless=("--pace", "Jump"))
        answer = self.answer()
        self.assertEqual([answer["ends_under"], *(each.get("ends_under") for each in answer["paces"])],
                         [True, True, None])
        self.assertFalse(self.answer("--to", "1,0")["ends_under"])

    def test_a_start_on_a_deck(self):
        self.make([DECK, CLEAR, CLEAR])
        self.assert_caveat("start is on the deck", (), unless=("--to", "0,0"))

    def test_pooled_points(self):
        self.make([CLEAR, RED, CLEAR, MARSH, CLEAR], options={"turn-rule": "pooled"})
        self.assert_caveat("ends a move", (), unless=("--to", "3,0"))
        self.assert_caveat("avoided", ("--to", "2,0", "--avoid", "Red zone", "--movement", "1"),
                           unless=("--movement", "2"))

    def test_nothing_would_end_a_flight(self):
        self.make([CLEAR, MARSH, CLEAR], options={"turn-rule": "pooled"}, paces=[WALK, FLY])
        self.assert_caveat("ends a move", (), unless=("--pace", "Fly"))

    def test_a_river_that_is_crossed_diagonally(self):
        self.make(*[[CLEAR] * 3] * 3, options={"turn-rule": "pooled", "diagonals": "equal"},
                  features=[{"name": "River", "ends-move": True}], target="2,2",
                  edges={"east": ["0,0: 1", "0,1: 1", "0,2: 1"]})
        self.assert_caveat("ends a move", (), unless=("--to", "0,2"))

    def test_a_stored_note_is_kept_but_is_no_caveat(self):
        notes = {"movement": "Weather is not counted.", "sight": "Ask Ann."}
        self.make([CLEAR] * 2, **{"left-out": notes})
        self.assertEqual(self.answer()["caveats"], [])
        self.output("convert", "--map", "map.gridstep", "--output", "copy.gridstep")
        self.assertEqual(json.loads((self.folder / "copy.gridstep").read_text())["left-out"], notes)


if __name__ == "__main__":
    unittest.main()
