<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/gridstep/examples">
    <file>dungeon.gridstep</file>
    <file>hexcrawl.gridstep</file>
    <file>triangles.gridstep</file>
  </gresource>
</gresources>
