"""Importing through the real window."""

import json
import unittest

import harness
from imported import layer, tmx


class Import(harness.WindowTest):
    def open(self, name, text, preset=None):
        """With a preset, that game is open when the file comes."""
        path = self.folder / name
        path.write_text(text)
        app = self.launch() if preset else self.launch(path)
        if preset:
            app.choose("Preset", preset)
            app.action("win.open")
            app.open_file(path)
        app.dialog("Import Map")
        return app

    def accept(self, app):
        app.click("Import", role="button")
        app.wait_gone("Import Map")

    def measure(self, app, start, target):
        app.fill("Start", start)
        app.fill("Target", target)

    def test_a_board_brings_its_game(self):
        app = self.open("wood.board", "size 8 1\n" + 'hex 0101 0 "" ""\n' * 8 + "end\n")
        app.wait_label("BattleTech", within="Import Map")
        self.accept(app)
        app.wait_label("Medium laser", within="Range Band")
        app.wait_label("6 Clear hexes, 5 sides turned", within="Movement Needed")
        app.click("Movement Needed")
        app.wait_label("Jump", within=app.wait(lambda: app.look("Route", "scroll pane")
                                               or app.look("Route", "panel")))

    def test_costs_are_corrected_and_the_original_is_left_alone(self):
        text = '0101 sand "Camp"\n0102 forest\n0103 forest\n'
        app = self.open("wood.txt", text)
        app.wait_label("2 cells", within="forest")
        self.assertEqual(app.text("Cost", within="forest"), "1.5")
        app.fill("Cost", "3.5", within="forest")
        self.accept(app)

        self.measure(app, "Camp", "0103")
        app.wait_label("2 days", within="Movement Needed")
        app.key("ctrl+s")
        saved = self.folder / "wood.gridstep"
        app.save_as(saved)
        app.wait(saved.exists)
        self.assertEqual(json.loads(saved.read_text())["names"][0]["name"], "Camp")
        self.assertEqual((self.folder / "wood.txt").read_text(), text)

    def test_a_spreadsheet_is_asked_for_its_grid_and_stagger(self):
        app = self.open("sheet.csv", "1,1\n1,1\n")
        app.choose("Grid", "Flat Hexes", within="Import Map")
        app.click("Yes, lower", within="Import Map")
        self.accept(app)
        self.measure(app, "0,0", "1,1")
        app.wait_label("1 hex", within="Distance")

    def test_a_list_shows_its_columns_and_they_can_be_changed(self):
        app = self.open("march.csv", "hex,terrain,<Winter>\n0101,Clear,Clear\n0102,Clear,Severe\n")
        app.wait_label("Terrain", within="Role of “terrain”")
        app.wait_label("Severe", within="First Rows")
        app.choose("Role of “hex”", "Left Out")
        app.wait_label("Say which columns give the cell")
        app.choose("Role of “hex”", "Cell")
        app.choose("Role of “<Winter>”", "Terrain")
        app.wait_label("Left Out", within="Role of “terrain”")
        app.wait_label("1 cell", within="Import Map")
        self.accept(app)
        app.wait_label("• march")
        self.measure(app, "0101", "0102")
        app.wait_label("3 MP", within="Movement Needed")

    def test_a_sheet_in_doubt_is_asked_about(self):
        app = self.open("doubt.csv", "0101,2\n0102,5\n")
        app.wait_label("could have a row for each cell")
        app.click("A Row for Each Cell", role="button")
        app.wait_label("1 cell", within="Near-impassable")
        self.accept(app)
        self.measure(app, "0101", "0102")
        app.wait_label("5 MP", within="Movement Needed")

    def test_sentences_are_not_imported_until_their_column_has_a_role(self):
        app = self.open("key.csv", "hex,terrain,land\n0101,Larks sing over the hill.,Clear\n"
                                   "0102,A ruined shrine.,Severe\n")
        app.wait_label("would make terrains of sentences")
        app.wait_label("A ruined shrine.", within="First Rows")
        self.assertFalse(app.find("Import", role="button").has("sensitive"))
        app.choose("Role of “land”", "Terrain")
        app.wait_label("2 Terrains")
        self.accept(app)
        self.measure(app, "0101", "0102")
        app.wait_label("3 MP", within="Movement Needed")

    def test_an_answer_gives_two_columns_their_roles(self):
        app = self.open("qr.csv", "q,r,terrain\n" + "".join(
            f"{q},{r},Clear\n" for q in range(4) for r in range(6)))
        app.click("Column and Row", role="button")
        app.wait_label("4 × 6")
        app.wait_label("Row", within="Role of “r”")

    def test_a_hex_key_does_not_take_the_squares_of_the_last_game(self):
        app = self.open("coast.csv", "0101,Forest\n0102,Sea\n0103,Forest\n", preset="D&D 5e")
        app.wait_label("Flat Hexes, 1 × 3")
        app.wait_label("Hexcrawl", within="Import Map")
        self.accept(app)
        self.measure(app, "0101", "0103")
        app.wait_label("No route", within="Movement Needed")

    def test_nor_the_skirmish_of_the_first_start(self):
        app = self.open("coast.csv", "0101,Forest\n0102,Sea\n0103,Forest\n")
        app.wait_label("Hexcrawl", within="Import Map")
        self.accept(app)

        # Gridstep chose that game itself, so there is nothing to save, and the map comes back.
        app.quit()
        app = self.launch()
        app.dialog("coast – Gridstep")
        self.measure(app, "0101", "0103")
        app.wait_label("No route", within="Movement Needed")

    def test_another_preset_reads_the_file_again_and_keeps_corrections(self):
        app = self.open("coast.csv", "Moor,Sea,Moor\nMoor,Moor,Moor\n", preset="D&D 5e")
        app.wait_label("Squares, 3 × 2")
        app.fill("Cost", "7", within="Moor")
        app.choose("Preset", "Hexcrawl", within="Import Map")
        app.wait_label("Flat Hexes, 3 × 2")
        self.assertEqual(app.text("Cost", within="Moor"), "7")
        self.accept(app)
        self.measure(app, "0,0", "1,0")
        app.wait_label("No route", within="Movement Needed")

    def test_any_import_can_have_another_preset(self):
        app = self.open("wood.txt", "0101 sand\n0102 forest\n")
        app.wait_equal(lambda: app.text("Cost", within="forest"), "1.5")
        app.choose("Preset", "D&D 5e", within="Import Map")
        app.wait_equal(lambda: app.text("Cost", within="forest"), "2")

    def test_pieces_alone_are_imported_onto_an_endless_map(self):
        app = self.open("fight.csv", "Square,Name,Team\nC3,Ann,Red\nD3,Bob,Blue\nE3,Cy,Blue\n",
                        preset="D&D 5e")
        self.accept(app)
        self.measure(app, "Ann", "Cy")
        app.wait_label("5 ft", within="Movement Needed")

    def test_a_battle_map_opens_with_its_walls(self):
        app = self.open("inn.dd2vtt", json.dumps({
            "resolution": {"map_size": {"x": 4, "y": 2}, "pixels_per_grid": 10},
            "line_of_sight": [[{"x": 2.2, "y": 0}, {"x": 2.2, "y": 2}]]}))
        app.wait_label("100% of the walls")
        self.accept(app)
        self.measure(app, "0,0", "3,0")
        app.wait_label("No route", within="Movement Needed")

    def test_many_terrains_are_searched_and_cancelling_changes_nothing(self):
        app = self.open("many.tmx", tmx('<tileset firstgid="1" name="&lt;b&gt;"/>'
                                        + layer(range(1, 4097)), 64, 64))
        app.wait_label("4096 Terrains")
        app.fill("Find a terrain", "4095")
        app.wait_equal(lambda: app.text("Name", within="Import Map"), "<b> 4095")
        app.click("Cancel")
        app.wait_gone("Import Map")
        app.wait_label("4 hexes", within="Distance")
        app.quit()

    def test_cancelling_while_the_first_line_is_being_typed(self):
        app = self.open("list.csv", "hex,terrain\n0101,Clear\n0102,Wood\n")
        dialog = app.dialog("Import Map")
        entry, = [each for each in dialog.walk() if (each.name, each.role) == ("First Line", "text")]
        app.click(entry, at=(0.15, 0.5))
        app.key("ctrl+a", "2", "Escape")
        app.wait_gone("Import Map")
        app.wait_label("4 hexes", within="Distance")
        app.quit()


if __name__ == "__main__":
    unittest.main()
