; Siege's art. What is read during play stays beside the code; the rest is unpacked from afar.

.include "nes/asset.inc"

.segment "SIEGE_ART"
ASSET siege_sprite_tiles, "chr/sprites/siege.lz4"
ASSET river_stockade_tiles, "chr/tiles/river_stockade.lz4"

.segment "SIEGE_SCREEN"
TABLE siege_sprite_colours, "chr/sprites/siege.pal"
TABLE siege_moving_tiles, "chr/frames/siege_moving.chr"
TABLE siege_panel_tiles, "chr/frames/siege_panel.chr"
TABLE river_stockade_map, "chr/tiles/river_stockade.map"
TABLE river_stockade_groups, "chr/tiles/river_stockade.groups"
TABLE river_stockade_colours, "chr/tiles/river_stockade.pal"
