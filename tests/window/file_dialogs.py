"""Answers GTK's file dialogs."""

from pathlib import Path

PLACES = "Recent", "Home", "Other Locations"


class FileDialogs:
    """Mixed into harness.App."""

    def _file_dialog(self):
        def active():
            top = self._active_window()
            return top and any(each.role == "label" and each.name in PLACES
                               for each in top.walk()) and top
        self._gtk_leaks = True
        return self.wait(active, "the file dialog")

    def _answer(self, dialog, path):
        def entries():
            return [each for each in dialog.walk() if each.role == "text" and each.has("focused")]

        def type_path():
            if not entries():
                self.key("ctrl+l")
            self.key("ctrl+a")
            self.type(str(path))

        def is_typed():
            texts = [each.text for each in entries()]
            if any(text.removeprefix(str(path)) not in ("", text) for text in texts):
                self.key("Delete")  # The dialog has completed the name.
            return str(path) in texts

        self.insist(type_path, is_typed,
                    lambda: f"{path} to be typed, not {[each.text for each in entries()]}")
        self.insist(lambda: self.key("Return"),
                    lambda: not (top := self._active_window()) or top.node is not dialog.node,
                    lambda: f"the file dialog to take {path} in\n{self.dump()}")

    def _wait_closed(self, dialog):
        self.wait(lambda: all(top.node is not dialog.node for top in self.windows())
                  and self._active_window(), "the file dialog to close")

    def save_as(self, path):
        """Answers the save dialog, and agrees to replace a file. Wait for the file afterwards."""
        dialog, replacing = self._file_dialog(), Path(path).exists()
        self._answer(dialog, path)
        if replacing:
            self.click("Replace")
        self._wait_closed(dialog)

    def open_file(self, path):
        """Answers the open dialog."""
        dialog = self._file_dialog()
        self._answer(dialog, path)
        self._wait_closed(dialog)
