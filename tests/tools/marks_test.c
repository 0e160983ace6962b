// --errors, of `chr`, `screen` and `sprite`.
#include "image/png_file.h"
#include "support/canvas.h"
#include "support/run.h"

static const Colour YELLOW = {255, 255, 0, 255};

static bool is_in_any(const Area *areas, size_t count, size_t x, size_t y) {
    bool inside = false;
    for (size_t i = 0; i < count; i++) {
        inside |= x - areas[i].x < areas[i].width && y - areas[i].y < areas[i].height;
    }
    return inside;
}

// The run is refused in one line, and the picture differs from the art in just these areas.
static Picture assert_marks(const char *arguments, const Picture *canvas, const Area *areas,
                            size_t count) {
    write_text("out.chr", "older");
    const Run run = kohei(until_test_ends(format_text("%s --errors errors.png", arguments)));
    assert_int_equal(run.status, 1);
    assert_int_equal(count_lines(run.errors), 1);
    assert_contains(run.out, until_test_ends(format_text("errors.png: %zu place", count)));
    assert_int_equal(count_files(), 3);
    assert_file("out.chr", "older", 5);
    Picture marked;
    assert_true(read_png("errors.png", &marked));
    until_test_ends(marked.colours);
    assert_true(marked.width == canvas->width && marked.height == canvas->height);
    for (size_t y = 0; y < canvas->height; y++) {
        for (size_t x = 0; x < canvas->width; x++) {
            assert_int_equal(
                !looks_same(picture_colour(&marked, x, y), picture_colour(canvas, x, y)),
                is_in_any(areas, count, x, y));
        }
    }
    return marked;
}

TEST(chr_marks_every_tile_with_a_stray_pixel) {
    Picture canvas = new_canvas(32, 16);
    paint_area(&canvas, (Area){0, 0, 32, 16}, (size_t[]){0, 1, 2, 3}, 4);
    paint(&canvas, 11, 3, 6);
    paint(&canvas, 31, 15, 9);
    const Area tiles[] = {{8, 0, 8, 8}, {24, 8, 8, 8}};
    for (int indexed = 0; indexed < 2; indexed++) {
        save_png("in.png", &canvas, indexed ? INDEXED_PNG : RGB_PNG);
        const Picture marked = assert_marks("chr in.png -o out.chr", &canvas, tiles, 2);
        assert_true(looks_same(picture_colour(&marked, 11, 3), YELLOW));
        assert_true(looks_same(picture_colour(&marked, 31, 15), YELLOW));
        assert_false(looks_same(picture_colour(&marked, 12, 3), YELLOW));
    }
}

TEST(screen_marks_crowded_blocks_and_the_few_that_do_not_fit) {
    Picture canvas = new_canvas(256, 240);
    for (size_t block = 0; block < 240; block++) {
        const size_t first = block % 4 * 4 + 1;
        paint_area(&canvas, picture_square(&canvas, 16, block),
                   (size_t[]){0, first, first + 1, first + 2}, 4);
    }
    const Area blocks[] = {{0, 0, 16, 16}, {64, 32, 16, 16}, {240, 224, 16, 16}, {16, 96, 16, 16}};
    paint_area(&canvas, blocks[0], (size_t[]){1, 5}, 2);
    paint_area(&canvas, blocks[1], (size_t[]){4}, 1);
    paint(&canvas, 250, 230, 1);
    paint(&canvas, 20, 100, 9);
    save_png("in.png", &canvas, RGB_PNG);
    assert_marks("screen in.png -o out", &canvas, blocks, 4);
}

TEST(screen_marks_the_tiles_past_the_limit) {
    Picture canvas = new_canvas(256, 240);
    for (size_t tile = 0; tile < 259; tile++) {
        paint_number(&canvas, tile, tile);
    }
    save_png("in.png", &canvas, RGB_PNG);
    assert_marks("screen in.png -o out", &canvas,
                 (Area[]){{0, 64, 8, 8}, {8, 64, 8, 8}, {16, 64, 8, 8}}, 3);
}

TEST(sprite_marks_sprites_on_the_grid_of_their_frame) {
    Picture canvas = new_canvas(24, 16);
    canvas.palette[0].alpha = 0;
    const Area sprites[] = {{8, 0, 4, 16}, {12, 0, 8, 16}};
    paint_area(&canvas, (Area){8, 4, 8, 2}, (size_t[]){1, 2, 3, 6}, 4);
    save_png("in.png", &canvas, RGBA_PNG);
    assert_marks("sprite in.png -o out --frame 12x16 --8x16", &canvas, sprites, 2);
}

TEST(nothing_is_marked_without_a_fault_or_over_the_art) {
    const Picture canvas = new_canvas(8, 8);
    save_png("in.png", &canvas, RGB_PNG);
    assert_done("chr in.png -o out.chr --errors errors.png");
    assert_int_equal(count_files(), 2);
    assert_refused("screen in.png -o out --errors errors.png", "in.png: 8x8", "256x240");
    assert_refused("chr in.png -o out.chr --errors ./in.png", "./in.png: ", "also the input");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(chr_marks_every_tile_with_a_stray_pixel),
        FOLDER_TEST(screen_marks_crowded_blocks_and_the_few_that_do_not_fit),
        FOLDER_TEST(screen_marks_the_tiles_past_the_limit),
        FOLDER_TEST(sprite_marks_sprites_on_the_grid_of_their_frame),
        FOLDER_TEST(nothing_is_marked_without_a_fault_or_over_the_art),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
