; Siege's art. Tiles are unpacked from afar; the rest is read during play, so it stays in view.

.include "nes/asset.inc"

.macro FORTRESS name
        .segment "SIEGE_ART"
        ASSET .ident(.concat(.string(name), "_tiles")), .concat("chr/tiles/", .string(name), ".lz4")
        .segment "SIEGE_MAPS"
        TABLE .ident(.concat(.string(name), "_map")), .concat("chr/tiles/", .string(name), ".map")
        TABLE .ident(.concat(.string(name), "_groups")), .concat("chr/tiles/", .string(name), ".groups")
        TABLE .ident(.concat(.string(name), "_colours")), .concat("chr/tiles/", .string(name), ".pal")
.endmacro

FORTRESS river_stockade
FORTRESS castle_wall
FORTRESS night_temple
.ifndef BOARD_UNROM
FORTRESS cliff_fort
FORTRESS iron_works
.endif

.segment "SIEGE_ART"
ASSET siege_sprite_tiles, "chr/sprites/siege.lz4"
ASSET siege_stage_tiles, "chr/sprites/siege_stage.lz4"

.segment "SIEGE_SCREEN"
TABLE siege_sprite_colours, "chr/sprites/siege.pal"
TABLE siege_moving_tiles, "chr/frames/siege_moving.chr"
TABLE siege_panel_tiles, "chr/frames/siege_panel.chr"
.ifndef BOARD_UNROM
TABLE easel_cursor_tile, "chr/frames/workshop_cursor.chr"
.endif
