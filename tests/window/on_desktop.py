"""Usage: on_desktop.py COMMAND...

Runs a command on a private desktop, in an empty home folder.
"""

import sys
import tempfile

import desktop
import harness

with tempfile.TemporaryDirectory(prefix="gridstep-home-") as home:
    sys.exit(desktop.spawn(sys.argv[1:], env=harness.prepare(home)).wait())
