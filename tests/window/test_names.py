"""Every control has a name that a screen reader can say."""

import re
import subprocess
import unittest

import harness

CONTROLS = {"button", "check box", "radio button", "combo box", "text", "slider",
            "page tab", "menu item", "check menu item", "radio menu item", "link"}


def is_named(widget):
    # For want of a name, GTK 4.8 gives that of a class.
    return re.search(r"[^\W_]|[+−]", re.sub(r"\b(Gtk|Adw|Gs)[A-Z]\w+", "", widget.name))


def nameless_in(widget, trail=()):
    """What is inside a control, such as the button of a drop-down, is spoken for by the control."""
    if widget.role not in CONTROLS:
        trail += (widget.name,) if is_named(widget) else ()
        for child in widget.children():
            yield from nameless_in(child, trail)
    elif not is_named(widget) and widget.showing:
        yield f"{widget!r} at {widget.box} in {' > '.join(trail)}"


class Names(harness.WindowTest):
    def check(self, window, what):
        with self.subTest(what):
            self.assertEqual(list(nameless_in(window)), [])

    def check_state(self, app, action, value=None):
        before = app.window.labels()
        app.action(action, value and f"'{value}'")
        app.wait(lambda: app.window.labels() != before, f"{action} {value} to show")
        self.check(app.window, f"{action} {value}")

    def check_dialog(self, app, action, value=None):
        app.action(action, value and f"'{value}'")
        dialog = app.wait(lambda: len(tops := app.windows()) > 1 and tops[0].showing and tops[0],
                          f"the dialog of {action}")
        app.dialog(dialog.name)
        self.check(dialog, action)
        app.key("Escape")
        app.wait(lambda: len(app.windows()) == 1, f"the dialog of {action} to close")

    def test_measure_page_with_each_tool_and_dialog(self):
        app = self.launch()
        self.assertEqual(app.find("Map").role, "image")
        self.check(app.window, "as it opens")
        for action, value in [("win.add-waypoint", None), ("win.show-details", None),
                              ("win.overlay", "area"), ("win.tool", "paint"),
                              ("win.tool", "edges"), ("win.overlay", "reach"),
                              ("win.overlay", "territory")]:
            self.check_state(app, action, value)
        for action in ["edit-rules", "edit-bands", "manage-presets", "export", "export-map",
                       "save-picture", "print", "help", "reference", "shortcuts"]:
            self.check_dialog(app, f"win.{action}")

    def test_coordinates_page(self):
        app = self.launch()
        self.check_state(app, "win.page", "coordinates")
        for action in "win.export", "win.print":
            self.check_dialog(app, action)

    def test_picture_tool(self):
        picture = self.folder / "picture.png"
        subprocess.run(["convert", "-size", "200x150", "xc:tan", picture], check=True)
        app = self.launch(picture)
        app.wait_label("Opacity")
        self.check(app.window, "with a picture")

    def test_questions_about_a_spreadsheet(self):
        sheet = self.folder / "sheet.csv"
        sheet.write_text("1,2\nbog,#\n")
        app = self.launch(sheet)
        dialog = app.wait(lambda: len(tops := app.windows()) > 1 and tops[0].showing and tops[0])
        self.check(dialog, "the layout")


if __name__ == "__main__":
    unittest.main()
