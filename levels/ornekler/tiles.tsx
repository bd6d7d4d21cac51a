<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="labirent" tilewidth="64" tileheight="64" tilecount="24" columns="8">
 <image source="tiles.png" width="512" height="192"/>
 <tile id="0" type="wall"/>
 <tile id="1" type="floor"/>
 <tile id="2" type="shifting"/>
 <tile id="3" type="start"/>
 <tile id="4" type="door"/>
 <tile id="5" type="key"/>
 <tile id="6" type="coin"/>
 <tile id="7" type="ice">
  <properties>
   <property name="mark" value="~"/>
  </properties>
 </tile>
 <tile id="8" type="portal">
  <properties>
   <property name="mark" value="a"/>
  </properties>
 </tile>
 <tile id="9" type="portal">
  <properties>
   <property name="mark" value="b"/>
  </properties>
 </tile>
 <tile id="10" type="one_way">
  <properties>
   <property name="mark" value="^"/>
  </properties>
 </tile>
 <tile id="11" type="one_way">
  <properties>
   <property name="mark" value="v"/>
  </properties>
 </tile>
 <tile id="12" type="one_way">
  <properties>
   <property name="mark" value="&lt;"/>
  </properties>
 </tile>
 <tile id="13" type="one_way">
  <properties>
   <property name="mark" value=">"/>
  </properties>
 </tile>
 <tile id="14" type="spikes">
  <properties>
   <property name="mark" value="X"/>
  </properties>
 </tile>
 <tile id="15" type="spikes">
  <properties>
   <property name="mark" value="x"/>
  </properties>
 </tile>
 <tile id="16" type="crumble">
  <properties>
   <property name="mark" value="%"/>
  </properties>
 </tile>
 <tile id="17" type="key">
  <properties>
   <property name="mark" value="r"/>
  </properties>
 </tile>
 <tile id="18" type="lock">
  <properties>
   <property name="mark" value="R"/>
  </properties>
 </tile>
 <tile id="19" type="key">
  <properties>
   <property name="mark" value="m"/>
  </properties>
 </tile>
 <tile id="20" type="lock">
  <properties>
   <property name="mark" value="M"/>
  </properties>
 </tile>
 <tile id="21" type="switch">
  <properties>
   <property name="mark" value="t"/>
  </properties>
 </tile>
 <tile id="22" type="gate">
  <properties>
   <property name="mark" value="G"/>
  </properties>
 </tile>
 <tile id="23" type="gate">
  <properties>
   <property name="mark" value="g"/>
  </properties>
 </tile>
</tileset>
