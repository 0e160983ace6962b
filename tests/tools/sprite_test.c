#include "support/canvas.h"
#include "support/run.h"

#include <string.h>

enum {
    CLEAR = 0xFF
};

typedef struct {
    size_t width, height, sprite_height;
} Frame;

static Picture clear_canvas(size_t width, size_t height) {
    Picture canvas = new_canvas(width, height);
    canvas.palette[0].alpha = 0;
    return canvas;
}

// As the console would, into NES colours.
static void draw_sprite(const uint8_t sprite[4], Frame frame, const Bytes *chr, const Bytes *pal,
                        uint8_t *shown) {
    const size_t tile =
        frame.sprite_height == 8 ? sprite[2] : (sprite[2] & 0xFEu) + sprite[2] % 2 * 256u;
    assert_true(tile * 16 + frame.sprite_height * 2 <= chr->size);
    for (size_t i = 0; i < 8 * frame.sprite_height; i++) {
        const size_t x = sprite[0] + i % 8, y = sprite[1] + i / 8;
        const size_t column = sprite[3] & 0x40 ? 7 - i % 8 : i % 8;
        const size_t row = sprite[3] & 0x80 ? frame.sprite_height - 1 - i / 8 : i / 8;
        const unsigned bits = tile_pixel(chr->data, tile + row / 8, column, row % 8);
        if (bits) {
            assert_true(x < frame.width && y < frame.height);
            shown[y * frame.width + x] = pal->data[sprite[3] % 4 * 4 + bits];
        }
    }
}

// Draws every frame from the three files, and compares each pixel. Entry 0 must show through.
static void assert_shows(const Picture *canvas, Frame frame) {
    const Bytes chr = read_file("out.chr"), pal = read_file("out.pal"),
                meta = read_file("out.meta");
    assert_int_equal(pal.size, 16);
    const size_t across = canvas->width / frame.width, area = frame.width * frame.height;
    uint8_t *shown = until_test_ends(allocate(area, 1));
    size_t at = 0;
    for (size_t number = 0; number < across * (canvas->height / frame.height); number++, at++) {
        memset(shown, CLEAR, area);
        for (; meta.data[at] != 128; at += 4) {
            draw_sprite(meta.data + at, frame, &chr, &pal, shown);
        }
        for (size_t i = 0; i < area; i++) {
            const size_t x = number % across * frame.width + i % frame.width;
            const size_t y = number / across * frame.height + i / frame.width;
            const uint8_t entry = canvas->entries[y * canvas->width + x];
            assert_int_equal(shown[i], entry ? CANVAS_COLOURS[entry % 16] : CLEAR);
        }
    }
    assert_int_equal(at, meta.size);
}

// Each column of sprites has one of four palettes, which overlap, and one of which has black.
static Picture random_sheet(Frame frame, uint32_t seed) {
    static const size_t PALETTES[4][4] = {{0, 16, 3, 6}, {0, 3, 6, 9}, {0, 6, 9, 13}, {0, 1, 2, 3}};
    Picture canvas = clear_canvas(frame.width * 3, frame.height * 2);
    for (size_t x = 0; x < canvas.width; x++) {
        const size_t *palette = PALETTES[(x / frame.width + x % frame.width / 8) % 4];
        for (size_t y = 0; y < canvas.height; y++) {
            paint(&canvas, x, y, palette[random_below(&seed, 4)]);
        }
    }
    return canvas;
}

TEST(frames_of_any_size_show_as_drawn) {
    static const Frame FRAMES[] = {{16, 16, 8}, {24, 32, 16}, {21, 13, 8}, {12, 24, 16}};
    for (size_t i = 0; i < COUNT_OF(FRAMES); i++) {
        const Frame frame = FRAMES[i];
        const Picture canvas = random_sheet(frame, (uint32_t)i);
        save_png("in.png", &canvas, i < 2 ? RGBA_PNG : INDEXED_PNG);
        assert_done(
            until_test_ends(format_text("sprite in.png -o out --frame %zux%zu%s", frame.width,
                                        frame.height, i % 2 ? " --8x16" : "")));
        assert_shows(&canvas, frame);
    }
}

TEST(an_artist_s_palettes_are_kept_and_offsets_count_from_the_origin) {
    Picture canvas = new_canvas(16, 16);
    paint(&canvas, 8, 0, 11);
    paint(&canvas, 0, 8, 7);
    save_png("in.png", &canvas, INDEXED_PNG);
    assert_done("sprite in.png -o out --frame 16x16 --origin 8,16 --lz4");
    assert_file("out.meta", (uint8_t[]){0, 0xF0, 0, 2, 0xF8, 0xF8, 0, 1, 128}, 9);
    assert_file("out.chr", (uint8_t[16]){[0] = 0x80, [8] = 0x80}, 16);
    assert_memory_equal(read_file("out.pal").data + 4, "\x0F\x06\x16\x26\x0F\x0A\x1A\x2A", 8);
    assert_lz4_of("out.chr.lz4", "out.chr");
}

TEST(mirror_images_share_a_tile_only_when_asked) {
    Picture canvas = clear_canvas(16, 32);
    for (size_t i = 0; i < 4; i++) {
        paint(&canvas, i % 2 ? 14 : 1, i / 2 ? 29 : 2, 1);
    }
    save_png("in.png", &canvas, RGBA_PNG);
    assert_done("sprite in.png -o out --frame 16x32");
    assert_int_equal(read_file("out.chr").size, 4 * 16);
    assert_done("sprite in.png -o out --frame 16x32 --flips");
    assert_int_equal(read_file("out.chr").size, 16);
    assert_shows(&canvas, (Frame){16, 32, 8});
    assert_done("sprite in.png -o out --frame 16x32 --flips --8x16");
    assert_int_equal(read_file("out.chr").size, 32);
    assert_shows(&canvas, (Frame){16, 32, 16});
}

TEST(blank_frames_and_tall_sheets_are_kept) {
    Picture canvas = clear_canvas(8, 8192);
    save_png("in.png", &canvas, RGBA_PNG);
    assert_done("sprite in.png -o out --frame 8x8");
    assert_int_equal(read_file("out.meta").size, 1024);
    assert_int_equal(read_file("out.chr").size, 0);
    for (size_t frame = 1; frame < 1023; frame += 3) {
        paint_number(&canvas, frame, frame % 200 + 1);
    }
    save_png("in.png", &canvas, RGBA_PNG);
    assert_done("sprite in.png -o out --frame 8x8");
    assert_shows(&canvas, (Frame){8, 8, 8});
}

TEST(the_ground_of_an_opaque_sheet_is_its_first_colour_exactly) {
    Picture canvas = random_sheet((Frame){16, 16, 8}, 1);
    canvas.palette[0] = (Colour){4, 0, 4, 255}; // as near to $0F as makes no difference
    paint(&canvas, 0, 0, 0);
    save_png("in.png", &canvas, RGB_PNG);
    assert_done("sprite in.png -o out --frame 16x16");
    assert_shows(&canvas, (Frame){16, 16, 8});

    canvas.palette[0] = canvas.palette[15];
    paint(&canvas, 0, 0, 16);
    save_png("in.png", &canvas, RGB_PNG);
    const Run run = kohei("sprite in.png -o out --frame 16x16");
    assert_int_equal(run.status, 0);
    assert_contains(run.errors, "was made transparent");
}

TEST(tall_sprites_reach_both_pattern_tables_and_no_further) {
    Picture canvas = clear_canvas(8, 257 * 16);
    for (size_t frame = 0; frame < 256; frame++) {
        paint_number(&canvas, frame * 2, frame + 1);
    }
    save_png("in.png", &canvas, RGBA_PNG);
    assert_done("sprite in.png -o out --frame 8x16 --8x16");
    assert_shows(&canvas, (Frame){8, 16, 16});
    assert_done("sprite in.png -o out --frame 8x16");
    paint_number(&canvas, 512, 257);
    save_png("in.png", &canvas, RGBA_PNG);
    assert_refused("sprite in.png -o out --frame 8x16 --8x16", "in.png: pixel 0,4096: ", "of 512");
    assert_refused("sprite in.png -o out --frame 8x16", "in.png: pixel 0,4096: ", "of 256");
}

TEST(what_sprites_cannot_show_is_refused) {
    Picture canvas = clear_canvas(72, 64);
    paint_area(&canvas, (Area){0, 0, 72, 63}, (size_t[]){1, 2, 3}, 3);
    save_png("in.png", &canvas, RGBA_PNG);
    assert_refused("sprite in.png -o out --frame 16x16", "in.png: 72x64 is not", "canvas 80x64");
    assert_refused("sprite in.png -o out --frame 72x64", "in.png: pixel 0,0: frame 0 takes 72",
                   "console has 64");
    paint(&canvas, 19, 9, 6);
    save_png("in.png", &canvas, RGBA_PNG);
    assert_refused("sprite in.png -o out --frame 8x8",
                   "in.png: pixel 19,9: NES colour $16 (#D82800) is a fourth colour in the 8x8 "
                   "sprite at 16,8, after $00 $10 $30",
                   "in three");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(frames_of_any_size_show_as_drawn),
        FOLDER_TEST(an_artist_s_palettes_are_kept_and_offsets_count_from_the_origin),
        FOLDER_TEST(mirror_images_share_a_tile_only_when_asked),
        FOLDER_TEST(blank_frames_and_tall_sheets_are_kept),
        FOLDER_TEST(the_ground_of_an_opaque_sheet_is_its_first_colour_exactly),
        FOLDER_TEST(tall_sprites_reach_both_pattern_tables_and_no_further),
        FOLDER_TEST(what_sprites_cannot_show_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
