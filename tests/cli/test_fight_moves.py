"""gridstep-cli: how pieces squeeze, pass each other, and get within reach."""

import unittest

import cli


class Fight(cli.CliTest):
    def sheet(self, preset, columns, rows, *listed):
        """Clear ground, but for rows of column, row, terrain, name, team, size, altitude, reach and level."""
        taken = {tuple(map(int, line.split(",")[:2])) for line in listed}
        ground = [f"{column},{row},Clear" for row in range(rows) for column in range(columns)
                  if (column, row) not in taken]
        (self.folder / "fight.csv").write_text(
            "\n".join(("column,row,terrain,name,team,size,altitude,reach,level", *listed, *ground, "")))
        self.fight = "--preset", preset, "--map", "fight.csv"

    def move(self, start, target, *words):
        return self.json("measure", *self.fight, "--from", start, "--to", target, *words)

    def cover(self, start, target):
        return self.json("sight", *self.fight, "--from", start, "--to", target)["cover"]

    def charges(self, move):
        return {charge["kind"]: (charge["count"], charge["cost"]) for charge in move["charges"]}


class Passing(Fight):
    def test_an_ogre_squeezes_through_a_gap(self):
        self.sheet("dnd5e", 8, 4, "0,1,Clear,Ogre,A,2", "4,0,Blocked", "4,2,Blocked", "4,3,Blocked")
        move = self.move("Ogre", "7,1")
        self.assertEqual((move["cost"], self.charges(move)), (8, {"terrain": (6, 6), "squeeze": (2, 2)}))
        self.assertEqual(self.move("Ogre", "7,1", "--squeeze-cost", "1.5")["cost"], 7)
        self.assertIsNone(self.move("Ogre", "7,1", "--squeeze-cost", "0")["cost"])

    def test_a_giant_does_not_fit_where_only_a_man_would(self):
        self.sheet("dnd5e", 9, 4, "0,1,Clear,Giant,A,3", "4,0,Blocked", "4,2,Blocked", "4,3,Blocked")
        self.assertIsNone(self.move("Giant", "8,1")["cost"])

    def test_nobody_squeezes_for_nothing(self):
        self.sheet("dnd5e", 6, 6, "0,0,Clear,Ogre,A,2", "2,1,Blocked")
        self.assertEqual(set(self.charges(self.move("Ogre", "5,5"))), {"terrain"})

    def test_squeezing_cannot_be_a_saving(self):
        self.sheet("dnd5e", 4, 2, "0,0,Clear,Ogre,A,2")
        self.refused("at least 1", "convert", *self.fight, "--squeeze-cost", "0.5",
                     "--output", "a.gridstep")

    def test_a_scout_runs_under_a_giant(self):
        self.sheet("dnd5e", 9, 3, "2,0,Clear,Giant,B,3", "0,1,Clear,Scout,A,1")
        move = self.move("Scout", "7,1", "--pace", "Dash")
        self.assertEqual((move["cost"], move["turns"], self.charges(move)["foe"]), (10, 1, (3, 3)))
        self.assertEqual(move["leaves"], ["Giant"])
        self.assertIsNone(self.move("Scout", "7,1", "--pace", "Dash", "--pass-foes", "3")["cost"])

    def test_a_pit_has_no_corner(self):
        self.sheet("dnd5e", 2, 2, "1,0,Pit", "0,1,Pit")
        self.assertEqual(self.move("0,0", "1,1")["cost"], 1)

    def test_a_stride_may_end_on_a_friend(self):
        self.sheet("pathfinder2e", 11, 1, "0,0,Clear,Runner,A", "5,0,Clear,Friend,A")
        self.assertEqual(self.move("Runner", "10,0")["turns"], 2)


class Squeezed(Fight):
    def corridor(self, *listed):
        self.sheet("dnd5e", 7, 4, *(f"{column},{row},Blocked" for column in range(7) for row in (0, 2)), *listed)

    def test_it_does_not_reach_into_the_rock(self):
        self.corridor("1,1,Clear,Ogre,A,2", "2,3,Clear,Bob,B")
        for ends in ("Ogre", "Bob"), ("Bob", "Ogre"):
            move = self.move(*ends)
            self.assertEqual((move["distance"], move["cost"], self.cover(*ends)), (2, None, "total"))
        self.assertEqual(self.move("Ogre", "Bob", "--squeeze-cost", "0")["distance"], 1)

    def test_it_leaves_room_for_another(self):
        self.corridor("1,1,Clear,Ogre,A,2", "3,1,Clear,Bob,B")
        move = self.move("Bob", "Ogre")
        self.assertEqual((move["distance"], move["cost"]), (2, 1))
        self.assertEqual(self.move("Ogre", "2,1")["cost"], 2)

    def test_an_area_catches_only_the_cells_that_it_covers(self):
        self.corridor("1,1,Clear,Ogre,A,2")
        for cell, caught in ("1,1", ["Ogre"]), ("2,1", []):
            self.assertEqual(self.json("area", *self.fight, "--shape", "block", "--length", "1", "--at", cell)["caught"],
                             caught)


class HighGround(Fight):
    def ridge(self, level, *listed):
        self.sheet("dnd5e", 7, 3, *(f"3,{row},Clear,,,,,,{level}" for row in range(3)), *listed)

    def caught(self, *words):
        return self.json("area", *self.fight, "--radius", "20ft", *words)["caught"]

    def test_a_ridge_is_solid_where_it_rises_above_the_line(self):
        for level, size, in_reach in (20, 1, False), (1, 1, True), (2, 1, False), (2, 3, True):
            self.ridge(level, "2,1,Clear,Knight,A,1,0,2", f"4,0,Clear,Orc,B,{size}")
            move = self.move("Knight", "Orc")
            self.assertEqual((move["in_reach"], self.cover("Knight", "Orc") != "total"), (in_reach, in_reach))
            self.assertTrue(self.move("Knight", "Orc", "--height-distance", "ignored")["in_reach"])

    def test_it_cuts_an_area_from_any_corner(self):
        self.ridge(20, "4,1,Clear,Orc,B")
        for corner in "top-left", "top-right":
            self.assertEqual(self.caught("--at", "2,1", "--corner", corner), [])

    def test_an_area_goes_over_it_to_a_flier_or_from_the_air(self):
        self.ridge(2, "4,1,Clear,Orc,B", "4,2,Clear,Hawk,B,1,2")
        self.assertEqual(self.caught("--at", "2,1"), ["Hawk"])
        self.assertEqual(self.caught("--at", "2,1", "--altitude", "3"), ["Orc", "Hawk"])

    def test_a_flier_is_told_of_a_climb_that_it_does_not_pay(self):
        for level, is_told in (20, True), (1, False):
            self.ridge(level, "0,1,Clear,Harpy,A,1,1", "6,1,Clear,Orc,B")
            text = self.output("measure", *self.fight, "--from", "Harpy", "--to", "Orc", "--pace", "Fly")
            self.assertEqual("The climb over high ground is not counted." in text, is_told)


class Reach(Fight):
    def test_a_route_keeps_clear_of_a_foe_where_that_is_free(self):
        for rows, leaves in (5, []), (3, ["Orc"]):
            self.sheet("dnd5e", 7, rows, "0,2,Clear,Runner,A", "3,1,Clear,Orc,B")
            move = self.move("Runner", "6,2")
            self.assertEqual((move["cost"], move["leaves"]), (6, leaves))

    def test_a_route_ends_once_the_foe_is_in_reach(self):
        for reach, cost in ("", 4), ("15 ft", 2), ("25 ft", 0):
            self.sheet("dnd5e", 6, 1, f"0,0,Clear,Knight,A,1,0,{reach}", "5,0,Clear,Orc,B")
            move = self.move("Knight", "Orc")
            self.assertEqual((move["cost"], move["in_reach"]), (cost, cost == 0))

    def test_it_goes_over_a_pit_but_not_through_rock(self):
        for terrain, cost in ("Pit", 0), ("Blocked", None):
            self.sheet("dnd5e", 3, 1, "0,0,Clear,Knight,A,1,0,2", f"1,0,{terrain}", "2,0,Clear,Orc,B")
            self.assertEqual(self.move("Knight", "Orc")["cost"], cost)

    def test_a_reach_of_two_takes_in_two_alternating_diagonals(self):
        self.sheet("pathfinder2e", 3, 3, "0,0,Clear,Knight,A,1,0,2", "2,2,Clear,Orc,B")
        move = self.move("Knight", "Orc")
        self.assertEqual((move["distance"], move["cost"], move["in_reach"]), (3, 0, True))

    def test_each_foe_is_left_by_its_own_reach_and_height(self):
        self.sheet("dnd5e", 9, 3, "0,0,Clear,Runner,A", "1,2,Clear,Orc,B", "5,2,Clear,Bugbear,B,1,0,2",
                   "2,1,Clear,Hawk,B,1,2", "3,1,Clear,Friend,A", "0,1,Clear,Rat,B")
        self.assertEqual(self.move("Runner", "8,0")["leaves"], ["Rat", "Bugbear"])


class Height(Fight):
    def test_a_harpy_swoops(self):
        self.sheet("dnd5e", 6, 3, "0,1,Clear,Harpy,A,1,6", "4,1,Clear,Wizard,B")
        move = self.move("Harpy", "Wizard", "--pace", "Fly")
        self.assertEqual((move["cost"], move["rise"], move["steps"]), (5, -5, 3))
        self.assertEqual(self.charges(move), {"terrain": (3, 3), "rise": (5, 2)})
        self.assertIsNone(self.move("Wizard", "Harpy")["cost"])

    def test_a_dive_goes_round_a_foe_and_leaves_its_reach(self):
        self.sheet("dnd5e", 3, 3, "1,1,Clear,Harpy,A,1,6", "1,1,Clear,Bat,B,1,3", "1,1,Clear,Orc,B")
        move = self.move("Harpy", "Orc", "--pace", "Fly")
        self.assertEqual((move["cost"], move["steps"], move["leaves"]), (5, 1, ["Bat"]))

    def test_an_emanation_comes_from_the_piece_that_is_named(self):
        self.sheet("dnd5e", 3, 3, "1,1,Clear,Orc,B", "1,1,Clear,Harpy,A,1,6")
        for name in "Orc", "Harpy":
            area = self.json("area", *self.fight, "--shape", "emanation", "--radius", "10ft", "--at", name)
            self.assertEqual(area["caught"], [name])

    def test_a_cone_from_a_flier_says_when_it_starts_on_the_ground(self):
        self.sheet("dnd5e", 6, 1, "0,0,Clear,Dragon,A,1,6", "3,0,Clear,Hawk,B,1,6")
        cone = "area", *self.fight, "--from", "Dragon", "--to", "Hawk", "--shape", "cone", "--length", "30ft"
        self.assertIn("It starts on the ground, under Dragon", self.output(*cone))
        self.assertIn("Caught: Hawk\n", self.output(*cone, "--altitude", "6"))

    def test_a_long_dive_takes_further_turns(self):
        self.sheet("dnd5e", 6, 1, "0,0,Clear,Harpy,A,1,30", "4,0,Clear,Wizard,B")
        move = self.move("Harpy", "Wizard", "--pace", "Fly")
        self.assertEqual([(turn["spent"], turn["left"]) for turn in move["itinerary"]], [(12, 0), (12, 0), (5, 7)])
        self.assertEqual((move["cost"], move["turns"]), (29, 3))

    def test_a_dive_counts_from_the_height_of_the_start(self):
        for harpy, wizard, rise in ("0,1,6", "0,1,0", -5), ("6,1,0", "0,1,6", 0):
            self.sheet("dnd5e", 6, 1, f"0,0,Clear,Harpy,A,1,{harpy}", f"4,0,Clear,Wizard,B,1,{wizard}")
            self.assertEqual(self.move("Harpy", "Wizard", "--pace", "Fly")["rise"], rise)

    def test_an_archer_walks_under_a_hawk(self):
        self.sheet("dnd5e", 5, 1, "0,0,Clear,Archer,red", "2,0,Clear,Hawk,blue,1,12", "4,0,Clear,Orc,blue")
        self.assertEqual(self.move("Archer", "Orc")["cost"], 3)
        self.assertIsNone(self.move("Archer", "Orc", "--height-distance", "ignored")["cost"])


if __name__ == "__main__":
    unittest.main()
