"""A private desktop: an X server, a window manager and a message bus that end with this process."""

import atexit
import ctypes
import functools
import os
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

TIMEOUT = float(os.environ.get("GRIDSTEP_TEST_TIMEOUT", 90))
PR_SET_PDEATHSIG = 1
SCREEN = 1920, 1200

# One bus serves as the session's and as the accessibility bus. It can start nothing but the
# accessibility registry, so no portal of the machine takes over the file dialogs.
BUS_CONFIG = """<busconfig>
  <type>session</type>
  <listen>unix:path={folder}/bus</listen>
  <servicedir>/usr/share/dbus-1/accessibility-services</servicedir>
  <policy context="default">
    <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
  </policy>
  <limit name="max_replies_per_connection">50000</limit>
</busconfig>
"""

# No bindings, so that every key and click reaches the application, at once and in order.
OPENBOX_CONFIG = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <focus><focusNew>yes</focusNew></focus>
  <keyboard/>
  <mouse/>
  <applications>
    <application class="*"><focus>yes</focus></application>
    <application title="wlroots*"><fullscreen>yes</fullscreen></application>
  </applications>
</openbox_config>
"""


def wait_for(condition, what="a condition", timeout=TIMEOUT):
    """Calls condition until it gives something true, and returns that."""
    deadline = time.monotonic() + timeout
    pause = 0.02
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Timed out waiting for {what() if callable(what) else what}")
        time.sleep(pause)
        pause = min(pause * 1.5, 0.5)
    return result


def spawn(command, **options):
    """Starts a process that cannot outlive this one."""
    prctl = ctypes.CDLL(None).prctl
    return subprocess.Popen([str(word) for word in command], stdin=subprocess.DEVNULL,
                            preexec_fn=lambda: prctl(PR_SET_PDEATHSIG, signal.SIGTERM), **options)


def xdotool(*words, check=True):
    return subprocess.run(["xdotool", *map(str, words)], check=check, capture_output=True,
                          text=True, timeout=TIMEOUT).stdout.strip()


def _serve(command):
    server = spawn(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    atexit.register(server.wait)
    atexit.register(server.terminate)
    return server


@functools.cache
def start():
    """Starts the desktop, once, and points this process's environment at it."""
    folder = Path(tempfile.mkdtemp(prefix="gridstep-desktop-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    (folder / "bus.conf").write_text(BUS_CONFIG.format(folder=folder))
    (folder / "openbox.xml").write_text(OPENBOX_CONFIG)

    for name in list(os.environ):
        if name.startswith(("XDG_", "GTK_", "WAYLAND_", "DBUS_", "LC_", "LANG", "NO_AT_BRIDGE")):
            del os.environ[name]
    os.environ.update(HOME=str(folder), XDG_RUNTIME_DIR=str(folder), LC_ALL="C.UTF-8",
                      GSETTINGS_BACKEND="memory", GIO_USE_VFS="local")

    display = _serve(["Xvfb", "-displayfd", "1", "-screen", "0", "{}x{}x24".format(*SCREEN),
                      "-nolisten", "tcp", "-noreset"]).stdout.readline().strip()
    assert display, "Xvfb did not start"
    os.environ["DISPLAY"] = ":" + display

    bus = f"unix:path={folder}/bus"
    os.environ.update(DBUS_SESSION_BUS_ADDRESS=bus, AT_SPI_BUS_ADDRESS=bus)
    assert _serve(["dbus-daemon", "--nofork", "--print-address",
                   f"--config-file={folder}/bus.conf"]).stdout.readline(), "No message bus"

    ready = folder / "ready"
    subprocess.run(["dbus-send", "--session", "--print-reply", "--dest=org.a11y.atspi.Registry",
                    "/", "org.freedesktop.DBus.Peer.Ping"], check=True, capture_output=True)
    manager = spawn(["openbox", "--sm-disable", "--config-file", folder / "openbox.xml",
                     "--startup", f"touch {ready}"], stderr=subprocess.DEVNULL)
    atexit.register(manager.terminate)
    wait_for(ready.exists, "the window manager")
