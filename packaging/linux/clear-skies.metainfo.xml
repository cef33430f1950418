<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.clear_skies.ClearSkies</id>
  <name>Clear Skies</name>
  <summary>Take off, fly and land over real places</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Clear Skies is a flight simulator drawn in flat-shaded polygons. Its aeroplanes fly by their published
      figures, over real coasts, mountains and landmarks, and a first flight needs only two keys.
    </p>
    <p>
      The picture is that of a VGA, CGA or Hercules card, or full colour at the window's own size.
      A new aeroplane or airfield is one row of a spreadsheet.
    </p>
  </description>
  <launchable type="desktop-id">clear-skies.desktop</launchable>
  <provides>
    <binary>clear-skies</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.3.0" date="2027-01-02"/>
    <release version="0.2.0" date="2027-01-02"/>
  </releases>
</component>
