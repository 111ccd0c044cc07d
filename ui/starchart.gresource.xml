<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/starchart/Starchart/ui">
  </gresource>
  <gresource prefix="/org/starchart/Starchart/icons/scalable/actions">
  </gresource>
  <gresource prefix="/org/starchart/Starchart/icons/scalable/apps">
  </gresource>
</gresources>
