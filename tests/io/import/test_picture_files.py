"""Opening pictures, and keeping them inside a map."""

import base64
import io
import json
import struct
import subprocess
import unittest
import zlib

import build
from imported import ImportTest
from PIL import Image, ImageOps

RED, BLUE = (200, 30, 30), (30, 30, 200)
SECRET = b"Ada of Elm Street"
ORIENTATION, ARTIST, GPS = 0x0112, 0x013b, 0x8825


def encode(picture, kind, **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def red_then_blue():
    picture = Image.new("RGB", (160, 80), RED)
    picture.paste(BLUE, (80, 0, 160, 80))
    return picture


def png_chunk(name, body):
    return len(body).to_bytes(4) + name + body + zlib.crc32(name + body).to_bytes(4)


def png_header(width, height):
    header = struct.pack(">2I5B", width, height, 8, 2, 0, 0, 0)
    return (b"\x89PNG\r\n\x1a\n" + png_chunk(b"IHDR", header)
            + png_chunk(b"IDAT", zlib.compress(bytes(100))) + png_chunk(b"IEND", b""))


def jpeg_segment(marker, body):
    return bytes([0xff, marker]) + (len(body) + 2).to_bytes(2) + body


def private_exif(orientation=1):
    exif = Image.Exif()
    exif[ARTIST] = SECRET.decode()
    exif[GPS] = {1: "N", 2: (51.0, 30.0, 7.0), 18: SECRET.decode()}
    exif[ORIENTATION] = orientation
    return exif


def private_photos():
    """By their kind, each with SECRET in every place that its format has for it."""
    picture = Image.merge("RGB", [Image.effect_noise((160, 80), 40)] * 3)
    exif = private_exif()
    jpeg = encode(picture, "JPEG", exif=exif, progressive=True)
    thumbnail = jpeg_segment(0xe0, b"JFXX\0\x10" + encode(picture.resize((8, 4)), "JPEG") + SECRET)
    notes = b"".join(jpeg_segment(marker, name + SECRET) for marker, name in (
        (0xe1, b"http://ns.adobe.com/xap/1.0/\0"), (0xe2, b"MPF\0"), (0xed, b"Photoshop 3.0\0"),
        (0xfe, b"")))
    last_scan = jpeg.rindex(b"\xff\xda")
    png = encode(picture, "PNG", exif=exif)
    texts = b"".join(png_chunk(name, b"Author\0" + gap + SECRET) for name, gap in (
        (b"tEXt", b""), (b"iTXt", bytes(4)), (b"prVt", b"")))
    return {
        "JPEG": jpeg[:2] + thumbnail + jpeg[2:last_scan] + notes + jpeg[last_scan:] + SECRET,
        "PNG": png[:-12] + texts + png[-12:] + SECRET,
        "WEBP": encode(picture, "WEBP", exif=exif, xmp=SECRET) + SECRET,
        "TIFF": encode(picture, "TIFF", artist=SECRET.decode()),
        "GIF": encode(picture, "GIF", comment=SECRET),
        "PPM": encode(picture, "PPM").replace(b"\n", b"\n#" + SECRET + b"\n", 1),
    }


def decode(data):
    with Image.open(io.BytesIO(data)) as picture:
        return ImageOps.exif_transpose(picture).convert("RGB")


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

    def stored(self, content):
        return base64.b64decode(self.convert(content)["picture"]["data"])

    def map_with(self, data):
        """A map as the first release saved it, with the picture just as it came."""
        saved = self.convert(encode(red_then_blue(), "PNG"))
        saved["picture"]["data"] = base64.b64encode(data).decode()
        return json.dumps(saved)

    def test_a_picture_without_metadata_is_stored_as_it_was_encoded(self):
        for kind, options in (("PNG", {}), ("JPEG", {}), ("JPEG", {"icc_profile": bytes(200)}),
                              ("WEBP", {}), ("WEBP", {"lossless": True})):
            data = encode(red_then_blue(), kind, **options)
            self.assertEqual(self.stored(data), data, kind)
        data = encode(red_then_blue().convert("CMYK"), "JPEG")
        self.assertEqual(self.stored(data), data)

    def test_metadata_is_left_behind_by_every_way_in(self):
        for kind, photo in private_photos().items():
            uvtt = json.dumps({"resolution": {"map_size": {"x": 4, "y": 2}, "pixels_per_grid": 40},
                               "image": base64.b64encode(photo).decode()})
            self.assertIn(SECRET, photo)
            for content in (photo, uvtt, self.map_with(photo)):
                stored = self.stored(content)
                self.assertNotIn(SECRET, stored, kind)
                self.assertEqual(dict(Image.open(io.BytesIO(stored)).getexif()), {}, kind)
                self.assertEqual(decode(stored).tobytes(), decode(photo).tobytes(), kind)
                if kind in ("JPEG", "PNG", "WEBP"):
                    self.assertLess(len(stored), len(photo), kind)

    def test_a_drawing_holds_only_the_pixels(self):
        photo = private_photos()["JPEG"]
        drawings = []
        for data in (photo, encode(decode(photo), "PNG")):
            self.output("render", "--map", self.write(self.map_with(data)), "--output", "a.svg")
            drawings.append((self.folder / "a.svg").read_bytes())
        self.assertEqual(*drawings)

    def test_every_orientation_outlasts_the_metadata(self):
        picture = red_then_blue()
        picture.paste((0, 0, 0), (0, 0, 40, 40))
        for orientation in range(2, 9):
            exif = private_exif(orientation)
            for kind in ("JPEG", "WEBP", "TIFF"):
                photo = encode(picture, kind, **({"tiffinfo": {ORIENTATION: orientation}}
                                                 if kind == "TIFF" else {"exif": exif}))
                upright = decode(encode(picture, "PNG", exif=exif) if kind == "TIFF" else photo)
                for content in (photo, self.map_with(photo)):
                    stored = self.stored(content)
                    self.assertNotIn(SECRET, stored)
                    self.assertEqual(decode(stored).tobytes(), upright.tobytes(), (kind, orientation))

    def test_a_photo_is_turned_upright(self):
        exif = Image.Exif()
        exif[ORIENTATION] = 6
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

    def test_the_limit_does_not_wait_for_a_loader_to_tell_the_size(self):
        side = (16000).to_bytes(2, "little")
        webp = encode(red_then_blue(), "WEBP")
        tiff = b"II*\0" + struct.pack("<I", 5008) + bytes(5000) + struct.pack(
            "<H" + "2H2I" * 2, 2, 256, 4, 1, 16000, 257, 3, 1, 16000)
        for data in (webp[:26] + side * 2 + webp[30:], tiff):
            for content in (data, self.map_with(data)):
                self.refuses(content, "16000 × 16000 pixels, which is past the limit",
                             env={"GDK_PIXBUF_MODULE_FILE": "/dev/null"})

    @unittest.skipIf(build.SANITIZED, "the sanitizers allow no limit on memory")
    def test_lack_of_memory_is_not_called_damage(self):
        for kind, options in (("PNG", {}), ("TIFF", {"compression": "tiff_lzw"})):
            self.refuses(encode(Image.new("1", (12000, 12000)), kind, **options),
                         "not enough memory for a picture of 12000 × 12000", memory_mib=300)

    @unittest.skipIf(build.SANITIZED, "the sanitizers allow no limit on memory")
    def test_lack_of_memory_is_neither_a_grey_sheet_nor_a_missing_grid(self):
        path = self.write(self.map_with(encode(Image.new("1", (12000, 12000)), "PNG")))
        for command in ["render", "--output", "a.pdf"], ["info", "--detect"]:
            self.refused("not enough memory for the picture", *command, "--map", path, memory_mib=300)

    def test_a_damaged_picture_in_a_map_still_draws(self):
        for data in (b"nonsense", png_header(600, 600), encode(red_then_blue(), "PNG")[:50]):
            self.output("render", "--map", self.write(self.map_with(data)), "--output", "a.pdf")


if __name__ == "__main__":
    unittest.main()
