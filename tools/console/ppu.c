#include "console/ppu.h"

enum {
    PORT_CONTROL,
    PORT_MASK,
    PORT_STATUS,
    PORT_SCROLL = 5,
    PORT_ADDRESS,
    PORT_DATA,
};

enum {
    CONTROL_NAMETABLE = 0x03,
    CONTROL_STEP_DOWN = 0x04,
    CONTROL_HIGH_SPRITES = 0x08,
    CONTROL_HIGH_BACKGROUND = 0x10,
    CONTROL_NMI = 0x80,
    MASK_LEFT_BACKGROUND = 0x02,
    MASK_LEFT_SPRITES = 0x04,
    MASK_BACKGROUND = 0x08,
    MASK_SPRITES = 0x10,
    STATUS_IN_BLANK = 0x80,
    SPRITE_PALETTE = 0x03,
    SPRITE_BEHIND = 0x20,
    SPRITE_FLIP_X = 0x40,
    SPRITE_FLIP_Y = 0x80,
};

// While the picture is drawn, the address is the scroll, in these fields.
enum {
    COLUMN = 0x001F,
    ROW = 0x03E0,
    RIGHT_TABLE = 0x0400,
    LOWER_TABLE = 0x0800,
    FINE_Y = 0x7000,
    ROW_SHIFT = 5,
    TABLE_SHIFT = 10,
    FINE_Y_SHIFT = 12,
};

enum {
    TILE_SIDE = 8,
    TILE_BYTES = 16,
    TILE_ROWS = 30,
    HIGH_TILES = 0x1000,
    NAMETABLES = 0x2000,
    ATTRIBUTES = 0x03C0,
    PALETTES = 0x3F00,
    ADDRESS_MASK = 0x3FFF,
    TONES = 4,
    FIRST_SPRITE_ENTRY = 16,
    COLOUR_MASK = 0x3F,
};

typedef struct {
    uint8_t y, tile, flags, x;
} Sprite;

static uint8_t *memory_at(Ppu *ppu, unsigned address) {
    address &= ADDRESS_MASK;
    if (address < NAMETABLES) {
        return &ppu->tiles[ppu->tile_banks[address / PPU_BANK_SIZE]][address % PPU_BANK_SIZE];
    }
    if (address < PALETTES) {
        return &ppu->nametables[address % sizeof ppu->nametables];
    }
    // The sprites' palettes share their first entries with the background's.
    return &ppu->palette[address % (address % TONES ? sizeof ppu->palette : FIRST_SPRITE_ENTRY)];
}

static uint8_t *take_data(Ppu *ppu) {
    uint8_t *data = memory_at(ppu, ppu->address);
    const unsigned step = ppu->control & CONTROL_STEP_DOWN ? COLUMN + 1 : 1;
    ppu->address = (uint16_t)(ppu->address + step);
    return data;
}

static void set_fields(uint16_t *address, unsigned fields, unsigned value) {
    *address = (uint16_t)((*address & ~fields) | (value & fields));
}

uint8_t ppu_read(Ppu *ppu, unsigned port) {
    uint8_t value = 0;
    if (port == PORT_STATUS) {
        value = ppu->in_blank ? STATUS_IN_BLANK : 0;
        ppu->in_blank = ppu->second_write = false;
    } else if (port == PORT_DATA) {
        value = ppu->read_ahead;
        ppu->read_ahead = *take_data(ppu);
    }
    return value;
}

static void write_scroll(Ppu *ppu, unsigned pixels) {
    if (ppu->second_write) {
        set_fields(&ppu->next_address, FINE_Y | ROW,
                   pixels % TILE_SIDE << FINE_Y_SHIFT | pixels / TILE_SIDE << ROW_SHIFT);
    } else {
        set_fields(&ppu->next_address, COLUMN, pixels / TILE_SIDE);
        ppu->fine_x = pixels % TILE_SIDE;
    }
}

static void write_address(Ppu *ppu, unsigned byte) {
    if (ppu->second_write) {
        set_fields(&ppu->next_address, UINT8_MAX, byte);
        ppu->address = ppu->next_address;
    } else {
        set_fields(&ppu->next_address, ~(unsigned)UINT8_MAX, byte << 8 & ADDRESS_MASK);
    }
}

void ppu_write(Ppu *ppu, unsigned port, uint8_t value) {
    switch (port) {
    case PORT_CONTROL:
        ppu->control = value;
        set_fields(&ppu->next_address, CONTROL_NAMETABLE << TABLE_SHIFT,
                   (unsigned)value << TABLE_SHIFT);
        break;
    case PORT_MASK:
        ppu->mask = value;
        break;
    case PORT_SCROLL:
    case PORT_ADDRESS:
        (port == PORT_SCROLL ? write_scroll : write_address)(ppu, value);
        ppu->second_write = !ppu->second_write;
        break;
    case PORT_DATA:
        *take_data(ppu) = value;
        break;
    }
}

bool ppu_is_drawing(const Ppu *ppu) {
    return ppu->mask & (MASK_BACKGROUND | MASK_SPRITES);
}

bool ppu_wants_nmi(const Ppu *ppu) {
    return ppu->control & CONTROL_NMI;
}

// Returns 0-3. `table` is the bit of the control register that chooses between the two.
static unsigned tile_tone(const Ppu *ppu, unsigned table, unsigned tile, unsigned x, unsigned y) {
    const unsigned address = (ppu->control & table ? HIGH_TILES : 0) + tile * TILE_BYTES + y;
    const uint8_t *row =
        &ppu->tiles[ppu->tile_banks[address / PPU_BANK_SIZE]][address % PPU_BANK_SIZE];
    const unsigned shift = TILE_SIDE - 1 - x;
    return (row[0] >> shift & 1U) | (row[TILE_SIDE] >> shift & 1U) << 1;
}

// Returns an entry of the palette, or 0 where the backdrop shows.
static unsigned background_entry(const Ppu *ppu, unsigned screen_x) {
    if (!(ppu->mask & MASK_BACKGROUND) ||
        (screen_x < TILE_SIDE && !(ppu->mask & MASK_LEFT_BACKGROUND))) {
        return 0;
    }
    const unsigned x = (unsigned)(ppu->address & COLUMN) * TILE_SIDE + ppu->fine_x + screen_x;
    const bool is_right = (x >= PPU_WIDTH) != ((ppu->address & RIGHT_TABLE) != 0);
    const uint8_t *table = ppu->nametables + (is_right ? PPU_BANK_SIZE : 0);
    const unsigned column = x / TILE_SIDE & COLUMN;
    const unsigned row = (ppu->address & ROW) >> ROW_SHIFT;
    const unsigned tone = tile_tone(ppu, CONTROL_HIGH_BACKGROUND, table[row << ROW_SHIFT | column],
                                    x % TILE_SIDE, (ppu->address & FINE_Y) >> FINE_Y_SHIFT);
    // A byte of attributes covers 4x4 tiles, with two bits for each quarter.
    const unsigned attributes = table[ATTRIBUTES + row / 4 * 8 + column / 4];
    const unsigned palette = attributes >> ((row & 2) * 2 + (column & 2)) & 3;
    return tone ? palette * TONES + tone : 0;
}

// An earlier sprite hides a later one, even from behind the background.
static void paint_sprite(const Ppu *ppu, Sprite sprite, unsigned y, bool taken[PPU_WIDTH],
                         unsigned entries[PPU_WIDTH]) {
    const unsigned flip_x = sprite.flags & SPRITE_FLIP_X ? TILE_SIDE - 1 : 0;
    const unsigned flip_y = sprite.flags & SPRITE_FLIP_Y ? TILE_SIDE - 1 : 0;
    for (unsigned x = 0; x < TILE_SIDE && sprite.x + x < PPU_WIDTH; x++) {
        const unsigned at = sprite.x + x;
        const unsigned tone =
            tile_tone(ppu, CONTROL_HIGH_SPRITES, sprite.tile, x ^ flip_x, y ^ flip_y);
        if (!tone || taken[at] || (at < TILE_SIDE && !(ppu->mask & MASK_LEFT_SPRITES))) {
            continue;
        }
        taken[at] = true;
        if (!(sprite.flags & SPRITE_BEHIND && entries[at])) {
            const unsigned palette = sprite.flags & SPRITE_PALETTE;
            entries[at] = FIRST_SPRITE_ENTRY + palette * TONES + tone;
        }
    }
}

void ppu_paint_line(const Ppu *ppu, unsigned line, uint8_t colours[PPU_WIDTH]) {
    unsigned entries[PPU_WIDTH];
    bool taken[PPU_WIDTH] = {false};
    for (unsigned x = 0; x < PPU_WIDTH; x++) {
        entries[x] = background_entry(ppu, x);
    }
    for (unsigned at = 0; at < PPU_OAM_SIZE && ppu->mask & MASK_SPRITES; at += sizeof(Sprite)) {
        const Sprite sprite = {ppu->oam[at], ppu->oam[at + 1], ppu->oam[at + 2], ppu->oam[at + 3]};
        const unsigned y = line - 1 - sprite.y; // sprites show a line late
        if (y < TILE_SIDE) {
            paint_sprite(ppu, sprite, y, taken, entries);
        }
    }
    for (unsigned x = 0; x < PPU_WIDTH; x++) {
        colours[x] = ppu->palette[entries[x]] & COLOUR_MASK;
    }
}

void ppu_next_line(Ppu *ppu) {
    const unsigned fine_y = ((ppu->address & FINE_Y) >> FINE_Y_SHIFT) + 1;
    unsigned row = ((ppu->address & ROW) >> ROW_SHIFT) + fine_y / TILE_SIDE;
    if (fine_y == TILE_SIDE && row == TILE_ROWS) {
        row = 0;
        ppu->address ^= LOWER_TABLE;
    }
    set_fields(&ppu->address, FINE_Y, fine_y << FINE_Y_SHIFT);
    set_fields(&ppu->address, ROW, row << ROW_SHIFT);
    set_fields(&ppu->address, RIGHT_TABLE | COLUMN, ppu->next_address);
}

void ppu_next_frame(Ppu *ppu) {
    ppu->address = ppu->next_address;
}
