.include "nes/asset.inc"

.segment "WORKSHOP_ART"
ASSET workshop_tiles, "chr/pictures/workshop.chr.lz4"
ASSET workshop_nametable, "chr/pictures/workshop.nam.lz4"
ASSET workshop_sprites, "chr/sprites/workshop.lz4"
TABLE workshop_colours, "chr/pictures/workshop.pal"
TABLE workshop_swatches, "chr/frames/workshop_swatches.chr"
TABLE workshop_sprite_colours, "chr/sprites/siege.pal"

; The list draws the map's card from command.level.
.include "screens/workshop/desk.inc"
.segment "DESK_RAM"
.assert * >= level_end, lderror, "DESK overlaps command.level"
