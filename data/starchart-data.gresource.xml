<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/starchart/Starchart">
    <file>samples/deep-space.tmx</file>
    <file>samples/near-space.map</file>
    <file>samples/planet-surface.tmx</file>
    <file>tilesets/starchart-markers.png</file>
    <file>tilesets/starchart-markers.tsx</file>
    <file>tilesets/starchart-space-hex.png</file>
    <file>tilesets/starchart-space-hex.tsx</file>
    <file>tilesets/starchart-space.png</file>
    <file>tilesets/starchart-space.tsx</file>
    <file>tilesets/starchart-surface-hex.png</file>
    <file>tilesets/starchart-surface-hex.tsx</file>
    <file>tilesets/starchart-surface.png</file>
    <file>tilesets/starchart-surface.tsx</file>
    <file>tilesets/starchart-units-hex.png</file>
    <file>tilesets/starchart-units-hex.tsx</file>
    <file>tilesets/starchart-units.png</file>
    <file>tilesets/starchart-units.tsx</file>
  </gresource>
</gresources>
