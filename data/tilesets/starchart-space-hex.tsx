<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Deep Space Hexes" tilewidth="48" tileheight="48" tilecount="66" columns="6" backgroundcolor="#0a0c1c">
 <tileoffset x="-8" y="10"/>
 <properties>
  <property name="fill-by-class" type="bool" value="true"/>
 </properties>
 <image source="starchart-space-hex.png" width="288" height="528"/>
 <tile id="0" type="asteroid"/>
 <tile id="1" type="asteroid"/>
 <tile id="2" type="asteroid"/>
 <tile id="3" type="asteroid"/>
 <tile id="4" type="asteroid"/>
 <tile id="5" type="asteroid" probability="0.3"/>
 <tile id="6" type="rubble"/>
 <tile id="7" type="rubble"/>
 <tile id="8" type="rubble"/>
 <tile id="9" type="rubble"/>
 <tile id="10" type="rubble"/>
 <tile id="11" type="rubble"/>
 <tile id="12" type="planet"/>
 <tile id="13" type="planet"/>
 <tile id="14" type="planet"/>
 <tile id="15" type="planet"/>
 <tile id="16" type="sun"/>
 <tile id="17" type="moon"/>
 <tile id="18" type="station"/>
 <tile id="19" type="station"/>
 <tile id="20" type="wreck"/>
 <tile id="21" type="wreck"/>
 <tile id="22" type="buoy">
  <animation>
   <frame tileid="22" duration="700"/>
   <frame tileid="23" duration="700"/>
  </animation>
 </tile>
 <tile id="23" probability="0"/>
 <tile id="24" type="wormhole">
  <animation>
   <frame tileid="24" duration="140"/>
   <frame tileid="25" duration="140"/>
   <frame tileid="26" duration="140"/>
   <frame tileid="27" duration="140"/>
   <frame tileid="28" duration="140"/>
   <frame tileid="29" duration="140"/>
  </animation>
 </tile>
 <tile id="25" probability="0"/>
 <tile id="26" probability="0"/>
 <tile id="27" probability="0"/>
 <tile id="28" probability="0"/>
 <tile id="29" probability="0"/>
 <tile id="30" type="violet-haze"/>
 <tile id="31" type="violet-haze"/>
 <tile id="32" type="violet-haze"/>
 <tile id="33" type="violet-haze"/>
 <tile id="34" type="violet-haze"/>
 <tile id="35" type="violet-haze"/>
 <tile id="36" type="violet-cloud"/>
 <tile id="37" type="violet-cloud"/>
 <tile id="38" type="violet-cloud"/>
 <tile id="39" type="violet-core"/>
 <tile id="40" type="violet-core"/>
 <tile id="41" type="violet-core"/>
 <tile id="42" type="teal-haze"/>
 <tile id="43" type="teal-haze"/>
 <tile id="44" type="teal-haze"/>
 <tile id="45" type="teal-cloud"/>
 <tile id="46" type="teal-cloud"/>
 <tile id="47" type="teal-cloud"/>
 <tile id="48" type="stars"/>
 <tile id="49" type="stars"/>
 <tile id="50" type="stars"/>
 <tile id="51" type="stars"/>
 <tile id="52" type="stars"/>
 <tile id="53" type="stars"/>
 <tile id="54" type="stars"/>
 <tile id="55" type="stars"/>
 <tile id="56" type="stars"/>
 <tile id="57" type="stars"/>
 <tile id="58" type="stars"/>
 <tile id="59" type="stars"/>
 <tile id="60" type="stars"/>
 <tile id="61" type="stars"/>
 <tile id="62" type="stars"/>
 <tile id="63" type="stars" probability="0.5"/>
 <tile id="64" type="stars" probability="0.5"/>
 <tile id="65" type="stars" probability="0.25"/>
</tileset>
