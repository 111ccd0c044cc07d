<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Planet Surface Hexes" tilewidth="32" tileheight="28" tilecount="88" columns="8">
 <properties>
  <property name="fill-by-class" type="bool" value="true"/>
 </properties>
 <image source="starchart-surface-hex.png" width="256" height="308"/>
 <tile id="0" type="water"/>
 <tile id="1" type="water"/>
 <tile id="2" type="water"/>
 <tile id="3" type="water"/>
 <tile id="4" type="shallows"/>
 <tile id="5" type="shallows"/>
 <tile id="6" type="shallows"/>
 <tile id="7" type="shallows"/>
 <tile id="8" type="sand"/>
 <tile id="9" type="sand"/>
 <tile id="10" type="sand"/>
 <tile id="11" type="sand"/>
 <tile id="12" type="grass"/>
 <tile id="13" type="grass"/>
 <tile id="14" type="grass"/>
 <tile id="15" type="grass"/>
 <tile id="16" type="rock"/>
 <tile id="17" type="rock"/>
 <tile id="18" type="rock"/>
 <tile id="19" type="rock"/>
 <tile id="20" type="water" probability="0.5">
  <animation>
   <frame tileid="20" duration="320"/>
   <frame tileid="21" duration="320"/>
   <frame tileid="22" duration="320"/>
   <frame tileid="23" duration="320"/>
  </animation>
 </tile>
 <tile id="21" probability="0"/>
 <tile id="22" probability="0"/>
 <tile id="23" probability="0"/>
 <tile id="24" type="tree"/>
 <tile id="25" type="tree" probability="0.5"/>
 <tile id="26" type="tree" probability="0.15"/>
 <tile id="27" type="bush"/>
 <tile id="28" type="boulder"/>
 <tile id="29" type="boulder"/>
 <tile id="30" type="boulder" probability="0.3"/>
 <tile id="31" type="crater"/>
 <tile id="32" type="landing-pad"/>
 <tile id="33" type="building"/>
 <tile id="34" type="building"/>
 <tile id="35" type="equipment"/>
 <tile id="36" type="equipment"/>
 <tile id="37" type="equipment"/>
 <tile id="38" type="equipment"/>
 <tile id="39" type="road">
  <properties>
   <property name="exits" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="40" type="road">
  <properties>
   <property name="exits" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="41" type="road">
  <properties>
   <property name="exits" type="int" value="9"/>
  </properties>
 </tile>
 <tile id="42" type="road">
  <properties>
   <property name="exits" type="int" value="17"/>
  </properties>
 </tile>
 <tile id="43" type="road">
  <properties>
   <property name="exits" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="44" type="road">
  <properties>
   <property name="exits" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="45" type="road">
  <properties>
   <property name="exits" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="46" type="road">
  <properties>
   <property name="exits" type="int" value="18"/>
  </properties>
 </tile>
 <tile id="47" type="road">
  <properties>
   <property name="exits" type="int" value="34"/>
  </properties>
 </tile>
 <tile id="48" type="road">
  <properties>
   <property name="exits" type="int" value="12"/>
  </properties>
 </tile>
 <tile id="49" type="road">
  <properties>
   <property name="exits" type="int" value="20"/>
  </properties>
 </tile>
 <tile id="50" type="road">
  <properties>
   <property name="exits" type="int" value="36"/>
  </properties>
 </tile>
 <tile id="51" type="road">
  <properties>
   <property name="exits" type="int" value="24"/>
  </properties>
 </tile>
 <tile id="52" type="road">
  <properties>
   <property name="exits" type="int" value="40"/>
  </properties>
 </tile>
 <tile id="53" type="road">
  <properties>
   <property name="exits" type="int" value="48"/>
  </properties>
 </tile>
 <tile id="54" type="road">
  <properties>
   <property name="exits" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="55" type="road">
  <properties>
   <property name="exits" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="56" type="road">
  <properties>
   <property name="exits" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="57" type="road">
  <properties>
   <property name="exits" type="int" value="8"/>
  </properties>
 </tile>
 <tile id="58" type="road">
  <properties>
   <property name="exits" type="int" value="16"/>
  </properties>
 </tile>
 <tile id="59" type="road">
  <properties>
   <property name="exits" type="int" value="32"/>
  </properties>
 </tile>
 <tile id="60" type="road">
  <properties>
   <property name="exits" type="int" value="21"/>
  </properties>
 </tile>
 <tile id="61" type="road">
  <properties>
   <property name="exits" type="int" value="42"/>
  </properties>
 </tile>
 <tile id="62" type="wall">
  <properties>
   <property name="exits" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="63" type="wall">
  <properties>
   <property name="exits" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="64" type="wall">
  <properties>
   <property name="exits" type="int" value="9"/>
  </properties>
 </tile>
 <tile id="65" type="wall">
  <properties>
   <property name="exits" type="int" value="17"/>
  </properties>
 </tile>
 <tile id="66" type="wall">
  <properties>
   <property name="exits" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="67" type="wall">
  <properties>
   <property name="exits" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="68" type="wall">
  <properties>
   <property name="exits" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="69" type="wall">
  <properties>
   <property name="exits" type="int" value="18"/>
  </properties>
 </tile>
 <tile id="70" type="wall">
  <properties>
   <property name="exits" type="int" value="34"/>
  </properties>
 </tile>
 <tile id="71" type="wall">
  <properties>
   <property name="exits" type="int" value="12"/>
  </properties>
 </tile>
 <tile id="72" type="wall">
  <properties>
   <property name="exits" type="int" value="20"/>
  </properties>
 </tile>
 <tile id="73" type="wall">
  <properties>
   <property name="exits" type="int" value="36"/>
  </properties>
 </tile>
 <tile id="74" type="wall">
  <properties>
   <property name="exits" type="int" value="24"/>
  </properties>
 </tile>
 <tile id="75" type="wall">
  <properties>
   <property name="exits" type="int" value="40"/>
  </properties>
 </tile>
 <tile id="76" type="wall">
  <properties>
   <property name="exits" type="int" value="48"/>
  </properties>
 </tile>
 <tile id="77" type="wall">
  <properties>
   <property name="exits" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="78" type="wall">
  <properties>
   <property name="exits" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="79" type="wall">
  <properties>
   <property name="exits" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="80" type="wall">
  <properties>
   <property name="exits" type="int" value="8"/>
  </properties>
 </tile>
 <tile id="81" type="wall">
  <properties>
   <property name="exits" type="int" value="16"/>
  </properties>
 </tile>
 <tile id="82" type="wall">
  <properties>
   <property name="exits" type="int" value="32"/>
  </properties>
 </tile>
 <tile id="83" type="wall">
  <properties>
   <property name="exits" type="int" value="21"/>
  </properties>
 </tile>
 <tile id="84" type="wall">
  <properties>
   <property name="exits" type="int" value="42"/>
  </properties>
 </tile>
</tileset>
