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
    <file>campaign/accounts.ui</file>
    <file>campaign/alliances.ui</file>
    <file>campaign/arrivals.ui</file>
    <file>campaign/battle.ui</file>
    <file>campaign/build.ui</file>
    <file>campaign/classes.ui</file>
    <file>campaign/credit.ui</file>
    <file>campaign/fleet.ui</file>
    <file>campaign/fleets-panel.ui</file>
    <file>campaign/menus.ui</file>
    <file>campaign/orders.ui</file>
    <file>campaign/rules.ui</file>
    <file>campaign/style.css</file>
    <file>campaign/transfer.ui</file>
    <file>campaign/turn-panel.ui</file>
    <file>campaign/turn.ui</file>
    <file>star-export/export.ui</file>
    <file>star-export/menus.ui</file>
    <file>star-export/style.css</file>
    <file>star-import/generate.ui</file>
    <file>star-import/import.ui</file>
    <file>star-import/map-preview.ui</file>
    <file>star-import/style.css</file>
    <file>star-panels/add-dialog.ui</file>
    <file>star-panels/change-dialog.ui</file>
    <file>star-panels/connect-dialog.ui</file>
    <file>star-panels/field-dialog.ui</file>
    <file>star-panels/field-list.ui</file>
    <file>star-panels/field-row.ui</file>
    <file>star-panels/filter-panel.ui</file>
    <file>star-panels/inspector.ui</file>
    <file>star-panels/link-list.ui</file>
    <file>star-panels/link-row.ui</file>
    <file>star-panels/menus.ui</file>
    <file>star-panels/race-dialog.ui</file>
    <file>star-panels/race-row.ui</file>
    <file>star-panels/races-panel.ui</file>
    <file>star-panels/select-race-dialog.ui</file>
    <file>star-panels/select-within-dialog.ui</file>
    <file>star-panels/style.css</file>
    <file>star-panels/system-form.ui</file>
    <file>star-panels/system-notes.ui</file>
    <file>star-panels/system-table.ui</file>
    <file>star-travel/form.ui</file>
    <file>star-travel/menus.ui</file>
    <file>star-travel/panel.ui</file>
    <file>star-travel/route-name.ui</file>
    <file>star-travel/save-route.ui</file>
    <file>star-travel/saved-routes.ui</file>
    <file>star-travel/style.css</file>
    <file>star-view/camera-menu.ui</file>
    <file>star-view/map-dialog.ui</file>
    <file>star-view/menus.ui</file>
    <file>star-view/page.ui</file>
    <file>star-view/readout.ui</file>
    <file>star-view/save-view-dialog.ui</file>
    <file>star-view/search-dialog.ui</file>
    <file>star-view/style.css</file>
    <file>star-view/system-dialog.ui</file>
    <file>tile-export/export.ui</file>
    <file>tile-export/menus.ui</file>
    <file>tile-panels/inspector.ui</file>
    <file>tile-panels/layer-inspector.ui</file>
    <file>tile-panels/layer-row.ui</file>
    <file>tile-panels/layers-panel.ui</file>
    <file>tile-panels/menus.ui</file>
    <file>tile-panels/object-inspector.ui</file>
    <file>tile-panels/object-row.ui</file>
    <file>tile-panels/objects-panel.ui</file>
    <file>tile-panels/property-dialog.ui</file>
    <file>tile-panels/property-editor.ui</file>
    <file>tile-panels/rename-dialog.ui</file>
    <file>tile-panels/roster-panel.ui</file>
    <file>tile-panels/row-list.ui</file>
    <file>tile-panels/side-dialog.ui</file>
    <file>tile-panels/style.css</file>
    <file>tile-panels/text-dialog.ui</file>
    <file>tile-view/add-tileset.ui</file>
    <file>tile-view/go-to-cell.ui</file>
    <file>tile-view/map-properties.ui</file>
    <file>tile-view/menus.ui</file>
    <file>tile-view/new-map.ui</file>
    <file>tile-view/object-palette.ui</file>
    <file>tile-view/palettes-dock.ui</file>
    <file>tile-view/palettes-popover.ui</file>
    <file>tile-view/replace-tile.ui</file>
    <file>tile-view/resize-map.ui</file>
    <file>tile-view/short-name.ui</file>
    <file>tile-view/style.css</file>
    <file>tile-view/terrain-palette.ui</file>
    <file>tile-view/tile-browser.ui</file>
    <file>tile-view/tool-palette.ui</file>
    <file>tile-view/unit-palette.ui</file>
    <file>tile-view/view.ui</file>
    <file>tileset/dialog.ui</file>
    <file>tileset/menus.ui</file>
    <file>tileset/style.css</file>
    <file>widgets/alert.ui</file>
    <file>widgets/ask-replace.ui</file>
    <file>widgets/details.ui</file>
    <file>widgets/dialog.ui</file>
    <file>widgets/page.ui</file>
    <file>widgets/style.css</file>
  </gresource>
  <gresource prefix="/org/starchart/Starchart/icons/scalable/actions">
    <file alias="sc-add-system-symbolic.svg">icons/actions/sc-add-system-symbolic.svg</file>
    <file alias="sc-campaign-build-symbolic.svg">icons/actions/sc-campaign-build-symbolic.svg</file>
    <file alias="sc-campaign-fleet-symbolic.svg">icons/actions/sc-campaign-fleet-symbolic.svg</file>
    <file alias="sc-campaign-repair-symbolic.svg">icons/actions/sc-campaign-repair-symbolic.svg</file>
    <file alias="sc-campaign-split-symbolic.svg">icons/actions/sc-campaign-split-symbolic.svg</file>
    <file alias="sc-campaign-turn-symbolic.svg">icons/actions/sc-campaign-turn-symbolic.svg</file>
    <file alias="sc-dock-symbolic.svg">icons/actions/sc-dock-symbolic.svg</file>
    <file alias="sc-explore-symbolic.svg">icons/actions/sc-explore-symbolic.svg</file>
    <file alias="sc-file-import-symbolic.svg">icons/actions/sc-file-import-symbolic.svg</file>
    <file alias="sc-file-new-symbolic.svg">icons/actions/sc-file-new-symbolic.svg</file>
    <file alias="sc-file-open-symbolic.svg">icons/actions/sc-file-open-symbolic.svg</file>
    <file alias="sc-file-save-symbolic.svg">icons/actions/sc-file-save-symbolic.svg</file>
    <file alias="sc-flip-horizontal-symbolic.svg">icons/actions/sc-flip-horizontal-symbolic.svg</file>
    <file alias="sc-flip-vertical-symbolic.svg">icons/actions/sc-flip-vertical-symbolic.svg</file>
    <file alias="sc-game-view-symbolic.svg">icons/actions/sc-game-view-symbolic.svg</file>
    <file alias="sc-history-redo-symbolic.svg">icons/actions/sc-history-redo-symbolic.svg</file>
    <file alias="sc-history-undo-symbolic.svg">icons/actions/sc-history-undo-symbolic.svg</file>
    <file alias="sc-kind-galaxy-symbolic.svg">icons/actions/sc-kind-galaxy-symbolic.svg</file>
    <file alias="sc-kind-stars-symbolic.svg">icons/actions/sc-kind-stars-symbolic.svg</file>
    <file alias="sc-kind-tiles-symbolic.svg">icons/actions/sc-kind-tiles-symbolic.svg</file>
    <file alias="sc-lane-symbolic.svg">icons/actions/sc-lane-symbolic.svg</file>
    <file alias="sc-layer-hidden-symbolic.svg">icons/actions/sc-layer-hidden-symbolic.svg</file>
    <file alias="sc-layer-image-symbolic.svg">icons/actions/sc-layer-image-symbolic.svg</file>
    <file alias="sc-layer-locked-symbolic.svg">icons/actions/sc-layer-locked-symbolic.svg</file>
    <file alias="sc-layer-objects-symbolic.svg">icons/actions/sc-layer-objects-symbolic.svg</file>
    <file alias="sc-layer-referee-symbolic.svg">icons/actions/sc-layer-referee-symbolic.svg</file>
    <file alias="sc-layer-tiles-symbolic.svg">icons/actions/sc-layer-tiles-symbolic.svg</file>
    <file alias="sc-layer-unlocked-symbolic.svg">icons/actions/sc-layer-unlocked-symbolic.svg</file>
    <file alias="sc-layer-visible-symbolic.svg">icons/actions/sc-layer-visible-symbolic.svg</file>
    <file alias="sc-layers-symbolic.svg">icons/actions/sc-layers-symbolic.svg</file>
    <file alias="sc-more-symbolic.svg">icons/actions/sc-more-symbolic.svg</file>
    <file alias="sc-move-system-symbolic.svg">icons/actions/sc-move-system-symbolic.svg</file>
    <file alias="sc-nearest-not-owned-symbolic.svg">icons/actions/sc-nearest-not-owned-symbolic.svg</file>
    <file alias="sc-nearest-owned-symbolic.svg">icons/actions/sc-nearest-owned-symbolic.svg</file>
    <file alias="sc-nearest-symbolic.svg">icons/actions/sc-nearest-symbolic.svg</file>
    <file alias="sc-palettes-symbolic.svg">icons/actions/sc-palettes-symbolic.svg</file>
    <file alias="sc-random-symbolic.svg">icons/actions/sc-random-symbolic.svg</file>
    <file alias="sc-rotate-symbolic.svg">icons/actions/sc-rotate-symbolic.svg</file>
    <file alias="sc-search-systems-symbolic.svg">icons/actions/sc-search-systems-symbolic.svg</file>
    <file alias="sc-snap-symbolic.svg">icons/actions/sc-snap-symbolic.svg</file>
    <file alias="sc-star-columns-symbolic.svg">icons/actions/sc-star-columns-symbolic.svg</file>
    <file alias="sc-star-cross-symbolic.svg">icons/actions/sc-star-cross-symbolic.svg</file>
    <file alias="sc-star-filter-symbolic.svg">icons/actions/sc-star-filter-symbolic.svg</file>
    <file alias="sc-star-inspector-symbolic.svg">icons/actions/sc-star-inspector-symbolic.svg</file>
    <file alias="sc-star-pencil-symbolic.svg">icons/actions/sc-star-pencil-symbolic.svg</file>
    <file alias="sc-star-plus-symbolic.svg">icons/actions/sc-star-plus-symbolic.svg</file>
    <file alias="sc-star-races-symbolic.svg">icons/actions/sc-star-races-symbolic.svg</file>
    <file alias="sc-star-systems-symbolic.svg">icons/actions/sc-star-systems-symbolic.svg</file>
    <file alias="sc-tile-grid-symbolic.svg">icons/actions/sc-tile-grid-symbolic.svg</file>
    <file alias="sc-tool-brush-symbolic.svg">icons/actions/sc-tool-brush-symbolic.svg</file>
    <file alias="sc-tool-draw-ellipse-symbolic.svg">icons/actions/sc-tool-draw-ellipse-symbolic.svg</file>
    <file alias="sc-tool-draw-point-symbolic.svg">icons/actions/sc-tool-draw-point-symbolic.svg</file>
    <file alias="sc-tool-draw-polygon-symbolic.svg">icons/actions/sc-tool-draw-polygon-symbolic.svg</file>
    <file alias="sc-tool-draw-polyline-symbolic.svg">icons/actions/sc-tool-draw-polyline-symbolic.svg</file>
    <file alias="sc-tool-draw-rectangle-symbolic.svg">icons/actions/sc-tool-draw-rectangle-symbolic.svg</file>
    <file alias="sc-tool-draw-text-symbolic.svg">icons/actions/sc-tool-draw-text-symbolic.svg</file>
    <file alias="sc-tool-draw-tile-symbolic.svg">icons/actions/sc-tool-draw-tile-symbolic.svg</file>
    <file alias="sc-tool-ellipse-symbolic.svg">icons/actions/sc-tool-ellipse-symbolic.svg</file>
    <file alias="sc-tool-eraser-symbolic.svg">icons/actions/sc-tool-eraser-symbolic.svg</file>
    <file alias="sc-tool-fill-symbolic.svg">icons/actions/sc-tool-fill-symbolic.svg</file>
    <file alias="sc-tool-marquee-symbolic.svg">icons/actions/sc-tool-marquee-symbolic.svg</file>
    <file alias="sc-tool-object-symbolic.svg">icons/actions/sc-tool-object-symbolic.svg</file>
    <file alias="sc-tool-rectangle-symbolic.svg">icons/actions/sc-tool-rectangle-symbolic.svg</file>
    <file alias="sc-tool-ruler-symbolic.svg">icons/actions/sc-tool-ruler-symbolic.svg</file>
    <file alias="sc-tool-same-tile-symbolic.svg">icons/actions/sc-tool-same-tile-symbolic.svg</file>
    <file alias="sc-tool-select-symbolic.svg">icons/actions/sc-tool-select-symbolic.svg</file>
    <file alias="sc-tool-terrain-symbolic.svg">icons/actions/sc-tool-terrain-symbolic.svg</file>
    <file alias="sc-tool-unit-symbolic.svg">icons/actions/sc-tool-unit-symbolic.svg</file>
    <file alias="sc-tool-wand-symbolic.svg">icons/actions/sc-tool-wand-symbolic.svg</file>
    <file alias="sc-travel-symbolic.svg">icons/actions/sc-travel-symbolic.svg</file>
  </gresource>
  <gresource prefix="/org/starchart/Starchart/icons/scalable/apps">
    <file alias="org.starchart.Starchart-symbolic.svg">icons/apps/org.starchart.Starchart-symbolic.svg</file>
    <file alias="org.starchart.Starchart.svg">icons/apps/org.starchart.Starchart.svg</file>
  </gresource>
</gresources>
