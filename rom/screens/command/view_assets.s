.include "nes/asset.inc"

.segment "COMMAND_ART"
ASSET world_tiles, "chr/tiles/command.lz4"

.segment "COMMAND_SCREEN"
TABLE world_sheet, "chr/tiles/command.map"
TABLE world_groups, "chr/tiles/command.groups"
TABLE world_colours, "chr/tiles/command.pal"
TABLE water_frames, "chr/frames/command-water.chr"
TABLE mine_crest, "chr/glow/mine.chr"
TABLE mine_veins, "chr/glow/mine.glow"
