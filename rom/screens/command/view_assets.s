.include "nes/asset.inc"

.segment "COMMAND_ART"
ASSET world_tiles, "chr/tiles/command.lz4"

.segment "FRONTIER_ART"
ASSET frontier_tiles, "chr/tiles/frontier.lz4"
ASSET monument_tiles, "chr/sprites/frontier_monument.lz4"

.segment "SKY_ART"
ASSET mine_crest, "chr/glow/mine.chr"
ASSET mine_veins, "chr/glow/mine.glow"
ASSET moving_frames, "chr/frames/command_moving.chr"
ASSET shadow_frames, "chr/frames/command_shadows.chr"

.segment "COMMAND_SCREEN"
TABLE frontier_sheet, "chr/tiles/frontier.map"
TABLE frontier_groups, "chr/tiles/frontier.groups"
TABLE world_sheet, "chr/tiles/command.map"
TABLE world_groups, "chr/tiles/command.groups"
TABLE world_colours, "chr/tiles/command.pal"
