"""What scripts rely on stays as released: exit statuses, JSON values and exported bytes.

Each release has a folder. JSON may gain keys. To freeze the lines of a folder's commands.txt, run
this with --record FOLDER RELEASED-CLI.
"""

import json
import re
import shutil
import sys
import tempfile
import unittest
from pathlib import Path

import build
import cli

HERE = Path(__file__).resolve().parent
PICTURES = (".png", ".svg", ".pdf")
VERSION_WRITTEN = 3  # Of every map, whichever version it was read in.


def commands(release):
    """Yields each command with the keys whose values are free to change."""
    free = []
    for line in (release / "commands.txt").read_text().splitlines():
        if line.startswith("["):
            free = line.strip("[]").split()
        elif line and not line.startswith("#"):
            yield line, free


def exported(path):
    if path.suffix in PICTURES:
        return path.read_bytes()[:4].hex()
    text = path.read_bytes().decode()
    if path.suffix == ".gridstep":
        return json.loads(text)
    return re.sub(r"iVBORw0KGgo[\w+/=]+", "PNG", text)  # The pictures of Tiled's tiles.


def answer(release, command):
    words = command.split()
    with tempfile.TemporaryDirectory(prefix="gridstep-test-") as name:
        folder = Path(name)
        shutil.copytree(release / "maps", folder, dirs_exist_ok=True)
        shutil.copytree(release / "presets", folder / "gridstep/presets")
        run = cli.run(*words, cwd=folder, env={"XDG_DATA_HOME": name}, text=False)
        result = {"command": command, "status": run.returncode}
        if "--json" in words and run.returncode == 0:
            result["json"] = json.loads(run.stdout)
        elif words[0] == "points":
            result["output"] = run.stdout.decode()
        elif words[0] == "presets":
            result["ids"] = {line.split()[0]: True for line in run.stdout.decode().splitlines()}
        return result | {path.name: exported(path) for path in folder.glob("out.*")}


def as_released(now, released):
    """`now` without the keys that were added since."""
    if isinstance(now, dict) and isinstance(released, dict):
        return {key: as_released(now[key], released[key]) for key in released if key in now}
    if isinstance(now, list) and isinstance(released, list) and len(now) == len(released):
        return list(map(as_released, now, released))
    return now


def pinned(result, free):
    values = {key: "free" if key in free or "*" in free else value
              for key, value in result.get("json", {}).items()}
    return result | {"json": values}


class Release(unittest.TestCase):
    maxDiff = None

    def check(self, release):
        lines = (release / "answers.jsonl").read_text("utf-8").splitlines()
        answers = {each["command"]: each for each in map(json.loads, lines)}
        for command, free in commands(release):
            with self.subTest(command):
                released = answers[command]
                if "out.gridstep" in released:
                    released["out.gridstep"]["version"] = VERSION_WRITTEN
                now = as_released(answer(release, command), released)
                self.assertEqual(pinned(now, free), pinned(released, free))

    def test_first(self):
        self.check(HERE / "first")

    def test_second(self):
        self.check(HERE / "second")


def record(release, program):
    build.GRIDSTEP_CLI = program.resolve()
    (release / "answers.jsonl").write_text(
        "".join(json.dumps(answer(release, command), ensure_ascii=False) + "\n"
                for command, _ in commands(release)), "utf-8")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--record"]:
        record(*map(Path, sys.argv[2:]))
    else:
        unittest.main()
