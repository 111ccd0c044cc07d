<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/starchart/Starchart/ui">
    <file>tile-panels/property-dialog.ui</file>
    <file>tile-panels/property-editor.ui</file>
    <file>tile-panels/style.css</file>
    <file>tile-panels/text-dialog.ui</file>
    <file>widgets/details.ui</file>
    <file>widgets/dialog.ui</file>
    <file>widgets/page.ui</file>
    <file>widgets/style.css</file>
  </gresource>
  <gresource prefix="/org/starchart/Starchart/icons/scalable/actions">
  </gresource>
  <gresource prefix="/org/starchart/Starchart/icons/scalable/apps">
    <file alias="org.starchart.Starchart-symbolic.svg">icons/apps/org.starchart.Starchart-symbolic.svg</file>
    <file alias="org.starchart.Starchart.svg">icons/apps/org.starchart.Starchart.svg</file>
  </gresource>
</gresources>
