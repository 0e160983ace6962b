#include "image/nes_colour.h"

#include <limits.h>

enum {
    DUPLICATE_WHITE = 0x20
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

static int squared_distance(Colour a, Colour b) {
    const int red = a.red - b.red;
    const int green = a.green - b.green;
    const int blue = a.blue - b.blue;
    return red * red + green * green + blue * blue;
}

uint8_t nearest_nes_colour(Colour colour) {
    // Starting from $0F means that no other black, $0D among them, is ever nearer.
    uint8_t nearest = NES_BLACK;
    int least = squared_distance(colour, nes_colour_shown(nearest));
    for (uint8_t number = 0; number < NES_COLOUR_COUNT; number++) {
        const int distance = squared_distance(colour, nes_colour_shown(number));
        if (distance < least && number != DUPLICATE_WHITE) {
            nearest = number;
            least = distance;
        }
    }
    return nearest;
}
