; The staff engine's pictures, and its last word. A map's briefing is on the map shelf.

.include "nes/asset.inc"

; extern const Picture name;
.macro PICTURE name, stem
        ASSET name, .concat("chr/pictures/", stem, ".chr.lz4")
        ASSET_ENTRY .concat("chr/pictures/", stem, ".nam.lz4")
        ASSET_ENTRY .concat("chr/pictures/", stem, ".pal")
.endmacro

.segment "BRIEFING_ART"
ASSET briefing_sprites, "chr/sprites/briefing.lz4"
ASSET briefing_sprite_colours, "chr/sprites/briefing.pal"
ASSET briefing_tape_art, "chr/frames/briefing_tape.chr"
PICTURE briefing_picture, "briefing"
PICTURE homecoming_picture, "homecoming"
ASSET epilogue, "levels/epilogue.bin"
