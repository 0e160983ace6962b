#include "screens/command/pages/pavilion.h"

#include "nes/asset.h"
#include "nes/frame.h"
#include "nes/vram.h"

// The sea is the last tiles of chr/pictures/command_page.png. chr/frames/command_waves.png holds
// them at each point of their roll.
#define SEA_BYTES (8 * VRAM_TILE_BYTES)
#define STEPS_A_PHASE 16
#define SEA_COST (SEA_BYTES / VRAM_LONGEST_PACKET * VRAM_COST(VRAM_LONGEST_PACKET))

extern const Asset page_tiles, page_nametable, page_waves;

static uint8_t phase;

static void send(uint16_t address, const Asset *asset, uint16_t offset, uint8_t length) {
    const uint8_t at = vram_packet(address, length);
    asset_copy(vram_queue + at, asset, offset, length);
}

static void send_sea(void) {
    static uint8_t sent;
    phase = frame_clock / STEPS_A_PHASE;
    for (sent = 0; sent != SEA_BYTES; sent += VRAM_LONGEST_PACKET) {
        send(VRAM_BACKGROUND_TILES + page_tiles.size - SEA_BYTES + sent, &page_waves,
             phase * SEA_BYTES + sent, VRAM_LONGEST_PACKET);
    }
}

uint8_t pavilion_draw(void) {
    static uint16_t sent;
    asset_unpack(VRAM_NAMETABLE_0, &page_nametable);
    for (sent = 0; sent != page_tiles.size; sent += VRAM_TILE_BYTES) {
        send(VRAM_BACKGROUND_TILES + sent, &page_tiles, sent, VRAM_TILE_BYTES);
    }
    send_sea();
    return page_tiles.size / VRAM_TILE_BYTES;
}

void pavilion_animate(void) {
    if (phase != frame_clock / STEPS_A_PHASE && vram_room >= SEA_COST) {
        send_sea();
    }
}
