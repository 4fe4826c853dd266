"""Drives the real window with real clicks and keys, on a desktop of its own.

    class Measure(harness.WindowTest):      # self.folder is a private HOME
        def test_it(self):
            app = self.launch()             # takes files, and the keywords of App
            app.choose("Grid", "Squares")
            app.fill("Target", "3,4")
            app.wait_label("4 squares", within="Distance")
            app.click("Map", at=(0.25, 0.5))
            app.key("ctrl+s")
            app.save_as(self.folder / "a.gridstep")

    if __name__ == "__main__":
        unittest.main()

A test fails if the application warns or crashes. Whatever takes a widget takes its accessible name
too, and waits for it to show. For a look at the window, with this folder in PYTHONPATH:

    with harness.App(dark=True, size=(1024, 600)) as app:
        print(app.dump())
        app.screenshot("dark.png")
"""

import contextlib
import itertools
import os
import select
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

import build
import desktop
from desktop import xdotool
from file_dialogs import FileDialogs
from widgets import Gone, Widget, afresh, windows_of

WHEEL_UP, WHEEL_DOWN = 4, 5

# What the sidebar may have folded into "Map and Rules". find() unfolds it for these.
FOLDED_ROWS = {"Preset", "Grid", "Coordinates", "Diagonals", "Cell Size", "Unit", "Ground",
               "Ground Cost", "Action Cost", "Range Bands", "More Rules", "Pace", "Edit Paces",
               "Points per Turn", "Avoid"}

ENVIRONMENT = {"GSK_RENDERER": "cairo", "GDK_BACKEND": "x11", "G_DEBUG": "fatal-warnings",
               "G_SLICE": "always-malloc", "GSETTINGS_BACKEND": "keyfile",
               "ADW_DISABLE_PORTAL": "1", "GDK_DEBUG": "gl-disable", "GDK_DISABLE": "gl,vulkan",
               "LSAN_OPTIONS": f"suppressions={Path(__file__).with_name('lsan.supp')}"}

HOME_FILES = {
    # Without a compositor GTK draws a frame that it leaves out of widgets' positions.
    ".config/gtk-4.0/gtk.css": "window.solid-csd{padding:0;border:0;box-shadow:none;}\n",
    ".config/gtk-4.0/settings.ini": "[Settings]\ngtk-enable-animations=0\ngtk-cursor-blink=0\n"
                                    "gtk-print-backends=file\ngtk-font-name=Cantarell 11\n"
                                    "gtk-decoration-layout=:close\ngtk-dialogs-use-header=1\n",
}


def prepare(home):
    """Starts the desktop and furnishes home. Returns the environment for a GTK program there."""
    desktop.start()
    for name, text in HOME_FILES.items():
        Path(home, name).parent.mkdir(parents=True, exist_ok=True)
        Path(home, name).write_text(text)
    schemas = [str(build.BUILD / "data"), os.environ.get("GSETTINGS_SCHEMA_DIR")]
    return os.environ | ENVIRONMENT | {"HOME": str(home),
                                       "GSETTINGS_SCHEMA_DIR": ":".join(filter(None, schemas))}


class App(FileDialogs):
    """A running Gridstep. Settings last as long as home does, so a second App there is a restart.

    german gives decimal commas; language ("de") gives translated words as well. settings maps keys
    to values in GVariant's text form. command starts it some other way, and lasts as long as it.
    """

    def __init__(self, *args, home=None, size=None, dark=False, high_contrast=False, german=False,
                 language=None, settings=None, env=None, command=None, text_scale=1):
        self._scratch = tempfile.TemporaryDirectory(prefix="gridstep-app-")
        self._log = Path(self._scratch.name, "log")
        self._found = {}
        self._ended = self._gtk_leaks = self._input_is_unawaited = False
        self.home = Path(home or Path(self._scratch.name, "home"))

        environment = prepare(self.home)
        environment["ADW_DEBUG_COLOR_SCHEME"] = "prefer-dark" if dark else "default"
        environment["ADW_DEBUG_HIGH_CONTRAST"] = str(int(high_contrast))
        if text_scale != 1:
            with (self.home / ".config/gtk-4.0/gtk.css").open("a") as file:
                file.write(f"* {{ -gtk-dpi: {96 * text_scale}; }}\n")
        if german or language:
            environment |= build.german_locale(language or "en")
        if settings:
            self._store(settings)
        self._environment = environment | (env or {})
        with self._log.open("w") as log:
            self.process = desktop.spawn([*(command or [build.GRIDSTEP]), *args], cwd=self.home,
                                         env=self._environment, stdout=log, stderr=log,
                                         start_new_session=True)
        self._pid = self.process.pid
        try:
            if command:
                self._pid = self.wait(self._launched_pid, "the launched program")
            self.window = self.wait(self._active_window, "the window")
            self.wait(self._is_painted, "the first frame")
            if size:
                self.resize(*size)
        except BaseException:
            self.kill()
            raise

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.finish()

    def _launched_pid(self):
        pid = xdotool("getactivewindow", "getwindowpid", check=False)
        with contextlib.suppress(ValueError, ProcessLookupError):
            return os.getpgid(int(pid)) == self.process.pid and int(pid)
        return None

    def _is_painted(self):
        """A click that comes sooner may be lost. Until then the window is as black as the desktop."""
        pixel = subprocess.run(["import", "-silent", "-window", self._x_window(self.window), "-crop",
                                "1x1+20+3", "-depth", "8", "rgb:-"], capture_output=True,
                               check=False).stdout
        return any(pixel)

    def _store(self, settings):
        keyfile = self.home / ".config/glib-2.0/settings/keyfile"
        keyfile.parent.mkdir(parents=True, exist_ok=True)
        keyfile.write_text(f"[{build.app_id().replace('.', '/')}]\n"
                           + "".join(f"{key}={value}\n" for key, value in settings.items()))

    # Waiting and reading

    def wait(self, condition, what="a condition"):
        """Calls condition until it gives something true, and returns that."""
        def attempt():
            self._check_alive()
            try:
                return condition()
            except Gone:
                return None
        result = desktop.wait_for(attempt, what)
        self._input_is_unawaited = False
        return result

    def _send_input(self, *words):
        xdotool(*words)
        self._input_is_unawaited = True

    def insist(self, act, condition, what):
        """Repeats an input that a busy toolkit may drop, for as long as it has had no effect."""
        due = 0

        def attempt():
            nonlocal due
            if due and condition():
                return True
            if time.monotonic() > due:
                act()
                due = time.monotonic() + 5
            return False
        self.wait(attempt, what)

    def wait_equal(self, read, expected):
        self.wait(lambda: read() == expected, lambda: f"{expected!r}; there is {read()!r}")

    def windows(self):
        return windows_of(self._pid)

    def _active_window(self):
        # GTK 4.8 does not say whether a dialog is active, and a busy window manager still names
        # one that has closed. So the X server is asked where the keys go.
        holder = xdotool("getwindowfocus", "getwindowname", "getwindowpid", check=False)
        title, _, pid = holder.rpartition("\n")
        if holder == "Openbox" and len(self.windows()) == 1:
            # It may keep the keyboard for itself when two dialogs close together.
            self._search_windows("windowactivate")
        windows = [each for each in self.windows() if each.showing and pid == str(self._pid)]
        return next(iter([each for each in windows if each.name == title] or windows[:1]), None)

    def _scope(self, within):
        return self.windows() if within is None else [self.find(within)]

    @afresh
    def look(self, name, role=None, within=None):
        """The widget of that name if one shows now, else None. A label is the last choice."""
        label = None
        for top in self._scope(within):
            known = self._found.get(key := (name, role, top.node))
            try:
                if known and known.name == name and known.showing:
                    return known
            except Gone:
                pass
            for each in top.walk():
                if role in (None, each.role) and each.name == name and each.showing:
                    if role or each.role != "label":
                        self._found[key] = each
                        return each
                    label = label or each
        return label

    def find(self, name, role=None, within=None):
        if isinstance(name, Widget):
            return name
        # More than one look, since the last key may yet bring another panel with such a row.
        if name in FOLDED_ROWS and within is None and not any(self.look(name, role) for _ in range(3)):
            self.unfold()
        return self.wait(lambda: self.look(name, role, within),
                         lambda: f"{role or 'a widget'} {name!r} in\n{self.dump()}")

    def unfold(self):
        """Opens "Map and Rules", if that row shows and is shut."""
        if len(self.windows()) == 1 and self.look("Map and Rules") and not self.look("More Rules"):
            self.insist(lambda: self.click("Map and Rules"), lambda: self.look("More Rules"),
                        "the rules to unfold")

    def wait_gone(self, name, role=None):
        self.wait(lambda: not self.look(name, role), f"{name!r} to go")

    def dialog(self, title):
        """Waits for the window of that title to have the keyboard."""
        return self.wait(lambda: (top := self._active_window()) and top.name == title and top,
                         lambda: f"the window {title!r} in\n{self.dump()}")

    @afresh
    def labels(self, within=None):
        """The text of the labels that show. Of a card: its title, figure and working."""
        return [text for top in self._scope(within) for text in top.labels()]

    def wait_label(self, part, within=None):
        """Waits for a label that contains part, and returns all of its text."""
        return self.wait(lambda: next((text for text in self.labels(within) if part in text), None),
                         lambda: f"{part!r} among {self.labels(within)}")

    def entry(self, name, within=None):
        """The entry of that name, or the one inside the row of that name."""
        return self.wait(lambda: next((each for each in self.find(name, within=within).walk()
                                       if each.role == "text"), None)
                         or self.look(name, "text", within), f"an entry {name!r}")

    def text(self, name, within=None):
        return self.entry(name, within).text

    def clipboard(self):
        return subprocess.run(["xclip", "-o", "-selection", "clipboard"], capture_output=True,
                              text=True, timeout=desktop.TIMEOUT, check=False).stdout

    @afresh
    def dump(self):
        return "".join(top.dump() for top in self.windows())

    # The pointer. A place `at` is a fraction of the widget's size in floats, or pixels in ints.

    def _search_windows(self, *then):
        # Tooltips and menus carry the application's name too, but are on no desktop.
        return xdotool("search", "--all", "--onlyvisible", "--desktop", 0, "--pid", self._pid,
                       "--name", ".", *then, check=False).split()

    def _x_window(self, widget):
        top = [widget, *widget.ancestors()][-1]
        for each in self._search_windows():
            if xdotool("getwindowname", each, check=False) == top.name:
                return each
        return xdotool("getactivewindow")

    def _point(self, widget, at):
        boxes = []
        self.wait(lambda: boxes.append(widget.box) or boxes[-2:] == boxes[-1:] * 2,
                  f"{widget!r} to stand still")
        box = boxes[-1]
        return [start + shift + (round(part * size) if isinstance(part, float) else part)
                for start, size, shift, part in zip(box, box[2:], widget.padding_around(), at)]

    def _x_point(self, widget, at):
        """Within _x_window()."""
        return self._point(widget, at)

    def reveal(self, widget):
        """Turns the wheel until the widget's middle is in sight."""
        widget = self.find(widget)
        pane = next((each for each in widget.ancestors() if each.role == "scroll pane"), None)
        while pane:
            _, top, _, height = pane.box
            y = self._point(widget, (0.5, 0.5))[1]
            if top + 4 <= y < top + height - 4:
                break
            before = widget.box
            notches = 1 + abs(y - top - height // 2) // 200
            self.scroll(pane, notches if y > top + 4 else -notches, at=(3, 0.5))
            self.wait(lambda: widget.box != before, f"{widget!r} to scroll")
        return widget

    def hover(self, widget, at=(0.5, 0.5)):
        widget = self.find(widget)
        window, (x, y) = self._x_window(widget), self._x_point(widget, at)
        # In two steps, so that the pointer moves even if it is there already.
        xdotool("mousemove", "--window", window, x - 1, y, "mousemove", "--window", window, x, y)

    def click(self, widget, at=(0.5, 0.5), role=None, within=None, button=1, hold=None, count=1):
        """hold is a key such as "shift". For what is in a menu, see menu() and choose()."""
        self.hover(self.reveal(self.find(widget, role, within)), at)
        # After a layout GTK asks the X server which buttons are down, and cancels a click whose
        # release it has yet to read. A hand is too slow for that to happen, but xdotool is not.
        # So the program stands still until it can read the press and the release together.
        os.kill(self._pid, signal.SIGSTOP)
        try:
            self._send_input(*(("keydown", hold) if hold else ()), "click", "--repeat", count,
                             "--delay", 20, button, *(("keyup", hold) if hold else ()))
        finally:
            os.kill(self._pid, signal.SIGCONT)

    def drag(self, widget, *places, button=1, steps=4):
        """Presses at the first place, moves through the others, and lets go."""
        widget = self.find(widget)
        window = self._x_window(widget)
        points = [self._x_point(widget, at) for at in places]
        words = ["mousemove", "--window", window, *points[0], "mousedown", button]
        for start, end in itertools.pairwise(points):
            for step in range(1, steps + 1):
                words += ["sleep", 0.02, "mousemove", "--window", window,
                          *(a + (b - a) * step // steps for a, b in zip(start, end))]
        self._send_input(*words, "sleep", 0.02, "mouseup", button)

    def _place_source(self, source):
        """Puts its window at the top left of the screen."""
        handle = xdotool("search", "--sync", "--onlyvisible", "--name", "Drag Source")
        xdotool("windowmove", "--sync", handle, 0, 0)

    def drop(self, path, widget, is_taken):
        """Drags a file onto the widget from a small window of another program."""
        window, (x, y) = self._x_window(self.find(widget)), self._x_point(self.find(widget), (.5, .5))
        source = desktop.spawn([build.BUILD / "tests/window/drag-source", path],
                               env=self._environment, stderr=subprocess.DEVNULL)

        def drag():
            xdotool("mousemove", 49, 50, "mousemove", 50, 50, "sleep", 0.2, "mousedown", 1)
            for step in range(3):
                xdotool("sleep", 0.1, "mousemove", 60 + 10 * step, 50)
            for step in range(8):
                xdotool("sleep", 0.1, "mousemove", "--window", window, x + step, y)
            xdotool("sleep", 0.1, "mouseup", 1)
        try:
            self._place_source(source)
            self.insist(drag, is_taken, "the drop")
        finally:
            source.terminate()
            source.wait()

    def scroll(self, widget, notches, at=(0.5, 0.5)):
        """Positive is down."""
        self.hover(widget, at)
        xdotool("click", "--repeat", abs(notches), "--delay", 10,
                WHEEL_DOWN if notches > 0 else WHEEL_UP)

    # The keyboard

    def key(self, *keys):
        """Such as "ctrl+z", "Return" or "F9"."""
        self.wait(self._active_window, "a window to have the keyboard")
        self._send_input("key", *keys)

    def type(self, text):
        self._send_input("type", "--delay", 4, "--", text)

    def fill(self, name, text, within=None):
        """Clicks an entry and types over what it holds."""
        entry = self.entry(name, within)
        # Left of any buttons in it, but clear of a narrow one's padding.
        at = (0.3 if entry.box[2] > 60 else 0.5, 0.5)
        self.insist(lambda: self.click(entry, at=at), lambda: entry.has("focused"),
                    f"{name!r} to take the keyboard")
        self.key("ctrl+a", *(() if text else ("BackSpace",)))
        self.type(text)
        self.wait_equal(lambda: entry.text, text)

    def choose(self, name, choice, within=None):
        """Opens a drop-down and picks a choice."""
        combo = self.find(name, "combo box", within)

        def focused():
            return next((each for each in combo.walk()
                         if each.role == "list item" and each.has("focused")), None)

        def labels(item):
            return [each.name for each in item.walk() if each.role == "label"] if item else []

        self.insist(lambda: self.click(combo), focused, f"the list of {name!r}")
        items = next(self.wait(focused).ancestors()).children()
        texts = [labels(item) for item in items]
        positions = [i for i, text in enumerate(texts) if choice in text]
        if positions:
            self.key("Home", *["Down"] * positions[0], "Return")
        else:
            # A list that scrolls tells only of the rows in view, so the rest are sought from its end.
            self.key("End")
            seen = texts
            while choice not in (text := self.wait(lambda: labels(focused()) not in seen and labels(focused()),
                                                   f"{name!r} to offer {choice!r} beside {seen}")):
                seen = [*seen, text]
                self.key("Up")
            self.key("Return")
        self.wait(lambda: not ((item := focused()) and item.showing), f"{name!r} to close")

    def menu(self, button, item):
        """Opens a menu button and picks an item."""
        self.click(button)
        target = self.find(item)
        items = [target, *target.ancestors()]
        for _ in range(50):
            if any(each.has("focused") and "menu item" in each.role for each in items[:3]):
                return self.key("Return")
            before = self.focus()
            self.key("Down")
            self.wait(lambda: self.focus() is not before, "the next menu item")
        raise AssertionError(f"The keyboard does not reach {item!r}")

    def focus(self):
        """The innermost node that has the keyboard, to compare with a Widget's .node."""
        nodes = [each.node for each in self.windows()[0].walk() if each.has("focused")]
        return nodes[-1] if nodes else None

    def _call(self, path, method, *arguments):
        assert not self._input_is_unawaited, "This may overtake a click or key: wait for its effect"
        subprocess.run(["gdbus", "call", "--session", "--dest", build.app_id(), "--object-path",
                        "/" + build.app_id().replace(".", "/") + path, "--method", method,
                        *arguments, "{}"], check=True, stdout=subprocess.DEVNULL)

    def action(self, name, parameter=None):
        """Activates "app.NAME" or "win.NAME". parameter is in GVariant's text form."""
        group, name = name.split(".", 1)
        self._call("/window/1" if group == "win" else "", "org.gtk.Actions.Activate", name,
                   f"[<{parameter}>]" if parameter else "[]")

    def open_from_outside(self, path):
        """As a file manager does, while the application runs."""
        self._call("", "org.freedesktop.Application.Open", f"['{Path(path).as_uri()}']")

    # The window

    def resize(self, width, height, window=None):
        window = window or self.window
        xdotool("windowsize", self._x_window(window), width, height)
        self.wait_equal(lambda: window.box[2:], (width, height))

    def screenshot(self, path, window=None):
        """A PNG of what covers the main window, or another, once it has stopped changing."""
        window = self._x_window(self.find(window or self.window))
        place = dict(line.split("=") for line in
                     xdotool("getwindowgeometry", "--shell", window).splitlines())
        command = ["import", "-window", "root", "-crop", "{WIDTH}x{HEIGHT}+{X}+{Y}".format(**place),
                   "+repage", "-strip", "-depth", "8", "png:-"]
        shots = []
        self.wait(lambda: shots.append(subprocess.check_output(command))
                  or shots[-3:] == shots[-1:] * 3, "the picture to settle")
        Path(path).write_bytes(shots[-1])

    # The end

    def log(self):
        return self._log.read_text(errors="replace")

    def _check_alive(self):
        if self.process.poll() is not None:
            self._ended = True
            raise AssertionError(f"Gridstep ended with {self.process.returncode}:\n{self.log()}")

    def wait_exit(self):
        """The program must end by itself, cleanly: under ASan, without a leak."""
        self._ended = True
        status = self.process.wait(desktop.TIMEOUT)
        # GTK's own file dialog leaks a little.
        assert status == 0 or (self._gtk_leaks and "LeakSanitizer" in self.log()), self.log()

    def quit(self):
        self.key("ctrl+q")
        self.wait_exit()

    def kill(self):
        """As in a crash."""
        self._ended = True
        with contextlib.suppress(ProcessLookupError):
            if self.process.poll() is None:
                os.killpg(self.process.pid, signal.SIGKILL)
                # Started by a command, it may outlive that, and still answer for the next one.
                with open(os.pidfd_open(self._pid), "rb") as program:
                    assert select.select([program], [], [], desktop.TIMEOUT)[0], "It did not end"
        self.process.wait()

    def finish(self):
        try:
            if not self._ended:
                self.wait(self.windows, "a last answer")
                self._check_alive()
        finally:
            self.kill()
            self._scratch.cleanup()


class WindowTest(unittest.TestCase):
    app_class = App

    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="gridstep-test-")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def launch(self, *args, **options):
        app = self.app_class(*args, **{"home": self.folder} | options)
        self.addCleanup(app.finish)
        return app
