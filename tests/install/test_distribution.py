"""The last commit, built afresh as others get it, and run with its source deleted."""

import os
import shutil
import subprocess
import unittest

import build
import installed


class Distribution(installed.InstalledTest):
    def setUp(self):
        super().setUp()
        self.clone = self.folder / "a clone"
        self.prefix = self.folder / ".local"
        self.step("git", "clone", "--quiet", build.SOURCE.as_uri(), self.clone)

    def step(self, *command):
        # Optimising would double the time, and the other tests run on such a build.
        environment = os.environ | {"HOME": str(self.folder), "MESON_OPTIONS": "-Doptimization=0"}
        result = subprocess.run(command, env=environment, cwd=self.folder, capture_output=True,
                                text=True, check=False)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)

    def check_prefix(self, **options):
        self.check_files()
        if self.prefix.joinpath("share/locale/de").exists():
            german = build.german_locale("de", self.folder)
            self.assertNotEqual(self.call("gridstep-cli", "--help", **german),
                                self.call("gridstep-cli", "--help"))
        app = self.from_menu(**options)
        self.measure_by_clicking(app, "Squares")
        app.quit()

        app = self.from_menu(self.prefix / "share/gridstep/examples/dungeon.gridstep", **options)
        app.wait(lambda: "dungeon" in app.window.name.lower(), "the example to open")
        app.quit()

    def test_tarball(self):
        work = self.folder / "work"
        self.step("meson", "setup", work / "dist", self.clone, "-Dtests=false")
        self.step("meson", "dist", "-C", work / "dist", "--no-tests")
        shutil.unpack_archive(next(work.glob("dist/meson-dist/*.tar.xz")), work)
        shutil.rmtree(self.clone)

        self.prefix = self.folder / "opt"
        self.step("meson", "setup", work / "build", next(work.glob("gridstep-*")),
                  f"--prefix={self.prefix}", "--buildtype=plain", "-Dtests=false")
        self.step("meson", "install", "-C", work / "build")
        shutil.rmtree(work)
        self.check_prefix()

    def test_clone_with_run_install_and_uninstall(self):
        self.step(self.clone / "run", "install")
        aside = self.clone.rename(self.folder / "aside")
        # A desktop that has been told nothing of the prefix.
        self.check_prefix(env={"PATH": os.environ["PATH"], "XDG_DATA_DIRS": "/usr/share"})

        aside.rename(self.clone)
        self.step(self.clone / "run", "uninstall")
        # What is in state/ is the user's: the map as it was left.
        self.assertEqual([path for path in self.prefix.rglob("*") if path.is_file()
                          and "gridstep" in path.name.lower()
                          and not path.is_relative_to(self.prefix / "state")], [])


if __name__ == "__main__":
    unittest.main()
