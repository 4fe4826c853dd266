"""Every released option, action and setting is still there, and takes what it took."""

import re
import subprocess
import unittest
from xml.etree import ElementTree

import build
import cli
import harness

# An option that takes a value ends in "=".
MAP_OPTIONS = """from= to= via= json preset= map= grid= coords= stagger= labels= row-first rows-up
    bounds= size= second-unit= terrain= movement= action-cost= turn-rule= minimum-move turn-name=
    diagonals= corners= terrain-rule= bands= minimum-range= grazing-seen no-row-first no-rows-up
    no-minimum-move no-grazing-seen detect encoding= sheet= first-line= column= pace=
    carry-diagonals no-carry-diagonals movement-shown= level-size= climb-cost= descent-cost=
    max-climb= eye-height= height-rule= sight-limit= area-rule= height-distance= cover-rule=
    cut-by-walls no-cut-by-walls hide-cards= """
OPTIONS = {
    "measure": MAP_OPTIONS,
    "reach": MAP_OPTIONS + "turns=",
    "sight": MAP_OPTIONS,
    "area": MAP_OPTIONS + "shape= radius= length= angle= on= cut-by-sight at= corner= aim=",
    "table": MAP_OPTIONS + "place= figure= output= decimal-comma",
    "territory": MAP_OPTIONS + "place=",
    "info": MAP_OPTIONS,
    "convert": MAP_OPTIONS + "output= tile-sheet",
    "render": MAP_OPTIONS + """cell= width= height= columns= rows= mat= show= turns= paper=
        orientation= margin= overlap= correction= dpi= area= area-size= area-angle= area-on= output=
        area-cut-by-sight pixels= fill hide-names transparent style= line-colour= line-width=
        area-at= area-corner= area-aim= territory= table=""",
    "points": """grid= list= columns= rows= unit= side= across-flats= across-corners= width= height=
        origin= anchor= y-axis= decimals= format= decimal-comma output= shape= extent= rings=
        margin= edge= gap= hole= angle= numbered crs= line-width= line-colour= border-colour=""",
}

# The type of its parameter follows an action's colon.
ACTIONS = {
    "": "about: quit:",
    "/window/1": """new: open: save: save-as: export-map: open-recent:s open-example:s undo: redo:
        swap: add-waypoint: remove-waypoint:u copy-summary: fit: focus-map: edit-rules: edit-bands:
        manage-presets: add-picture: paste-picture: remove-picture: export: print: save-picture:
        reference: shortcuts: tool:s overlay:s show-labels: show-details: page:s show-sidebar:
        label-cells: help:""",
}

SETTINGS = {"window-width": "i", "window-height": "i", "window-maximized": "b", "page": "s",
            "last-map": "s", "recent-files": "as", "view-options": "a{ss}",
            "coordinates-inputs": "a{ss}", "export-options": "a{ss}", "print-options": "a{ss}",
            "last-map-unsaved": "b", "last-file": "s", "last-example": "s", "last-markers": "a(xx)",
            "last-view": "m(ddd)", "printer-settings": "a{sv}"}


class Interfaces(harness.WindowTest):
    def test_options(self):
        for command, options in OPTIONS.items():
            words = []
            for option in options.split():
                words += [f"--{option[:-1]}", "1"] if option.endswith("=") else [f"--{option}"]
            with self.subTest(command):
                # Only when all else has been taken is this word the first one left over.
                self.assertIn("“last” belongs to no option",
                              cli.run(command, *words, "last", cwd=self.folder).stderr)

    def test_actions(self):
        self.launch()
        for place, actions in ACTIONS.items():
            listing = subprocess.check_output(
                ["gdbus", "call", "--session", "--dest", build.app_id(), "--object-path",
                 "/" + build.app_id().replace(".", "/") + place,
                 "--method", "org.gtk.Actions.DescribeAll"], text=True)
            found = re.findall(r"'([\w.-]+)': \((?:true|false), (?:signature )?'([^']*)'", listing)
            self.assertEqual(set(actions.split()) - set(map(":".join, found)), set())

    def test_settings(self):
        schema = ElementTree.parse(build.BUILD / f"data/{build.app_id()}.gschema.xml")
        types = {key.get("name"): key.get("type")
                 for key in schema.findall(f"schema[@id='{build.app_id()}']/key")}
        self.assertEqual({name: types.get(name) for name in SETTINGS}, SETTINGS)


if __name__ == "__main__":
    unittest.main()
