"""Opening pictures, and keeping them inside a map."""

import base64
import io
import json
import struct
import subprocess
import unittest
import zlib

from imported import ImportTest
from PIL import Image

RED, BLUE = (200, 30, 30), (30, 30, 200)


def encode(picture, kind, **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def red_then_blue():
    picture = Image.new("RGB", (160, 80), RED)
    picture.paste(BLUE, (80, 0, 160, 80))
    return picture


def png_header(width, height):
    def chunk(name, body):
        return len(body).to_bytes(4) + name + body + zlib.crc32(name + body).to_bytes(4)
    header = struct.pack(">2I5B", width, height, 8, 2, 0, 0, 0)
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header)
            + chunk(b"IDAT", zlib.compress(bytes(100))) + chunk(b"IEND", b""))


class Pictures(ImportTest):
    def convert(self, data):
        self.output("convert", "--map", self.write(data), "--output", "a.gridstep")
        return json.loads((self.folder / "a.gridstep").read_text())

    def find_colour(self, path, colour):
        """The box around the pixels of about that colour."""
        with Image.open(self.folder / path) as picture:
            mask = Image.new("1", picture.size)
            mask.putdata([all(abs(a - b) < 70 for a, b in zip(pixel, colour))
                          for pixel in picture.convert("RGB").getdata()])
            return mask.getbbox()

    def test_it_is_stored_as_it_was_encoded(self):
        for kind in ("PNG", "JPEG", "GIF", "BMP", "TIFF", "PPM"):
            data = encode(red_then_blue(), kind)
            stored = self.convert(data)["picture"]
            self.assertEqual((stored["width"], stored["height"]), (160, 80), kind)
            self.assertEqual(base64.b64decode(stored["data"]), data)

    def test_a_photo_is_turned_upright(self):
        exif = Image.Exif()
        exif[0x0112] = 6
        stored = self.convert(encode(red_then_blue(), "JPEG", exif=exif))["picture"]
        self.assertEqual((stored["width"], stored["height"]), (80, 160))
        self.output("render", "--map", "a.gridstep", "--cell", "3mm", "--show", "none", "--output",
                    "a.png")
        red, blue = self.find_colour("a.png", RED), self.find_colour("a.png", BLUE)
        self.assertAlmostEqual(red[3], blue[1], delta=8)
        self.assertAlmostEqual(red[0], blue[0], delta=3)

    def test_it_prints_at_true_size(self):
        saved = self.convert(encode(red_then_blue(), "PNG"))
        saved["options"] |= {"grid": "square", "coords": "offset", "bounds": "6x4"}
        saved["picture"] |= {"xx": 1 / 40, "yy": 1 / 40, "x0": 0.5, "y0": 0.5}
        self.write(json.dumps(saved | {"start": "0,0", "target": "0,0"}), "a.gridstep")
        for name, command in (("a.pdf", "pdftoppm -r 50 -singlefile -png a.pdf a"),
                              ("a.svg", "rsvg-convert -d 50 -p 50 -o a.png a.svg")):
            self.output("render", "--map", "a.gridstep", "--cell", "1in", "--output", name)
            subprocess.run(command.split(), cwd=self.folder, check=True)
            left, top, right, bottom = self.find_colour("a.png", BLUE)
            self.assertAlmostEqual(right - left, 100, delta=4, msg=name)
            self.assertAlmostEqual(bottom - top, 100, delta=4, msg=name)

    def test_damage_and_limits(self):
        noise = Image.effect_noise((300, 300), 60)
        for kind in ("PNG", "JPEG"):
            self.refuses(encode(noise, kind)[:20000], "The picture")
        self.refuses(png_header(20000, 10001), "200 megapixels")
        self.refuses(b"P6 20000 10001 255\n" + bytes(5000), "200 megapixels")

    def test_a_damaged_picture_in_a_map_still_draws(self):
        saved = self.convert(encode(red_then_blue(), "PNG"))
        for data in (b"nonsense", png_header(60000, 60000), encode(red_then_blue(), "PNG")[:50]):
            saved["picture"]["data"] = base64.b64encode(data).decode()
            self.write(json.dumps(saved), "a.gridstep")
            self.output("render", "--map", "a.gridstep", "--output", "a.pdf", memory_mib=1024)


if __name__ == "__main__":
    unittest.main()
