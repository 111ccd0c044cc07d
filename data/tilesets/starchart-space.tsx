<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Deep Space" tilewidth="16" tileheight="16" tilecount="528" columns="16" backgroundcolor="#0a0c1c">
 <properties>
  <property name="fill-by-class" type="bool" value="true"/>
 </properties>
 <image source="starchart-space.png" width="256" height="528"/>
 <tile id="0" type="asteroid"/>
 <tile id="1" type="asteroid"/>
 <tile id="2" type="asteroid"/>
 <tile id="3" type="asteroid"/>
 <tile id="4" type="asteroid"/>
 <tile id="5" type="asteroid"/>
 <tile id="6" type="asteroid" probability="0.25"/>
 <tile id="7" type="asteroid" probability="0.25"/>
 <tile id="8" type="rubble"/>
 <tile id="9" type="rubble"/>
 <tile id="10" type="rubble"/>
 <tile id="11" type="rubble"/>
 <tile id="12" type="rubble"/>
 <tile id="13" type="rubble"/>
 <tile id="14" type="rubble"/>
 <tile id="15" type="rubble"/>
 <tile id="16" type="stars" probability="10"/>
 <tile id="17" type="stars"/>
 <tile id="18" type="stars"/>
 <tile id="19" type="stars"/>
 <tile id="20" type="stars"/>
 <tile id="21" type="stars"/>
 <tile id="22" type="stars"/>
 <tile id="23" type="stars"/>
 <tile id="24" type="stars"/>
 <tile id="25" type="stars"/>
 <tile id="26" type="stars"/>
 <tile id="27" type="stars"/>
 <tile id="28" type="stars"/>
 <tile id="29" type="stars"/>
 <tile id="30" type="stars"/>
 <tile id="31" type="stars"/>
 <tile id="32" type="stars"/>
 <tile id="33" type="stars"/>
 <tile id="34" type="stars"/>
 <tile id="35" type="stars"/>
 <tile id="36" type="stars"/>
 <tile id="37" type="stars"/>
 <tile id="38" type="stars"/>
 <tile id="39" type="stars"/>
 <tile id="40" type="stars"/>
 <tile id="41" type="stars"/>
 <tile id="42" type="stars" probability="0.25"/>
 <tile id="43" type="stars" probability="0.25"/>
 <tile id="44" type="stars" probability="0.25"/>
 <tile id="45" type="stars" probability="0.25"/>
 <tile id="46" type="stars" probability="0.1"/>
 <tile id="47" type="stars" probability="0.1"/>
 <tile id="48" type="planet">
  <properties>
   <property name="columns" type="int" value="6"/>
   <property name="rows" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="54" type="planet">
  <properties>
   <property name="columns" type="int" value="4"/>
   <property name="rows" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="58" type="sun">
  <properties>
   <property name="columns" type="int" value="4"/>
   <property name="rows" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="62" type="moon">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="94" type="station">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="112" type="planet">
  <properties>
   <property name="columns" type="int" value="3"/>
   <property name="rows" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="115" type="planet">
  <properties>
   <property name="columns" type="int" value="3"/>
   <property name="rows" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="118" type="station">
  <properties>
   <property name="columns" type="int" value="3"/>
   <property name="rows" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="121" type="wormhole">
  <properties>
   <property name="columns" type="int" value="3"/>
   <property name="rows" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="124" type="large-asteroid">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="126" type="large-asteroid">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="156" type="moon"/>
 <tile id="157" type="moon"/>
 <tile id="158" type="wreck"/>
 <tile id="159" type="wreck"/>
 <tile id="160" type="pulsar">
  <animation>
   <frame tileid="160" duration="220"/>
   <frame tileid="161" duration="220"/>
   <frame tileid="162" duration="220"/>
   <frame tileid="163" duration="220"/>
  </animation>
 </tile>
 <tile id="161" probability="0"/>
 <tile id="162" probability="0"/>
 <tile id="163" probability="0"/>
 <tile id="164" type="buoy">
  <animation>
   <frame tileid="164" duration="700"/>
   <frame tileid="165" duration="700"/>
  </animation>
 </tile>
 <tile id="165" probability="0"/>
 <tile id="166" type="violet-haze"/>
 <tile id="167" type="violet-haze"/>
 <tile id="168" type="violet-haze"/>
 <tile id="169" type="violet-haze"/>
 <tile id="170" type="violet-haze"/>
 <tile id="171" type="violet-cloud"/>
 <tile id="172" type="violet-cloud"/>
 <tile id="173" type="violet-cloud"/>
 <tile id="174" type="violet-cloud"/>
 <tile id="175" type="violet-cloud"/>
 <tile id="176" type="violet-core"/>
 <tile id="177" type="violet-core"/>
 <tile id="178" type="violet-core"/>
 <tile id="179" type="violet-core"/>
 <tile id="180" type="violet-core"/>
 <tile id="433" type="teal-haze"/>
 <tile id="434" type="teal-haze"/>
 <tile id="435" type="teal-haze"/>
 <tile id="436" type="teal-haze"/>
 <tile id="437" type="teal-haze"/>
 <tile id="438" type="teal-cloud"/>
 <tile id="439" type="teal-cloud"/>
 <tile id="440" type="teal-cloud"/>
 <tile id="441" type="teal-cloud"/>
 <tile id="442" type="teal-cloud"/>
 <wangsets>
  <wangset name="Violet Nebula" type="corner" tile="166">
   <wangcolor name="Violet Haze" color="#42248a" tile="166" probability="1"/>
   <wangcolor name="Violet Cloud" color="#76329c" tile="171" probability="1"/>
   <wangcolor name="Violet Core" color="#c055a6" tile="176" probability="1"/>
   <wangtile tileid="166" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="167" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="168" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="169" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="170" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="171" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="172" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="173" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="174" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="175" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="176" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="177" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="178" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="179" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="180" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="181" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="182" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="183" wangid="0,0,0,3,0,0,0,0"/>
   <wangtile tileid="184" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="185" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="186" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="187" wangid="0,0,0,3,0,1,0,0"/>
   <wangtile tileid="188" wangid="0,0,0,0,0,2,0,0"/>
   <wangtile tileid="189" wangid="0,0,0,1,0,2,0,0"/>
   <wangtile tileid="190" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="191" wangid="0,0,0,3,0,2,0,0"/>
   <wangtile tileid="192" wangid="0,0,0,0,0,3,0,0"/>
   <wangtile tileid="193" wangid="0,0,0,1,0,3,0,0"/>
   <wangtile tileid="194" wangid="0,0,0,2,0,3,0,0"/>
   <wangtile tileid="195" wangid="0,0,0,3,0,3,0,0"/>
   <wangtile tileid="196" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="197" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="198" wangid="0,1,0,2,0,0,0,0"/>
   <wangtile tileid="199" wangid="0,1,0,3,0,0,0,0"/>
   <wangtile tileid="200" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="201" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="202" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="203" wangid="0,1,0,3,0,1,0,0"/>
   <wangtile tileid="204" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="205" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="206" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="207" wangid="0,1,0,3,0,2,0,0"/>
   <wangtile tileid="208" wangid="0,1,0,0,0,3,0,0"/>
   <wangtile tileid="209" wangid="0,1,0,1,0,3,0,0"/>
   <wangtile tileid="210" wangid="0,1,0,2,0,3,0,0"/>
   <wangtile tileid="211" wangid="0,1,0,3,0,3,0,0"/>
   <wangtile tileid="212" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="213" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="214" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="215" wangid="0,2,0,3,0,0,0,0"/>
   <wangtile tileid="216" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="217" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="218" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="219" wangid="0,2,0,3,0,1,0,0"/>
   <wangtile tileid="220" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="221" wangid="0,2,0,1,0,2,0,0"/>
   <wangtile tileid="222" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="223" wangid="0,2,0,3,0,2,0,0"/>
   <wangtile tileid="224" wangid="0,2,0,0,0,3,0,0"/>
   <wangtile tileid="225" wangid="0,2,0,1,0,3,0,0"/>
   <wangtile tileid="226" wangid="0,2,0,2,0,3,0,0"/>
   <wangtile tileid="227" wangid="0,2,0,3,0,3,0,0"/>
   <wangtile tileid="228" wangid="0,3,0,0,0,0,0,0"/>
   <wangtile tileid="229" wangid="0,3,0,1,0,0,0,0"/>
   <wangtile tileid="230" wangid="0,3,0,2,0,0,0,0"/>
   <wangtile tileid="231" wangid="0,3,0,3,0,0,0,0"/>
   <wangtile tileid="232" wangid="0,3,0,0,0,1,0,0"/>
   <wangtile tileid="233" wangid="0,3,0,1,0,1,0,0"/>
   <wangtile tileid="234" wangid="0,3,0,2,0,1,0,0"/>
   <wangtile tileid="235" wangid="0,3,0,3,0,1,0,0"/>
   <wangtile tileid="236" wangid="0,3,0,0,0,2,0,0"/>
   <wangtile tileid="237" wangid="0,3,0,1,0,2,0,0"/>
   <wangtile tileid="238" wangid="0,3,0,2,0,2,0,0"/>
   <wangtile tileid="239" wangid="0,3,0,3,0,2,0,0"/>
   <wangtile tileid="240" wangid="0,3,0,0,0,3,0,0"/>
   <wangtile tileid="241" wangid="0,3,0,1,0,3,0,0"/>
   <wangtile tileid="242" wangid="0,3,0,2,0,3,0,0"/>
   <wangtile tileid="243" wangid="0,3,0,3,0,3,0,0"/>
   <wangtile tileid="244" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="245" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="246" wangid="0,0,0,2,0,0,0,1"/>
   <wangtile tileid="247" wangid="0,0,0,3,0,0,0,1"/>
   <wangtile tileid="248" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="249" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="250" wangid="0,0,0,2,0,1,0,1"/>
   <wangtile tileid="251" wangid="0,0,0,3,0,1,0,1"/>
   <wangtile tileid="252" wangid="0,0,0,0,0,2,0,1"/>
   <wangtile tileid="253" wangid="0,0,0,1,0,2,0,1"/>
   <wangtile tileid="254" wangid="0,0,0,2,0,2,0,1"/>
   <wangtile tileid="255" wangid="0,0,0,3,0,2,0,1"/>
   <wangtile tileid="256" wangid="0,0,0,0,0,3,0,1"/>
   <wangtile tileid="257" wangid="0,0,0,1,0,3,0,1"/>
   <wangtile tileid="258" wangid="0,0,0,2,0,3,0,1"/>
   <wangtile tileid="259" wangid="0,0,0,3,0,3,0,1"/>
   <wangtile tileid="260" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="261" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="262" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="263" wangid="0,1,0,3,0,0,0,1"/>
   <wangtile tileid="264" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="265" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="266" wangid="0,1,0,3,0,1,0,1"/>
   <wangtile tileid="267" wangid="0,1,0,0,0,2,0,1"/>
   <wangtile tileid="268" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="269" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="270" wangid="0,1,0,3,0,2,0,1"/>
   <wangtile tileid="271" wangid="0,1,0,0,0,3,0,1"/>
   <wangtile tileid="272" wangid="0,1,0,1,0,3,0,1"/>
   <wangtile tileid="273" wangid="0,1,0,2,0,3,0,1"/>
   <wangtile tileid="274" wangid="0,1,0,3,0,3,0,1"/>
   <wangtile tileid="275" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="276" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="277" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="278" wangid="0,2,0,3,0,0,0,1"/>
   <wangtile tileid="279" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="280" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="281" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="282" wangid="0,2,0,3,0,1,0,1"/>
   <wangtile tileid="283" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="284" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="285" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="286" wangid="0,2,0,3,0,2,0,1"/>
   <wangtile tileid="287" wangid="0,2,0,0,0,3,0,1"/>
   <wangtile tileid="288" wangid="0,2,0,1,0,3,0,1"/>
   <wangtile tileid="289" wangid="0,2,0,2,0,3,0,1"/>
   <wangtile tileid="290" wangid="0,2,0,3,0,3,0,1"/>
   <wangtile tileid="291" wangid="0,3,0,0,0,0,0,1"/>
   <wangtile tileid="292" wangid="0,3,0,1,0,0,0,1"/>
   <wangtile tileid="293" wangid="0,3,0,2,0,0,0,1"/>
   <wangtile tileid="294" wangid="0,3,0,3,0,0,0,1"/>
   <wangtile tileid="295" wangid="0,3,0,0,0,1,0,1"/>
   <wangtile tileid="296" wangid="0,3,0,1,0,1,0,1"/>
   <wangtile tileid="297" wangid="0,3,0,2,0,1,0,1"/>
   <wangtile tileid="298" wangid="0,3,0,3,0,1,0,1"/>
   <wangtile tileid="299" wangid="0,3,0,0,0,2,0,1"/>
   <wangtile tileid="300" wangid="0,3,0,1,0,2,0,1"/>
   <wangtile tileid="301" wangid="0,3,0,2,0,2,0,1"/>
   <wangtile tileid="302" wangid="0,3,0,3,0,2,0,1"/>
   <wangtile tileid="303" wangid="0,3,0,0,0,3,0,1"/>
   <wangtile tileid="304" wangid="0,3,0,1,0,3,0,1"/>
   <wangtile tileid="305" wangid="0,3,0,2,0,3,0,1"/>
   <wangtile tileid="306" wangid="0,3,0,3,0,3,0,1"/>
   <wangtile tileid="307" wangid="0,0,0,0,0,0,0,2"/>
   <wangtile tileid="308" wangid="0,0,0,1,0,0,0,2"/>
   <wangtile tileid="309" wangid="0,0,0,2,0,0,0,2"/>
   <wangtile tileid="310" wangid="0,0,0,3,0,0,0,2"/>
   <wangtile tileid="311" wangid="0,0,0,0,0,1,0,2"/>
   <wangtile tileid="312" wangid="0,0,0,1,0,1,0,2"/>
   <wangtile tileid="313" wangid="0,0,0,2,0,1,0,2"/>
   <wangtile tileid="314" wangid="0,0,0,3,0,1,0,2"/>
   <wangtile tileid="315" wangid="0,0,0,0,0,2,0,2"/>
   <wangtile tileid="316" wangid="0,0,0,1,0,2,0,2"/>
   <wangtile tileid="317" wangid="0,0,0,2,0,2,0,2"/>
   <wangtile tileid="318" wangid="0,0,0,3,0,2,0,2"/>
   <wangtile tileid="319" wangid="0,0,0,0,0,3,0,2"/>
   <wangtile tileid="320" wangid="0,0,0,1,0,3,0,2"/>
   <wangtile tileid="321" wangid="0,0,0,2,0,3,0,2"/>
   <wangtile tileid="322" wangid="0,0,0,3,0,3,0,2"/>
   <wangtile tileid="323" wangid="0,1,0,0,0,0,0,2"/>
   <wangtile tileid="324" wangid="0,1,0,1,0,0,0,2"/>
   <wangtile tileid="325" wangid="0,1,0,2,0,0,0,2"/>
   <wangtile tileid="326" wangid="0,1,0,3,0,0,0,2"/>
   <wangtile tileid="327" wangid="0,1,0,0,0,1,0,2"/>
   <wangtile tileid="328" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="329" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="330" wangid="0,1,0,3,0,1,0,2"/>
   <wangtile tileid="331" wangid="0,1,0,0,0,2,0,2"/>
   <wangtile tileid="332" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="333" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="334" wangid="0,1,0,3,0,2,0,2"/>
   <wangtile tileid="335" wangid="0,1,0,0,0,3,0,2"/>
   <wangtile tileid="336" wangid="0,1,0,1,0,3,0,2"/>
   <wangtile tileid="337" wangid="0,1,0,2,0,3,0,2"/>
   <wangtile tileid="338" wangid="0,1,0,3,0,3,0,2"/>
   <wangtile tileid="339" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="340" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="341" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="342" wangid="0,2,0,3,0,0,0,2"/>
   <wangtile tileid="343" wangid="0,2,0,0,0,1,0,2"/>
   <wangtile tileid="344" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="345" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="346" wangid="0,2,0,3,0,1,0,2"/>
   <wangtile tileid="347" wangid="0,2,0,0,0,2,0,2"/>
   <wangtile tileid="348" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="349" wangid="0,2,0,3,0,2,0,2"/>
   <wangtile tileid="350" wangid="0,2,0,0,0,3,0,2"/>
   <wangtile tileid="351" wangid="0,2,0,1,0,3,0,2"/>
   <wangtile tileid="352" wangid="0,2,0,2,0,3,0,2"/>
   <wangtile tileid="353" wangid="0,2,0,3,0,3,0,2"/>
   <wangtile tileid="354" wangid="0,3,0,0,0,0,0,2"/>
   <wangtile tileid="355" wangid="0,3,0,1,0,0,0,2"/>
   <wangtile tileid="356" wangid="0,3,0,2,0,0,0,2"/>
   <wangtile tileid="357" wangid="0,3,0,3,0,0,0,2"/>
   <wangtile tileid="358" wangid="0,3,0,0,0,1,0,2"/>
   <wangtile tileid="359" wangid="0,3,0,1,0,1,0,2"/>
   <wangtile tileid="360" wangid="0,3,0,2,0,1,0,2"/>
   <wangtile tileid="361" wangid="0,3,0,3,0,1,0,2"/>
   <wangtile tileid="362" wangid="0,3,0,0,0,2,0,2"/>
   <wangtile tileid="363" wangid="0,3,0,1,0,2,0,2"/>
   <wangtile tileid="364" wangid="0,3,0,2,0,2,0,2"/>
   <wangtile tileid="365" wangid="0,3,0,3,0,2,0,2"/>
   <wangtile tileid="366" wangid="0,3,0,0,0,3,0,2"/>
   <wangtile tileid="367" wangid="0,3,0,1,0,3,0,2"/>
   <wangtile tileid="368" wangid="0,3,0,2,0,3,0,2"/>
   <wangtile tileid="369" wangid="0,3,0,3,0,3,0,2"/>
   <wangtile tileid="370" wangid="0,0,0,0,0,0,0,3"/>
   <wangtile tileid="371" wangid="0,0,0,1,0,0,0,3"/>
   <wangtile tileid="372" wangid="0,0,0,2,0,0,0,3"/>
   <wangtile tileid="373" wangid="0,0,0,3,0,0,0,3"/>
   <wangtile tileid="374" wangid="0,0,0,0,0,1,0,3"/>
   <wangtile tileid="375" wangid="0,0,0,1,0,1,0,3"/>
   <wangtile tileid="376" wangid="0,0,0,2,0,1,0,3"/>
   <wangtile tileid="377" wangid="0,0,0,3,0,1,0,3"/>
   <wangtile tileid="378" wangid="0,0,0,0,0,2,0,3"/>
   <wangtile tileid="379" wangid="0,0,0,1,0,2,0,3"/>
   <wangtile tileid="380" wangid="0,0,0,2,0,2,0,3"/>
   <wangtile tileid="381" wangid="0,0,0,3,0,2,0,3"/>
   <wangtile tileid="382" wangid="0,0,0,0,0,3,0,3"/>
   <wangtile tileid="383" wangid="0,0,0,1,0,3,0,3"/>
   <wangtile tileid="384" wangid="0,0,0,2,0,3,0,3"/>
   <wangtile tileid="385" wangid="0,0,0,3,0,3,0,3"/>
   <wangtile tileid="386" wangid="0,1,0,0,0,0,0,3"/>
   <wangtile tileid="387" wangid="0,1,0,1,0,0,0,3"/>
   <wangtile tileid="388" wangid="0,1,0,2,0,0,0,3"/>
   <wangtile tileid="389" wangid="0,1,0,3,0,0,0,3"/>
   <wangtile tileid="390" wangid="0,1,0,0,0,1,0,3"/>
   <wangtile tileid="391" wangid="0,1,0,1,0,1,0,3"/>
   <wangtile tileid="392" wangid="0,1,0,2,0,1,0,3"/>
   <wangtile tileid="393" wangid="0,1,0,3,0,1,0,3"/>
   <wangtile tileid="394" wangid="0,1,0,0,0,2,0,3"/>
   <wangtile tileid="395" wangid="0,1,0,1,0,2,0,3"/>
   <wangtile tileid="396" wangid="0,1,0,2,0,2,0,3"/>
   <wangtile tileid="397" wangid="0,1,0,3,0,2,0,3"/>
   <wangtile tileid="398" wangid="0,1,0,0,0,3,0,3"/>
   <wangtile tileid="399" wangid="0,1,0,1,0,3,0,3"/>
   <wangtile tileid="400" wangid="0,1,0,2,0,3,0,3"/>
   <wangtile tileid="401" wangid="0,1,0,3,0,3,0,3"/>
   <wangtile tileid="402" wangid="0,2,0,0,0,0,0,3"/>
   <wangtile tileid="403" wangid="0,2,0,1,0,0,0,3"/>
   <wangtile tileid="404" wangid="0,2,0,2,0,0,0,3"/>
   <wangtile tileid="405" wangid="0,2,0,3,0,0,0,3"/>
   <wangtile tileid="406" wangid="0,2,0,0,0,1,0,3"/>
   <wangtile tileid="407" wangid="0,2,0,1,0,1,0,3"/>
   <wangtile tileid="408" wangid="0,2,0,2,0,1,0,3"/>
   <wangtile tileid="409" wangid="0,2,0,3,0,1,0,3"/>
   <wangtile tileid="410" wangid="0,2,0,0,0,2,0,3"/>
   <wangtile tileid="411" wangid="0,2,0,1,0,2,0,3"/>
   <wangtile tileid="412" wangid="0,2,0,2,0,2,0,3"/>
   <wangtile tileid="413" wangid="0,2,0,3,0,2,0,3"/>
   <wangtile tileid="414" wangid="0,2,0,0,0,3,0,3"/>
   <wangtile tileid="415" wangid="0,2,0,1,0,3,0,3"/>
   <wangtile tileid="416" wangid="0,2,0,2,0,3,0,3"/>
   <wangtile tileid="417" wangid="0,2,0,3,0,3,0,3"/>
   <wangtile tileid="418" wangid="0,3,0,0,0,0,0,3"/>
   <wangtile tileid="419" wangid="0,3,0,1,0,0,0,3"/>
   <wangtile tileid="420" wangid="0,3,0,2,0,0,0,3"/>
   <wangtile tileid="421" wangid="0,3,0,3,0,0,0,3"/>
   <wangtile tileid="422" wangid="0,3,0,0,0,1,0,3"/>
   <wangtile tileid="423" wangid="0,3,0,1,0,1,0,3"/>
   <wangtile tileid="424" wangid="0,3,0,2,0,1,0,3"/>
   <wangtile tileid="425" wangid="0,3,0,3,0,1,0,3"/>
   <wangtile tileid="426" wangid="0,3,0,0,0,2,0,3"/>
   <wangtile tileid="427" wangid="0,3,0,1,0,2,0,3"/>
   <wangtile tileid="428" wangid="0,3,0,2,0,2,0,3"/>
   <wangtile tileid="429" wangid="0,3,0,3,0,2,0,3"/>
   <wangtile tileid="430" wangid="0,3,0,0,0,3,0,3"/>
   <wangtile tileid="431" wangid="0,3,0,1,0,3,0,3"/>
   <wangtile tileid="432" wangid="0,3,0,2,0,3,0,3"/>
   <properties>
    <property name="layer" value="Terrain"/>
   </properties>
  </wangset>
  <wangset name="Teal Nebula" type="corner" tile="433">
   <wangcolor name="Teal Haze" color="#126080" tile="433" probability="1"/>
   <wangcolor name="Teal Cloud" color="#259c98" tile="438" probability="1"/>
   <wangtile tileid="433" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="434" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="435" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="436" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="437" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="438" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="439" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="440" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="441" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="442" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="443" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="444" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="445" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="446" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="447" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="448" wangid="0,0,0,0,0,2,0,0"/>
   <wangtile tileid="449" wangid="0,0,0,1,0,2,0,0"/>
   <wangtile tileid="450" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="451" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="452" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="453" wangid="0,1,0,2,0,0,0,0"/>
   <wangtile tileid="454" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="455" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="456" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="457" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="458" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="459" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="460" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="461" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="462" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="463" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="464" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="465" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="466" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="467" wangid="0,2,0,1,0,2,0,0"/>
   <wangtile tileid="468" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="469" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="470" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="471" wangid="0,0,0,2,0,0,0,1"/>
   <wangtile tileid="472" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="473" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="474" wangid="0,0,0,2,0,1,0,1"/>
   <wangtile tileid="475" wangid="0,0,0,0,0,2,0,1"/>
   <wangtile tileid="476" wangid="0,0,0,1,0,2,0,1"/>
   <wangtile tileid="477" wangid="0,0,0,2,0,2,0,1"/>
   <wangtile tileid="478" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="479" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="480" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="481" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="482" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="483" wangid="0,1,0,0,0,2,0,1"/>
   <wangtile tileid="484" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="485" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="486" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="487" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="488" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="489" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="490" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="491" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="492" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="493" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="494" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="495" wangid="0,0,0,0,0,0,0,2"/>
   <wangtile tileid="496" wangid="0,0,0,1,0,0,0,2"/>
   <wangtile tileid="497" wangid="0,0,0,2,0,0,0,2"/>
   <wangtile tileid="498" wangid="0,0,0,0,0,1,0,2"/>
   <wangtile tileid="499" wangid="0,0,0,1,0,1,0,2"/>
   <wangtile tileid="500" wangid="0,0,0,2,0,1,0,2"/>
   <wangtile tileid="501" wangid="0,0,0,0,0,2,0,2"/>
   <wangtile tileid="502" wangid="0,0,0,1,0,2,0,2"/>
   <wangtile tileid="503" wangid="0,0,0,2,0,2,0,2"/>
   <wangtile tileid="504" wangid="0,1,0,0,0,0,0,2"/>
   <wangtile tileid="505" wangid="0,1,0,1,0,0,0,2"/>
   <wangtile tileid="506" wangid="0,1,0,2,0,0,0,2"/>
   <wangtile tileid="507" wangid="0,1,0,0,0,1,0,2"/>
   <wangtile tileid="508" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="509" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="510" wangid="0,1,0,0,0,2,0,2"/>
   <wangtile tileid="511" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="512" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="513" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="514" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="515" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="516" wangid="0,2,0,0,0,1,0,2"/>
   <wangtile tileid="517" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="518" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="519" wangid="0,2,0,0,0,2,0,2"/>
   <wangtile tileid="520" wangid="0,2,0,1,0,2,0,2"/>
   <properties>
    <property name="layer" value="Terrain"/>
   </properties>
  </wangset>
 </wangsets>
</tileset>
