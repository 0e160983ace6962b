#include "level/wide_font.h"
#include "support/canvas.h"
#include "support/run.h"

#include <stdio.h>
#include <stdlib.h>

TEST(glyph_rows_are_left_aligned_bytes) {
    Picture canvas = new_canvas(16 * 3, 6 * 5);
    paint(&canvas, 3, 10, 1); // the top left of 'A'
    paint(&canvas, 4, 14, 2); // its bottom middle
    paint(&canvas, 5, 14, 4);
    paint(&canvas, 47, 29, 3); // the last pixel of the last glyph
    const uint8_t expected[2 + 5 * 96] = {
        3, 5, [2 + 'A' - ' '] = 0x80, [2 + 4 * 96 + 'A' - ' '] = 0x60, [2 + 4 * 96 + 95] = 0x20,
    };
    save_png("indexed.png", &canvas, INDEXED_PNG);
    assert_done("font indexed.png -o indexed.font");
    assert_file("indexed.font", expected, sizeof expected);

    canvas.palette[0] = (Colour){255, 255, 255, 255};
    save_png("on-white.png", &canvas, RGB_PNG);
    assert_done("font on-white.png -o on-white.font");
    assert_file("on-white.font", expected, sizeof expected);
}

TEST(a_sheet_of_the_wrong_size_is_refused) {
    static const size_t SIZES[][2] = {{50, 30}, {48, 31}, {144, 48}, {128, 54}, {8, 3}};
    write_text("out.font", "older");
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        const Picture canvas = new_canvas(SIZES[i][0], SIZES[i][1]);
        save_png("in.png", &canvas, INDEXED_PNG);
        assert_refused("font in.png -o out.font", "in.png: ", "16 columns and 6 rows");
    }
}

TEST(the_size_is_judged_before_any_pixel_is_read) {
    const Picture canvas = new_canvas(256, 256);
    save_png("in.png", &canvas, RGBA_PNG);
    const Bytes file = read_file("in.png");
    write_file("in.png", file.data, file.size / 2);
    assert_refused("font in.png -o out.font", "in.png: 256x256 ", "16 columns and 6 rows");
}

TEST(the_space_must_be_blank) {
    Picture canvas = new_canvas(128, 48);
    paint(&canvas, 7, 2, 1);
    save_png("in.png", &canvas, INDEXED_PNG);
    assert_refused("font in.png -o out.font", "in.png: pixel 7,2: ", "clear it");
}

TEST(columns_end_with_a_glyph_s_last_ink) {
    Picture canvas = new_canvas(16 * 3, 6 * 5);
    paint(&canvas, 3, 0, 1); // '!' has its top left and its bottom right
    paint(&canvas, 5, 4, 1);
    uint8_t expected[1 + 97 + 98] = {96, [1 + 97 + 1] = 0x01, [1 + 97 + 3] = 0x10};
    for (uint8_t glyph = 1; glyph <= 96; glyph++) {
        expected[1 + glyph] = glyph == 1 ? glyph : glyph + 2;
    }
    save_png("in.png", &canvas, INDEXED_PNG);
    assert_done("font in.png -o out.font --columns out.columns");
    assert_file("out.columns", expected, sizeof expected);
}

TEST(too_many_columns_are_refused) {
    Picture canvas = new_canvas(16 * 8, 6);
    for (size_t glyph = 1; glyph < 96; glyph++) {
        paint(&canvas, glyph % 16 * 8 + 7, glyph / 16, 1);
    }
    save_png("in.png", &canvas, INDEXED_PNG);
    assert_refused("font in.png -o out.font --columns out.columns", "in.png: ", "761 columns");
}

TEST(words_are_measured_as_the_cartridge_draws_them) {
    uint8_t head[1 + 97];
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/chr/fonts/wide.columns", getenv("BUILD") ?: "build");
    FILE *file = fopen(path, "rb");
    assert_true(file && fread(head, sizeof head, 1, file) == 1);
    fclose(file);
    for (int glyph = 0; glyph < 96; glyph++) {
        const char letter[] = {(char)(' ' + glyph), 0};
        assert_int_equal(wide_advance(letter), (uint8_t)(head[2 + glyph] - head[1 + glyph]) + 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(glyph_rows_are_left_aligned_bytes),
        FOLDER_TEST(a_sheet_of_the_wrong_size_is_refused),
        FOLDER_TEST(the_size_is_judged_before_any_pixel_is_read),
        FOLDER_TEST(the_space_must_be_blank),
        FOLDER_TEST(columns_end_with_a_glyph_s_last_ink),
        FOLDER_TEST(too_many_columns_are_refused),
        cmocka_unit_test(words_are_measured_as_the_cartridge_draws_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
