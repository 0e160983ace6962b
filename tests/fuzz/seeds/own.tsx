<tileset name="own" tilewidth="16" tileheight="16" objectalignment="topleft">
 <tileoffset x="0" y="0"/>
 <tile id="0" type="earth"/>
 <tile id="1" class="guard left"/>
</tileset>
