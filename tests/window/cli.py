"""Runs gridstep-cli.

    class Measure(cli.CliTest):     # self.folder is an empty working folder and HOME
        def test_it(self):
            self.assertEqual(self.json("measure", "--from", "0,0", "--to", "4,-2")["distance"], 4)
            self.assertIn("x", self.output("points", "--grid", "square", ..., german=True))
            self.refused("1,000,000,000", "measure", "--from", "0,0", "--to", "2000000000,0")

    if __name__ == "__main__":
        unittest.main()
"""

import json
import os
import resource
import subprocess
import tempfile
import unittest
from pathlib import Path

import build

BAD_FILE = 1
BAD_VALUE = 2


def run(*args, cwd=None, env=None, german=False, memory_mib=None, cpu_seconds=None, text=True):
    """Returns the finished process, whatever its status.

    memory_mib is `ulimit -v`, left out under ASan, which reserves terabytes. cpu_seconds is
    `ulimit -t`: unlike the clock it means the same on a busy machine.
    """
    def limit():
        if memory_mib and not build.SANITIZED:
            resource.setrlimit(resource.RLIMIT_AS, (memory_mib << 20,) * 2)
        if cpu_seconds:
            resource.setrlimit(resource.RLIMIT_CPU,
                               (cpu_seconds * (10 if build.SANITIZED else 1),) * 2)

    with tempfile.TemporaryDirectory(prefix="gridstep-home-") as home:
        environment = {name: value for name, value in os.environ.items()
                       if not name.startswith(("XDG_", "LANG"))}
        environment |= {"HOME": home, "LC_ALL": "C.UTF-8", "G_DEBUG": "fatal-warnings"}
        environment |= (build.german_locale() if german else {}) | (env or {})
        return subprocess.run([build.GRIDSTEP_CLI, *map(str, args)], cwd=cwd, env=environment,
                              stdin=subprocess.DEVNULL, capture_output=True, preexec_fn=limit,
                              encoding="utf-8" if text else None, timeout=600, check=False)


class CliTest(unittest.TestCase):
    """Every method takes the keywords of run()."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="gridstep-test-")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def cli(self, *args, env=None, **options):
        return run(*args, cwd=self.folder, env={"HOME": str(self.folder)} | (env or {}), **options)

    def output(self, *args, **options):
        """The standard output of a command that must succeed."""
        result = self.cli(*args, **options)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def json(self, *args, **options):
        return json.loads(self.output(*args, "--json", **options))

    def refused(self, cause, *args, status=None, memory_mib=512, cpu_seconds=10, **options):
        """The command must fail quickly, in little memory, with cause in its message."""
        result = self.cli(*args, memory_mib=memory_mib, cpu_seconds=cpu_seconds, **options)
        self.assertIn(result.returncode, (status,) if status else (BAD_FILE, BAD_VALUE),
                      result.stderr)
        self.assertIn(cause, result.stderr)
        self.assertNotIn("Sanitizer", result.stderr)
        return result.stderr
