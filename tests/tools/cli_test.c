// Usage, and the promise that a failed run changes no file.
#include "support/canvas.h"
#include "support/run.h"

#include <sys/stat.h>
#include <unistd.h>

static const uint8_t BLANK_TILE[16];

static void save_blank_tile(void) {
    const Picture canvas = new_canvas(8, 8);
    save_png("in.png", &canvas, INDEXED_PNG);
}

TEST(version_is_printed) {
    const Run run = kohei("--version");
    assert_int_equal(run.status, 0);
    assert_string_equal(run.out, "kohei 0.1.0\n");
}

TEST(every_command_is_listed_and_has_help) {
    static const char *const NAMES[] = {"chr",   "screen", "sprite", "font", "glow", "music",
                                        "level", "check",  "solve",  "sim",  "pack", "workshop"};
    const Run overview = kohei("--help");
    assert_int_equal(overview.status, 0);
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        assert_contains(overview.out, until_test_ends(format_text("\n  %s ", NAMES[i])));
        const Run run = kohei(until_test_ends(format_text("%s --help", NAMES[i])));
        assert_int_equal(run.status, 0);
        assert_contains(run.out, until_test_ends(format_text("Usage: kohei %s IN", NAMES[i])));
    }
}

TEST(no_arguments_is_bad_usage) {
    const Run run = kohei("");
    assert_int_equal(run.status, 2);
    assert_contains(run.errors, "Usage: kohei");
}

TEST(misuse_is_named) {
    static const char *const CASES[][2] = {
        {"chekc a.room", "the nearest is 'check'"},
        {"-o x chr", "a command must come before -o"},
        {"chr -o x", "no input file"},
        {"chr in.png", "--output FILE is missing"},
        {"chr in.png -o", "--output needs a value"},
        {"chr in.png --output=", "--output needs a value"},
        {"chr in.png -o x --lz4=yes", "--lz4 takes no value"},
        {"chr in.png -o x --dedupe", "the nearest is --dedup"},
        {"chr in.png -o x -z", "unknown option -z"},
        {"chr in.png more.png -o x", "'more.png' is a second"},
        {"chr in.png -o x --flips --map m", "needs --mirrors"},
        {"chr in.chr -o x.png --lz4", "--lz4 does not apply"},
        {"level a.room -o a.txt", "must end in .bin"},
        {"screen in.png -o x --format asm", "bin, ca65 or c, not 'asm'"},
        {"screen in.png -o x --errors x.chr", "must end in .png"},
        {"sprite in.png -o x", "--frame WxH is missing"},
        {"sprite in.png -o x --frame 16", "such as 16x24"},
        {"sprite in.png -o x --frame 0x8", "such as 16x24"},
        {"sprite in.png -o x --frame 136x8", "up to 128x256"},
        {"sprite in.png -o x --frame 128x8 --origin 128,0", "from 0,0 to 127,8"},
        {"screen in.png -o ./", "such as './title'"},
        {"check", "no input file"},
    };
    save_blank_tile();
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_fails(2, CASES[i][0], "kohei", CASES[i][1]);
    }
}

TEST(one_unwritable_output_stops_them_all) {
    save_blank_tile();
    write_text("out.chr", "older");
    assert_int_equal(mkdir("folder", ACCESSPERMS), 0);
    assert_refused("chr in.png -o out.chr --map new --colours no/pal", "no/pal: ", "its folder");
    assert_refused("chr in.png -o out.chr --map folder", "folder: ", "name a file");
    assert_refused("chr in.png -o out.chr --map in.png/map", "in.png/map: ", "choose a place");
    assert_refused("chr in.png -o out.chr --map ./out.chr", "./out.chr: ", "its own name");
    assert_refused("chr in.png -o new --map folder/../new", "folder/../new: ", "its own name");
}

TEST(an_input_is_never_written_over) {
    save_blank_tile();
    assert_int_equal(symlink("in.png", "soft"), 0);
    assert_int_equal(link("in.png", "hard"), 0);
    assert_refused("chr in.png -o out --map in.png", "in.png: ", "also the input");
    assert_refused("chr in.png -o soft", "soft: ", "also the input");
    assert_refused("chr in.png -o hard", "hard: ", "also the input");
}

TEST(a_folder_is_not_an_input) {
    assert_int_equal(mkdir("art", ACCESSPERMS), 0);
    assert_refused("chr art -o out.chr", "art: ", "name a file inside it");
    assert_refused("chr art -o out.png", "art: ", "name a file inside it");
    assert_refused("check art", "art: ", "name a file inside it");
}

TEST(a_replaced_output_keeps_its_link_and_permissions) {
    save_blank_tile();
    write_text("real", "older");
    assert_int_equal(chmod("real", 0640), 0);
    assert_int_equal(symlink("real", "link"), 0);
    assert_done("chr in.png -o link");
    assert_file("real", BLANK_TILE, sizeof BLANK_TILE);
    struct stat status;
    assert_int_equal(stat("real", &status), 0);
    assert_int_equal(status.st_mode & ACCESSPERMS, 0640);
    assert_int_equal(count_files(), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(version_is_printed),
        FOLDER_TEST(every_command_is_listed_and_has_help),
        FOLDER_TEST(no_arguments_is_bad_usage),
        FOLDER_TEST(misuse_is_named),
        FOLDER_TEST(one_unwritable_output_stops_them_all),
        FOLDER_TEST(an_input_is_never_written_over),
        FOLDER_TEST(a_folder_is_not_an_input),
        FOLDER_TEST(a_replaced_output_keeps_its_link_and_permissions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
