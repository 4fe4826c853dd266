<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/gridstep/presets">
    <file>action-points.json</file>
    <file>battle-mat.json</file>
    <file>battletech.json</file>
    <file>dnd5e.json</file>
    <file>gurps.json</file>
    <file>hex-and-counter.json</file>
    <file>hexcrawl.json</file>
    <file>pathfinder2e.json</file>
    <file>skirmish.json</file>
    <file>squad-wargame.json</file>
    <file>traveller.json</file>
    <file>triangles.json</file>
  </gresource>
</gresources>
