"""Reading Tiled's maps."""

import base64
import json
import os
import unittest
import zlib

from imported import PACKERS, ImportTest, layer, tmx, to_base64, zstd_frame
from PIL import Image

TILESET = '<tileset firstgid="1" name="t"/>'
GIDS = [1, 0x80000002, 0, 0x40000003, 0x30000001, 0xF0000002]
NAMES = [["t 0", "t 1", "Empty"], ["t 2", "t 0", "t 1"]]
INFINITE = 'orientation="hexagonal" staggeraxis="x" infinite="1"'


def tmj(layers, tilesets=({"firstgid": 1, "name": "t"},), **members):
    return json.dumps({"layers": layers, "orientation": "orthogonal", "width": 3, "height": 2,
                       "tilesets": list(tilesets)} | members, indent=1)


def tile(number, attributes="", **properties):
    listed = "".join(f'<property name="{name}" value="{value}"/>'
                     for name, value in properties.items())
    return f'<tile id="{number}" {attributes}><properties>{listed}</properties></tile>'


def row_of(*tiles):
    return tmx(f'<tileset firstgid="1" name="t">{"".join(tiles)}</tileset>'
               + layer(range(1, len(tiles) + 1)), len(tiles), 1)


def packed(data, compression, width=3, height=2):
    return tmx(f'<layer>\n<data encoding="base64" compression="{compression}">'
               f'{base64.b64encode(data).decode()}</data></layer>', width, height)


class Layout(ImportTest):
    def test_each_stagger(self):
        for axis, index, grid, distance in (("x", "odd", "hex-flat", 2),
                                            ("x", "even", "hex-flat", 1),
                                            ("y", "odd", "hex-pointy", 2),
                                            ("y", "even", "hex-pointy", 1)):
            with self.subTest(axis=axis, index=index):
                path = self.write(tmx(layer(GIDS), attributes='orientation="hexagonal" '
                                      f'staggeraxis="{axis}" staggerindex="{index}"'))
                info = self.info(path)
                self.assertEqual((info["grid"], info["stagger"]), (grid, index))
                self.assertEqual(self.distance(path, "0,0", "1,1"), distance)

    def test_defaults_and_no_layer(self):
        info = self.info(self.write(tmx("", attributes='orientation="hexagonal"')))
        self.assertEqual((info["grid"], info["stagger"], info["columns"]), ("hex-pointy", "odd", 3))

    def test_other_orientations_are_refused_by_name(self):
        for name in ("isometric", "staggered", "oblique"):
            self.refuses(tmx("", attributes=f'orientation="{name}" staggeraxis="x"'), name, 2)
        self.refuses(tmx("", attributes=""), "orientation", 2)
        self.refuses(tmj([], orientation="isometric"), "isometric", 3)
        self.refuses('<tileset name="t"/>', "tileset")

    def test_infinite_maps_keep_their_numbers_and_parity(self):
        chunks = [{"x": -4, "y": -2, "width": 2, "height": 2, "data": [0, 1, 0, 0]},
                  {"x": -2, "y": -2, "width": 2, "height": 2, "data": [0, 0, 2, 0]}]
        xml = "".join('<chunk x="{x}" y="{y}" width="2" height="2">{}</chunk>'.format(
            to_base64(chunk["data"], "zlib"), **chunk) for chunk in chunks)
        for text in (tmx(f'{TILESET}<layer><data encoding="base64" compression="zlib">{xml}</data>'
                         '</layer><layer><data encoding="csv"/></layer>', 40, 40, INFINITE),
                     tmj([{"type": "tilelayer", "chunks": chunks}], infinite=True,
                         orientation="hexagonal", staggeraxis="x")):
            path = self.write(text)
            self.assertEqual(self.box(path), (-3, -2, 2, 2))
            self.assertEqual(self.cells(path), [["t 0", "Empty"], ["Empty", "t 1"]])
            self.assertEqual(self.distance(path, "-3,-2", "-2,-1"), 1)


class Layers(ImportTest):
    def test_every_encoding_gives_the_same_cells(self):
        elements = "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in GIDS)
        signed = [gid - (gid >> 31 << 32) for gid in GIDS]
        texts = [tmx(TILESET + layer(GIDS)), tmx(TILESET + layer(signed)),
                 tmx(f"{TILESET}<layer><data>{elements}</data></layer>"),
                 tmj([{"type": "tilelayer", "data": GIDS}]),
                 tmj([{"type": "tilelayer", "data": [float(gid) for gid in GIDS]}])]
        for name in PACKERS:
            data = to_base64(GIDS, name)
            texts.append(tmx(f'{TILESET}<layer><data encoding="base64" compression="{name}">\n'
                             f"   {data}\n  </data></layer>"))
            texts.append(tmj([{"type": "tilelayer", "encoding": "base64", "compression": name,
                               "data": data}]).replace("/", "\\/"))
        for text in texts:
            with self.subTest(text):
                self.assertEqual(self.cells(self.write(text)), NAMES)

    def test_as_editors_save_it(self):
        xml = tmx(TILESET + layer(GIDS))
        js = tmj([{"type": "tilelayer", "data": GIDS}])
        for text in (xml.replace("<map", '<!-- <map> "a --><!DOCTYPE map SYSTEM "map.dtd">\n<map'),
                     '// A "map\n/* { */' + js):
            for encoding in ("utf-8-sig", "utf-16"):
                path = self.write(text.replace("\n", "\r\n").encode(encoding))
                self.assertEqual(self.cells(path), NAMES)

    def test_the_top_visible_tile_wins(self):
        hidden = layer([9] * 6, 'visible="0"') + f'<group visible="0">{layer([8] * 6)}</group>'
        xml = tmx(TILESET + layer([1, 1, 1, 1, 1, 0])
                  + f"<group><group>{layer([0, 2, 2, 0, 0, 0])}</group></group>"
                  + layer([0, 0, 3, 0, 0, 0]) + hidden
                  + "<objectgroup><object gid='7'/></objectgroup>")

        def cells(data, **members):
            return {"type": "tilelayer", "data": data} | members

        js = tmj([cells([1, 1, 1, 1, 1, 0]),
                  {"type": "group", "layers": [cells([0, 2, 2, 0, 0, 0])]},
                  cells([0, 0, 3, 0, 0, 0]), cells([9] * 6, visible=False), {"type": "imagelayer"},
                  {"type": "group", "visible": False, "layers": [cells([8] * 6)]}])
        for text in (xml, js):
            path = self.write(text)
            self.assertEqual(self.cells(path), [["t 0", "t 1", "t 2"], ["t 0", "t 0", "Empty"]])
            self.assertIn("2 hidden layers", self.warnings(path))
            self.assertIn("1 layer of objects", self.warnings(path))


class Tiles(ImportTest):
    def test_names(self):
        path = self.write(row_of(tile(0, 'type="A"', name="no"), tile(1, 'class="B"'),
                                 tile(2, terrain="C &amp; D"),
                                 '<tile id="3"><image source="art/E e.png"/></tile>', tile(4),
                                 tile(5, 'type="a"'), tile(6, 'type="A"', cost=2)))
        self.assertEqual(self.cells(path), [["A", "B", "C & D", "E e", "t 4", "A", "A (2)"]])

    def test_costs(self):
        nested = ('<tile id="2" type="c"><properties><property name="Biome" type="class">'
                  '<properties><property name="moveCost" value="4"/></properties></property>'
                  "</properties></tile>")
        path = self.write(row_of(
            tile(0, 'type="a"', cost="2.5"), tile(1, 'type="b"', Move_Cost="0.3333333", cost=9),
            nested, tile(3, 'type="d"', walkable="false"), tile(4, 'type="e"', cost=-1),
            tile(5, 'type="DarkForests_2"'), tile(6, 'type="wall"', cost="3/2"),
            tile(7, 'type="f"', cost="dear"), tile(8, 'type="seashell"')))
        costs = self.costs(path)
        self.assertAlmostEqual(costs.pop("b"), 1 / 3, 10)
        self.assertEqual(costs, {"a": 2.5, "c": 4, "d": None, "e": None, "DarkForests_2": 2,
                                 "wall": 1.5, "f": 1, "seashell": 1})
        self.assertIn("2 terrains have a cost that is not", self.warnings(path))
        self.assertEqual(self.costs(path, "--preset", "hexcrawl")["DarkForests_2"], 1.5)

    def test_terrain_sets(self):
        cost = '<properties><property name="cost" type="int" value="4"/></properties>'
        parts = ([0, 1] * 4, [0, 2] * 4, [0, 2, 0, 1, 0, 2, 0, 2])
        wang = "".join(f'<wangtile tileid="{number}" wangid="{",".join(map(str, each))}"/>'
                       for number, each in enumerate(parts))
        colours = [{"name": "Grass"},
                   {"name": "Swamp", "properties": [{"name": "cost", "value": 4}]}]
        tiles = [{"tileid": number, "wangid": each} for number, each in enumerate(parts)]
        gids = [1, 2, 3, 1, 1, 1]
        for text in (
                tmx('<tileset firstgid="1"><wangsets><wangset><wangcolor name="Grass"/>'
                    f'<wangcolor name="Swamp">{cost}</wangcolor>{wang}</wangset></wangsets>'
                    "</tileset>" + layer(gids)),
                tmx('<tileset firstgid="1"><terraintypes><terrain name="Grass"/>'
                    f'<terrain name="Swamp">{cost}</terrain></terraintypes>'
                    '<tile id="0" terrain="0,0,0,0"/><tile id="1" terrain="1,1,,"/>'
                    '<tile id="2" terrain="0,1,1,1"/></tileset>' + layer(gids)),
                tmj([{"data": gids}],
                    [{"firstgid": 1, "wangsets": [{"colors": colours, "wangtiles": tiles}]}])):
            path = self.write(text)
            self.assertEqual(self.cells(path)[0], ["Grass", "Swamp", "Swamp"])
            self.assertEqual(self.costs(path), {"Grass": 1, "Swamp": 4})

    def test_one_corner_does_not_make_a_tile_a_terrain(self):
        def wang(kind, *ids):
            tiles = "".join(f'<wangtile tileid="{number}" wangid="{each}"/>'
                            for number, each in enumerate(ids))
            return f'<wangsets><wangset><{kind} name="Lava"/>{tiles}</wangset></wangsets>'

        def read(body):
            return self.cells(self.write(
                tmx(f'<tileset firstgid="1" name="t">{body}</tileset>{layer([1, 2])}', 2, 1)))[0]

        for body in (wang("wangcolor", "0,1,0,1,0,0,0,0", "0,1,0,0,0,0,0,0"),
                     wang("wangcornercolor", "0x1010", "0x10"),
                     '<terraintypes><terrain name="Lava"/></terraintypes>'
                     '<tile id="0" terrain="0,0,,"/><tile id="1" terrain=",,,0"/>'):
            self.assertEqual(read(body), ["Lava", "t 1"], body)
        self.assertEqual(read(wang("wangcolor", "1,0,0,0,1,0,0,0", "1,0,0,0,0,0,0,0")), ["Lava"] * 2)

    def test_terrain_sets_before_tiled_1_5(self):
        ids = ("0x10101010", "0x20202010", "0x1010101")
        gids = [1, 2, 3, 1, 1, 1]
        xml = ('<wangedgecolor name="Fence"/><wangcornercolor name="Grass"/>'
               '<wangcornercolor name="Swamp"/>'
               + "".join(f'<wangtile tileid="{i}" wangid="{each}"/>' for i, each in enumerate(ids)))
        members = {"edgecolors": [{"name": "Fence"}],
                   "cornercolors": [{"name": "Grass"}, {"name": "Swamp"}],
                   "wangtiles": [{"tileid": i, "wangid": [int(each, 16) >> 4 * part & 15
                                                          for part in range(8)]}
                                 for i, each in enumerate(ids)]}
        for text in (tmx(f'<tileset firstgid="1"><wangsets><wangset>{xml}</wangset></wangsets>'
                         "</tileset>" + layer(gids)),
                     tmj([{"data": gids}], [{"firstgid": 1, "wangsets": [members]}])):
            self.assertEqual(self.cells(self.write(text))[0], ["Grass", "Swamp", "Fence"])

    def test_a_decoration_never_erases_a_wall(self):
        tiles = (tile(0, 'type="Stone"', collides="true") + tile(1, 'type="Mire"', cost="4")
                 + tile(3, 'type="grass"') + tile(4, 'type="Plank"', walkable="true")
                 + tile(5, 'type="bridge"') + tile(6, 'type="Moss"', collides="false"))
        path = self.write(tmx(f'<tileset firstgid="1" name="t">{tiles}</tileset>'
                              + layer([1, 1, 1, 1, 1, 2, 2, 4]) + layer([3, 4, 7, 5, 6, 3, 4, 3])
                              + layer([0, 0, 0, 3, 0, 0, 0, 0]), 8, 1))
        self.assertEqual(self.cells(path),
                         [["Stone", "Stone", "Stone", "t 2", "bridge", "Mire", "grass", "t 2"]])
        self.assertIn("In 4 cells", self.warnings(path))

        tiles = tile(0, 'type="Stone"', collides="true") + tile(1, 'type="street lamp"')
        path = self.write(tmx(f'<tileset firstgid="1" name="t">{tiles}</tileset>'
                              + layer([1]) + layer([2]), 1, 1))
        self.assertEqual(self.cells(path), [["Stone"]])

    def test_collisions_that_are_not_read_are_told_of(self):
        collides = [{"name": "collides", "type": "bool", "value": True}]
        shaped = {"firstgid": 1, "name": "t", "tiles": [{"id": 0, "objectgroup": {}}]}
        for text, told in (
                (row_of('<tile id="0"><objectgroup><object/></objectgroup></tile>'), "collision shapes"),
                (tmj([{"data": [1] * 6}], [shaped]), "collision shapes"),
                (tmx(TILESET + layer([1] * 6).replace(
                    "<data", '<properties><property name="collides" value="true"/></properties><data')),
                 "A layer’s own"),
                (tmj([{"data": [1] * 6, "properties": collides}]), "A layer’s own")):
            self.assertIn(told, self.warnings(self.write(text)))

    def test_outside_tilesets_of_either_kind(self):
        self.write(f'<tileset name="x">{tile(40, cost=3)}</tileset>', "my sets/x.tsx")
        self.write(json.dumps({"name": "new", "tiles": [
            {"id": 1, "type": "fen", "properties": [{"name": "B", "value": {"cost": 0.5}}]}]}),
            "my sets/new.json")
        self.write(json.dumps({"name": "old", "tiles": {"0": {"type": "bog"}},
                               "tileproperties": {"0": {"cost": 7}}}), "my sets/old.json")
        sets = [{"firstgid": first, "source": f"../my sets/{name}"}
                for first, name in ((200, "old.json"), (1, "x.tsx"), (100, "new.json"))]
        gids = [41, 101, 200, 41, 101, 200]
        xml = "".join('<tileset firstgid="{firstgid}" source="{source}"/>'.format(**each)
                      for each in sets)
        for text in (tmx(xml + layer(gids)), tmj([{"type": "tilelayer", "data": gids}], sets)):
            path = self.write(text, "maps/map")
            self.assertEqual(self.costs(path), {"x 40": 3, "fen": 0.5, "bog": 7})
            self.assertEqual(self.warnings(path), "")

    def test_a_colour_comes_from_the_picture(self):
        sheet = Image.new("RGB", (19, 19), "#ff00ff")
        sheet.paste("#102030", (10, 1, 18, 9))
        sheet.paste("#405060", (1, 10, 5, 18))
        self.write("", "art/set.tsx").write_text(
            '<tileset name="s" tilewidth="8" tileheight="8" margin="1" spacing="1">'
            '<image source="sheet.png" trans="ff00ff"/></tileset>')
        sheet.save(self.folder / "art/sheet.png")
        single = Image.new("RGBA", (4, 4), "#ffffff00")
        single.paste("#708090ff", (0, 0, 2, 2))
        single.save(self.folder / "one.png")
        path = self.write(tmx('<tileset firstgid="1" source="art/set.tsx"/><tileset firstgid="9">'
                              '<tile id="0"><image source="one.png"/></tile></tileset>'
                              + layer([2, 3, 9]), 3, 1))
        self.output("convert", "--map", path, "--output", "a.gridstep")
        terrains = json.loads((self.folder / "a.gridstep").read_text())["terrains"]
        self.assertEqual([each["colour"] for each in terrains[:3]],
                         ["#102030", "#405060", "#708090"])

    def test_only_regular_files_are_read(self):
        os.mkfifo(self.folder / "pipe")
        (self.folder / "folder").mkdir()
        real = self.write('<tileset name="real"/>', "real.tsx")
        self.write("<tileset", "damaged.tsx")
        for source in ("absent.tsx", "pipe", "folder", "damaged.tsx", real.as_uri()):
            with self.subTest(source):
                path = self.write(tmx(f'<tileset firstgid="1" source="{source}"/>'
                                      f'<tileset firstgid="3"><image source="{source}"/></tileset>'
                                      + layer(GIDS)))
                self.assertIn("1 tileset is missing", self.warnings(path))
                self.assertIn("1 picture is missing", self.warnings(path))


class Damage(ImportTest):
    def test_truncated(self):
        self.refuses(tmx("\n" + layer(GIDS))[:-30], "cut short", 4)
        self.refuses(tmj([{"type": "tilelayer", "data": GIDS}])[:70], "", 7)
        self.refuses(packed(zlib.compress(bytes(range(24)))[:-9], "zlib"), "damaged", 4)
        self.refuses(packed(zstd_frame([bytes(24)])[:-3], "zstd"), "damaged", 4)

    def test_wrong_cells(self):
        self.refuses(tmx(layer(GIDS[1:])), "fewer cells", 3)
        self.refuses(tmx(layer(GIDS + [1])), "more cells", 3)
        self.refuses(tmx(layer([1, 2, 3.5, 4, 5, 6])), "Cell 3", 3)
        self.refuses(tmx(layer([1, 1 << 32, 3, 4, 5, 6])), "Cell 2", 3)
        self.refuses(tmj([{"type": "tilelayer", "data": GIDS[1:]}]), "fewer cells", 5)
        self.refuses(packed(bytes(24), "lzma"), "lzma", 4)
        self.refuses(tmx("", attributes=INFINITE), "no visible tiles")

    def test_unpacking_stops_at_the_declared_size(self):
        packer = zlib.compressobj(1)
        bomb = b"".join(packer.compress(bytes(1 << 20)) for _ in range(150)) + packer.flush()
        self.refuses(packed(bomb, "zlib"), "more cells", 4, memory_mib=128)
        self.refuses(packed(zstd_frame([(0, 1 << 17)] * 80000), "zstd"), "more cells", 4)


class Limits(ImportTest):
    def test_cells(self):
        self.refuses(tmx("", 4097, 4096), "16,777,216", 2)
        self.refuses(tmx("", 1 << 62, 1 << 62), "16,777,216", 2)
        self.refuses(tmx(layer([1], 'width="4097" height="4096"')), "16,777,216", 3)

    def test_the_largest_map_opens(self):
        path = self.write(packed(zstd_frame([(1, 1 << 17)] * 512), "zstd", 4096, 4096))
        info = self.json("info", "--map", path, memory_mib=512, cpu_seconds=20)
        self.assertEqual(info["terrains"][0]["cells"], 4096 * 4096)

    def test_chunks_far_apart(self):
        for far, cause in ((4096, "16,777,216"), (1000000001, "1,000,000,000")):
            chunks = "".join(f'\n<chunk x="{at}" y="{at}" width="1" height="1">1</chunk>'
                             for at in (0, far))
            self.refuses(tmx(f"<layer><data>{chunks}</data></layer>", attributes=INFINITE), cause)

    def test_unpacked_size(self):
        self.refuses(tmx(layer([1]) * 4 + "\n" + layer([1], 'width="1" height="1"'), 4096, 4096),
                     "256 MB", 4)
        self.refuses(packed(zstd_frame([(1, 1 << 17)] * 512), "zstd", 1 << 24, 1), "256 MB", 4)

    def test_terrains(self):
        self.assertEqual(len(self.costs(self.write(tmx(layer(range(1, 4097)), 64, 64)))), 4096)
        self.refuses(tmx(layer(range(1, 4098)), 4097, 1), "4,096", 3)

    def test_denominator(self):
        self.refuses(row_of(tile(0, cost="1/1009"), tile(1, cost="1/1013")), "1,000,000")

    def test_nesting(self):
        self.assertEqual(self.box(self.write(tmx("<group>" * 63 + "</group>" * 63))), (0, 0, 3, 2))
        self.refuses(tmx("<group>" * 64 + "</group>" * 64), "64", 3)
        self.refuses('{"layers":' + "[" * 64 + "]" * 64 + "}", "64", 1)

    def test_elements_and_attributes(self):
        self.refuses(tmx("<group/>" * 1000000), "1,000,000", 3)
        self.refuses(tmx("<a " + 'b="" ' * 1000000 + "/>"), "1,000 attributes", 3)


if __name__ == "__main__":
    unittest.main()
