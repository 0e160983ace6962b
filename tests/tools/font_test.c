#include "support/canvas.h"
#include "support/run.h"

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

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(glyph_rows_are_left_aligned_bytes),
        FOLDER_TEST(a_sheet_of_the_wrong_size_is_refused),
        FOLDER_TEST(the_size_is_judged_before_any_pixel_is_read),
        FOLDER_TEST(the_space_must_be_blank),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
