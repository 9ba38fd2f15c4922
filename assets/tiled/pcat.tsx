<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="pcat" tilewidth="16" tileheight="16" tilecount="88" columns="8">
 <image source="pcat-tiles.png" width="128" height="176" />
 <tile id="0" type="air">
  <properties>
   <property name="pcat" value="." />
  </properties>
 </tile>
 <tile id="1" type="block">
  <properties>
   <property name="pcat" value="#" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="slope up">
  <properties>
   <property name="pcat" value="/" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="slope down">
  <properties>
   <property name="pcat" value="\" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="gentle slope up, low">
  <properties>
   <property name="pcat" value="a" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="gentle slope up, high">
  <properties>
   <property name="pcat" value="b" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="gentle slope down, high">
  <properties>
   <property name="pcat" value="c" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="7" type="gentle slope down, low">
  <properties>
   <property name="pcat" value="d" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="8" type="ceiling slope, left">
  <properties>
   <property name="pcat" value="F" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="9" type="ceiling slope, right">
  <properties>
   <property name="pcat" value="7" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="10" type="one-way platform">
  <properties>
   <property name="pcat" value="-" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polyline points="0,0 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="11" type="ice">
  <properties>
   <property name="pcat" value="I" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="12" type="rubber">
  <properties>
   <property name="pcat" value="R" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="13" type="crumbling block">
  <properties>
   <property name="pcat" value="%" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="14" type="red gate">
  <properties>
   <property name="pcat" value="r" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="15" type="yellow gate">
  <properties>
   <property name="pcat" value="y" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="16" type="blue gate">
  <properties>
   <property name="pcat" value="u" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="17" type="green gate">
  <properties>
   <property name="pcat" value="g" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="18" type="purple gate">
  <properties>
   <property name="pcat" value="p" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="19" type="cat">
  <properties>
   <property name="pcat" value="@" />
  </properties>
 </tile>
 <tile id="20" type="goal">
  <properties>
   <property name="pcat" value="G" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="21" type="checkpoint">
  <properties>
   <property name="pcat" value="C" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="22" type="fish">
  <properties>
   <property name="pcat" value="*" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="23" type="sign">
  <properties>
   <property name="pcat" value="?" />
  </properties>
 </tile>
 <tile id="24" type="spikes">
  <properties>
   <property name="pcat" value="^" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="2,10 14,10 14,16 2,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="25" type="ceiling spikes">
  <properties>
   <property name="pcat" value="v" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="2,0 14,0 14,6 2,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="26" type="spikes pointing left">
  <properties>
   <property name="pcat" value="&lt;" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,2 16,2 16,14 10,14" />
   </object>
  </objectgroup>
 </tile>
 <tile id="27" type="spikes pointing right">
  <properties>
   <property name="pcat" value=">" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,2 6,2 6,14 0,14" />
   </object>
  </objectgroup>
 </tile>
 <tile id="28" type="pipe">
  <properties>
   <property name="pcat" value="|" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="29" type="spring">
  <properties>
   <property name="pcat" value="S" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="1,10 15,10 15,16 1,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="30" type="wings">
  <properties>
   <property name="pcat" value="w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="31" type="yarn">
  <properties>
   <property name="pcat" value="o" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="3,3 13,3 13,13 3,13" />
   </object>
  </objectgroup>
 </tile>
 <tile id="32" type="paws">
  <properties>
   <property name="pcat" value="k" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="33" type="red drop">
  <properties>
   <property name="pcat" value="1" />
  </properties>
 </tile>
 <tile id="34" type="yellow drop">
  <properties>
   <property name="pcat" value="2" />
  </properties>
 </tile>
 <tile id="35" type="blue drop">
  <properties>
   <property name="pcat" value="3" />
  </properties>
 </tile>
 <tile id="36" type="green drop">
  <properties>
   <property name="pcat" value="4" />
  </properties>
 </tile>
 <tile id="37" type="purple drop">
  <properties>
   <property name="pcat" value="5" />
  </properties>
 </tile>
 <tile id="38" type="lift">
  <properties>
   <property name="pcat" value="=" />
   <property name="speed" value="" />
   <property name="wait" value="" />
   <property name="phase" value="" />
   <property name="radius" value="" />
   <property name="arms" value="" />
  </properties>
 </tile>
 <tile id="39" type="one-way lift">
  <properties>
   <property name="pcat" value="~" />
   <property name="speed" value="" />
   <property name="wait" value="" />
   <property name="phase" value="" />
   <property name="radius" value="" />
   <property name="arms" value="" />
  </properties>
 </tile>
 <tile id="40" type="track">
  <properties>
   <property name="pcat" value="+" />
  </properties>
 </tile>
 <tile id="41" type="robot vacuum">
  <properties>
   <property name="pcat" value="V" />
   <property name="speed" value="" />
   <property name="wait" value="" />
   <property name="phase" value="" />
  </properties>
 </tile>
 <tile id="42" type="frog">
  <properties>
   <property name="pcat" value="H" />
   <property name="phase" value="" />
  </properties>
 </tile>
 <tile id="43" type="crow">
  <properties>
   <property name="pcat" value="W" />
   <property name="speed" value="" />
   <property name="wait" value="" />
   <property name="phase" value="" />
   <property name="radius" value="" />
   <property name="arms" value="" />
  </properties>
 </tile>
 <tile id="44" type="air">
  <properties>
   <property name="pcat" value="." />
  </properties>
 </tile>
 <tile id="45" type="air">
  <properties>
   <property name="pcat" value="." />
  </properties>
 </tile>
 <tile id="46" type="air">
  <properties>
   <property name="pcat" value="." />
  </properties>
 </tile>
 <tile id="47" type="air">
  <properties>
   <property name="pcat" value="." />
  </properties>
 </tile>
 <tile id="48" type="zone: water">
  <properties>
   <property name="pcat-zone" value="~" />
  </properties>
 </tile>
 <tile id="49" type="zone: light gravity">
  <properties>
   <property name="pcat-zone" value="l" />
  </properties>
 </tile>
 <tile id="50" type="zone: heavy gravity">
  <properties>
   <property name="pcat-zone" value="h" />
  </properties>
 </tile>
 <tile id="51" type="zone: reversed gravity">
  <properties>
   <property name="pcat-zone" value="r" />
  </properties>
 </tile>
 <tile id="52" type="air">
  <properties>
   <property name="pcat" value="." />
  </properties>
 </tile>
 <tile id="53" type="air">
  <properties>
   <property name="pcat" value="." />
  </properties>
 </tile>
 <tile id="54" type="air">
  <properties>
   <property name="pcat" value="." />
  </properties>
 </tile>
 <tile id="55" type="air">
  <properties>
   <property name="pcat" value="." />
  </properties>
 </tile>
 <tile id="56" type="look: hedge">
  <properties>
   <property name="pcat-look" value="h" />
  </properties>
 </tile>
 <tile id="57" type="look: leaves">
  <properties>
   <property name="pcat-look" value="l" />
  </properties>
 </tile>
 <tile id="58" type="look: bark">
  <properties>
   <property name="pcat-look" value="b" />
  </properties>
 </tile>
 <tile id="59" type="look: brick">
  <properties>
   <property name="pcat-look" value="k" />
  </properties>
 </tile>
 <tile id="60" type="look: wood">
  <properties>
   <property name="pcat-look" value="w" />
  </properties>
 </tile>
 <tile id="61" type="look: metal">
  <properties>
   <property name="pcat-look" value="m" />
  </properties>
 </tile>
 <tile id="62" type="look: tiles">
  <properties>
   <property name="pcat-look" value="t" />
  </properties>
 </tile>
 <tile id="63" type="look: stone">
  <properties>
   <property name="pcat-look" value="s" />
  </properties>
 </tile>
 <tile id="64" type="look: glass">
  <properties>
   <property name="pcat-look" value="g" />
  </properties>
 </tile>
 <tile id="65" type="look: cardboard">
  <properties>
   <property name="pcat-look" value="d" />
  </properties>
 </tile>
 <tile id="66" type="look: cloth">
  <properties>
   <property name="pcat-look" value="c" />
  </properties>
 </tile>
 <tile id="67" type="look: porcelain">
  <properties>
   <property name="pcat-look" value="p" />
  </properties>
 </tile>
 <tile id="68" type="look: crystal">
  <properties>
   <property name="pcat-look" value="x" />
  </properties>
 </tile>
 <tile id="69" type="look: cheese">
  <properties>
   <property name="pcat-look" value="y" />
  </properties>
 </tile>
 <tile id="70" type="air">
  <properties>
   <property name="pcat" value="." />
  </properties>
 </tile>
 <tile id="71" type="air">
  <properties>
   <property name="pcat" value="." />
  </properties>
 </tile>
 <tile id="72" type="fan blowing up">
  <properties>
   <property name="pcat" value="A" />
   <property name="reach" value="" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="73" type="fan blowing down">
  <properties>
   <property name="pcat" value="Y" />
   <property name="reach" value="" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="74" type="fan blowing left">
  <properties>
   <property name="pcat" value="{" />
   <property name="reach" value="" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="75" type="fan blowing right">
  <properties>
   <property name="pcat" value="}" />
   <property name="reach" value="" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="76" type="belt running left">
  <properties>
   <property name="pcat" value="(" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="77" type="belt running right">
  <properties>
   <property name="pcat" value=")" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="78" type="switch">
  <properties>
   <property name="pcat" value="T" />
   <property name="opens" type="object" value="0" />
   <property name="time" value="" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="2,2 14,2 14,14 2,14" />
   </object>
  </objectgroup>
 </tile>
 <tile id="79" type="door">
  <properties>
   <property name="pcat" value="D" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="80" type="bell">
  <properties>
   <property name="pcat" value="B" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="81" type="moth">
  <properties>
   <property name="pcat" value="m" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="82" type="dog">
  <properties>
   <property name="pcat" value="K" />
   <property name="leash" value="" />
  </properties>
 </tile>
 <tile id="83" type="sock">
  <properties>
   <property name="pcat" value="J" />
   <property name="across" value="" />
   <property name="up" value="" />
   <property name="wait" value="" />
   <property name="phase" value="" />
  </properties>
 </tile>
 <tile id="84" type="moon mouse">
  <properties>
   <property name="pcat" value="O" />
   <property name="speed" value="" />
   <property name="phase" value="" />
   <property name="radius" value="" />
   <property name="arms" value="" />
  </properties>
 </tile>
 <tile id="85" type="boss">
  <properties>
   <property name="pcat" value="X" />
   <property name="kind" value="" />
   <property name="round" value="" />
   <property name="opens" type="object" value="0" />
   <property name="left" value="" />
   <property name="right" value="" />
   <property name="up" value="" />
   <property name="down" value="" />
  </properties>
 </tile>
 <tile id="86" type="mark">
  <properties>
   <property name="pcat" value="x" />
  </properties>
 </tile>
 <tile id="87" type="air">
  <properties>
   <property name="pcat" value="." />
  </properties>
 </tile>
</tileset>
