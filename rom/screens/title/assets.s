.include "nes/asset.inc"

.segment "TITLE_ART"
ASSET title_tiles, "chr/pictures/title.chr.lz4"
ASSET title_nametable, "chr/pictures/title.nam.lz4"
.ifdef BOARD_UNROM                      ; which puts small pictures wherever they fit
.segment "CAMPAIGN_ART"
.endif
ASSET title_sprites, "chr/sprites/title.lz4"

.ifdef BOARD_UNROM
.segment "SIEGE_ART"
.else
.segment "CAMPAIGN_ART"
.endif
ASSET pad_tiles, "chr/sprites/pad.lz4"
ASSET pad_colours, "chr/sprites/pad.pal"

.segment "TITLE_SCREEN"
TABLE title_colours, "chr/pictures/title.pal"
TABLE title_sprite_colours, "chr/sprites/title.pal"
