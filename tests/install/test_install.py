"""This build, installed into a temporary prefix."""

import json
import re
import subprocess
import unittest

import build
import installed


class Install(installed.InstalledTest):
    def setUp(self):
        super().setUp()
        root = self.folder / "root"
        subprocess.run(["meson", "install", "-C", build.BUILD, "--no-rebuild", "--quiet",
                        "--destdir", root], check=True)
        self.prefix = next(root.rglob("bin/gridstep")).parents[1]
        # A staged install leaves these to the package manager.
        self.call("glib-compile-schemas", self.prefix / "share/glib-2.0/schemas")
        self.call("update-desktop-database", self.prefix / "share/applications")
        self.call("update-mime-database", self.prefix / "share/mime", PKGSYSTEM_ENABLE_FSYNC="0")

    def test_files(self):
        self.check_files()
        self.assertEqual(self.call("desktop-file-validate",
                                   *self.prefix.glob("share/applications/*.desktop")), "")
        for page in self.prefix.glob("share/man/man1/*"):
            self.assertEqual(self.call("sh", "-c", 'groff -k -man -ww -z "$0" 2>&1', page), "")

        metainfo = next(self.prefix.glob("share/metainfo/*"))
        report = subprocess.run(["appstreamcli", "validate", "--no-net", "--no-color", metainfo],
                                capture_output=True, text=True, check=False)
        # There is no homepage to name, which AppStream minds from version 1.
        faults = re.findall(r"^[EW]: \S+ (\S+)", report.stdout, re.M)
        self.assertTrue(report.returncode == 0 or faults == ["url-homepage-missing"], report.stdout)
        version = self.call("gridstep-cli", "--version").split()[-1]
        self.assertIn(f'<release version="{version}"', metainfo.read_text())

        manifest = json.loads((build.SOURCE / f"flatpak/{build.app_id()}.json").read_text())
        self.assertEqual(manifest["id"], build.app_id())

    def test_click_two_cells_on_each_grid(self):
        app = self.from_menu()
        for grid in installed.GRIDS:
            self.measure_by_clicking(app, grid)

    def test_export_is_the_same_in_german(self):
        files = []
        for german in False, True:
            app = self.from_menu(home=self.folder / f"home-{german}", german=german)
            app.wait_label("17,3" if german else "17.3", within="Map Distance")
            app.click("Fit")
            files.append(self.export(app, f"cells-{german}.csv"))
            app.kill()
        self.assertRegex(files[0], rb"\d\.\d")
        self.assertGreater(files[0].count(b"\n"), 20)
        self.assertEqual(files[0], files[1])


if __name__ == "__main__":
    unittest.main()
