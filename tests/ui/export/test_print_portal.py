"""Printing through the desktop's portal, on Wayland."""

import unittest

import build
import paper
import wayland
from PIL import ImageOps

DUNGEON = build.SOURCE / "data/examples/dungeon.gridstep"
DOTS_PER_MM = paper.DPI / 25.4


class Portal(wayland.WindowTest):
    def open_preview(self, app):
        app.key("ctrl+p")
        preview = app.dialog("Print Preview")
        app.wait_label("cells of", within=preview)
        return preview

    def open_system_dialog(self, app):
        app.wait(lambda: app.find("Print…", "button").has("sensitive"), "the button to work")
        app.click("Print…", role="button")
        return app.dialog("Print")

    def print_on(self, app, dialog, *choices):
        """Returns the PDF that is handed to the portal, whose GTK backend 1.14 mostly loses it."""
        (self.folder / "output.pdf").unlink(missing_ok=True)  # Or it would ask about replacing it.
        app.wait(lambda: app.find("Print", "button", dialog).has("sensitive"), "a printer")
        for choice in choices:
            app.wait(lambda: next((each for each in dialog.walk() if each.name == choice
                                   and each.role == "menu item"), None), choice).activate()
        button = app.find("Print", "button", dialog)
        app.insist(lambda: app.click(button), lambda: not app.look("Print", "button"), "the job to start")
        app.wait_gone("Print Preview")
        printed = app.wait(lambda: next((each for each in self.folder.glob("gtkprint*")
                                         if each.read_bytes().endswith(b"%%EOF\n")), None), "a PDF")
        return printed.rename(self.folder / "printed.pdf")

    def measure(self, printed, number=1):
        """In millimetres: the paper, and what is blank at its left, top, right and bottom."""
        page = paper.rasterise(printed, number)
        left, top, right, bottom = ImageOps.invert(page).getbbox()
        return (tuple(round(side / DOTS_PER_MM) for side in page.size),
                [side / DOTS_PER_MM for side in (left, top, page.width - right, page.height - bottom)])

    def test_pages_are_laid_out_for_the_paper_that_was_chosen(self):
        app = self.launch(DUNGEON, env={"TMPDIR": str(self.folder)})
        app.dialog("dungeon – Gridstep")
        self.open_preview(app)
        dialog = self.open_system_dialog(app)
        app.click("Cancel", role="button", within=dialog)
        app.dialog("Print Preview")

        dialog = self.open_system_dialog(app)
        app.click("Print to File", within=dialog)
        size, blank = self.measure(self.print_on(app, dialog, "A5", "Portrait"))
        self.assertEqual(size, (148, 210))
        self.assertGreater(min(blank), 9)
        self.assertGreater(blank[3], 14)  # What this printer keeps clear.

        # The printer is remembered. Blank paper gets as many cells as fit, at their true size.
        preview = self.open_preview(app)
        app.choose("Content", "Blank Paper", within=preview)
        app.wait_label("cells of 25.4 mm", within=preview)
        printed = self.print_on(app, self.open_system_dialog(app), "A3", "Landscape")
        size, blank = self.measure(printed)
        self.assertEqual((size, paper.count_pages(printed)), ((420, 297), 1))
        self.assertLess(blank[0] + blank[2], 50)
        self.assertAlmostEqual(paper.measure_pitch(paper.rasterise(printed, 1), paper.inches(1.02)),
                               300, delta=0.3)

        self.open_preview(app)
        app.stop_portals()
        app.click("Print…", role="button")
        app.click("Close", role="button", within=app.dialog("Could Not Print"))
        app.wait(lambda: app.find("Print…", "button").has("sensitive"), "the button to work")

    def test_a_whole_job_with_gl_at_scale_2(self):
        app = self.launch(scale=2, gl=True, env={"TMPDIR": str(self.folder)})
        app.key("ctrl+o")
        app.open_file(DUNGEON)
        app.dialog("dungeon – Gridstep")
        for at in (0.3, 0.5), (0.6, 0.5):
            before = app.text("Start"), app.text("Target")
            app.click("Map", at=at)
            app.wait(lambda: (app.text("Start"), app.text("Target")) != before, "a marker to move")

        app.key("ctrl+e")
        dialog = app.dialog("Export")
        self.assertEqual({each["app_id"] for each in wayland.sway().windows()}, {"org.gridstep.Gridstep"})
        app.click("Save…", within=dialog)
        app.save_as(self.folder / "cells.csv")
        app.wait((self.folder / "cells.csv").exists, "the export")
        app.wait(lambda: len(wayland.sway().windows()) == 1, "the dialog to close")

        self.open_preview(app)
        dialog = self.open_system_dialog(app)
        app.click("Print to File", within=dialog)
        self.assertEqual(paper.count_pages(self.print_on(app, dialog)), 1)

        app.drop(build.SOURCE / "data/examples/hexcrawl.gridstep", "Map",
                 lambda: any(each["name"] == "hexcrawl – Gridstep" for each in wayland.sway().windows()))


if __name__ == "__main__":
    unittest.main()
