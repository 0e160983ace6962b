#include "support/canvas.h"
#include "support/run.h"

#include <string.h>

// No two of its mirror images are equal.
static const char *const DRAWING[] = {"01230123", "10000000", "20000000", "30000000",
                                      "00000000", "00000000", "00000002", "33330001"};
static const uint8_t DRAWN_TILE[] = {0x55, 0x80, 0x00, 0x80, 0x00, 0x00, 0x00, 0xF1,
                                     0x33, 0x00, 0x80, 0x80, 0x00, 0x00, 0x01, 0xF0};

static void draw(Picture *canvas, size_t left, size_t top, size_t group, uint8_t flips) {
    for (size_t y = 0; y < 8; y++) {
        for (size_t x = 0; x < 8; x++) {
            const char digit = DRAWING[flips & 0x80 ? 7 - y : y][flips & 0x40 ? 7 - x : x];
            paint(canvas, left + x, top + y, digit == '0' ? 0 : group * 4 + (size_t)(digit - '0'));
        }
    }
}

static Picture drawn_tile(void) {
    Picture canvas = new_canvas(8, 8);
    draw(&canvas, 0, 0, 0, 0);
    return canvas;
}

static void assert_gives_drawn_tile(const Picture *canvas, PngKind kind) {
    save_png("in.png", canvas, kind);
    write_text("out.chr", "older");
    assert_done("chr in.png -o out.chr");
    assert_file("out.chr", DRAWN_TILE, sizeof DRAWN_TILE);
}

TEST(every_kind_of_png_gives_the_same_bytes) {
    static const int KINDS[][2] = {
        {PNG_COLOR_TYPE_PALETTE, 2}, {PNG_COLOR_TYPE_PALETTE, 4},    {PNG_COLOR_TYPE_PALETTE, 8},
        {PNG_COLOR_TYPE_GRAY, 2},    {PNG_COLOR_TYPE_GRAY, 4},       {PNG_COLOR_TYPE_GRAY, 8},
        {PNG_COLOR_TYPE_GRAY, 16},   {PNG_COLOR_TYPE_GRAY_ALPHA, 8}, {PNG_COLOR_TYPE_RGB, 8},
        {PNG_COLOR_TYPE_RGB, 16},    {PNG_COLOR_TYPE_RGB_ALPHA, 8},  {PNG_COLOR_TYPE_RGB_ALPHA, 16},
    };
    const Picture canvas = drawn_tile();
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        assert_gives_drawn_tile(&canvas, (PngKind){KINDS[i][0], KINDS[i][1], false});
        assert_gives_drawn_tile(&canvas, (PngKind){KINDS[i][0], KINDS[i][1], true});
    }
}

TEST(indexed_art_keeps_its_own_order) {
    Picture canvas = new_canvas(8, 8);
    draw(&canvas, 0, 0, 9, 0);
    canvas.palette[0] = (Colour){255, 255, 255, 255};
    canvas.palette[39] = (Colour){0, 0, 0, 255};
    assert_gives_drawn_tile(&canvas, INDEXED_PNG);
}

TEST(four_scattered_entries_go_by_colour) {
    static const uint8_t SCATTERED[] = {200, 7, 0, 64};
    const Picture neat = drawn_tile();
    Picture canvas = new_canvas(8, 8);
    for (size_t at = 0; at < 64; at++) {
        canvas.entries[at] = SCATTERED[neat.entries[at]];
        canvas.palette[canvas.entries[at]] = neat.palette[neat.entries[at]];
    }
    assert_gives_drawn_tile(&canvas, INDEXED_PNG);
}

TEST(every_transparent_colour_is_zero) {
    Picture canvas = drawn_tile();
    canvas.palette[0] = (Colour){255, 255, 255, 0};
    canvas.palette[4] = (Colour){255, 0, 255, 20};
    paint(&canvas, 4, 4, 4);
    assert_gives_drawn_tile(&canvas, RGBA_PNG);
}

TEST(an_opaque_tile_of_transparent_art_has_no_zeros) {
    Picture canvas = new_canvas(16, 8);
    canvas.palette[1] = canvas.palette[0];
    canvas.palette[0] = (Colour){255, 255, 255, 0};
    for (size_t i = 0; i < 64; i++) {
        paint(&canvas, 8 + i % 8, i / 8, 1);
    }
    const PngKind kinds[] = {INDEXED_PNG, RGBA_PNG, {PNG_COLOR_TYPE_GRAY_ALPHA, 16, true}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        save_png("in.png", &canvas, kinds[i]);
        assert_done("chr in.png -o chr");
        assert_file("chr", (uint8_t[32]){[16] = 255, 255, 255, 255, 255, 255, 255, 255}, 32);
    }
}

TEST(one_colour_of_grey_or_rgb_may_be_named_transparent) {
    static const int KINDS[][2] = {{PNG_COLOR_TYPE_GRAY, 2},
                                   {PNG_COLOR_TYPE_GRAY, 8},
                                   {PNG_COLOR_TYPE_GRAY, 16},
                                   {PNG_COLOR_TYPE_RGB, 8},
                                   {PNG_COLOR_TYPE_RGB, 16}};
    Picture canvas = drawn_tile();
    for (size_t entry = 0; entry < 4; entry++) {
        const uint8_t grey = (uint8_t)((entry + 3) % 4 * 85);
        canvas.palette[entry] = (Colour){grey, grey, grey, entry ? 255 : 0};
    }
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        assert_gives_drawn_tile(&canvas, (PngKind){KINDS[i][0], KINDS[i][1], i % 2});
    }
}

// The tile in these four entries, which are transparent, white, black and white again.
static Picture tile_of_entries(const uint8_t entries[4]) {
    Picture canvas = drawn_tile();
    for (size_t at = 0; at < 64; at++) {
        canvas.entries[at] = entries[canvas.entries[at]];
    }
    canvas.palette[entries[0]].alpha = 0;
    canvas.palette[entries[1]] = canvas.palette[entries[3]] = (Colour){255, 255, 255, 255};
    canvas.palette[entries[2]] = (Colour){0, 0, 0, 255};
    return canvas;
}

TEST(transparency_is_zero_wherever_its_entry_is_and_the_rest_keep_their_order) {
    static const uint8_t ORDERS[][4] = {{0, 1, 2, 3},   {3, 0, 1, 2}, {1, 0, 2, 3},
                                        {255, 1, 2, 3}, {9, 0, 1, 3}, {0, 4, 5, 6}};
    for (size_t i = 0; i < COUNT_OF(ORDERS); i++) {
        const Picture canvas = tile_of_entries(ORDERS[i]);
        assert_gives_drawn_tile(&canvas, INDEXED_PNG);
        assert_done("chr in.png -o chr --colours pal");
        assert_memory_equal(read_file("pal").data + ORDERS[i][1] / 4 * 4 + 1, "\x30\x0F\x30", 3);
    }
}

TEST(four_opaque_colours_leave_no_room_for_transparency) {
    Picture canvas = new_canvas(16, 8);
    draw(&canvas, 0, 0, 0, 0);
    canvas.palette[4].alpha = 0;
    paint(&canvas, 9, 1, 4);
    save_png("in.png", &canvas, INDEXED_PNG);
    assert_refused("chr in.png -o chr", "in.png: pixel 0,0: palette entry 0 (#000000) is opaque",
                   "entries 1-3");
}

TEST(an_opaque_repeat_of_the_backdrop_is_zero_with_a_warning) {
    Picture canvas = new_canvas(8, 8);
    draw(&canvas, 0, 0, 1, 0);
    canvas.palette[4] = canvas.palette[0];
    canvas.palette[0].alpha = 0;
    paint(&canvas, 4, 4, 4);
    save_png("in.png", &canvas, INDEXED_PNG);
    const Run run = kohei("chr in.png -o chr");
    assert_int_equal(run.status, 0);
    assert_contains(run.errors, "warning: palette entry 4 becomes 0");
    assert_file("chr", DRAWN_TILE, 16);
}

TEST(interlacing_changes_nothing_in_a_larger_picture) {
    Picture canvas = new_canvas(40, 24);
    uint32_t seed = 1;
    for (size_t at = 0; at < 40 * 24; at++) {
        canvas.entries[at] = (uint8_t)random_below(&seed, 4);
    }
    save_png("plain.png", &canvas, INDEXED_PNG);
    save_png("laced.png", &canvas, (PngKind){PNG_COLOR_TYPE_RGB, 8, true});
    assert_done("chr plain.png -o plain");
    assert_done("chr laced.png -o laced");
    assert_same_files("laced", "plain");
}

TEST(tiles_run_across_and_tall_ones_in_pairs) {
    Picture canvas = new_canvas(16, 16);
    for (size_t tile = 0; tile < 4; tile++) {
        paint_number(&canvas, tile, 1u << tile);
    }
    save_png("in.png", &canvas, INDEXED_PNG);
    assert_done("chr in.png -o flat");
    assert_file("flat", (uint8_t[64]){[0] = 0x80, [16] = 0x40, [32] = 0x20, [48] = 0x10}, 64);
    assert_done("chr in.png -o tall --8x16 --map map");
    assert_file("tall", (uint8_t[64]){[0] = 0x80, [16] = 0x20, [32] = 0x40, [48] = 0x10}, 64);
    assert_file("map", (uint8_t[]){0, 2}, 2);
}

TEST(a_sheet_gives_tiles_map_groups_and_colours) {
    Picture canvas = new_canvas(48, 16);
    draw(&canvas, 8, 0, 2, 0);
    draw(&canvas, 32, 8, 3, 0);
    save_png("in.png", &canvas, INDEXED_PNG);
    assert_done("chr in.png --dedup -o chr --map map --groups groups --colours pal");
    assert_int_equal(read_file("chr").size, 32);
    assert_memory_equal(read_file("chr").data + 16, DRAWN_TILE, 16);
    assert_file("map", (uint8_t[]){0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0}, 12);
    assert_file("groups", (uint8_t[]){2, 0, 3}, 3);
    assert_file("pal", CANVAS_COLOURS, 16);
}

TEST(colours_go_to_the_nearest_and_black_is_0f) {
    Picture canvas = drawn_tile();
    canvas.palette[0] = (Colour){3, 1, 2, 255};
    canvas.palette[1] = (Colour){0, 0, 180, 255};
    canvas.palette[2] = (Colour){220, 35, 5, 255};
    canvas.palette[3] = (Colour){255, 255, 255, 255};
    save_png("in.png", &canvas, RGB_PNG);
    assert_done("chr in.png -o chr --colours pal");
    assert_file("pal", "\x0F\x02\x16\x30\x0F\x0F\x0F\x0F\x0F\x0F\x0F\x0F\x0F\x0F\x0F\x0F", 16);
}

TEST(flips_keep_one_of_four_mirror_images) {
    static const uint8_t FLIPS[] = {0x00, 0x80, 0x40, 0xC0};
    Picture canvas = new_canvas(32, 8);
    for (size_t i = 0; i < 4; i++) {
        draw(&canvas, i * 8, 0, 0, FLIPS[i]);
    }
    save_png("in.png", &canvas, INDEXED_PNG);
    assert_done("chr in.png --dedup -o chr");
    assert_int_equal(read_file("chr").size, 64);
    assert_done("chr in.png --flips -o chr --map map --mirrors mirrors");
    assert_file("chr", DRAWN_TILE, 16);
    assert_file("map", (uint8_t[4]){0}, 4);
    assert_file("mirrors", FLIPS, 4);
}

TEST(a_tall_shape_flips_as_a_whole) {
    Picture canvas = new_canvas(16, 16);
    draw(&canvas, 0, 0, 0, 0);
    draw(&canvas, 8, 8, 0, 0x80);
    save_png("in.png", &canvas, INDEXED_PNG);
    assert_done("chr in.png --8x16 --flips -o chr --mirrors mirrors");
    assert_int_equal(read_file("chr").size, 32);
    assert_file("mirrors", (uint8_t[]){0, 0x80}, 2);
}

TEST(tiles_survive_png_and_lz4_round_trips) {
    uint8_t chr[4096] = {0};
    uint32_t seed = 1;
    for (size_t i = 0; i < sizeof chr; i++) {
        chr[i] = i < 1024 ? (uint8_t)random_below(&seed, 256) : chr[i - 1000];
    }
    write_file("in.chr", chr, sizeof chr);
    assert_done("chr in.chr -o flat.png");
    assert_done("chr flat.png -o flat.chr");
    assert_same_files("flat.chr", "in.chr");
    assert_done("chr in.chr -o tall.PNG --8x16");
    assert_done("chr tall.PNG -o tall.chr --8x16");
    assert_same_files("tall.chr", "in.chr");
    assert_done("chr flat.png -o out.lz4 --lz4");
    assert_lz4_of("out.lz4", "in.chr");
    assert_true(read_file("out.lz4").size < sizeof chr / 2);
}

TEST(a_missing_or_foreign_file_is_refused) {
    write_text("out.chr", "older");
    assert_refused("chr in.png -o out.chr", "in.png: cannot be opened", "check its name");
    write_text("in.png", "");
    assert_refused("chr in.png -o out.chr", "in.png: this is an empty file", "export");
    write_text("in.png", "GIF89a and so on");
    assert_refused("chr in.png -o out.chr", "in.png: this is not a PNG", "export");
}

TEST(a_truncated_or_damaged_png_is_refused) {
    const Picture canvas = drawn_tile();
    save_png("whole.png", &canvas, RGB_PNG);
    write_text("out.chr", "older");
    const Bytes whole = read_file("whole.png");
    const size_t sizes[] = {8, 20, whole.size / 2, whole.size - 13, whole.size - 1};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        write_file("in.png", whole.data, sizes[i]);
        assert_refused("chr in.png -o out.chr", "in.png: the PNG is cut short", "export it again");
    }
    whole.data[whole.size / 2] ^= 0xFF;
    write_file("in.png", whole.data, whole.size);
    assert_refused("chr in.png -o out.chr", "in.png: the PNG is damaged", "export it again");
}

TEST(damaged_transparency_is_not_passed_over) {
    const Picture canvas = drawn_tile();
    save_png("in.png", &canvas, INDEXED_PNG);
    const Bytes file = read_file("in.png");
    ((uint8_t *)memmem(file.data, file.size, "tRNS", 4))[4] ^= 1;
    write_file("in.png", file.data, file.size);
    assert_refused("chr in.png -o out.chr", "in.png: the PNG is damaged (tRNS", "export it again");
}

TEST(a_fifth_colour_is_refused_at_its_pixel) {
    Picture canvas = drawn_tile();
    paint(&canvas, 5, 3, 6);
    write_text("out.chr", "older");
    save_png("in.png", &canvas, RGB_PNG);
    assert_refused("chr in.png -o out.chr", "in.png: pixel 5,3: #D82800 is a fifth", "repaint it");
    save_png("in.png", &canvas, INDEXED_PNG);
    assert_refused("chr in.png -o out.chr", "in.png: pixel 5,3: palette entry 6", "entries 0-3");
}

TEST(the_stray_colour_is_blamed_even_when_it_comes_first) {
    Picture canvas = drawn_tile();
    paint(&canvas, 0, 0, 6);
    save_png("in.png", &canvas, RGB_PNG);
    assert_refused("chr in.png -o out.chr", "in.png: pixel 0,0: #D82800", "repaint it");
    save_png("in.png", &canvas, INDEXED_PNG);
    assert_refused("chr in.png -o out.chr", "in.png: pixel 0,0: palette entry 6", "entries 0-3");
}

TEST(a_group_s_own_first_entry_is_not_merged_with_the_backdrop) {
    Picture canvas = new_canvas(8, 8);
    draw(&canvas, 0, 0, 1, 0);
    paint(&canvas, 4, 4, 4);
    save_png("in.png", &canvas, INDEXED_PNG);
    assert_refused("chr in.png -o out.chr", "in.png: pixel 4,4: palette entry 4", "repaint");
    canvas.palette[4] = canvas.palette[0];
    assert_gives_drawn_tile(&canvas, INDEXED_PNG);
}

TEST(groups_must_suit_the_console) {
    Picture canvas = new_canvas(32, 16);
    paint(&canvas, 16, 0, 5);
    paint(&canvas, 30, 9, 10);
    save_png("in.png", &canvas, INDEXED_PNG);
    assert_done("chr in.png -o chr");
    assert_refused("chr in.png -o chr --groups g", "in.png: pixel 30,9: ", "entries 4-7");
    paint(&canvas, 30, 9, 17);
    save_png("in.png", &canvas, INDEXED_PNG);
    assert_refused("chr in.png -o chr --colours c", "in.png: pixel 30,9: ", "entries 0-15");
}

TEST(a_map_numbers_256_tiles_and_no_more) {
    Picture canvas = new_canvas(128, 136);
    for (size_t tile = 0; tile < 256; tile++) {
        paint_number(&canvas, tile, tile);
    }
    save_png("in.png", &canvas, INDEXED_PNG);
    assert_done("chr in.png --dedup -o chr --map map");
    assert_int_equal(read_file("map").data[255], 255);
    paint_number(&canvas, 258, 256);
    save_png("in.png", &canvas, INDEXED_PNG);
    assert_refused("chr in.png --dedup -o chr --map map", "in.png: pixel 16,128: ", "257");
    assert_done("chr in.png --dedup -o chr");
    assert_int_equal(read_file("chr").size, 257 * 16);
}

TEST(wrong_sizes_are_refused) {
    Picture canvas = new_canvas(13, 8);
    save_png("in.png", &canvas, INDEXED_PNG);
    assert_refused("chr in.png -o out", "in.png: 13x8", "make the canvas 16x8");
    canvas = new_canvas(8192, 8);
    save_png("in.png", &canvas, INDEXED_PNG);
    assert_done("chr in.png -o out");
    assert_refused("chr in.png -o out --8x16", "in.png: 8192x8", "make the canvas 8192x16");
    assert_refused("chr in.png -o out.png", "in.png: this is a PNG already", "OUT.chr");
    canvas = new_canvas(8200, 8);
    save_png("in.png", &canvas, INDEXED_PNG);
    assert_refused("chr in.png -o out", "in.png: 8200x8 is over the limit", "split");
    write_file("in.chr", DRAWN_TILE, 15);
    assert_refused("chr in.chr -o out.png", "in.chr: 15 bytes", "raw CHR");
}

// The files end before their first pixel, so a reader that went on would call them cut short.
TEST(a_picture_over_the_limit_is_refused_from_its_header) {
    const Picture canvases[] = {new_canvas(8193, 8), new_canvas(8, 8193)};
    for (size_t i = 0; i < COUNT_OF(canvases); i++) {
        save_png("in.png", &canvases[i], RGBA_PNG);
        const Bytes file = read_file("in.png");
        const uint8_t *pixels = (uint8_t *)memmem(file.data, file.size, "IDAT", 4) + 4;
        write_file("in.png", file.data, (size_t)(pixels - file.data));
        assert_refused("chr in.png -o out", "in.png: ", "over the limit of 8192x8192");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(every_kind_of_png_gives_the_same_bytes),
        FOLDER_TEST(indexed_art_keeps_its_own_order),
        FOLDER_TEST(four_scattered_entries_go_by_colour),
        FOLDER_TEST(every_transparent_colour_is_zero),
        FOLDER_TEST(an_opaque_tile_of_transparent_art_has_no_zeros),
        FOLDER_TEST(one_colour_of_grey_or_rgb_may_be_named_transparent),
        FOLDER_TEST(transparency_is_zero_wherever_its_entry_is_and_the_rest_keep_their_order),
        FOLDER_TEST(four_opaque_colours_leave_no_room_for_transparency),
        FOLDER_TEST(an_opaque_repeat_of_the_backdrop_is_zero_with_a_warning),
        FOLDER_TEST(interlacing_changes_nothing_in_a_larger_picture),
        FOLDER_TEST(tiles_run_across_and_tall_ones_in_pairs),
        FOLDER_TEST(a_sheet_gives_tiles_map_groups_and_colours),
        FOLDER_TEST(colours_go_to_the_nearest_and_black_is_0f),
        FOLDER_TEST(flips_keep_one_of_four_mirror_images),
        FOLDER_TEST(a_tall_shape_flips_as_a_whole),
        FOLDER_TEST(tiles_survive_png_and_lz4_round_trips),
        FOLDER_TEST(a_missing_or_foreign_file_is_refused),
        FOLDER_TEST(a_truncated_or_damaged_png_is_refused),
        FOLDER_TEST(damaged_transparency_is_not_passed_over),
        FOLDER_TEST(a_fifth_colour_is_refused_at_its_pixel),
        FOLDER_TEST(the_stray_colour_is_blamed_even_when_it_comes_first),
        FOLDER_TEST(a_group_s_own_first_entry_is_not_merged_with_the_backdrop),
        FOLDER_TEST(groups_must_suit_the_console),
        FOLDER_TEST(a_map_numbers_256_tiles_and_no_more),
        FOLDER_TEST(wrong_sizes_are_refused),
        FOLDER_TEST(a_picture_over_the_limit_is_refused_from_its_header),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
