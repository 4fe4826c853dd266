"""Setting up a fight: naming, duplicating, copying and pasting pieces, and what each has."""

import json
import subprocess
import unittest

import build
import harness

ROWS = """\
Name\tTeam\tSize\tSpeed\tReach\tRange\tAltitude\r
Knight\tParty\tMedium\t25\t\t30/120\t\r
Ranger\tParty\tMedium\t30\t\t150/600\t\r
Wizard\tParty\tSmall\t30\t\t\t\r
Ogre\tFoes\tLarge\t40\t10\t\t\r
Harpy\tFoes\tMedium\t20 ft., fly 40 ft.\t\t\t30\r
Goblin x4\tFoes\tSmall\t30\t\t80/320\t\r
"""
GOBLINS = {"Goblin", "Goblin 2", "Goblin 3", "Goblin 4"}


class SettingUp(harness.WindowTest):
    def open_field(self, *names, **options):
        rules = json.loads((build.SOURCE / "data/presets/dnd5e.json").read_text())
        del rules["name"], rules["description"]
        rules["options"] |= {"coords": "offset", "bounds": "14x10@0,0"}
        self.path = self.folder / "field.gridstep"
        self.path.write_text(json.dumps(rules | {"format": "gridstep", "names": names,
                                                 "start": "0,0", "target": "1,0"}))
        app = self.launch(self.path, **options)
        app.wait_label("5 ft", within="Movement Needed")
        return app

    def saved(self, app, names):
        """The pieces by name, once the map has just those."""
        def read():
            app.key("ctrl+s")
            return {each["name"]: each for each in json.loads(self.path.read_text())["names"]}
        app.wait_equal(lambda: set(read()), set(names))
        return read()

    def offer(self, app, text):
        (self.folder / "rows").write_text(text)
        owner = subprocess.Popen(["xclip", "-quiet", "-selection", "clipboard", self.folder / "rows"],
                                 stderr=subprocess.DEVNULL)
        self.addCleanup(owner.wait)
        self.addCleanup(owner.terminate)
        app.wait(lambda: app.clipboard().split() == text.split(), "the clipboard")

    def test_nine_creatures_by_hand(self):
        """A step is a click, a key, or a name with its Enter."""
        app = self.open_field()
        steps = []

        def step(act, *args, **options):
            steps.append(act)
            act(*args, **options)

        def enter(text):
            app.type(text)
            app.key("Return")

        def add(line, at):
            step(app.click, "Map", at=at)
            app.wait(lambda: app.entry("Name the Cell").has("focused"), "the name")
            step(enter, line)
            app.wait_gone("Name the Cell")

        step(app.key, "ctrl+5")
        app.find("Places and Pieces")
        for i, line in enumerate(("Knight, Party, 25 ft, reach 10 ft, range 30/120", "Ranger, 35 ft",
                                  "Wizard, range 120", "Rogue, 80/320")):
            add(line, (0.3, 0.25 + 0.15 * i))
        add("Ogre, Foes, Large, 40 ft, reach 10 ft", (0.7, 0.7))
        add("Harpy, 20 ft, fly 40 ft, 30 ft up", (0.5, 0.5))
        add("Goblin x3, range 80/320", (0.6, 0.3))
        app.wait_label("3 pieces, each edited on its own")
        app.wait_gone("Altitude")

        pieces = self.saved(app, GOBLINS - {"Goblin 4"} | {"Knight", "Ranger", "Wizard", "Rogue", "Ogre", "Harpy"})
        self.assertEqual([each["team"] for each in pieces.values()].count("Foes"), 5)
        self.assertEqual([pieces["Ogre"][key] for key in ("size", "speed", "reach")], [2, "8", 2])
        self.assertEqual([pieces["Harpy"][key] for key in ("speed", "altitude")], ["4, Fly 8", 6])
        self.assertEqual({pieces[name]["range"] for name in ("Rogue", "Goblin", "Goblin 3")}, {"16/64"})
        self.assertEqual(len(steps), 15)

    def test_a_refused_line_is_kept(self):
        app = self.open_field()
        app.key("ctrl+m", "Home", "F2")
        app.wait(lambda: app.entry("Name the Cell").has("focused"), "the name")
        app.type("Ogre, Foes, Lage")
        app.key("Return")
        app.wait_label("“Lage” is not a team")
        app.click("Map", at=(0.8, 0.8))
        app.wait_gone("Name the Cell")
        app.click("Map", at=(0.6, 0.4), button=3)
        app.wait(lambda: app.entry("Name the Cell").has("focused"), "the name")
        app.key("End", "Left", "Left", "r", "Return")
        app.wait_gone("Name the Cell")
        self.assertEqual(self.saved(app, ["Ogre"])["Ogre"]["size"], 2)

    def test_the_starts_piece_is_the_one_meant(self):
        app = self.open_field({"cell": "0,0", "name": "Knight", "team": "Party"},
                              {"cell": "5,5", "name": "Ogre", "team": "Foes"})
        app.key("ctrl+5")
        app.wait_equal(lambda: app.text("Name"), "Knight")
        app.click("Ogre", role="list item")
        app.wait_equal(lambda: app.text("Name"), "Ogre")
        app.key("ctrl+1", "ctrl+j")
        app.wait_label("Knight 2 added")

    def test_nine_creatures_are_pasted_in_one_step(self):
        app = self.open_field()
        self.offer(app, ROWS)
        app.key("ctrl+v")
        app.wait_label("9 pieces added")
        pieces = self.saved(app, GOBLINS | {"Knight", "Ranger", "Wizard", "Ogre", "Harpy"})
        self.assertEqual([pieces["Harpy"][key] for key in ("speed", "altitude")], ["4, Fly 8", 6])
        self.assertEqual([pieces["Ogre"][key] for key in ("size", "speed", "reach")], [2, "8", 2])
        self.assertEqual(pieces["Goblin 4"]["range"], "16/64")
        app.key("ctrl+z")
        self.saved(app, ())

    def test_what_is_left_out_is_told(self):
        app = self.open_field()
        self.offer(app, "Name,Speed\nOoze,slow\n")
        app.key("ctrl+v")
        app.wait_label("Line 2, “Speed”: “slow” is not a speed", within=app.dialog("1 piece added"))

    def test_a_piece_is_duplicated_by_key_and_by_pointer(self):
        app = self.open_field({"cell": "0,0", "name": "Goblin", "team": "Foes", "speed": "7"})
        app.key("ctrl+m", "Home", "Down", "Down", "ctrl+j")
        app.wait_label("Goblin 2 added")
        app.key("F2")
        app.wait(lambda: app.entry("Name the Cell").has("focused"), "the name")
        app.key("Tab", "space")
        app.wait_label("Goblin 3 added")
        app.key("ctrl+5")
        app.click("Duplicate")
        pieces = self.saved(app, GOBLINS)
        self.assertEqual(pieces["Goblin 2"]["cell"], "0,2")
        self.assertEqual({each["speed"] for each in pieces.values()}, {"7"})
        app.key("ctrl+z")
        self.saved(app, GOBLINS - {"Goblin 4"})

    def test_a_team_is_copied_as_rows(self):
        app = self.open_field({"cell": "0,0", "name": "Knight", "team": "Party", "speed": "5"},
                              {"cell": "0,1", "name": "Owl", "team": "Party"},
                              {"cell": "5,5", "name": "Ogre", "team": "Foes"})
        app.key("ctrl+5")
        app.menu("Copy or Paste Pieces", "Copy Its Team")
        app.wait_equal(app.clipboard, "Name\tTeam\tSpeed\nKnight\tParty\t25 ft\nOwl\tParty\t\n")
        app.key("ctrl+shift+c")
        app.wait_label("3 pieces copied")
        app.key("ctrl+n")
        app.wait_gone("Knight")
        app.key("ctrl+v")
        app.wait_label("3 pieces added")

    def test_lengths_are_typed_in_the_maps_unit(self):
        app = self.open_field({"cell": "3,3", "name": "Harpy", "team": "Foes"})
        app.key("ctrl+5")
        app.click("Harpy", role="list item")
        app.fill("Speed", "20, flu 40")
        app.wait_label("There is no pace named “flu”")
        for row, text, shown in (("Speed", "20, fly 40", "20 ft, Fly 40 ft"), ("Reach", "3 m", "10 ft"),
                                 ("Range", "80/320", "80/320 ft"), ("Altitude", "30", "30 ft")):
            app.fill(row, text)
            app.key("Return")
            app.wait_equal(lambda: app.text(row), shown)
        harpy = self.saved(app, ["Harpy"])["Harpy"]
        self.assertEqual([harpy[key] for key in ("speed", "reach", "range", "altitude")],
                         ["4, Fly 8", 2, "16/64", 6])


if __name__ == "__main__":
    unittest.main()
