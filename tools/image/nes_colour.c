#include "image/nes_colour.h"

#include "io/input.h"

#include <limits.h>
#include <stdlib.h>

enum {
    NES_WHITE = 0x30,
    DUPLICATE_WHITE = 0x20,
    HUES = 16,
    FIRST_BLACK_HUE = 0x0E, // the last two columns only repeat $0F
    PAL_FILE_BYTES = NES_COLOUR_COUNT * 3,
    EMPHASES = 8, // a long file repeats the palette for each; the first is the plain one
};

// As FCEUX shows them by default, in 0xRRGGBB.
// clang-format off
static const uint32_t SHOWN_AS[NES_COLOUR_COUNT] = {
    0x747474, 0x24188C, 0x0000A8, 0x44009C, 0x8C0074, 0xA80010, 0xA40000, 0x7C0800,
    0x402C00, 0x004400, 0x005000, 0x003C14, 0x183C5C, 0x000000, 0x000000, 0x000000,
    0xBCBCBC, 0x0070EC, 0x2038EC, 0x8000F0, 0xBC00BC, 0xE40058, 0xD82800, 0xC84C0C,
    0x887000, 0x009400, 0x00A800, 0x009038, 0x008088, 0x000000, 0x000000, 0x000000,
    0xFCFCFC, 0x3CBCFC, 0x5C94FC, 0xCC88FC, 0xF478FC, 0xFC74B4, 0xFC7460, 0xFC9838,
    0xF0BC3C, 0x80D010, 0x4CDC48, 0x58F898, 0x00E8D8, 0x787878, 0x000000, 0x000000,
    0xFCFCFC, 0xA8E4FC, 0xC4D4FC, 0xD4C8FC, 0xFCC4FC, 0xFCC4D8, 0xFCBCB0, 0xFCD8A8,
    0xFCE4A0, 0xE0FCA0, 0xA8F0BC, 0xB0FCCC, 0x9CFCF0, 0xC4C4C4, 0x000000, 0x000000,
};
// clang-format on

Colour nes_colour_shown(uint8_t number) {
    const uint32_t rgb = SHOWN_AS[number];
    return (Colour){(uint8_t)(rgb >> 2 * CHAR_BIT), (uint8_t)(rgb >> CHAR_BIT), (uint8_t)rgb,
                    UINT8_MAX};
}

MasterPalette default_master_palette(void) {
    MasterPalette master;
    for (size_t number = 0; number < NES_COLOUR_COUNT; number++) {
        master.shown[number] = nes_colour_shown((uint8_t)number);
    }
    return master;
}

bool read_master_palette(const char *path, MasterPalette *master) {
    Bytes file = {0};
    if (!input_read(path, MAX_TEXT_BYTES, &file)) {
        return false;
    }
    const bool ok =
        file.size == PAL_FILE_BYTES || file.size == EMPHASES * PAL_FILE_BYTES ||
        report_file(path,
                    "%zu bytes are not an emulator's palette; give one of %d or %d "
                    "bytes, with red, green and blue for each of the %d NES colours",
                    file.size, PAL_FILE_BYTES, EMPHASES * PAL_FILE_BYTES, NES_COLOUR_COUNT);
    for (size_t number = 0; ok && number < NES_COLOUR_COUNT; number++) {
        const uint8_t *rgb = file.data + number * 3;
        master->shown[number] = (Colour){rgb[0], rgb[1], rgb[2], UINT8_MAX};
    }
    free(file.data);
    return ok;
}

static int squared_distance(Colour a, Colour b) {
    const int red = a.red - b.red;
    const int green = a.green - b.green;
    const int blue = a.blue - b.blue;
    return red * red + green * green + blue * blue;
}

static bool is_offered(const MasterPalette *master, uint8_t number) {
    if (number == DUPLICATE_WHITE) {
        return !looks_same(master->shown[number], master->shown[NES_WHITE]);
    }
    return number != NES_FORBIDDEN && number % HUES < FIRST_BLACK_HUE;
}

uint8_t nearest_nes_colour(const MasterPalette *master, Colour colour) {
    uint8_t nearest = NES_BLACK; // so it wins a tie with any other black
    int least = squared_distance(colour, master->shown[nearest]);
    for (size_t number = 0; number < NES_COLOUR_COUNT; number++) {
        const int distance = squared_distance(colour, master->shown[number]);
        if (distance < least && is_offered(master, (uint8_t)number)) {
            nearest = (uint8_t)number;
            least = distance;
        }
    }
    return nearest;
}
