<?xml version="1.0" encoding="UTF-8"?>
<tileset name="mixed" tilewidth="16" tileheight="16" spacing="1" margin="1" objectalignment="center">
 <transformations hflip="1" vflip="0" rotate="0" preferuntransformed="0"/>
 <image source="sheet.png" width="35" height="35"/>
 <terraintypes>
  <terrain name="Sand" tile="0"/>
  <terrain name="Sea" tile="1"/>
 </terraintypes>
 <tile id="0" terrain="0,1,,0">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="4" height="4"/>
  </objectgroup>
 </tile>
 <wangsets>
  <wangset name="Old" tile="-1">
   <wangedgecolor name="Road" color="#ff0000" tile="-1" probability="1"/>
   <wangcornercolor name="Grass" color="#00ff00" tile="-1" probability="1"/>
   <wangtile tileid="1" wangid="0x10000001"/>
  </wangset>
  <wangset name="New" type="edge" tile="-1">
   <wangcolor name="Wall" color="#0000ff" tile="-1" probability="1"/>
   <wangtile tileid="2" wangid="1,0,0,0,1,0,0,0"/>
  </wangset>
 </wangsets>
</tileset>
