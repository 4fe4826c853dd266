"""What must hold of Gridstep in a prefix, however it got there."""

import json
import os
import re
import subprocess

import build
import harness

GRIDS = {"Flat Hexes": "hex-flat", "Squares": "square", "Triangles": "triangle",
         "Pointy Hexes": "hex-pointy"}


class InstalledTest(harness.WindowTest):
    """A subclass sets self.prefix."""

    def environment(self):
        """That of a desktop which knows the prefix, and nothing of the build."""
        schemas = os.environ.get("GSETTINGS_SCHEMA_DIR", "")
        return {"PATH": f"{self.prefix}/bin:{os.environ['PATH']}", "GSETTINGS_SCHEMA_DIR": schemas,
                "XDG_DATA_DIRS": f"{self.prefix}/share:/usr/share", "HOME": str(self.folder)}

    def call(self, *command, **environment):
        return subprocess.check_output(command, env=os.environ | self.environment() | environment,
                                       cwd=self.folder, encoding="utf-8")

    def from_menu(self, *files, env=None, **options):
        entry = next(self.prefix.glob("share/applications/*.desktop"))
        # gio ends at once, while cat lasts as long as what gio has started.
        return self.launch(entry, *files, command=["sh", "-c", 'gio launch "$@" | cat', "sh"],
                           env=self.environment() | (env or {}), **options)

    def check_files(self):
        name = next(self.prefix.glob("share/applications/*.desktop")).stem
        languages = re.sub("#.*", "", (build.SOURCE / "po/LINGUAS").read_text()).split()
        for path in [f"icons/hicolor/scalable/apps/{name}.svg",
                     f"icons/hicolor/symbolic/apps/{name}-symbolic.svg",
                     f"metainfo/{name}.metainfo.xml", "glib-2.0/schemas/gschemas.compiled",
                     "man/man1/gridstep.1", "man/man1/gridstep-cli.1",
                     *(f"locale/{each}/LC_MESSAGES/gridstep.mo" for each in languages)]:
            self.assertTrue((self.prefix / "share" / path).is_file(), path)

        presets = self.call("gridstep-cli", "presets")
        for preset in build.SOURCE.glob("data/presets/*.json"):
            self.assertIn(preset.stem, presets)

        examples = sorted(self.prefix.glob("share/gridstep/examples/*.gridstep"))
        self.assertEqual([each.name for each in examples],
                         sorted(each.name for each in build.SOURCE.glob("data/examples/*.gridstep")))
        self.assertIn("application/x-gridstep",
                      self.call("gio", "info", "-a", "standard::content-type", examples[0]))
        self.assertIn(f"{name}.desktop", self.call("gio", "mime", "application/x-gridstep"))

    def measure_by_clicking(self, app, grid):
        """Clicks two cells, and holds the cards against the command line's answer for them."""
        app.choose("Grid", grid)
        # On the other side for each grid, so that no click lands where its marker is.
        x = (0.2, 0.8)[list(GRIDS).index(grid) % 2]
        for marker, place in ("Start", (x, 0.8)), ("Target", (1 - x, 0.2)):
            before = app.text(marker)
            app.click("Map", at=place)
            app.wait(lambda: app.text(marker) != before, f"the {marker} to move")

        answer = json.loads(self.call("gridstep-cli", "measure", "--grid", GRIDS[grid], "--json",
                                      "--from", app.text("Start"), "--to", app.text("Target")))
        self.assertGreater(answer["distance"], 1)
        for card, key in [("Distance", "distance"), ("Map Distance", "map_distance"),
                          ("Movement Needed", "cost"), ("Range Band", "band")]:
            group = app.find(card, "panel")
            app.wait(lambda: re.match(rf"{answer[key]}\b", group.labels()[1]),
                     lambda: f"{answer[key]} in {group.labels()}")

    def export(self, app, name):
        app.key("ctrl+e")
        app.dialog("Export")
        app.key("Return")
        app.save_as(self.folder / name)
        app.wait((self.folder / name).exists, name)
        return (self.folder / name).read_bytes()
