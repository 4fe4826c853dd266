"""gridstep-cli: cover, and what height does to distance and areas."""

import json
import unittest

import cli


class Fight(cli.CliTest):
    def sheet(self, preset, *rows):
        """Rows of column, row, terrain, name, team, size and altitude."""
        (self.folder / "fight.csv").write_text(
            "\n".join(("column,row,terrain,name,team,size,altitude", *rows, "")))
        return "--preset", preset, "--map", "fight.csv"

    def cover(self, fight, start, target):
        answer = self.json("sight", *fight, "--from", start, "--to", target)
        return answer["cover"], answer["cover_bonus"]

    def caught(self, fight, *area):
        return self.json("area", *fight, *area)["caught"]


class Distance(Fight):
    def test_a_giant_is_next_to_a_bat_at_its_head(self):
        fight = self.sheet("pathfinder2e", "0,0,Clear,Giant,red,3,", "3,0,Clear,Bat,blue,1,3")
        for start, target in ("Giant", "Bat"), ("Bat", "Giant"):
            self.assertEqual(self.json("measure", *fight, "--from", start, "--to", target)["distance"], 1)

    def test_a_flier_is_measured_from_the_walker_under_it(self):
        fight = self.sheet("dnd5e", "0,0,Clear,Knight,red,1,", "0,0,Clear,Harpy,blue,1,6")
        self.assertEqual(self.json("measure", *fight, "--from", "Knight", "--to", "Harpy")["distance"], 6)
        self.assertEqual(self.cover(fight, "Knight", "Harpy"), ("none", 0))


class Cover(Fight):
    def test_a_piece_covers_only_at_the_height_of_the_line(self):
        for altitudes, cover in (((0, 12, 0), "none"), ((0, 1, 0), "none"), ((0, 0, 0), "half"),
                                 ((3, 0, 3), "none"), ((3, 3, 3), "half"), ((0, 3, 6), "half")):
            fight = self.sheet("dnd5e", f"0,0,Clear,Archer,red,1,{altitudes[0]}",
                               f"2,0,Clear,Hawk,blue,1,{altitudes[1]}",
                               f"4,0,Clear,Orc,blue,1,{altitudes[2]}")
            self.assertEqual(self.cover(fight, "Archer", "Orc")[0], cover, altitudes)

    def test_ranks_give_none_across_their_corner(self):
        for preset in "dnd5e", "pathfinder2e":
            fight = self.sheet(preset, "0,0,Clear,Fighter,red,1,", "1,0,Clear,Cleric,red,1,",
                               "0,1,Clear,Orc,blue,1,", "1,1,Clear,Chief,blue,1,")
            self.assertEqual(self.cover(fight, "Fighter", "Chief"), ("none", 0))

    def test_furniture_covers_all_but_the_one_who_stands_on_it(self):
        fight = self.sheet("dnd5e", "0,0,Clear,Archer,red,1,", "4,0,Furniture,Orc,blue,1,",
                           "6,0,Clear,Imp,blue,1,4")
        self.assertIn("Half cover, +2: Behind Furniture\n",
                      self.output("sight", *fight, "--from", "Archer", "--to", "Orc"))
        self.assertEqual(self.cover(fight, "Orc", "Archer"), ("none", 0))
        self.assertEqual(self.cover(fight, "Archer", "Imp"), ("none", 0))

    def test_furniture_covers_a_tall_target_too(self):
        fight = self.sheet("dnd5e", "0,0,Clear,Archer,red,1,", "3,0,Furniture,,,,", "3,1,Furniture,,,,",
                           "4,0,Clear,Ogre,blue,2,")
        self.assertEqual(self.cover(fight, "Archer", "Ogre"), ("half", 2))
        self.assertEqual(self.cover(fight, "Ogre", "Archer"), ("half", 2))

    def test_an_arrow_slit_covers_the_one_behind_it_and_is_saved(self):
        (self.folder / "keep.gridstep").write_text(json.dumps({
            "format": "gridstep", "version": 3,
            "options": {"grid": "square", "cover-rule": "corners", "heavy-cover-bonus": "5"},
            "features": [{"name": "Slit", "blocks-movement": True, "gives-cover": "three-quarters"}],
            "edges": {"east": ["0,0: 1"]}}))
        self.output("convert", "--map", "keep.gridstep", "--output", "saved.gridstep")
        keep = ("--map", "saved.gridstep")
        self.assertEqual(self.cover(keep, "4,0", "0,0"), ("three-quarters", 5))
        self.assertEqual(self.cover(keep, "0,0", "4,0"), ("none", 0))
        self.assertEqual(self.json("info", *keep)["features"][0]["gives_cover"], "three-quarters")

    def test_by_the_line_between_the_centres(self):
        for between, cover in (("2,1,Clear,,,,", "No cover: The line between the centres is open"),
                               ("2,1,Clear,Orc,blue,1,", "Lesser cover, +1: Behind Orc"),
                               ("2,1,Blocked,,,,", "Standard cover, +2: Behind Blocked at 2,1")):
            fight = self.sheet("pathfinder2e", "0,0,Clear,Archer,red,1,", between,
                               "5,3,Clear,Chief,blue,1,")
            self.assertIn(cover, self.output("sight", *fight, "--from", "Archer", "--to", "Chief"))
        self.assertEqual(self.cover(fight, "Archer", "Chief"), ("standard", 2))
        fight = self.sheet("pathfinder2e", "0,0,Clear,Archer,red,1,", "1,0,Blocked,,,,",
                           "2,0,Clear,Chief,blue,1,")
        self.assertEqual(self.cover(fight, "Archer", "Chief"), ("total", 0))


class Areas(Fight):
    def setUp(self):
        super().setUp()
        self.sky = self.sheet("dnd5e", "0,1,Clear,Harpy,A,1,6", "4,1,Clear,Wizard,B,1,",
                              "5,1,Clear,,,,")

    def test_a_burst_on_the_ground_misses_a_flier(self):
        burst = ("--radius", "20ft", "--at", "1,1")
        self.assertEqual(self.caught(self.sky, *burst), ["Wizard"])
        self.assertIn("Caught: Wizard · Above it: Harpy\n", self.output("area", *self.sky, *burst))
        self.assertIn("Caught: Harpy · Below it: Wizard\n",
                      self.output("area", *self.sky, *burst, "--altitude", "30ft"))

    def test_a_line_is_one_cell_high(self):
        line = ("--shape", "line", "--length", "30ft", "--at", "5,1", "--aim", "0,1")
        self.assertEqual([self.caught(self.sky, *line, "--altitude", each) for each in "016"],
                         [["Wizard"], [], ["Harpy"]])

    def test_an_emanation_goes_out_from_a_flier(self):
        aura = ("--from", "Harpy", "--shape", "emanation", "--radius")
        self.assertEqual(self.caught(self.sky, *aura, "25ft"), ["Harpy"])
        self.assertEqual(self.caught(self.sky, *aura, "30ft"), ["Harpy", "Wizard"])

    def test_bad_altitudes_are_refused(self):
        for altitude in "7ft", "-1", "1001":
            self.refused("whole number of cells", "area", *self.sky, "--radius", "2",
                         "--altitude", altitude)

    def test_a_line_has_its_true_length_under_coverage(self):
        line = ("area", "--preset", "dnd5e", "--shape", "line", "--length", "100ft", "--from", "0,0")
        self.assertEqual([self.json(*line, "--to", to)["count"] for to in ("6,0", "6,3", "6,6")],
                         [20, 18, 14])

    def test_it_says_when_the_start_cannot_see_the_origin(self):
        fight = self.sheet("dnd5e", "0,1,Clear,Wizard,B,1,", *(f"2,{row},Blocked,,,," for row in range(3)),
                           "5,1,Clear,,,,")
        burst = ("area", *fight, "--from", "Wizard", "--radius", "10ft", "--at")
        self.assertTrue(self.json(*burst, "1,1")["origin_seen"])
        self.assertFalse(self.json(*burst, "4,1")["origin_seen"])
        self.assertIn("Wizard cannot see its origin\n", self.output(*burst, "4,1"))


if __name__ == "__main__":
    unittest.main()
