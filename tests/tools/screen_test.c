#include "support/canvas.h"
#include "support/run.h"

static void paint_block(Picture *canvas, size_t block, const size_t *entries, size_t count) {
    paint_area(canvas, (Area){block % 16 * 16, block / 16 * 16, 16, 16}, entries, count);
}

// Draws the three files as the console would, and compares every pixel.
static void assert_shows(const Picture *canvas) {
    const Bytes chr = read_file("out.chr");
    const Bytes nam = read_file("out.nam");
    const Bytes pal = read_file("out.pal");
    assert_int_equal(nam.size, 1024);
    assert_int_equal(pal.size, 16);
    for (size_t y = 0; y < 240; y++) {
        for (size_t x = 0; x < 256; x++) {
            const size_t tile = nam.data[y / 8 * 32 + x / 8];
            assert_true(tile * 16 < chr.size);
            const unsigned bits = tile_pixel(chr.data, tile, x % 8, y % 8);
            const unsigned attribute = nam.data[960 + y / 32 * 8 + x / 32];
            const unsigned group = attribute >> ((y & 16 ? 4 : 0) + (x & 16 ? 2 : 0)) & 3;
            assert_int_equal(pal.data[bits ? group * 4 + bits : 0],
                             CANVAS_COLOURS[canvas->entries[y * 256 + x]]);
        }
    }
}

TEST(arranged_palettes_stay_in_order) {
    Picture canvas = new_canvas(256, 240);
    paint_block(&canvas, 1, (size_t[]){15, 0}, 2);
    paint_block(&canvas, 16, (size_t[]){5}, 1);
    paint_block(&canvas, 239, (size_t[]){9, 10, 11, 0}, 4);
    save_png("in.png", &canvas, INDEXED_PNG);
    assert_done("screen in.png -o out");
    assert_int_equal(count_files(), 4);
    assert_shows(&canvas);
    assert_file("out.pal", "\x0F\x00\x10\x30\x0F\x06\x16\x26\x0F\x0A\x1A\x2A\x0F\x02\x12\x22", 16);
    assert_memory_equal(read_file("out.nam").data, "\0\0\1\1\0", 5);
    assert_int_equal(read_file("out.chr").size, 4 * 16);

    assert_done("screen in.png -o out --lz4");
    assert_lz4_of("out.chr.lz4", "out.chr");
    assert_lz4_of("out.nam.lz4", "out.nam");
}

// The first blocks show too little of their palettes for a greedy choice to be right.
static Picture random_legal_picture(uint32_t seed) {
    size_t entries[16] = {0};
    for (size_t i = 0; i < 16; i++) {
        const size_t other = random_below(&seed, i + 1);
        entries[i] = entries[other];
        entries[other] = i;
    }
    Picture canvas = new_canvas(256, 240);
    for (size_t block = 0; block < 240; block++) {
        const size_t group = random_below(&seed, 4);
        size_t used[2];
        for (size_t i = 0; i < 2; i++) {
            const size_t member = block < 40 && i ? 0 : random_below(&seed, 4);
            used[i] = entries[member ? group * 4 + member : 0];
        }
        paint_block(&canvas, block, used, block < 40 ? 1 : 2);
    }
    return canvas;
}

TEST(palettes_are_found_whenever_they_exist) {
    for (uint32_t seed = 1; seed <= 8; seed++) {
        const Picture canvas = random_legal_picture(seed);
        save_png("in.png", &canvas, seed % 2 ? RGB_PNG : INDEXED_PNG);
        assert_done("screen in.png -o out");
        assert_shows(&canvas);
    }
}

TEST(the_backdrop_may_be_the_rarest_colour) {
    Picture canvas = new_canvas(256, 240);
    for (size_t block = 0; block < 240; block++) {
        const size_t first = block % 4 * 4 + 1;
        paint_block(&canvas, block, (size_t[]){first, first + 1, first + 2}, 3);
    }
    paint(&canvas, 0, 0, 8);
    paint(&canvas, 16, 0, 8);
    save_png("in.png", &canvas, RGB_PNG);
    assert_done("screen in.png -o out");
    assert_shows(&canvas);
}

TEST(thousands_of_near_colours_are_each_their_nes_colour) {
    const Picture canvas = random_legal_picture(3);
    Picture noisy = {.width = 256, .height = 240};
    noisy.colours = until_test_ends(allocate(256 * 240, sizeof(Colour)));
    uint32_t seed = 1;
    for (size_t at = 0; at < 256 * 240; at++) {
        Colour *colour = &noisy.colours[at];
        *colour = canvas.palette[canvas.entries[at]];
        if (canvas.entries[at] > 3) { // the greys have close neighbours
            colour->red ^= (uint8_t)random_below(&seed, 8);
            colour->green ^= (uint8_t)random_below(&seed, 8);
            colour->blue ^= (uint8_t)random_below(&seed, 8);
        }
    }
    save_png("in.png", &noisy, RGB_PNG);
    assert_done("screen in.png -o out");
    assert_shows(&canvas);
}

// Nothing like the default, and $0D is nearer to black than any other.
static void write_pal_file(const char *path, size_t size) {
    uint8_t file[1536] = {0};
    for (size_t i = 0; i < 64 * 3; i++) {
        file[i] = (uint8_t)(i / 3 == 0x0D ? 0 : i / 3 == 0x0F ? 9 : 255 - i);
    }
    write_file(path, file, size);
}

TEST(another_emulator_s_palette_can_be_given) {
    Picture canvas = new_canvas(256, 240);
    paint_block(&canvas, 3, (size_t[]){1, 2}, 2);
    canvas.palette[1] = (Colour){255 - 0x21 * 3, 254 - 0x21 * 3, 253 - 0x21 * 3, 255};
    canvas.palette[2] = (Colour){255 - 0x05 * 3, 254 - 0x05 * 3, 253 - 0x05 * 3, 255};
    write_pal_file("short.pal", 192);
    write_pal_file("long.pal", 1536);
    save_png("in.png", &canvas, RGB_PNG);
    assert_done("screen in.png -o out --palette short.pal");
    assert_memory_equal(read_file("out.pal").data, "\x0F\x21\x05\x0F", 4);
    assert_done("chr in.png -o chr --colours pal --palette long.pal");
    assert_same_files("pal", "out.pal");
    assert_refused("screen in.png -o x --palette out.pal", "out.pal: 16 bytes", "192 or 1536");
    assert_refused("screen in.png -o long --palette long.pal", "long.pal: ", "also the input");
}

TEST(what_the_console_cannot_show_is_refused_at_its_place) {
    write_text("out.nam", "older");
    Picture canvas = new_canvas(256, 240);
    for (size_t block = 0; block < 5; block++) {
        paint_block(&canvas, 17 + block, (size_t[]){0, 1, 2, 3 + block}, 4);
    }
    save_png("in.png", &canvas, RGB_PNG);
    assert_refused("screen in.png -o out", "in.png: pixel 80,16: no backdrop",
                   "block ($00 $0F $10 $26) as well as the rest; repaint $26 (#FC7460, at 83,16)");

    paint(&canvas, 20, 30, 9);
    save_png("in.png", &canvas, RGB_PNG);
    assert_refused("screen in.png -o out",
                   "in.png: pixel 20,30: NES colour $0A (#005000) is a fifth",
                   "after $00 $0F $10 $30; repaint the block in four");

    canvas = new_canvas(256, 240);
    for (size_t tile = 0; tile < 300; tile++) {
        paint_number(&canvas, tile, tile);
    }
    save_png("in.png", &canvas, RGB_PNG);
    assert_refused("screen in.png -o out", "in.png: pixel 0,64: the picture has 300", "alike");

    canvas = new_canvas(256, 224);
    save_png("in.png", &canvas, RGB_PNG);
    assert_refused("screen in.png -o out", "in.png: 256x224", "make it 256x240");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(arranged_palettes_stay_in_order),
        FOLDER_TEST(palettes_are_found_whenever_they_exist),
        FOLDER_TEST(the_backdrop_may_be_the_rarest_colour),
        FOLDER_TEST(thousands_of_near_colours_are_each_their_nes_colour),
        FOLDER_TEST(another_emulator_s_palette_can_be_given),
        FOLDER_TEST(what_the_console_cannot_show_is_refused_at_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
