"""Pieces on the command line, and gridstep-cli table and territory."""

import csv
import io
import json
import unittest

import cli

WALK_AND_DASH = [{"name": "Walk", "points": "6"}, {"name": "Dash", "points": "12"}]


def piece(name, cell, team=None, **more):
    return {"name": name, "cell": cell, **({"team": team} if team else {}), **more}


class Places(cli.CliTest):
    def make(self, *names, options=None, **members):
        """The arguments for a map of squares that holds these."""
        (self.folder / "map.gridstep").write_text(json.dumps({
            "format": "gridstep", "version": 2, "names": names, "start": "0,0", "target": "0,0",
            "options": {"grid": "square", **(options or {})}, **members}))
        return "--map", "map.gridstep"

    def line(self, title, *arguments):
        lines = self.output("measure", *arguments).splitlines()
        return next(line for line in lines if line.startswith(title))

    def test_route_ends_next_to_a_piece(self):
        fight = self.make(piece("Mira", "0,0", "Party"), piece("Ogre", "7,0", "Foes", size=2),
                          piece("Rat", "-1,1", "Foes"))
        answer = self.json("measure", *fight, "--from", "Mira", "--to", "8,1")
        self.assertEqual([answer[key] for key in ("distance", "cost", "turns", "next_to")],
                         [7, 6, 1, "Ogre"])
        self.assertEqual(answer["route"], [f"{column},0" for column in range(7)])
        self.assertEqual(self.line("Movement", *fight, "--from", "Ogre", "--to", "Mira"),
                         "Movement Needed: 6 MP (6 Clear squares; 1 turn at 6 MP · Ends next to Mira)")
        self.assertEqual(self.line("Movement", *fight, "--from", "Mira", "--to", "Rat"),
                         "Movement Needed: In reach (Already next to Rat)")

    def test_large_piece_needs_room(self):
        hall = self.make(piece("Ogre", "0,0", "Foes", size=2), piece("Rat", "0,2", "Foes"),
                         piece("Mira", "7,0", "Party"), options={"bounds": "8x3"},
                         cells=["4,0: 7", "4,2: 7"])
        self.assertEqual(self.json("measure", *hall, "--from", "Rat", "--to", "Mira")["cost"], 6)
        self.assertEqual(self.line("Movement", *hall, "--from", "Ogre", "--to", "Mira"),
                         "Movement Needed: No route (Every way is blocked, or too narrow)")

    def test_large_piece_aims_from_the_cell_that_faces_the_target(self):
        for rule in "centres", "corners", "coverage":
            for knight in "7,1", "-5,1", "1,7", "6,6":
                lair = self.make(piece("Dragon", "0,0", "Foes", size=3), piece("Knight", knight, "Party"),
                                 options={"area-rule": rule})
                for shape in "cone", "line":
                    with self.subTest(rule=rule, knight=knight, shape=shape):
                        self.assertEqual(self.json("area", *lair, "--to", "Knight", "--shape", shape,
                                                   "--length", "30ft")["caught"], ["Knight"])

    def test_a_free_line_stays_where_it_is_put_on_a_large_piece(self):
        lair = self.make(piece("Dragon", "0,0", "Foes", size=3))
        self.assertEqual(self.json("area", *lair, "--shape", "line", "--length", 2, "--at", "0,0",
                                   "--aim", "9,0")["cells"], ["1,0", "2,0"])

    def test_large_pieces_keep_their_cells_when_the_rows_are_turned(self):
        for size in 2, 3, 4:
            hall = self.make(piece("Ogre", "0,0", "Foes", size=size), options={"bounds": "9x9"})
            for target in "0,8", "8,8":
                self.assertEqual(self.json("measure", *hall, "--rows-up", "--from", "Ogre", "--to",
                                           target)["distance"], 9 - size)

    def test_pieces_that_another_grid_stacks_are_told_of(self):
        hall = self.make(piece("Giant", "3,3", "Foes", size=3), piece("Bob", "2,3", "Party"))
        self.assertIn("2 pieces are misplaced", self.cli("info", *hall, "--grid", "hex-flat").stderr)

    def test_an_area_says_that_it_is_flat(self):
        sky = self.make(piece("Mira", "0,0", "Party"), piece("Eagle", "1,0", "Foes", altitude=20))
        self.assertIn("Caught, ignoring altitude: Mira, Eagle",
                      self.output("area", *sky, "--shape", "burst", "--length", "10ft"))

    def test_large_piece_across_a_wall_is_pointed_out(self):
        for rock, is_told in ("1,1: 7", True), ("2,2: 7", False):
            cave = self.make(piece("Ogre", "0,0", "Foes", size=2), cells=[rock])
            self.assertEqual("Ogre lies across a wall" in self.line("Sight", *cave, "--to", "5,0"), is_told)

    def test_headline_names_only_a_pace_that_pays_its_figure(self):
        paces = [*WALK_AND_DASH, {"name": "Fly", "points": "12", "flies": True}]
        marsh = self.make(paces=paces, cells=["0,0: 4*9"], options={"bounds": "9x1"})
        self.assertIn("8 MP, needs Dash (", self.line("Movement", *marsh, "--to", "4,0"))
        self.assertRegex(self.line("Movement", *marsh, "--to", "8,0"), r": 16 MP, 3 turns \(.*Fly: 1 turn\)")

    def test_a_piece_stands_for_the_place_under_it(self):
        town = self.make(piece("Mira", "0,0", "Party"), piece("Inn", "0,0"), piece("Well", "3,0"))
        self.output("convert", *town, "--rows-up", "--output", "again.gridstep")
        saved = json.loads((self.folder / "again.gridstep").read_text())
        self.assertEqual([each["name"] for each in saved["names"]], ["Inn", "Mira", "Well"])
        self.assertEqual(self.json("measure", *town, "--from", "Inn", "--to", "Well")["cost"], 3)
        self.assertEqual(self.json("table", *town)["places"], ["Mira", "Well"])

    def test_large_piece_cuts_one_corner_but_not_two(self):
        for rocks, cost in (["2,0: 7"], 1), (["2,0: 7", "0,2: 7"], None):
            cave = self.make(piece("Ogre", "0,0", "Foes", size=2), cells=rocks,
                             options={"bounds": "3x3", "corners": "loose"})
            self.assertEqual(self.json("measure", *cave, "--to", "2,2")["cost"], cost)

    def test_diagonal_passes_a_foe(self):
        crowd = self.make(piece("Mira", "0,0", "Party"), piece("Rat", "1,0", "Foes"),
                          piece("Bat", "0,1", "Foes"), options={"corners": "strict"})
        self.assertEqual(self.json("measure", *crowd, "--to", "1,1")["cost"], 1)

    def test_surrounded_target_on_an_endless_map(self):
        ring = [piece("Guard", f"{20 + x},{y}", "Foes") for x in range(-2, 3) for y in range(-2, 3)
                if 2 in (abs(x), abs(y))]
        siege = self.make(piece("Mira", "0,0", "Party"), piece("King", "20,0", "Foes"), *ring)
        self.assertIsNone(self.json("measure", *siege, "--from", "Mira", "--to", "King",
                                    cpu_seconds=2)["cost"])

    def test_height_joins_distance(self):
        sky = (*self.make(piece("Mira", "0,0", "Party"), piece("Eagle", "5,0", "Foes", altitude=6)),
               "--from", "Mira", "--to", "Eagle", "--height-distance")
        for rule, distance in ("ignored", 5), ("longer", 6), ("added", 11), ("diagonal", 8):
            self.assertEqual(self.json("measure", *sky, rule)["map_distance"], 5 * distance)
        self.assertEqual(self.line("Distance", *sky, "added"),
                         "Distance: 11 squares (Mira to Eagle; 5 across + 6 up)")
        self.assertIn("Eagle is 30 ft up, out of reach", self.line("Movement", *sky, "added"))

    def test_own_pace(self):
        race = (*self.make(piece("Horse", "0,0", "Party", pace="Dash"), piece("Inn", "12,0"),
                           paces=WALK_AND_DASH), "--from", "Horse", "--to", "Inn")
        self.assertIn("1 turn at 12 MP", self.line("Movement", *race))
        self.assertEqual([pace["turns"] for pace in self.json("measure", *race)["paces"]], [2, 1])
        self.assertEqual(self.json("reach", *race)["count"], 25 * 25)
        self.assertEqual(self.json("table", *race)["turns"], [[0, 1], [2, 0]])
        self.assertEqual(self.json("measure", *race, "--pace", "Walk")["turns"], 2)
        self.assertEqual(self.json("info", *race)["names"][0], {
            "name": "Horse", "cell": "0,0", "team": "Party", "size": 1, "altitude": 0, "reach": 1,
            "pace": "Dash"})

    def test_table(self):
        towns = self.make(piece("=1+1", "0,0"), piece('Höhle, "tief"', "3,0"), piece("A1", "5,0"),
                          options={"bounds": "6x1"}, ground=3, cells=["4,0: 7"])
        self.assertEqual(self.json("table", *towns, "--place", "a1", "--place", "0,0"), {
            "places": ["A1", "=1+1"], "distance": [[0, 5], [5, 0]], "cost": [[0, None], [None, 0]],
            "turns": [[0, None], [None, 0]]})
        self.output("table", *towns, "--figure", "cost", "--output", "out.csv", german=True)
        self.assertEqual(list(csv.reader(io.StringIO((self.folder / "out.csv").read_text("utf-8")))), [
            ["cost", "'=1+1", 'Höhle, "tief"', "A1"], ["'=1+1", "0", "4.5", ""],
            ['Höhle, "tief"', "4.5", "0", ""], ["A1", "", "", "0"]])

    def test_table_crosses_an_endless_map(self):
        far = self.json("table", "--place", "0,0", "--place", "900000000,0", cpu_seconds=2)
        self.assertEqual(far["cost"], [[0, 900000000], [900000000, 0]])

    def test_distances_need_no_search(self):
        far = self.make(piece("Ann", "0,0"), piece("Bob", "20000000,0"), cells=["1,0: 3"])
        self.refused("16,777,216", "table", *far, "--figure", "cost")
        self.assertIn("20000000", self.output("table", *far, "--figure", "distance"))
        self.output("table", *far, "--output", "out.csv")
        self.assertIn("Ann,0,20000000", (self.folder / "out.csv").read_text("utf-8"))

    def test_territory(self):
        road = self.make(piece("Ann", "0,0", "Red"), piece("Mine", "2,0"), piece("Well", "4,0"),
                         piece("Bob", "8,0", "Blue"), options={"bounds": "9x1"})
        self.assertEqual(self.json("territory", *road, "--place", "Ann", "--place", "blue"), {
            "cells": {"Ann": 4, "Blue": 4}, "contested": 1, "by": "cost",
            "places": [{"name": "Mine", "first": "Ann", "lead": 4},
                       {"name": "Well", "first": None, "lead": 0}]})
        self.assertEqual(self.output("territory", *road, "--turn-rule", "per-turn", "--movement", "2"),
                         "Red: 4 · Blue: 4 · 1 contested\nMine: Red by 2 turns\nWell: a tie\n")

    def test_refusals(self):
        many = self.make(*(piece(f"Town {i}", f"{i},0") for i in range(201)))
        self.refused("at most 200", "table", *many)
        self.refused("no places", "table")
        self.refused(".csv or .tsv", "table", "--place", "0,0", "--output", "out.svg")
        self.refused("“Atlantis”", "territory", "--place", "0,0", "--place", "Atlantis")
        self.refused("two or more", "territory", "--place", "0,0")
        self.refused("named twice", "territory", "--place", "0,0", "--place", "0,0")
        self.refused("4,194,304", "territory", "--place", "0,0", "--place", "90000,90000")


if __name__ == "__main__":
    unittest.main()
