"""gridstep-cli info and convert, and the limits on files."""

import json
import unittest
import unittest.mock

import build
import cli

EXAMPLES = sorted((build.SOURCE / "data/examples").glob("*.gridstep"))
FIXTURE = build.SOURCE / "tests/io/native/fixtures/version-1.gridstep"
LAYOUT = ("grid", "stagger", "first_column", "first_row", "columns", "rows")


class Commands(cli.CliTest):
    def test_info(self):
        (self.folder / "a.csv").write_text("1,2,#\n,2,1/3\n")
        info = self.json("info", "--map", "a.csv", "--grid", "hex-flat", "--stagger", "even")
        self.assertEqual([info[key] for key in LAYOUT], ["hex-flat", "even", 0, 0, 3, 2])
        self.assertEqual([(each["name"], each["cost"], each["cells"]) for each in info["terrains"]],
                         [("Clear", 1, 2), ("Difficult", 2, 2), ("Blocked", None, 1),
                          ("× 1/3", unittest.mock.ANY, 1)])
        self.assertAlmostEqual(info["terrains"][3]["cost"], 1 / 3, places=11)
        self.assertIn("Difficult: 2 hexes, cost 2", self.output("info", "--map", "a.csv"))

    def test_info_counts_rows_upward_and_only_cells_on_the_map(self):
        info = self.json("info", "--map", FIXTURE)
        self.assertEqual([info[key] for key in LAYOUT], ["hex-flat", "even", 1, 1, 6, 4])
        self.assertEqual([each["cells"] for each in info["terrains"]], [2, 18, 3, 1])
        self.assertEqual(info["names"], [{"name": "Inn", "cell": "E3"}])

    def test_examples_are_as_gridstep_saves_them_and_have_a_route(self):
        self.assertEqual(len(EXAMPLES), 3)
        for example in EXAMPLES:
            self.output("convert", "--map", example, "--output", "copy.gridstep")
            self.assertEqual((self.folder / "copy.gridstep").read_text(), example.read_text())
            self.assertGreater(self.json("measure", "--map", example)["cost"], 0)

    def test_a_spreadsheet_keeps_numbers_and_costs(self):
        for example in EXAMPLES:
            for name in ("a.csv", "a.TSV"):
                self.output("convert", "--map", example, "--output", name)
                before, after = (self.json("info", "--map", each) for each in (example, name))
                for key in LAYOUT:
                    self.assertEqual(before[key], after[key])
                for terrain in before["terrains"]:
                    for rule in ("hides_inside", "gives_cover"):
                        terrain.pop(rule, None)  # The export says that these are left out.
                self.assertCountEqual(before["terrains"], after["terrains"])

    def test_says_what_a_spreadsheet_leaves_out(self):
        self.assertIn("edges", self.cli("convert", "--map", FIXTURE, "--output", "a.csv").stderr)

    def test_an_imported_file_is_never_overwritten(self):
        for ending in ("tmx", "csv"):
            source, link = self.folder / f"a.{ending}", self.folder / f"link.{ending}"
            self.output("convert", "--map", FIXTURE, "--output", source)
            link.symlink_to(source)
            before = source.read_bytes()
            for output in (source, link):
                result = self.cli("convert", "--map", source, "--size", "9m", "--output", output)
                self.assertEqual(result.returncode, 2)
                self.assertIn("never overwritten", result.stderr)
                self.assertEqual(source.read_bytes(), before)

    def test_a_native_map_can_be_changed_in_place(self):
        self.output("convert", "--map", FIXTURE, "--output", "a.gridstep")
        self.output("convert", "--map", "a.gridstep", "--size", "9pc", "--output", "a.gridstep")
        self.assertEqual(self.json("measure", "--map", "a.gridstep")["unit"], "pc")

    def test_files_do_not_depend_on_the_locale(self):
        for ending in ("gridstep", "csv"):
            self.output("convert", "--map", FIXTURE, "--output", f"c.{ending}")
            self.output("convert", "--map", FIXTURE, "--output", f"de.{ending}", german=True)
            self.assertEqual((self.folder / f"c.{ending}").read_bytes(),
                             (self.folder / f"de.{ending}").read_bytes())
        self.assertEqual(self.json("info", "--map", FIXTURE),
                         self.json("info", "--map", FIXTURE, german=True))

    def test_failures(self):
        self.refused("--output", "convert", "--map", FIXTURE, status=cli.BAD_VALUE)
        self.refused("must end in", "convert", "--output", "a.doc", status=cli.BAD_VALUE)
        self.refused("Could not write “a.csv”: No such file", "convert", "--output", "no/a.csv",
                     status=cli.BAD_FILE)
        self.refused("Could not read “no.csv”: No such file", "info", "--map", "no.csv",
                     status=cli.BAD_FILE)
        self.assertEqual(list(self.folder.iterdir()), [])


class Limits(cli.CliTest):
    def write(self, **members):
        (self.folder / "map").write_text(json.dumps({"format": "gridstep", "version": 1} | members))

    def assert_refused(self, cause, **options):
        message = self.refused(cause, "info", "--map", "map", status=cli.BAD_FILE,
                               **{"memory_mib": 256} | options)
        self.assertIn("map", message)

    def test_file_size(self):
        with open(self.folder / "map", "wb") as file:
            file.truncate(256 * 1024 * 1024 + 1)
        self.assert_refused("256 MB")

    def test_nesting(self):
        self.write(notes=json.loads("[" * 63 + "]" * 63))
        self.output("info", "--map", "map")
        self.write(notes=json.loads("[" * 64 + "]" * 64))
        self.assert_refused("64 deep")
        (self.folder / "map").write_text('{"a":' * 1000000)
        self.assert_refused("64 deep")

    def test_unpacked_size(self):
        for cells in (["0,0: 1*1000000000"], ["0,0:" + " 1 0*31" * 131073],
                      ["0,0: 1*1000000"] * 135, [0] * 4000000):
            self.write(cells=cells)
            self.assert_refused("256 MB")

    def test_bounds(self):
        self.write(options={"bounds": "4097x4096"})
        self.assert_refused("16,777,216")
        (self.folder / "map").write_text("," * 4096 + "\n" + "1\n" * 4095)
        self.assert_refused("16,777,216")

    def test_cell(self):
        self.write(target="1000000001,0")
        self.assert_refused("1,000,000,000")
        (self.folder / "map").write_text("gridstep=1,grid=square,first-column=1000000000\n1,1\n")
        self.assert_refused("1,000,000,000")

    def test_terrains(self):
        for count, check in ((4096, lambda: self.output("info", "--map", "map")),
                             (4097, lambda: self.assert_refused("4,096"))):
            self.write(terrains=[{"name": f"t{i}"} for i in range(count)])
            check()
            (self.folder / "map").write_text("gridstep=1\n" + ",".join(f"t{i}"
                                                                      for i in range(count - 7)))
            check()

    def test_cost(self):
        self.write(terrains=[{"name": "a", "cost": "10000.5"}])
        self.assert_refused("10,000")
        self.write(terrains=[{"name": "a", "cost": "1/1000001"}])
        self.assert_refused("1,000,000")

    def test_costs_too_fine_together_open_and_stop_only_a_search(self):
        (self.folder / "a.csv").write_text("1/1009,1/1013\n")
        self.output("convert", "--map", "a.csv", "--output", "a.gridstep")
        for name in "a.csv", "a.gridstep":
            self.assertEqual(self.json("info", "--map", name)["columns"], 2)
            self.refused("common denominator", "measure", "--map", name)

    def test_picture(self):
        self.write(picture={"width": 20000, "height": 10001})
        self.assert_refused("200 megapixels")

    def test_a_spreadsheet_too_large_to_open_is_not_written(self):
        self.write(cells=["0,0: 1", "900000000,9: 1"])
        self.assertEqual(self.json("info", "--map", "map", memory_mib=256)["columns"], 900000001)
        self.refused("16,777,216", "convert", "--map", "map", "--output", "a.csv")
        self.assertFalse((self.folder / "a.csv").exists())

    def test_the_largest_map_opens_and_saves_within_1_gb(self):
        self.write(options={"bounds": "4096x4096"},
                   cells=[f"0,{row}: 1*2000 3 4*2095" for row in range(4096)])
        self.output("convert", "--map", "map", "--output", "a.gridstep", memory_mib=1000)
        saved = json.loads((self.folder / "a.gridstep").read_text())
        self.assertEqual(saved["cells"][4095], "0,4095: 1*2000 3 4*2095")


if __name__ == "__main__":
    unittest.main()
