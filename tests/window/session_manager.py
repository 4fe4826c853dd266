"""Stands in for the desktop's session manager, and notes what holds up logging out.

    with session_manager.SessionManager() as manager:
        app = self.launch(env=session_manager.ENVIRONMENT)
        manager.reasons()

GTK asks GNOME's session manager or the portal, by its version, so this answers as both.
"""

import os
import threading

from gi.repository import Gio, GLib

import desktop

ENVIRONMENT = {"GDK_DEBUG": "portals,gl-disable"}
LOGOUT = 1
NAMES = "org.gnome.SessionManager", "org.freedesktop.portal.Desktop"
PORTAL_PATH = "/org/freedesktop/portal/desktop"


class SessionManager:
    def __enter__(self):
        desktop.start()
        self._held = {}
        self._count = 0
        self._lock = threading.Lock()
        self._bus = Gio.DBusConnection.new_for_address_sync(
            os.environ["DBUS_SESSION_BUS_ADDRESS"], Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT
            | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION, None, None)
        self._bus.add_filter(self._on_message)
        for name in NAMES:
            self._bus.call_sync("org.freedesktop.DBus", "/", "org.freedesktop.DBus", "RequestName",
                                GLib.Variant("(su)", (name, 0)), None, 0, -1, None)
        return self

    def __exit__(self, *exception):
        self._bus.close_sync(None)

    def reasons(self):
        with self._lock:
            return [reason for reason, flags in self._held.values() if flags & LOGOUT]

    def _answer(self, interface, method, path, arguments):
        """The reply's body, or None for a call that is not served."""
        self._count += 1
        match interface.rpartition(".")[2], method:
            case "SessionManager", "Inhibit":
                self._held[self._count] = arguments[2:]
                return GLib.Variant("(u)", (self._count,))
            case "SessionManager", "Uninhibit":
                del self._held[arguments[0]]
                return GLib.Variant("()", ())
            case "SessionManager", "RegisterClient":
                return GLib.Variant("(o)", ("/client",))
            case "Inhibit", "CreateMonitor":
                return GLib.Variant("(o)", (f"{PORTAL_PATH}/request/{self._count}",))
            case "Inhibit", "Inhibit":
                request = f"{PORTAL_PATH}/request/{self._count}"
                self._held[request] = arguments[2].get("reason"), arguments[1]
                return GLib.Variant("(o)", (request,))
            case "Request", "Close":
                del self._held[path]
                return GLib.Variant("()", ())
        return None

    def _on_message(self, bus, message, is_incoming):
        """Runs in the connection's own thread, so the test needs no main loop."""
        if is_incoming and message.get_message_type() == Gio.DBusMessageType.METHOD_CALL:
            arguments = message.get_body()
            with self._lock:
                body = self._answer(message.get_interface(), message.get_member(),
                                    message.get_path(), arguments.unpack() if arguments else ())
            if body is not None:
                reply = message.new_method_reply()
                reply.set_body(body)
                bus.send_message(reply, Gio.DBusSendMessageFlags.NONE)
                return None
        return message
