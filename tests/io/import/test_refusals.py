"""Files that must not be taken for a map: other programs' kinds, and JSON with a key twice."""

import gzip
import io
import json
import unittest
import zipfile

from imported import BOM, ImportTest

WESNOTH = "Gg, Gg, Gg, Gg\nGg, 1 Kh, Xu, Gg\nGg, Gs^Fp, Xu, 2 Kh\n"
HEX_KIT = {"width": 2, "height": 1, "infoLayer": [],
           "layers": [{"label": "Base", "tiles": [{"source": "Set://forest.png"}]}]}
FOUNDRY = {"name": "Crypt", "navName": "", "grid": {"size": 100}, "walls": [{"c": [0, 0, 100, 0]}]}


def archive(*names):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as packed:
        for name in names:
            packed.writestr(name, "1,2\n")
    return file.getvalue()


class OtherKinds(ImportTest):
    def test_text_is_named_however_it_was_saved(self):
        for text, words in (
                (WESNOTH, "Wesnoth map"),
                ("border_size=1\nusage=map\n\nGg, Gg\nGg, Gg\n", "Wesnoth map"),
                (json.dumps(HEX_KIT), "Hex Kit map"),
                (json.dumps(FOUNDRY, indent=1), "Foundry VTT scene"),
                ('{"type": "FeatureCollection", "features": []}', "JSON of a kind"),
                ('{"layers": [{"name": "Sky"}], "map_size": 4}', "JSON of a kind"),
                ('[\n{"q": 0, "r": 0},\n{"q": 1, "r": 0}\n]', "JSON of a kind"),
                ("[[1, 2],\n [2, 1]]\n", "JSON of a kind"),
                ('<?xml version="1.0"?>\n<kml>\n0101 hill\n</kml>\n', "XML or HTML"),
                ('<map version="1.0.1">\n<node TEXT="Plot"/>\n</map>\n', "XML or HTML"),
                ("<table>\n<tr><td>1</td></tr>\n</table>\n", "XML or HTML"),
                ("999\nby hand\n  0\nSECTION\n  2\nENTITIES\n  0\nENDSEC\n  0\nEOF\n", "DXF drawing"),
                ("%PDF-1.4\n1 0 obj\n<< >>\nendobj\n", "Save the page with the map as a picture")):
            for data in (text, BOM + text.replace("\n", "\r\n").encode(), text.encode("utf-16")):
                self.refuses(data, words)

    def test_binary_files(self):
        for data, words in (
                (b"%PDF-1.7\n%\xe2\xe3\nstream\n\0\x01\x9c", "as a picture"),
                (archive("xl/workbook.xml"), "Save the sheet as CSV"),
                (b"\xd0\xcf\x11\xe0" + bytes(60) + "Workbook".encode("utf-16le"), "as CSV"),
                (archive("maps/inn.csv"), "zip archive"),
                (b"\xd0\xcf\x11\xe0" + bytes(60) + "WordDocument".encode("utf-16le"), "not a kind"),
                (gzip.compress(b"<map/>"), "not a kind")):
            self.refuses(data, words)

    def test_what_only_resembles_them_still_opens(self):
        for text, columns in (("<,>\n1,2\n", 2), ("[a],[b]\n1,2\n", 2), ("0101 hill\n<g></g>\n", 1),
                              ('<path id="a"/>\n0101 hill\n', 1)):
            self.assertEqual(self.box(self.write(text))[2], columns, text)
        self.assertEqual(self.box(self.write("Hex,Name,Cost,Note\n0101,Inn,1,3 Km\n"))[2], 1)
        late = {"options": {"bounds": "4x2"}, "note": "x" * 999, "format": "gridstep", "version": 1}
        self.assertEqual(self.box(self.write(json.dumps(late).encode("utf-16")))[2], 4)


class KeyTwice(ImportTest):
    def test_in_maps(self):
        gridstep = '{"format": "gridstep", "version": 1,\n'
        for text, key in (
                (gridstep + '"cells": ["0,0: 3*4"],\n"cells": ["0,1: 4"]}', "cells"),
                (gridstep + '"names": [{"cell": "0,0", "name": "Inn",\n"name": "Mill"}]}', "name"),
                ('{"resolution": {"pixels_per_grid": 9},\n"portals": [],\n"portals": []}', "portals"),
                ('{"orientation": "orthogonal",\n"layers": [],\n"layers": []}', "layers"),
                ('{"orientation": "orthogonal",\n"layers": [{"data": [1],\n"data": [2]}]}', "data")):
            self.refuses(text, f"“{key}” is given twice", 3)

    def test_in_a_preset(self):
        self.write('{"format": "gridstep-preset", "version": 1, "name": "Mine",\n'
                   '"options": {"grid": "square",\n"grid": "triangle"}}',
                   ".local/share/gridstep/presets/mine.json")
        self.refused("Line 3: “grid” is given twice", "info", "--preset", "mine")


if __name__ == "__main__":
    unittest.main()
