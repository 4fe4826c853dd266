"""Other people's real maps, which are kept outside the project. Skipped where they are absent."""

import csv
import re
import shutil
import sys
import unittest
from collections import Counter
from pathlib import Path

import build
from imported import BOM, ImportTest

SAMPLES = build.SOURCE.parent / "shared/samples"
SKIPPED = 77

MEGAMEK_NAMES = {"jungle:1": "Light jungle", "woods:1": "Light woods",
                 "water:1": "Water, depth 1", "pavement": "Pavement", "": "Clear"}


def with_comment(name, data):
    if name.endswith(".tmx"):
        return data.replace(b"<map ", b"<!-- A comment, <b>first</b> -->\n<map ", 1)
    return (b"// A comment\n" if name.endswith((".tmj", ".json")) else b"# A, b; c\n" * 40) + data


def pairs(text):
    return [each.split("=", 1) for each in text.split()]


def megamek_rows(name):
    with (SAMPLES / "megamek" / name).open() as file:
        return list(csv.DictReader(file, delimiter="\t"))


class Samples(ImportTest):
    def check_tiled(self, row, counts, probes):
        """Names are not gids, so a probe is known by how many cells share its terrain."""
        histogram = {gid: int(count) for gid, count in pairs(row["histogram"])}
        del counts["Empty"]
        self.assertEqual(sorted(counts.values()), sorted(histogram.values()))
        for name, gid in probes:
            self.assertEqual(counts[name], histogram[gid])

    def check_megamek(self, probes):
        for name, entries in probes:
            self.assertEqual(name, next(v for k, v in MEGAMEK_NAMES.items() if k in entries))

    def check_text_mapper(self, row, counts, probes):
        self.assertEqual(counts.total() - counts["Off the map"] - counts["Solid rock"],
                         int(row["non_empty"]))
        for name, types in probes:
            self.assertIn(name, types.split(";") if types else ["Empty"])

    def check(self, path, row):
        if row["tiling"].startswith("unsupported"):
            self.refused(row["tiling"].split(":")[1], "info", "--map", path)
            return
        info = self.info(path)
        box = tuple(int(row[key]) for key in ("first_col", "first_row", "columns", "rows"))
        self.assertEqual(self.box(path), box)
        if row["tiling"] == "hex":
            self.assertEqual((info["grid"], info["stagger"]),
                             ("hex-" + row["orientation"], row["offset_native"][:-2]))
            start, target, distance = re.split("[>=]", row["parity_check"])
            self.assertEqual(self.distance(path, start, target), int(distance))
        else:
            self.assertEqual(info["grid"], "square")

        cells = self.cells(path)
        counts = Counter(name for line in cells for name in line)
        self.assertEqual(counts, {each["name"]: each["cells"] for each in info["terrains"]
                                  if each["cells"]})
        probes = [(cells[int(cell.split(",")[1]) - box[1]][int(cell.split(",")[0]) - box[0]], value)
                  for cell, value in pairs(row["probes"])]
        if row["file"].startswith("tiled"):
            self.check_tiled(row, counts, probes)
        elif row["file"].startswith("megamek"):
            self.check_megamek(probes)
        elif row["file"].startswith("movingai"):
            self.assertEqual(f".={counts['Clear']} @={counts['Blocked']}", row["histogram"])
            for name, mark in probes:
                self.assertEqual(name, "Clear" if mark == "." else "Blocked")
        else:
            self.check_text_mapper(row, counts, probes)

    def test_megameks_own_answers(self):
        rows = megamek_rows("answers.tsv")
        self.assertTrue(rows)
        self.assertEqual([row for row in rows if self.answer(row) != row["answer"]], [])

    def answer(self, row):
        """A step is the only route once all other hexes are impassable."""
        where = ["--from", row["from"], "--to", row["to"]]
        path = SAMPLES / "megamek" / row["board"]
        if row["question"] == "seen":
            return str(self.json("sight", "--map", path, *where)["seen"]).lower()
        text = re.sub(rf'(?m)^(hex (?!{row["from"]}|{row["to"]})\d+ \S+ ")', r"\1impassable:1;",
                      path.read_text())
        cost = self.json("measure", "--map", self.write(text), *where)["cost"]
        return "forbidden" if cost is None else str(cost)

    def ask(self, command, row, *options):
        return self.json(command, "--map", SAMPLES / "megamek" / row["board"],
                         "--from", row["from"], "--to", row["to"], *options)

    def test_megameks_own_cover(self):
        rows = megamek_rows("cover.tsv")
        self.assertTrue(rows)
        for row in rows:
            cover = ("total" if row["seen"] == "false"
                     else "partial" if row["partial_cover"] == "true" else "none")
            with self.subTest(row):
                self.assertEqual(self.ask("sight", row)["cover"], cover)

    def test_megameks_own_moves(self):
        """MegaMek books a minimum move as a run, and Gridstep at whichever pace can make it."""
        rows = megamek_rows("moves.tsv")
        self.assertTrue(rows)
        for row in rows:
            walk, run, jump = (str(pace["cost"]) if pace["turns"] in (0, 1) else "no" for pace in
                               self.ask("measure", row, "--facing", row["facing"])["paces"])
            if row["minimum"] == "true" and walk != "no":
                walk, run = "no", walk
            with self.subTest(row):
                self.assertEqual((walk, run, jump), (row["walk"], row["run"], row["jump"]))

    def test_every_row(self):
        copy = Path(shutil.copytree(SAMPLES, self.folder / "s", copy_function=shutil.copyfile))
        with (SAMPLES / "expected.tsv").open() as file:
            rows = list(csv.DictReader(file, delimiter="\t"))
        self.assertTrue(rows)
        for row in rows:
            path = copy / row["file"]
            with self.subTest(row["file"]):
                self.check(path, row)
            data = with_comment(path.name, path.read_bytes().replace(b"\r\n", b"\n"))
            path.write_bytes(BOM + data.replace(b"\n", b"\r\n"))
            with self.subTest(row["file"], saved="on Windows, with a comment"):
                self.check(path, row)


if __name__ == "__main__":
    if not SAMPLES.is_dir():
        sys.exit(SKIPPED)
    unittest.main()
