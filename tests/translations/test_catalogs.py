"""The translations are complete, and keep what a user has to type."""

import gettext
import io
import re
import subprocess
import unittest
from xml.etree import ElementTree

import build

PO = build.SOURCE / "po"
LANGUAGES = (PO / "LINGUAS").read_text().split()


def catalog(language):
    compiled = subprocess.check_output(["msgfmt", "--check", "-o", "-", PO / f"{language}.po"])
    return gettext.GNUTranslations(io.BytesIO(compiled))


def menus():
    """The labels of each menu and submenu of the window."""
    for menu in ElementTree.parse(build.SOURCE / "src/ui/window.ui").iter():
        if menu.tag in ("menu", "submenu"):
            yield [label.text for path in ("*", "section/*")
                   for label in menu.findall(f"{path}/attribute[@name='label']")]


class Catalogs(unittest.TestCase):
    def test_every_translation_is_listed(self):
        self.assertEqual(sorted(LANGUAGES), sorted(path.stem for path in PO.glob("*.po")))
        self.assertLessEqual({"de", "es", "fr"}, set(LANGUAGES))

    def test_nothing_is_missing_fuzzy_or_untranslated(self):
        for language in LANGUAGES:
            with self.subTest(language):
                result = subprocess.run(["msgcmp", PO / f"{language}.po", PO / "gridstep.pot"],
                                        capture_output=True, text=True, check=False)
                self.assertEqual(result.returncode, 0, result.stderr)

    def test_options_and_their_words_are_kept(self):
        typed = re.compile(r"--[a-z-]+|[a-z]+(?:[|,][a-z]+){2,}|start\|target|(?<= )\.[a-z]+")
        for language in LANGUAGES:
            # GNUTranslations has no public way to list its messages.
            for message, translation in catalog(language)._catalog.items():
                if message and isinstance(message, str):
                    self.assertCountEqual(typed.findall(translation), typed.findall(message),
                                          f"{language}: {translation}")

    def test_mnemonics_differ_within_a_menu(self):
        self.assertGreater(sum(map(len, menus())), 10)
        for language in LANGUAGES:
            translate = catalog(language).gettext
            for labels in menus():
                words = [translate(label) for label in labels if "_" in label]
                keys = {word[word.index("_") + 1].lower() for word in words}
                self.assertEqual(len(keys), len(words), words)


if __name__ == "__main__":
    unittest.main()
