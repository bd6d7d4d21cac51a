<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="ground" tilewidth="16" tileheight="16" tilecount="7" columns="0">
 <tile id="0" type="wall">
  <image format="png">
   <data encoding="base64"></data>
  </image>
 </tile>
 <tile id="1" type="floor">
  <image format="png">
   <data encoding="base64"></data>
  </image>
 </tile>
 <tile id="2" type="shifting">
  <image format="png">
   <data encoding="base64"></data>
  </image>
 </tile>
 <tile id="3" type="start">
  <image format="png">
   <data encoding="base64"></data>
  </image>
 </tile>
 <tile id="4" type="door">
  <image format="png">
   <data encoding="base64"></data>
  </image>
 </tile>
 <tile id="5" type="key">
  <image format="png">
   <data encoding="base64"></data>
  </image>
 </tile>
 <tile id="6" type="coin">
  <image format="png">
   <data encoding="base64"></data>
  </image>
 </tile>
</tileset>
