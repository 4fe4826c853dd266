"""Drives the real window on Wayland, with the desktop's portals for files and printing.

    class Print(wayland.WindowTest):        # as harness.WindowTest, in a test file of its own
        def test_it(self):
            app = self.launch(scale=2, gl=True)
            app.key("ctrl+p")

Sway runs in a window that fills the private X screen, so keys, clicks and screenshots go the usual
way. The portals' dialogs are found and clicked like the application's own.
"""

import atexit
import functools
import json
import os
import pwd
import shutil
import subprocess
import tempfile
from pathlib import Path

import desktop
import harness
from desktop import xdotool
from widgets import windows_of

SWAY_CONFIG = "xwayland disable\nswaybg_command -\ndefault_border none\nfocus_follows_mouse no\n"
GTK3_FILES = {
    "settings.ini": "[Settings]\ngtk-print-backends=file\ngtk-enable-animations=0\n",
    "gtk.css": "decoration{margin:0;border:0;box-shadow:none;}\n",
    "bookmarks": "",
}
PORTALS = (("xdg-desktop-portal-gtk", "org.freedesktop.impl.portal.desktop.gtk"),
           ("xdg-desktop-portal", "org.freedesktop.portal.Desktop"))


class Sway:
    def __init__(self):
        desktop.start()
        folder = Path(tempfile.mkdtemp(prefix="gridstep-sway-", dir="/tmp"))
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
        (folder / "config").write_text(SWAY_CONFIG)

        # Sway will not run as root, though its clients may.
        user = {}
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            user = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            os.chown(folder, nobody.pw_uid, nobody.pw_gid)
        process = desktop.spawn(["sway", "--config", folder / "config"], cwd=folder, **user,
                                stderr=subprocess.DEVNULL,
                                env={"PATH": os.defpath, "DISPLAY": os.environ["DISPLAY"],
                                     "HOME": str(folder), "XDG_RUNTIME_DIR": str(folder),
                                     "WLR_BACKENDS": "x11", "WLR_RENDERER": "pixman"})
        atexit.register(process.terminate)
        self.display = desktop.wait_for(lambda: next(folder.glob("wayland-?"), None), "sway")
        self._socket = desktop.wait_for(lambda: next(folder.glob("sway-ipc.*"), None), "its socket")
        self.x_window = desktop.wait_for(lambda: xdotool("getactivewindow", check=False), "its window")
        desktop.wait_for(lambda: self.ask("--type", "get_outputs")[0]["rect"]["width"]
                         == desktop.SCREEN[0], "it to fill the screen")

    def ask(self, *words):
        return json.loads(subprocess.check_output(["swaymsg", "--raw", "--socket", self._socket,
                                                   *map(str, words)]))

    def windows(self):
        def walk(node):
            children = node["nodes"] + node["floating_nodes"]
            return [node] if "pid" in node else [each for child in children for each in walk(child)]
        return walk(self.ask("--type", "get_tree"))


sway = functools.cache(Sway)


def _is_on_bus(name):
    return "true" in subprocess.check_output(
        ["dbus-send", "--session", "--print-reply", "--dest=org.freedesktop.DBus", "/",
         "org.freedesktop.DBus.NameHasOwner", f"string:{name}"], text=True)


class App(harness.App):
    """scale is the screen's. gl draws with OpenGL, in software, instead of with cairo."""

    def __init__(self, *args, home, scale=1, gl=False, env=None, **options):
        self._scale = scale
        self._portals = []
        sway().ask("output", "*", "scale", scale)
        wayland = {"GDK_BACKEND": "wayland", "WAYLAND_DISPLAY": str(sway().display),
                   "XDG_CURRENT_DESKTOP": "sway"}
        self._start_portals(home, wayland)
        # GTK warns that sway cannot move popups.
        drawing = {"GDK_DEBUG": "portals", "GDK_DISABLE": "vulkan", "GSK_RENDERER": "gl"}
        own = ({"G_DEBUG": "fatal-criticals", "GDK_DEBUG": "portals,gl-disable"}
               | (drawing if gl else {}))
        super().__init__(*args, home=home, env=wayland | own | (env or {}), **options)

    def _start_portals(self, home, wayland):
        folder = Path(home, ".config/gtk-3.0")
        folder.mkdir(parents=True, exist_ok=True)
        for name, text in GTK3_FILES.items():
            (folder / name).write_text(text)
        environment = os.environ | wayland | {"HOME": str(home)}
        environment.pop("GSETTINGS_SCHEMA_DIR", None)
        for program, name in PORTALS:
            self._portals.append(desktop.spawn([f"/usr/libexec/{program}"], cwd=home,
                                               env=environment, stderr=subprocess.DEVNULL))
            desktop.wait_for(functools.partial(_is_on_bus, name), program)

    def stop_portals(self):
        """From here on, every request to them fails."""
        while self._portals:
            portal = self._portals.pop()
            portal.kill()
            portal.wait()

    def kill(self):
        super().kill()
        self.stop_portals()

    def windows(self):
        return (windows_of(self._portals[0].pid) if self._portals else []) + super().windows()

    def _active_window(self):
        title = next((each["name"] for each in sway().windows() if each["focused"]), None)
        return next((each for each in self.windows() if each.name == title), None)

    def _is_painted(self):
        return True  # Sway lists no window before its first frame.

    def _x_window(self, widget):
        return sway().x_window

    def _x_point(self, widget, at):
        top = [widget, *widget.ancestors()][-1]
        place = self.wait(lambda: next((each["rect"] for each in sway().windows()
                                        if each["name"] == top.name), None), f"{top!r} to show")
        x, y = self._point(widget, at)
        return [(place["x"] + x) * self._scale, (place["y"] + y) * self._scale]

    def _place_source(self, source):
        def is_placed():
            place = next((each["rect"] for each in sway().windows() if each["pid"] == source.pid), None)
            if place:
                sway().ask(f"[pid={source.pid}] floating enable, resize set 100 100,",
                           "move position 0 0")
            return place == {"x": 0, "y": 0, "width": 100, "height": 100}
        self.wait(is_placed, "the source's window")

    def resize(self, width, height):
        sway().ask(f"[pid={self._pid} tiling] floating enable, resize set {width} {height}")
        self.wait_equal(lambda: self.window.box[2:], (width, height))


class WindowTest(harness.WindowTest):
    app_class = App
