<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/starchart/Starchart">
    <file>samples/near-space.map</file>
  </gresource>
</gresources>
