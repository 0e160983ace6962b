; The campaign's pictures and words. The competition board has only the map, and three fortresses.

.include "nes/asset.inc"

.macro PICTURE segment_name, name
        .segment segment_name
        ASSET_ENTRY .concat("chr/pictures/", name, ".chr.lz4")
        ASSET_ENTRY .concat("chr/pictures/", name, ".nam.lz4")
        ASSET_ENTRY .concat("chr/pictures/", name, ".pal")
.endmacro

.macro WORDS name
        .incbin .concat("levels/story/", name, ".txt")
        .byte 0
.endmacro

; Lists a story in the table that is being built.
.macro STORY name
        .local words
        .addr words
        .pushseg
        .segment "CAMPAIGN_SCREEN_CONST"
words:  WORDS name
        .popseg
.endmacro

.macro FULL_CARTRIDGE_STORY name
.ifdef BOARD_UNROM
        .addr 0
.else
        STORY name
.endif
.endmacro

.export _campaign_pictures, _story_opening, _story_ending_words
.export _story_arrivals, _story_falls, _story_verdicts

.rodata
_campaign_pictures:                     ; in the order of panel.h
.ifndef BOARD_UNROM
        PICTURE "STORY_ART", "story_river"
        PICTURE "STORY_ART", "story_cliff"
        PICTURE "STORY_ART", "story_castle"
        PICTURE "STORY_ART", "story_temple"
        PICTURE "LATE_STORY_ART", "story_iron"
        PICTURE "LATE_STORY_ART", "story_ending"
.endif
        PICTURE "CAMPAIGN_ART", "province_map"
ASSET campaign_sprites, "chr/sprites/campaign.lz4"
.ifndef BOARD_UNROM
ASSET story_sprites, "chr/sprites/story.lz4"
.endif

.segment "CAMPAIGN_SCREEN_CONST"
_story_opening:
        WORDS "opening"

.segment "CAMPAIGN_SCREEN"
_story_ending_words:
        WORDS "ending"
TABLE campaign_sprite_colours, "chr/sprites/campaign.pal"

_story_arrivals:                        ; by theme
        STORY "river"
        FULL_CARTRIDGE_STORY "cliff"
        STORY "castle"
        STORY "temple"
        FULL_CARTRIDGE_STORY "iron"
_story_falls:
        STORY "river-falls"
        FULL_CARTRIDGE_STORY "cliff-falls"
        STORY "castle-falls"
        STORY "temple-falls"
        FULL_CARTRIDGE_STORY "iron-falls"
_story_verdicts:                        ; by campaign_standing
        STORY "ending-rooms-left"
        STORY "ending-all-solved"
        STORY "ending-all-medals"
