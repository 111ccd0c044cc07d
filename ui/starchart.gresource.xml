<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/starchart/Starchart/ui">
    <file>app/about.ui</file>
    <file>app/ask-dependents.ui</file>
    <file>app/ask-losses.ui</file>
    <file>app/ask-overwrite.ui</file>
    <file>app/ask-recover.ui</file>
    <file>app/ask-revert.ui</file>
    <file>app/ask-unsaved.ui</file>
    <file>app/command-search.ui</file>
    <file>app/failure.ui</file>
    <file>app/menus.ui</file>
    <file>app/preferences.ui</file>
    <file>app/shortcuts.ui</file>
    <file>app/style.css</file>
    <file>app/system-menu.ui</file>
    <file>app/versions.ui</file>
    <file>app/welcome.ui</file>
    <file>app/window.ui</file>
    <file>tile-panels/property-dialog.ui</file>
    <file>tile-panels/property-editor.ui</file>
    <file>tile-panels/style.css</file>
    <file>tile-panels/text-dialog.ui</file>
    <file>widgets/alert.ui</file>
    <file>widgets/ask-replace.ui</file>
    <file>widgets/details.ui</file>
    <file>widgets/dialog.ui</file>
    <file>widgets/page.ui</file>
    <file>widgets/style.css</file>
  </gresource>
  <gresource prefix="/org/starchart/Starchart/icons/scalable/actions">
    <file alias="sc-file-import-symbolic.svg">icons/actions/sc-file-import-symbolic.svg</file>
    <file alias="sc-file-new-symbolic.svg">icons/actions/sc-file-new-symbolic.svg</file>
    <file alias="sc-file-open-symbolic.svg">icons/actions/sc-file-open-symbolic.svg</file>
    <file alias="sc-file-save-symbolic.svg">icons/actions/sc-file-save-symbolic.svg</file>
    <file alias="sc-history-redo-symbolic.svg">icons/actions/sc-history-redo-symbolic.svg</file>
    <file alias="sc-history-undo-symbolic.svg">icons/actions/sc-history-undo-symbolic.svg</file>
    <file alias="sc-kind-galaxy-symbolic.svg">icons/actions/sc-kind-galaxy-symbolic.svg</file>
    <file alias="sc-kind-stars-symbolic.svg">icons/actions/sc-kind-stars-symbolic.svg</file>
    <file alias="sc-kind-tiles-symbolic.svg">icons/actions/sc-kind-tiles-symbolic.svg</file>
  </gresource>
  <gresource prefix="/org/starchart/Starchart/icons/scalable/apps">
    <file alias="org.starchart.Starchart-symbolic.svg">icons/apps/org.starchart.Starchart-symbolic.svg</file>
    <file alias="org.starchart.Starchart.svg">icons/apps/org.starchart.Starchart.svg</file>
  </gresource>
</gresources>
