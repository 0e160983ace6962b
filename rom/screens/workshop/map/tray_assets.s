.include "nes/asset.inc"

.import _memcpy
.export _copy_from_views := _memcpy

.segment "MAP_EDITOR_CONST"
TABLE tray_sheet, "chr/tiles/command.map"
