"""The table of places in Details, and the territory overlay."""

import json
import unittest

import harness

# 9 x 5 squares without diagonals, and its own mirror image but for the well.
FIELD = {
    "format": "gridstep", "version": 2,
    "options": {"grid": "square", "bounds": "9x5", "diagonals": "none", "turn-rule": "pooled"},
    "start": "0,2", "target": "8,2",
    "names": [{"cell": "0,2", "name": "West"}, {"cell": "8,2", "name": "East"},
              {"cell": "4,0", "name": "<b>Mine"}, {"cell": "2,4", "name": "=Well"}],
}


class Field(harness.WindowTest):
    def open_ticks(self, app, button, first):
        app.click(button, role="button")
        app.wait(lambda: app.find(first, "check box").has("focused"), "the list of places")

    def test_the_table_is_in_the_terms_of_the_map(self):
        names = ["Goblin 10", "goblin 2", "Archer of the Northern Watch"]
        path = self.folder / "fight.gridstep"
        path.write_text(json.dumps({
            **FIELD, "names": [{"cell": f"{4 * i},0", "name": name} for i, name in enumerate(names)],
            "options": {**FIELD["options"], "movement-shown": "length", "turn-name": "Stride"}}))
        app = self.launch(str(path))
        app.action("win.show-details")
        app.click("Places")
        app.wait_label("Distance in ft, from row to column")
        app.find("Goblin 10 to goblin 2: 20")
        app.click("Copy")
        app.wait_equal(lambda: app.clipboard().splitlines()[:2],
                       ["\t".join(["distance (ft)", *names]), "Goblin 10\t0\t20\t40"])
        app.choose("Figure", "Strides")
        app.wait_label("Strides, from row to column")
        self.open_ticks(app, "Choose Places", names[2])
        app.key("Down")
        app.wait(lambda: app.find("goblin 2", "check box").has("focused"), "2 before 10")

    def test_territory_and_table(self):
        path = self.folder / "field.gridstep"
        path.write_text(json.dumps(FIELD))
        app = self.launch(str(path))

        app.key("ctrl+t")
        for words in ("West: 20", "East: 20", "5 contested", "<b>Mine: a tie", "=Well: West by 4 MP"):
            app.wait_label(words)

        # Difficult ground beside West delays it, for as long as the paint is there.
        app.key("ctrl+2", "ctrl+m", "Home", "Right", "Return")
        app.wait_label("East: 21")
        app.key("ctrl+z", "ctrl+1")
        app.wait_label("East: 20")

        self.open_ticks(app, "Between", "<b>Mine")
        app.key("space")
        app.wait_label("Territory is shared between two or more")
        app.key("Down", "space")
        app.wait_label("East: <b>Mine by 2 MP")
        app.key("Escape")
        app.wait_gone("<b>Mine", role="check box")

        app.action("win.show-details")
        app.click("Places")
        app.find("<b>Mine to West: 6")
        self.open_ticks(app, "Choose Places", "<b>Mine")
        app.key("Down", "space", "Down", "space", "Escape")
        app.choose("Figure", "Cost")
        app.click("Copy")
        app.wait_equal(app.clipboard, "cost\tEast\t'=Well\nEast\t0\t8\n'=Well\t8\t0\n")

        app.click("East to =Well: 8", at=(0.25, 0.12))
        app.wait_equal(lambda: app.text("Start"), "East")
        app.key("Down", "Home", "Return")
        app.wait_equal(lambda: (app.text("Start"), app.text("Target")), ("=Well", "East"))

        table = self.folder / "places.csv"
        app.click("Save CSV…")
        app.save_as(table)
        app.wait(table.exists, "the table")
        self.assertEqual(table.read_text(), "cost,East,'=Well\nEast,0,8\n'=Well,8,0\n")

        app.click("Save CSV…")
        app.save_as(self.folder / "bare")
        app.wait((self.folder / "bare.csv").exists, "the table, with its ending added")

        app.click("Print…")
        app.find("Territory", within=app.dialog("Print Preview"))
        app.wait_label("2 pages")
        app.click("Table of Places", role="check box")
        app.wait_label("1 page")
        app.key("Escape")
        app.wait(lambda: len(app.windows()) == 1, "the preview to close")

        app.action("win.new")
        app.wait_gone("Places")
        app.action("win.open-example", "'triangles'")
        app.click("Places")
        app.find("Copy")


if __name__ == "__main__":
    unittest.main()
