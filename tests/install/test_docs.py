"""The documents say what the programs do."""

import os
import re
import shutil
import subprocess
import unittest

import build
import cli

PAGES = sorted([*build.SOURCE.glob("*.md"), *build.SOURCE.glob("docs/*.md")])


def examples_in(page):
    """Each command of the page's console blocks, with its output."""
    for block in re.findall(r"^```console\n(.*?)^```", page.read_text(), re.M | re.S):
        for example in re.split(r"^\$ ", block, flags=re.M)[1:]:
            yield re.split(r"(?<!\\)\n", example, maxsplit=1)


class Docs(cli.CliTest):
    def test_examples_print_what_they_show(self):
        count = 0
        for page in PAGES:
            folder = shutil.copytree(build.SOURCE / "data/examples", self.folder / page.name,
                                     ignore=shutil.ignore_patterns("meson.build", "*.xml*"))
            environment = {name: value for name, value in os.environ.items()
                           if not name.startswith(("XDG_", "LANG"))}
            environment |= {"PATH": f"{build.GRIDSTEP_CLI.parent}:{os.environ['PATH']}",
                            "HOME": str(folder), "LC_ALL": "C.UTF-8"}
            for command, expected in examples_in(page):
                count += 1
                with self.subTest(page=page.name, command=command):
                    output = subprocess.run(["bash", "-c", command], cwd=folder, env=environment,
                                            stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                                            encoding="utf-8", check=False).stdout
                    self.assertEqual(output.rstrip("\n"), expected.rstrip("\n"))
        self.assertGreater(count, 0)

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for target in re.findall(r"\]\(([^):#]+)(?:#[^)]*)?\)", page.read_text()):
                with self.subTest(page=page.name, target=target):
                    self.assertTrue((page.parent / target).exists())

    def test_every_command_and_option_is_described(self):
        commands = re.findall(r"^  ([a-z]+)  ", self.output("--help"), re.M)
        self.assertIn("measure", commands)
        words = set(commands)
        for command in commands:
            words.update(re.findall(r"^ +(?:-\w, )?(--[a-z-]+)", self.output(command, "--help"), re.M))
        words = {word for word in words if not word.startswith("--help-")}
        for page in "docs/command-line.md", "data/gridstep-cli.1.in":
            with self.subTest(page):
                text = (build.SOURCE / page).read_text().replace("\\-", "-")
                self.assertEqual(words - set(re.findall(r"[a-z-]+", text)), set())


if __name__ == "__main__":
    unittest.main()
