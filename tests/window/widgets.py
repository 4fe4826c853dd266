"""The application's widgets as a screen reader sees them, the same on old and new GTK."""

import contextlib
import functools
import itertools
import re

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib

# What asking a widget raises once it has gone.
Gone = GLib.Error

MOST_PADDING = 18

# GTK 4.8 calls a switch a check box, and an old AT-SPI has no name for the role it has later.
ROLES = {"grouping": "panel", "push button": "button", "toggle button": "button",
         "spin button": "text", "entry": "text", "switch": "check box", "last defined": "check box"}

# Not worth asking for their children. A table's row stands for its cells.
LEAVES = {"label", "image", "separator", "scroll bar", "table row"}


def afresh(read):
    """Begins a reading of many widgets again when one of them, such as a toast, goes during it."""
    @functools.wraps(read)
    def attempt(*args, **keywords):
        for _ in range(2):
            with contextlib.suppress(Gone):
                return read(*args, **keywords)
        return read(*args, **keywords)
    return attempt


class Widget:
    def __init__(self, node):
        self.node = node

    def __repr__(self):
        return f"{self.role} {self.name!r}"

    @property
    def name(self):
        name = self.node.get_name().rstrip()
        if not name and "menu item" in self.role:
            # GTK 4.22 only points at a menu item's label.
            name = "".join(Widget(relation.get_target(0)).text
                           for relation in self.node.get_relation_set()
                           if relation.get_relation_type() == Atspi.RelationType.LABELLED_BY)
        # GTK says some names twice: "_Save Save" in 4.8, "Start Start" later.
        twice = re.fullmatch(r"(.+) \1", name.replace("_", ""))
        return twice[1] if twice and self.role != "label" else name

    @property
    def description(self):
        return self.node.get_description()

    @property
    def role(self):
        """Such as "button", "text", "label", "combo box", "list item", "page tab" or "panel"."""
        # Each question is a round trip on the bus, and a role never changes.
        if not hasattr(self.node, "known_role"):
            role = self.node.get_role().value_nick.replace("-", " ")
            self.node.known_role = ROLES.get(role, role)
        return self.node.known_role

    @property
    def text(self):
        """What an entry holds."""
        return Atspi.Text.get_text(self.node, 0, Atspi.Text.get_character_count(self.node))

    @property
    def box(self):
        """x, y, width and height within the window."""
        if "Component" not in self.node.get_interfaces():
            return 0, 0, 0, 0
        box = self.node.get_extents(Atspi.CoordType.WINDOW)
        return box.x, box.y, box.width, box.height

    def padding_around(self):
        """How far right and down it really is from its box.

        GTK 4.22 leaves the ancestors' padding out of positions. Padding shows as a parent whose
        children begin at its very edge and end a little short of the other.
        """
        shift = [0, 0]
        for parent, holder in itertools.pairwise(self.ancestors() if self.has("showing") else ()):
            if holder.role == "scroll pane":
                continue  # What a viewport has to spare is no padding.
            outer = parent.box
            boxes = [box for child in parent.children() if min((box := child.box)[2:]) > 0]
            for axis in 0, 1:
                start = min((box[axis] for box in boxes), default=None)
                end = max((box[axis] + box[axis + 2] for box in boxes), default=0)
                spare = outer[axis] + outer[axis + 2] - end
                if start == outer[axis] and 0 < spare <= 2 * MOST_PADDING:
                    shift[axis] += spare // 2
        return shift

    @property
    def showing(self):
        """Whether it is on screen, or only scrolled out of sight."""
        x, y, width, height = self.box
        # GTK 4.8 keeps hidden pages in the tree, but they contain no point.
        return width > 0 and height > 0 and (
            self.has("showing")
            or self.node.contains(x + width // 2, y + height // 2, Atspi.CoordType.WINDOW))

    def has(self, state):
        """Such as "focused", "sensitive", "checked", "pressed" or "selected"."""
        return self.node.get_state_set().contains(getattr(Atspi.StateType, state.upper()))

    def activate(self):
        """Does what a screen reader would, for what is hard to reach with the pointer."""
        Atspi.Action.do_action(self.node, 0)

    def children(self):
        nodes = (self.node.get_child_at_index(i) for i in range(self.node.get_child_count()))
        return [Widget(node) for node in nodes if node is not None]

    def walk(self):
        """This widget and all inside it, hidden ones too."""
        yield self
        for child in self.children() if self.role not in LEAVES else ():
            yield from child.walk()

    def ancestors(self):
        """From the parent up to the window."""
        node = self.node.get_parent()
        while node is not None and Widget(node).role != "application":
            yield Widget(node)
            node = node.get_parent()

    @afresh
    def labels(self):
        return [each.name for each in self.walk() if each.role == "label" and each.showing]

    def dump(self, depth=0):
        """The tree of what shows, to print when writing a test."""
        own = f"{' ' * depth}{self!r} {self.box}\n" if self.name and self.showing else ""
        return own + "".join(child.dump(depth + bool(own)) for child in self.children())


def windows_of(pid):
    """The newest first."""
    Atspi.set_timeout(60000, 60000)
    for application in Widget(Atspi.get_desktop(0)).children():
        try:
            if application.node.get_process_id() == pid:
                return application.children()[::-1]
        except Gone:
            continue
    return []
