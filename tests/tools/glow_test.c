#include "image/png_file.h"
#include "support/canvas.h"
#include "support/run.h"

static const Colour PALE_GOLD = {252, 228, 160, 255};
static const Colour GOLD = {240, 188, 60, 255};
static const Colour VERMILION = {216, 40, 0, 255};
static const Colour GRASS = {128, 208, 16, 255};

// A black tile, with these colours along its top row from the left.
static void save_row(const Colour *colours, size_t count) {
    Picture canvas = new_canvas(8, 8);
    canvas.palette[0] = (Colour){0, 0, 0, 255};
    for (size_t i = 0; i < count; i++) {
        canvas.palette[i + 1] = colours[i];
        paint(&canvas, i, 0, i + 1);
    }
    save_png("in.png", &canvas, RGBA_PNG);
}

static const char *with_options(const char *options) {
    return until_test_ends(format_text("glow in.png -o out.glow %s", options));
}

static void assert_row(const char *options, uint8_t bits) {
    const uint8_t expected[8] = {bits};
    assert_done(with_options(options));
    assert_file("out.glow", expected, sizeof expected);
}

TEST(the_defaults_find_gold) {
    const Colour colours[] = {PALE_GOLD, VERMILION, GOLD, GRASS};
    save_row(colours, COUNT_OF(colours));
    assert_row("", 0xA0);
    assert_string_equal(kohei(with_options("")).out, "in.png: 2 of 64 pixels matched\n");
}

TEST(the_default_bounds_are_included) {
    // In pairs, on the bound and one past it: hue 30, hue 65, saturation 25, value 60.
    static const Colour COLOURS[] = {
        {240, 120, 0, 255},   {240, 116, 0, 255},   {220, 240, 0, 255}, {216, 240, 0, 255},
        {200, 190, 150, 255}, {200, 190, 152, 255}, {153, 120, 0, 255}, {150, 120, 0, 255},
    };
    save_row(COLOURS, COUNT_OF(COLOURS));
    assert_row("", 0xAA);
    assert_row("--hue 29-66", 0xFA);
    assert_row("--saturation 24", 0xAE);
    assert_row("--value 59", 0xAB);
    assert_row("--saturation 100 --value 94", 0xA0);
}

TEST(the_window_wraps_round_through_red) {
    // Hues 0, 10, 100, 140, 220, 260, 350 and 359.8.
    static const Colour COLOURS[] = {
        {240, 0, 0, 255},  {240, 40, 0, 255}, {80, 240, 0, 255}, {0, 240, 80, 255},
        {0, 80, 240, 255}, {80, 0, 240, 255}, {240, 0, 40, 255}, {240, 0, 1, 255},
    };
    save_row(COLOURS, COUNT_OF(COLOURS));
    assert_row("--hue 350-10", 0xC3);
    assert_row("--hue 351-9", 0x81);
    assert_row("--hue 10-350", 0x7E);
    assert_row("--hue 100-100", 0x20);
    assert_row("--hue 140-220", 0x18);
    assert_row("--hue 260-360", 0x87);
    assert_row("--hue 360-10", 0xC1);
    assert_row("--hue 360-0", 0x81);
    assert_row("--hue 0-360", 0xFF);
}

TEST(grey_and_transparent_never_match) {
    const Colour colours[] = {{255, 255, 255, 255}, {99, 99, 99, 255}, {240, 188, 60, 127}, GOLD};
    save_row(colours, COUNT_OF(colours));
    assert_row("--hue 0-360 --saturation 0 --value 0", 0x10);
    save_row(colours, 3);
    assert_refused(with_options("--hue 0-360 --saturation 0 --value 0"),
                   "in.png: ", "paint what should glow in colour");
}

TEST(tiles_run_across_then_down) {
    Picture canvas = new_canvas(24, 16);
    canvas.palette[0] = GRASS;
    canvas.palette[1] = GOLD;
    paint(&canvas, 0, 1, 1);
    paint(&canvas, 15, 7, 1);
    paint(&canvas, 2, 8, 1);
    paint(&canvas, 20, 13, 1);
    const uint8_t expected[6 * 8] = {[1] = 0x80, [15] = 0x01, [24] = 0x20, [45] = 0x08};
    save_png("in.png", &canvas, INDEXED_PNG);
    assert_done(with_options(""));
    assert_file("out.glow", expected, sizeof expected);
}

TEST(a_picture_of_any_size_keeps_only_its_matches) {
    Picture canvas = new_canvas(5, 3);
    canvas.palette[0] = GRASS;
    canvas.palette[1] = GOLD;
    canvas.palette[2] = PALE_GOLD;
    paint(&canvas, 1, 0, 1);
    paint(&canvas, 4, 2, 2);
    const PngKind kinds[] = {INDEXED_PNG, RGB_PNG};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        save_png("in.png", &canvas, kinds[i]);
        assert_done("glow in.png -o out.png");
        Picture shown;
        assert_true(read_png("out.png", &shown));
        assert_int_equal(shown.width, 5);
        assert_int_equal(shown.height, 3);
        const Colour expected[5 * 3] = {[1] = GOLD, [14] = PALE_GOLD};
        assert_memory_equal(shown.colours, expected, sizeof expected);
        picture_free(&shown);
    }
    assert_refused(with_options(""), "in.png: ", "5x3");
}

TEST(the_nearest_miss_is_named_with_options_that_take_it) {
    const struct {
        Colour colour;
        const char *options;
    } misses[] = {
        {VERMILION, "--hue 11-65 --saturation 25 --value 60"},
        {GRASS, "--hue 30-85 --saturation 25 --value 60"},
        {{240, 0, 40, 255}, "--hue 350-65 --saturation 25 --value 60"},
        {{100, 95, 80, 255}, "--hue 30-65 --saturation 20 --value 39"},
    };
    const Colour blue = {0, 0, 240, 255};
    write_text("out.glow", "older");
    for (size_t i = 0; i < COUNT_OF(misses); i++) {
        const Colour colours[] = {blue, misses[i].colour, blue};
        save_row(colours, COUNT_OF(colours));
        assert_refused(with_options(""), "in.png: pixel 1,0: ", misses[i].options);
        assert_row(misses[i].options, 0x40);
    }
    assert_refused(with_options(""), "in.png: ", "hue 45, saturation 20 and value 39");
}

TEST(misuse_is_named) {
    static const char *const CASES[][2] = {
        {"--hue 30", "FROM-TO"},          {"--hue 30-", "FROM-TO"},
        {"--hue -30-65", "FROM-TO"},      {"--hue 30-361", "0 to 360"},
        {"--hue 30-65-70", "FROM-TO"},    {"--hue 99999999999999999999-1", "0 to 360"},
        {"--saturation 101", "0 to 100"}, {"--saturation 0.5", "--saturation takes"},
        {"--value -1", "--value takes"},  {"-o out.chr", "must end in .glow or .png"},
    };
    save_row(&GOLD, 1);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_fails(2, with_options(CASES[i][0]), "kohei glow: ", CASES[i][1]);
    }
    assert_refused("glow in.png -o in.png", "in.png: ", "also the input");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(the_defaults_find_gold),
        FOLDER_TEST(the_default_bounds_are_included),
        FOLDER_TEST(the_window_wraps_round_through_red),
        FOLDER_TEST(grey_and_transparent_never_match),
        FOLDER_TEST(tiles_run_across_then_down),
        FOLDER_TEST(a_picture_of_any_size_keeps_only_its_matches),
        FOLDER_TEST(the_nearest_miss_is_named_with_options_that_take_it),
        FOLDER_TEST(misuse_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
