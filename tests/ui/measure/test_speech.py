"""What Orca says."""

import re
import unittest

import harness
from screen_reader import Orca


class Speech(harness.WindowTest):
    def test_a_measurement_by_ear(self):
        orca = Orca()
        self.addCleanup(orca.stop)
        # GTK warns when Orca asks where on the screen something is.
        app = self.launch(env={"G_DEBUG": "fatal-criticals"})
        app.fill("Target", "9,-2")
        orca.wait_for("Target placed at 9,−2. Distance: 9 hexes. Map Distance: 45 ft.")
        self.assertFalse([each for each in orca.said() if "such as" in each or "invalid" in each])

        app.fill("Start", "x")
        app.key("Tab")
        orca.wait_for("Start: ")
        app.fill("Start", "0,0")

        app.click("Map")
        orca.wait_for("Start placed at")
        for words in "Zoom Out", "Fit":
            app.key("Tab")
            orca.wait_for(words)
        app.key(*["shift+Tab"] * 3)
        # The first of each is Gridstep's, where GTK is too old to give a role and a state.
        orca.wait_for("Bands|Show combo box")
        app.key("F8", "ctrl+m", "Home", "Return")
        orca.wait_for("15 ft Burst. 37 hexes, placed at")
        app.click("Paint")
        orca.wait_for("Active|^pressed")
        self.assertFalse([each for each in orca.said() if re.search(r"\b(Gtk|Adw|Gs)[A-Z]", each)])


if __name__ == "__main__":
    unittest.main()
