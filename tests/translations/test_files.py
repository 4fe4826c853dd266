"""What other programs read is the same in every language."""

import unittest

import build
import cli

EXAMPLES = sorted((build.SOURCE / "data/examples").glob("*.gridstep"))


class Files(cli.CliTest):
    def setUp(self):
        super().setUp()
        self.german = build.german_locale("de")

    def assert_same_output(self, *args):
        with self.subTest(args):
            self.assertEqual(self.output(*args, env=self.german), self.output(*args))

    def assert_same_file(self, name, *args):
        with self.subTest(name=name, args=args):
            path = self.folder / name
            self.output(*args, "--output", path)
            english = path.read_bytes()
            path.unlink()
            self.output(*args, "--output", path, env=self.german)
            self.assertEqual(path.read_bytes(), english)

    def test_words_for_people_are_german(self):
        text = self.output("measure", "--from", "0,0", "--to", "4,-2", env=self.german)
        self.assertIn("Luftlinie: 17,3 ft", text)

    def test_json(self):
        self.assertTrue(EXAMPLES)
        for example in EXAMPLES:
            for command in "measure", "reach", "sight", "info":
                self.assert_same_output(command, "--map", example, "--json")
            self.assert_same_output("area", "--map", example, "--shape", "burst", "--radius", 2,
                                    "--json")

    def test_coordinates(self):
        for ending in "csv", "tsv", "json", "geojson", "svg", "dxf":
            self.assert_same_file(f"points.{ending}", "points", "--side", "2.5")

    def test_maps(self):
        for example in EXAMPLES:
            for ending in "gridstep", "csv":
                self.assert_same_file(f"map.{ending}", "convert", "--map", example)
            self.assert_same_file("map.svg", "render", "--map", example)


if __name__ == "__main__":
    unittest.main()
