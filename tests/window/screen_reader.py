"""Runs Orca on the private desktop, and reads what it says from its log.

From 4.14 GTK sends announcements, which Debian 12's Orca is too old to hear. So these are read off
the bus, and count as said.
"""

import re
import tempfile
from pathlib import Path

import desktop

# Orca buffers its log, and will not start beside another Orca, even one on another desktop. It also
# asks a bus launcher, which this desktop does without, whether accessibility is on.
LAUNCHER = """
source = open("/usr/bin/orca").read()
source = source.replace("open(args.debug_file, 'w')", "open(args.debug_file, 'w', 1)")
exec(source.replace("if otherOrcas():", "manager.isAccessibilityEnabled = lambda: True\\n    if False:"))
"""


class Orca:
    def __init__(self):
        desktop.start()
        self._folder = tempfile.TemporaryDirectory(prefix="gridstep-orca-")
        self._log = Path(self._folder.name, "log")
        self._log.touch()
        self._process = desktop.spawn(
            ["env", "SPEECHD_CMD=/bin/false", "/usr/bin/python3", "-c", LAUNCHER, "--disable", "braille",
             "--user-prefs", self._folder.name, "--debug-file", self._log])
        self._bus_log = Path(self._folder.name, "bus")
        with self._bus_log.open("w") as log:
            self._monitor = desktop.spawn(["dbus-monitor", "member=Announcement"], stdout=log)
        self.wait_for("Screen reader on")

    def said(self):
        spoken = re.findall(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=|\{|None)",
                            self._log.read_text(errors="replace"), re.S)
        return spoken + re.findall(r'variant +string "(.*)"', self._bus_log.read_text(errors="replace"))

    def wait_for(self, pattern):
        desktop.wait_for(lambda: any(re.search(pattern, each) for each in self.said()),
                         lambda: f"Orca to say {pattern!r} after {self.said()}")

    def stop(self):
        for process in self._process, self._monitor:
            process.kill()
            process.wait()
        self._folder.cleanup()
