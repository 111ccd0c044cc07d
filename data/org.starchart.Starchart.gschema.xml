<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="starchart">
  <schema id="org.starchart.Starchart" path="/org/starchart/Starchart/">
    <key name="save-on-ok" type="b">
      <default>false</default>
      <summary>Save the file when System Properties is confirmed</summary>
    </key>
    <key name="colour-blind-palette" type="b">
      <default>false</default>
      <summary>Show races in colours that colour-blind people can tell apart</summary>
    </key>
    <key name="palettes-docked" type="b">
      <default>true</default>
      <summary>Show the tile palettes in the side pane</summary>
    </key>
    <key name="show-coordinates" type="b">
      <default>false</default>
      <summary>Show cell coordinates along the edges of tile maps</summary>
    </key>
    <key name="show-minimap" type="b">
      <default>true</default>
      <summary>Show a minimap while part of a tile map is out of view</summary>
    </key>
    <key name="style" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>Light or dark style</summary>
    </key>
    <key name="reopen-files" type="b">
      <default>true</default>
      <summary>Reopen the last files on launch</summary>
    </key>
    <key name="launched" type="b">
      <default>false</default>
      <summary>Whether the sample map of the first launch has been shown</summary>
    </key>
    <key name="open-files" type="as">
      <default>[]</default>
      <summary>The files that were open last</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>Recently used files, the latest first</summary>
    </key>
    <key name="window-width" type="i">
      <default>1280</default>
      <summary>Width of the window</summary>
    </key>
    <key name="window-height" type="i">
      <default>820</default>
      <summary>Height of the window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="show-panes" type="b">
      <default>true</default>
      <summary>Whether the side panes are shown</summary>
    </key>
    <key name="start-pane-width" type="i">
      <default>280</default>
      <summary>Width of the pane of lists</summary>
    </key>
    <key name="end-pane-width" type="i">
      <default>260</default>
      <summary>Width of the inspector pane</summary>
    </key>
  </schema>
</schemalist>
