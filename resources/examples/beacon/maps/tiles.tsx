<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="160" columns="16">
 <image source="tiles.png" width="256" height="160"/>
 <tile id="16"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="19"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="21"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="22"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="23"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="25"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="26"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="27"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="28"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="29"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="30"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="31"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="32"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="35"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="37"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="38"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="39"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="41"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="42"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="43"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="44"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="45"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="46"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="47"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="58"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="59"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="60"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="64"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="65"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="66"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="67"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="68"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="69"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="73"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="74"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="75"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="76"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="77"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="78"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="79"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="80"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="81"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="82"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="83"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="84"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="85"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="89"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="90"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="91"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="92"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="93"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="94"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="95"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="96"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="97"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="98"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="99"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="100"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="101"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="105"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="106"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="108"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="109"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="110"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="111"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="112"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="113"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="114"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="115"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="116"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="117"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="118"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="119"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="120"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="121"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="125"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="128"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="129"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="130"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="131"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="132"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="133"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="134"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="135"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="136"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="137"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="138"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="142"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="143"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="144"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="145"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="146"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="147"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="148"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="149"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="150"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="152"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="153"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="154"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="158"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="159"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <wangsets>
  <wangset name="Path" type="corner" tile="-1">
   <wangcolor name="Path" color="#e3cd96" tile="-1" probability="1"/>
   <wangtile tileid="1" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="3" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="4" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="5" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="6" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="7" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="8" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="9" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="10" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="11" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="12" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="13" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="14" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="15" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Water" type="corner" tile="-1">
   <wangcolor name="Water" color="#4b93b8" tile="-1" probability="1"/>
   <wangtile tileid="17" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="18" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="19" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="20" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="21" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="22" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="23" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="24" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="25" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="26" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="27" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="28" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="29" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="30" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="31" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Rock" type="corner" tile="-1">
   <wangcolor name="Rock" color="#5a5a70" tile="-1" probability="1"/>
   <wangtile tileid="33" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="34" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="35" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="36" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="37" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="38" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="39" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="40" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="41" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="42" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="43" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="44" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="45" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="46" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
