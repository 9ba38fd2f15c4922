<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.pcat.pcat</id>
  <name>pcat</name>
  <summary>A platformer about a round cat</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      Run, flap and bounce through a garden, over rooftops, across a frozen pond, between chimneys
      and into an attic, with a keyboard or a pad.
    </p>
    <ul>
      <li>Rewind a mistake, or race the ghost of your best run</li>
      <li>Change gravity while you play, and see whether the level can still be won</li>
      <li>Make levels of your own in a text editor or in Tiled</li>
    </ul>
  </description>
  <launchable type="desktop-id">pcat.desktop</launchable>
  <provides>
    <binary>pcat</binary>
    <mediatype>application/x-pcat-level</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
