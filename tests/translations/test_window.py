"""The window in German, and laid out from right to left."""

import subprocess
import unittest

import harness

SCREEN = (1024, 600)


class German(harness.WindowTest):
    def assert_fits(self, window):
        for size, room in zip(window.box[2:], SCREEN):
            self.assertLessEqual(size, room, window)

    def test_cards(self):
        app = self.launch(language="de", size=SCREEN)
        app.fill("Bodenkosten", "1,1")
        for card, text in [("Distanz", "4 Hex"), ("Strecke", "Luftlinie: 17,3 ft"),
                           ("Bewegungskosten", "4,4 BP"), ("Reichweitenzone", "Kurz")]:
            app.wait_label(text, within=card)

    def test_the_word_for_a_turn_is_shown_in_german_and_stored_in_english(self):
        app = self.launch(language="de", size=SCREEN)
        app.action("win.edit-rules")
        app.wait_equal(lambda: app.text("Wort für einen Zug"), "Zug")
        app.fill("Wort für einen Zug", "Tag")
        app.key("Escape")
        app.fill("Ziel", "12,0")
        app.wait_label("2 Tage", within="Bewegungskosten")

    def test_pages_and_dialogs_fit(self):
        app = self.launch(language="de", size=SCREEN)
        for action, value, label in [("tool", "edges", "Kantenelemente"),
                                     ("tool", "paint", "Geländearten"),
                                     ("overlay", "area", "Bereich"),
                                     ("tool", "measure", "Distanz"),
                                     ("page", "coordinates", "Kante zu Kante"),
                                     ("page", "measure", "Distanz")]:
            app.action(f"win.{action}", f"'{value}'")
            app.find(label)
            self.assert_fits(app.window)
        for action, title in [("edit-rules", "Regeln"), ("edit-bands", "Reichweitenzonen"),
                              ("manage-presets", "Vorlagen"), ("export", "Exportieren"),
                              ("print", "Druckvorschau"), ("reference", "Nachschlagen")]:
            app.action(f"win.{action}")
            self.assert_fits(app.dialog(title))
            app.key("Escape")
            app.wait(lambda: len(app.windows()) == 1, f"{title} to close")


class Toolbars(harness.WindowTest):
    def test_they_stay_apart_when_there_is_a_picture(self):
        picture = self.folder / "picture.png"
        subprocess.run(["convert", "-size", "200x150", "xc:tan", picture], check=True)
        for language, last_tool, first_overlay in [("de", "Bild", "Zonen"),
                                                   ("es", "Imagen", "Franjas"),
                                                   ("fr", "Image", "Portées")]:
            with self.subTest(language), harness.App(picture, language=language,
                                                     size=SCREEN) as app:
                app.find(last_tool)
                app.action("win.tool", "'measure'")
                overlays_start = app.find(first_overlay).box[0]
                x, _, width, _ = app.find(last_tool).box
                self.assertLess(x + width, overlays_start)


class RightToLeft(harness.WindowTest):
    def test_the_map_is_not_mirrored(self):
        app = self.launch(env={"GTK_DEBUG": "invert-text-dir"}, size=SCREEN)
        self.assertGreater(app.entry("Start").box[0], app.find("Map").box[0])

        columns = []
        for name, across in ("Start", 0.15), ("Target", 0.85):
            before = app.text(name)
            app.click("Map", at=(across, 0.5))
            app.wait(lambda: app.text(name) != before, f"{name} to move")
            columns.append(int(app.text(name).split(",")[0]))
        self.assertLess(*columns)


if __name__ == "__main__":
    unittest.main()
