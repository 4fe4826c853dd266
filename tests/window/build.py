"""Where the built programs are. Meson says; a script run by hand gets _build."""

import functools
import os
import subprocess
import tempfile
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("GRIDSTEP_BUILD_DIR", SOURCE / "_build"))
GRIDSTEP = BUILD / "src/ui/gridstep"
GRIDSTEP_CLI = BUILD / "src/cli/gridstep-cli"
SANITIZED = os.environ.get("GRIDSTEP_SANITIZE", "none") != "none"


@functools.cache
def app_id():
    return next((BUILD / "data").glob("*.gschema.xml")).name.removesuffix(".gschema.xml")


def german_locale(language="en", build=BUILD):
    """The environment for decimal commas. Words stay English unless language is another."""
    locale = build / "tests/locales/de_DE.UTF-8"
    if not locale.exists():
        locale.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=locale.parent) as scratch:
            fresh = Path(scratch, locale.name)
            subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", fresh], check=True)
            try:
                fresh.rename(locale)
            except OSError:
                assert locale.exists()  # A test that runs beside this one was quicker.
    words = {"GRIDSTEP_LOCALE_DIR": str(build / "po")} if (build / "po").exists() else {}
    return {"LOCPATH": str(locale.parent), "LC_ALL": locale.name, "LANGUAGE": language} | words
