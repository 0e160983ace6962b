#include "screens/command/briefing/picture.h"

#include "nes/bands.h"
#include "nes/frame.h"
#include "nes/palette.h"
#include "nes/sound.h"
#include "nes/sprites.h"
#include "nes/vram.h"

extern const Asset briefing_sprites, briefing_sprite_colours;

void picture_load(const Picture *picture) {
    asset_unpack(VRAM_BACKGROUND_TILES, &picture->tiles);
    asset_unpack(VRAM_NAMETABLE_0, &picture->nametable);
    vram_fill(VRAM_SPRITE_TILES, 0, VRAM_BAR_TILES - VRAM_SPRITE_TILES);
    asset_unpack(VRAM_SPRITE_TILES, &briefing_sprites);
    asset_copy(palette, &picture->colours, 0, PALETTE_HALF);
    asset_copy(palette + PALETTE_SPRITES, &briefing_sprite_colours, 0, PALETTE_HALF);
    palette_changed = 1;
    scroll_x = scroll_y = 0;
}

void picture_add_band(uint8_t kind, uint8_t first_line, uint8_t picture_y) {
    band_kind = kind;
    band_x = 0;
    band_y = picture_y;
    band_add(first_line);
}

void picture_close(uint8_t is_accepted) {
    sound_play(is_accepted ? EFFECT_ACCEPT : EFFECT_BACK);
    fade_out_quickly();
    bands_begin();
    sprites_begin();
}
