"""A piece's own speed, reach, range, size and altitude, in files and on the command line."""

import json
import unittest

import cli

FIGHT = """\
Column,Row,Name,Team,Size,Speed,Reach,Range,Altitude,Pace
0,0,Dwarf,Party,Medium,25 ft,,80/320 ft,,
0,10,Ogre,Foes,large,40 ft.,10 ft,20/60ft,,
0,20,Harpy,Foes,,"20 ft., fly 40 ft. (hover)",,,30 ft,
0,30,Owl,Party,Tiny,12,,,,Fly
0,40,Guard,Party,,,,,,
"""
DND = ("--preset", "dnd5e")


class Lists(cli.CliTest):
    def write(self, text, name="a.csv"):
        (self.folder / name).write_text(text)
        return name

    def pieces(self, path, *options):
        names = self.json("info", *DND, "--map", path, *options)["names"]
        return {each["name"]: each for each in names}

    def column(self, heading, *fields, options=()):
        """What the pieces of a list store of one column, and the warnings after the roles."""
        rows = "".join(f'{i * 5},0,P{i},A,"{field}"\n' for i, field in enumerate(fields))
        self.write(f"column,row,name,team,{heading}\n{rows}")
        key = next(key for key in ("speed", "reach", "range", "altitude") if key in heading.lower())
        return ([each.get(key) for each in self.pieces("a.csv", *options).values()],
                self.cli("info", *DND, "--map", "a.csv", *options).stderr.partition("\n")[2])


class Speeds(Lists):
    def turns(self, start, squares, *options):
        """By pace, for a straight move."""
        row = self.pieces(self.write(FIGHT))[start]["cell"].split(",")[1]
        answer = self.json("measure", *DND, "--map", "a.csv", "--from", start,
                           "--to", f"{squares},{row}", *options)
        return {each["name"]: each["turns"] for each in answer["paces"]} | {"": answer["turns"]}

    def test_a_multiple_follows_the_speed(self):
        self.assertEqual(self.turns("Dwarf", 60), {"": 12, "Walk": 12, "Dash": 6, "Fly": 5})
        self.assertEqual(self.turns("Guard", 60), {"": 10, "Walk": 10, "Dash": 5, "Fly": 5})

    def test_a_speed_is_for_the_own_pace(self):
        self.assertEqual(self.turns("Owl", 48), {"": 4, "Walk": 8, "Dash": 2, "Fly": 4})

    def test_a_piece_in_the_air_with_a_speed_for_that_flies(self):
        self.assertEqual(self.turns("Harpy", 48), {"": 6, "Walk": 12, "Dash": 3, "Fly": 6})

    def test_another_pace_leaves_each_speed_with_its_own(self):
        self.assertEqual(self.turns("Owl", 48, "--pace", "Dash")[""], 2)
        self.assertEqual(self.turns("Owl", 48, "--pace", "Walk"),
                         {"": 8, "Walk": 8, "Dash": 4, "Fly": 4})
        self.assertEqual(self.turns("Dwarf", 60, "--pace", "Dash")[""], 6)

    def test_movement_takes_the_place_of_the_speed(self):
        for start in ("Dwarf", "Owl", "Guard"):
            turns = self.turns(start, 60, "--movement", "15ft")
            self.assertEqual((turns[""], turns["Dash"]), (20, 10), start)

    def test_only_a_flier_dashes_over_a_pit(self):
        self.write("column,row,terrain,name,team,pace\n0,0,Clear,Owl,A,Fly\n1,0,Pit\n"
                   "2,0,Clear\n3,0,Pit\n4,0,Clear,Cat,A,\n")
        for start, cost in (("Owl", 2), ("Cat", None)):
            self.assertEqual(self.json("measure", *DND, "--map", "a.csv", "--pace", "Dash",
                                       "--from", start, "--to", "2,0")["cost"], cost)

    def test_a_multiple_is_rounded_up(self):
        self.write("column,row,name,team,speed\n1,1,Atlas,A,3\n")
        answer = self.json("measure", "--preset", "battletech", "--map", "a.csv", "--from", "Atlas",
                           "--to", "1,21", "--facing-cost", "0")
        self.assertEqual([each["turns"] for each in answer["paces"][:2]], [7, 4])


class Fliers(Lists):
    def move(self, speed, to, *options, altitude="", preset="dnd5e"):
        self.write(f'column,row,name,team,speed,altitude\n0,0,Imp,A,"{speed}",{altitude}\n8,0,Orc,B,,\n')
        text = self.output("measure", "--preset", preset, "--map", "a.csv", "--from", "Imp", "--to", to,
                           *options)
        return text.partition("Movement Needed: ")[2].partition("\n")[0]

    def test_whoever_cannot_walk_flies(self):
        for speed in ("0 ft., fly 50 ft. (hover)", "fly 50 ft", "Walk 0 ft, Fly 50 ft"):
            self.assertIn("35 ft (7 Clear squares; 1 turn at 50 ft", self.move(speed, "Orc"))
            self.assertIn("100 ft, needs Dash", self.move(speed, "0,20"))
            self.assertIn("its speed is 0", self.move(speed, "0,20", "--pace", "Walk"))

    def test_a_speed_of_0(self):
        for preset in ("dnd5e", "skirmish", "battletech", "hex-and-counter", "triangles"):
            self.write("column,row,name,team,speed\n2,2,Fungus,A,0\n8,2,Orc,B,4\n")
            rules = ("--preset", preset, "--map", "a.csv")
            self.assertIn("No route (Fungus cannot move: its speed is 0)",
                          self.output("measure", *rules, "--from", "Fungus", "--to", "Orc"))
            self.assertEqual(len(self.json("reach", *rules, "--from", "Fungus")["cells"]), 1)
            self.assertIn("Orc", self.output("table", *rules))
            self.assertIn("A: 1 · B: 71", self.output("territory", *rules, "--bounds", "12x6"))

    def test_wings_come_before_a_dash(self):
        self.assertIn("35 ft, needs Fly", self.move("20 ft, fly 40 ft", "Orc"))
        self.assertIn("35 ft, needs Dash", self.move("20 ft, fly 30 ft", "Orc"))

    def test_pathfinder_dives(self):
        self.assertIn("diving 25 ft", self.move("20 ft, fly 40 ft", "Orc", altitude="30 ft",
                                                preset="pathfinder2e"))
        self.assertIn("35 ft, 2 Strides (7 Clear squares; 20 ft per Stride",
                      self.move("20 ft", "Orc", preset="pathfinder2e"))

    def test_aloft_without_a_fly_speed(self):
        self.assertEqual(self.move("60 ft", "Orc", altitude="30 ft"),
                         "No route (Imp is in the air, but has no fly speed; Fly has a route of 35 ft)")

    def test_a_band_beyond_those_of_the_map(self):
        self.write("column,row,name,team,range\n0,0,A,a,20/60/120/200 ft\n")
        self.assertIn("Range Band: Band 3 (65–120 ft)\n",
                      self.output("measure", *DND, "--map", "a.csv", "--from", "A", "--to", "20,0"))


class Files(Lists):
    def test_lengths_are_stored_in_cells_and_told_as_lengths(self):
        pieces = self.pieces(self.write(FIGHT))
        self.assertEqual([pieces["Ogre"][key] for key in ("size", "speed", "reach", "range")],
                         [2, "8", 2, "4/12"])
        self.assertEqual((pieces["Harpy"]["speed"], pieces["Harpy"]["altitude"]), ("4, Fly 8", 6))
        result = self.cli("info", *DND, "--map", "a.csv")
        self.assertIn("size 2 · speed 40 ft · reach 10 ft · range 20/60 ft", result.stdout)
        self.assertIn("altitude 30 ft · speed 20 ft, Fly 40 ft", result.stdout)

    def test_a_saved_map_keeps_them(self):
        self.output("convert", *DND, "--map", self.write(FIGHT), "--output", "a.gridstep")
        self.assertEqual(self.pieces("a.gridstep"), self.pieces("a.csv"))

    def saved(self, **fields):
        self.output("convert", *DND, "--map", self.write(FIGHT), "--output", "b.gridstep")
        document = json.loads((self.folder / "b.gridstep").read_text())
        document["names"] = [{"cell": "0,0", "name": "Ogre", "team": "Foes"} | fields]
        return self.write(json.dumps(document), "c.gridstep")

    def test_a_map_file_takes_lengths_and_words(self):
        ogre = self.pieces(self.saved(size="Huge", speed=30, reach="3 m", range="60 ft x 3",
                                      altitude="12 feet"))["Ogre"]
        self.assertEqual([ogre[key] for key in ("size", "speed", "reach", "range", "altitude")],
                         [3, "30", 2, "12/24/36", 2])

    def test_a_map_file_warns_of_a_speed_for_a_missing_pace(self):
        self.assertIn("“Ogre”: the speed for “Flu” counts once",
                      self.cli("info", "--map", self.saved(speed="20 ft, Flu 40 ft")).stderr)

    def test_a_row_without_a_team_keeps_its_fields(self):
        self.write("column,row,name,team,speed,size\n0,0,Hero,A,,\n3,0,Ogre,,40 ft,Large\n")
        self.output("convert", *DND, "--map", "a.csv", "--output", "a.gridstep")
        self.assertEqual(json.loads((self.folder / "a.gridstep").read_text())["names"][1],
                         {"cell": "3,0", "name": "Ogre", "size": 2, "speed": "8"})

    def test_the_movement_of_a_counter_is_its_speed(self):
        def speeds(text):
            info = self.json("info", "--preset", "hex-and-counter", "--map", self.write(text))
            return [each.get("speed") for each in info["names"]]

        for heading in ("Movement", "MP", "Move"):
            rows = f"Hex,Name,Team,{heading}\n0505,1st,Blue,4\n0905,Pz,Red,6\n"
            self.assertEqual(speeds(rows), ["4", "6"])
            self.assertEqual(speeds(rows + "0605,,,2\n"), [None, None])
        self.assertEqual(speeds("Hex,Terrain,Name,Team,MP\n0505,Bog,1st,Blue,4\n"), [None])

    def test_bad_values_are_refused(self):
        for key, value, cause in (("speed", "fast", "“fast” is not a speed"),
                                  ("speed", "-5 ft", "Must not be below 0"),
                                  ("speed", "30/60 ft", "“30/60” is two numbers"),
                                  ("reach", "5/10", "“5/10” is two numbers"),
                                  ("reach", "0 ft", "at least one cell, which is 5 ft"),
                                  ("range", "0", "at least one cell, which is 5 ft"),
                                  ("Secret", True, "“Secret” is not one of"),
                                  ("speed", "30 ft, 60 ft", "needs a pace"),
                                  ("speed", "3 leagues", "“leagues” cannot be turned"),
                                  ("reach", "200 ft", "Must be at most 100 ft"),
                                  ("altitude", "-5 ft", "Must not be below 0"),
                                  ("range", "320/80 ft", "farther than the one before"),
                                  ("range", "x3", "is not a range"),
                                  ("range", "80/", "A number is needed"),
                                  ("size", "Colossal", "Gargantuan")):
            self.assertIn(key, self.refused(cause, "info", "--map", self.saved(**{key: value})))

    def test_an_older_file_may_have_members_of_its_own(self):
        path = self.folder / self.saved(note="Owes the innkeeper")
        path.write_text(json.dumps(json.loads(path.read_text()) | {"version": 2}))
        self.assertEqual(len(self.json("info", "--map", path)["names"]), 1)


class Units(Lists):
    def test_metres_that_stand_for_feet(self):
        self.assertEqual(self.column("speed", "9 m", "7,5 m; Fly 18 M", "1 m"),
                         (["6", "5, Fly 12", "2/3"], ""))
        self.assertEqual(self.column("reach", "1.5 m", "3m", "7 1/2 ft"), ([1, 2, 1], ""))
        self.assertEqual(self.column("range", "24/96 m"), (["16/64"], ""))
        self.assertEqual(self.column("range", "150/600 ft", options=("--size", "1.5m"))[0], ["30/120"])
        self.column("speed", "10 m")
        self.assertIn("speed 33.3 ft", self.output("info", *DND, "--map", "a.csv"))

    def test_a_reach_below_a_cell_is_told_and_refuses_no_sheet(self):
        values, warnings = self.column("reach", "0 ft", "2 ft", "5/10 ft")
        self.assertEqual(values, [1, 1, 1])
        self.assertEqual(warnings.count("at least one cell, which is 5 ft"), 2)
        self.assertIn("“5/10” is two numbers", warnings)

    def test_the_cell_size_that_is_asked_for_counts(self):
        self.assertEqual(self.column("speed", "30 ft", options=("--size", "10ft"))[0], ["3"])

    def test_a_heading_gives_the_unit(self):
        self.assertEqual(self.column("Speed (ft)", "30", "5", "9 m"), (["6", "1", "6"], ""))
        self.assertEqual(self.column("speed_in_cells", "30"), (["30"], ""))
        self.assertEqual(self.column("Altitude [m]", "3"), ([2], ""))

    def test_round_numbers_are_lengths_and_that_is_said(self):
        for heading, fields, stored in (("Speed", ("30", "25", "10"), ["6", "5", "2"]),
                                        ("Reach", ("5", "10"), [1, 2]),
                                        ("Range", ("80/320", "-"), ["16/64", None])):
            values, warnings = self.column(heading, *fields)
            self.assertEqual(values, stored)
            self.assertIn(f"head the column “{heading} (cells)”", warnings)

    def test_other_numbers_are_cells(self):
        self.assertEqual(self.column("speed", "6", "5", "8"), (["6", "5", "8"], ""))
        self.assertEqual(self.column("range", "16/64"), (["16/64"], ""))
        self.assertIn("32 was taken for 160 ft", self.column("speed", "32")[1])

    def test_an_altitude_stays_in_cells(self):
        values, warnings = self.column("Altitude", "30")
        self.assertEqual(values, [30])
        self.assertIn("30 was taken for 150 ft", warnings)

    def test_a_bad_field_is_named(self):
        values, warnings = self.column("range", "80/320 ft", "bow", "20/60 ft")
        self.assertEqual(values, ["16/64", None, "4/12"])
        self.assertIn("Line 3, “range”: “bow” is not a number", warnings)

    def test_a_speed_for_a_missing_pace_is_kept(self):
        self.assertEqual(self.column("speed", "30 ft, Swim 20 ft, Pace 2 10 ft")[0],
                         ["6, Swim 4, Pace 2: 2"])


if __name__ == "__main__":
    unittest.main()
