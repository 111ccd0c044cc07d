<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Units" tilewidth="16" tileheight="16" tilecount="16" columns="8" objectalignment="center">
 <image source="starchart-units.png" width="128" height="32"/>
 <tile id="0" type="unit">
  <properties>
   <property name="kind" value="fighter"/>
   <property name="points" type="int" value="18"/>
  </properties>
 </tile>
 <tile id="1" type="unit">
  <properties>
   <property name="kind" value="scout"/>
   <property name="points" type="int" value="25"/>
  </properties>
 </tile>
 <tile id="2" type="unit">
  <properties>
   <property name="kind" value="frigate"/>
   <property name="points" type="int" value="80"/>
  </properties>
 </tile>
 <tile id="3" type="unit">
  <properties>
   <property name="kind" value="destroyer"/>
   <property name="points" type="int" value="100"/>
  </properties>
 </tile>
 <tile id="4" type="unit">
  <properties>
   <property name="kind" value="cruiser"/>
   <property name="points" type="int" value="220"/>
  </properties>
 </tile>
 <tile id="5" type="unit">
  <properties>
   <property name="kind" value="battleship"/>
   <property name="points" type="int" value="420"/>
  </properties>
 </tile>
 <tile id="6" type="unit">
  <properties>
   <property name="kind" value="carrier"/>
   <property name="points" type="int" value="500"/>
  </properties>
 </tile>
 <tile id="7" type="unit">
  <properties>
   <property name="kind" value="freighter"/>
   <property name="points" type="int" value="40"/>
  </properties>
 </tile>
 <tile id="8" type="unit">
  <properties>
   <property name="kind" value="infantry"/>
   <property name="points" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="9" type="unit">
  <properties>
   <property name="kind" value="rover"/>
   <property name="points" type="int" value="25"/>
  </properties>
 </tile>
 <tile id="10" type="unit">
  <properties>
   <property name="kind" value="transport"/>
   <property name="points" type="int" value="40"/>
  </properties>
 </tile>
 <tile id="11" type="unit">
  <properties>
   <property name="kind" value="tank"/>
   <property name="points" type="int" value="70"/>
  </properties>
 </tile>
 <tile id="12" type="unit">
  <properties>
   <property name="kind" value="artillery"/>
   <property name="points" type="int" value="60"/>
  </properties>
 </tile>
 <tile id="13" type="unit">
  <properties>
   <property name="kind" value="walker"/>
   <property name="points" type="int" value="120"/>
  </properties>
 </tile>
 <tile id="14" type="unit">
  <properties>
   <property name="kind" value="gunship"/>
   <property name="points" type="int" value="90"/>
  </properties>
 </tile>
</tileset>
