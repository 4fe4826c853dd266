"""What the tests of the readers share: files to read, and a look at what was read."""

import base64
import csv
import gzip
import struct
import zlib

import cli

BOM = b"\xef\xbb\xbf"


def zstd_frame(blocks):
    """A frame of stored blocks (bytes) and of runs (a byte and a count), which needs no library."""
    frame = bytes.fromhex("28b52ffd0058")
    for number, block in enumerate(blocks, 1):
        kind, size, body = (0, len(block), block) if isinstance(block, bytes) else (
            1, block[1], bytes([block[0]]))
        frame += (size << 3 | kind << 1 | (number == len(blocks))).to_bytes(3, "little") + body
    return frame


PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress,
           "zstd": lambda data: zstd_frame([data])}


def to_base64(gids, compression=""):
    return base64.b64encode(PACKERS[compression](struct.pack(f"<{len(gids)}I", *gids))).decode()


def layer(gids, attributes=""):
    return f'<layer {attributes}><data encoding="csv">{",".join(map(str, gids))}</data></layer>'


def tmx(body, width=3, height=2, attributes='orientation="orthogonal"'):
    return (f'<?xml version="1.0" encoding="UTF-8"?>\n'
            f'<map {attributes} width="{width}" height="{height}" tilewidth="8" tileheight="8">\n'
            f'{body}\n</map>\n')


class ImportTest(cli.CliTest):
    def write(self, content, name="map"):
        """The name has no ending, since formats are told by their content."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def info(self, path, *options):
        return self.json("info", "--map", path, *options)

    def box(self, path):
        info = self.info(path)
        return tuple(info[key] for key in ("first_column", "first_row", "columns", "rows"))

    def costs(self, path, *options):
        """By name, of the terrains in use. None stands for one that blocks movement."""
        return {each["name"]: None if each["blocks_movement"] else each["cost"]
                for each in self.info(path, *options)["terrains"] if each["cells"]}

    def cells(self, path):
        """The terrains' names, row by row."""
        self.output("convert", "--map", path, "--output", "cells.csv")
        with (self.folder / "cells.csv").open(encoding="utf-8-sig", newline="") as file:
            return list(csv.reader(file))[1:]

    def distance(self, path, start, target, *options):
        return self.json("measure", "--map", path, "--from", start, "--to", target,
                         *options)["distance"]

    def warnings(self, path):
        result = self.cli("info", "--map", path, cpu_seconds=10)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stderr

    def refuses(self, content, cause, line=None, **limits):
        path = self.write(content, "bad-map")
        message = self.refused(cause, "info", "--map", path, status=cli.BAD_FILE, **limits)
        self.assertIn(f"bad-map: Line {line}:" if line else "bad-map", message)
