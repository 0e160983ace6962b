// Levels go to Tiled and back unchanged, in every form in which Tiled saves them.
#include "image/png_file.h"
#include "io/input.h"
#include "level/level_text.h"
#include "support/level_text.h"
#include "support/run.h"
#include "support/tiled_files.h"
#include "tiled/art.h"
#include "tiled/tiled.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char *levels, *build;

static const Painting WHOLE = {.form = "csv", .first_gid = 1};

static void assert_is(const char *path, const char *text) {
    const char *back = strchr(text, '@') ? "back.room" : "back.map";
    assert_done(TEXT("level %s -o %s", path, back));
    assert_string_equal(read_file(back).data, text);
}

// As it is, and as Tiled saves it again in each format.
static void assert_is_sample(const char *tmx) {
    write_text("sample.room", SAMPLE_ROOM);
    assert_done("level sample.room -o pictures.tmx");
    write_text("in.tmx", tmx);
    assert_is("in.tmx", SAMPLE_ROOM);
    save_with_tiled("in.tmx", "saved.tmj");
    assert_is("saved.tmj", SAMPLE_ROOM);
    save_with_tiled("saved.tmj", "saved.tmx");
    assert_is("saved.tmx", SAMPLE_ROOM);
}

// Faces come back in reading order, which changes nothing.
static void assert_same_lines(const char *text, const char *again) {
    assert_int_equal(strlen(text), strlen(again));
    for (size_t length; *text; text += length, again += length) {
        length = strcspn(text, "\n") + 1;
        if (strncmp(text, "face:", strlen("face:")) == 0) {
            length = (size_t)(strstr(text, "\n\n") - text);
            for (const char *line = text; line < text + length; line += strcspn(line, "\n") + 1) {
                assert_non_null(memmem(again, length, line, strcspn(line, "\n")));
            }
        } else {
            assert_memory_equal(text, again, length);
        }
    }
}

TEST(every_shipped_level_comes_back_with_its_comments) {
    glob_t found;
    assert_int_equal(
        glob(TEXT("%s/{*/*.room,*/*.map,*/*/*.map}", levels), GLOB_BRACE, NULL, &found), 0);
    for (size_t i = 0; i < 2 * found.gl_pathc; i++) {
        const char *path = i % 2 ? "a.tmj" : "a.tmx";
        LevelText text, again;
        Level level, level_again;
        Bytes file = {0};
        assert_true(level_text_load(found.gl_pathv[i / 2], &text) && level_parse(&text, &level));
        tiled_encode(text.text, &level, i % 2, &file);
        write_file(path, until_test_ends(file.data), file.size);
        assert_true(level_text_load(path, &again) && level_parse(&again, &level_again));
        level_again.briefing = level.briefing;
        assert_memory_equal(&level_again, &level, sizeof level);
        assert_same_lines(text.text, again.text);
        level_text_free(&text);
        level_text_free(&again);
    }
    globfree(&found);
}

TEST(a_mission_survives_the_real_tiled_and_takes_its_briefing_along) {
    const char *mission = TEXT("%s/command/campaign/09-the-abbots-road", levels);
    write_text("in.map", (const char *)read_file(TEXT("%s.map", mission)).data);
    write_text("in.briefing", (const char *)read_file(TEXT("%s.briefing", mission)).data);
    assert_done("level in.map -o a.tmx");
    assert_same_files("a.briefing", "in.briefing");
    save_with_tiled("a.tmx", "b.tmj");
    assert_is("b.tmj", (const char *)read_file("in.map").data);
    assert_done("level in.map -o c.tmj");
    save_with_tiled("c.tmj", "d.tmx");
    assert_is("d.tmx", (const char *)read_file("in.map").data);

    write_text("a.briefing", "edited");
    assert_done("level in.map -o a.tmx");
    assert_string_equal(read_file("a.briefing").data, "edited");
}

TEST(awkward_words_and_comments_survive_the_real_tiled) {
    const char *text =
        TEXT(";\n;; <a & b>\n;   indented ]]>\nname: <A> & \"Kōhei’s\"\npar: 3 ; tight\n"
             "hint: a ; b &amp; \\n\nface: 10,10 right\n\n%s; the end\n",
             replaced(SAMPLE_ROOM, "G.....\n", "G..... ; he looks away\n"));
    write_text("in.room", text);
    assert_done("level in.room -o a.tmx");
    save_with_tiled("a.tmx", "b.tmj");
    save_with_tiled("b.tmj", "c.tmx");
    assert_is("c.tmx", text);
}

TEST(a_file_in_any_folder_shows_its_pictures) {
    write_text("in.room", TEXT("theme: iron\n%s", SAMPLE_ROOM));
    assert_runs("mkdir -p far/away");
    assert_done("level in.room -o far/away/a.tmx");
    assert_runs("HOME=$PWD QT_QPA_PLATFORM=offscreen tmxrasterizer --hide-layer Help "
                "far/away/a.tmx shown.png");
    Sheet sheets[MAX_SHEETS];
    sheets_of(LEVEL_ROOM, THEME_IRON, sheets);
    Picture shown, sheet = draw_sheet(sheets);
    assert_true(read_png("shown.png", &shown));
    // The bottom left cell is bedrock, the second tile.
    for (size_t i = 0; i < CELL_PIXELS * CELL_PIXELS; i++) {
        const size_t x = i % CELL_PIXELS, y = i / CELL_PIXELS;
        assert_true(looks_same(picture_colour(&shown, x, (SIEGE_ROWS - 1) * CELL_PIXELS + y),
                               picture_colour(&sheet, CELL_PIXELS + x, y)));
    }
    picture_free(&shown);
    picture_free(&sheet);
}

static bool look_alike(const Picture *picture, size_t side, size_t one, size_t other) {
    const Area a = picture_square(picture, side, one), b = picture_square(picture, side, other);
    for (size_t i = 0; i < side * side; i++) {
        if (!looks_same(picture->colours[area_pixel(picture, a, i)],
                        picture->colours[area_pixel(picture, b, i)])) {
            return false;
        }
    }
    return true;
}

// A kind that is added to the rules fails here until it has art.
TEST(a_repainted_picture_is_kept_unless_the_tilesets_are_asked_for) {
    assert_done("new room first.tmx");
    const Bytes stock = read_file("kohei-river.png");
    assert_done("new room second.tmx");
    write_text("kohei-river.png", "mine");
    const char *const commands[] = {"new room third.tmx", "level first.tmx -o first.tmj"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        const Run run = kohei(commands[i]);
        assert_int_equal(run.status, 0);
        assert_contains(run.errors, "kohei-river.png: note: it differs");
        assert_string_equal(read_file("kohei-river.png").data, "mine");
    }
    assert_done("tileset .");
    assert_file("kohei-river.png", stock.data, stock.size);
}

TEST(no_two_tiles_look_alike) {
    for (uint8_t theme = 0; theme <= SIEGE_THEMES; theme++) {
        Sheet sheets[MAX_SHEETS];
        size_t count = sheets_of(theme < SIEGE_THEMES ? LEVEL_ROOM : LEVEL_MAP, theme, sheets);
        while (count-- > 0) {
            const Sheet *sheet = &sheets[count];
            Picture picture = draw_sheet(sheet);
            for (size_t i = 0; i < sheet->count * sheet->count; i++) {
                const size_t one = i / sheet->count, other = i % sheet->count;
                if (one < other && look_alike(&picture, sheet->size * CELL_PIXELS, one, other)) {
                    fail_msg("%s is like %s", sheet->tiles[one]->type, sheet->tiles[other]->type);
                }
            }
            picture_free(&picture);
        }
    }
}

TEST(every_encoding_is_read_whole_and_in_chunks) {
    static const char *const FORMS[] = {"csv", "xml", "base64", "zlib", "gzip", "zstd"};
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        const char *form = FORMS[i];
        assert_is_sample(sample_map(
            TEXT(SAMPLE_TILESET "%s", painted_layer("a", (Painting){form, .first_gid = 1}))));
        const char *chunks =
            TEXT(SAMPLE_TILESET
                 "<layer name=\"a\" width=\"16\" height=\"13\">%s"
                 "<chunk x=\"0\" y=\"-40\" width=\"11\" height=\"13\">%s</chunk>"
                 "<chunk x=\"-5\" y=\"-40\" width=\"5\" height=\"13\">%s</chunk></data></layer>"
                 "<layer name=\"empty\" width=\"16\" height=\"13\">%s</data></layer>",
                 data_tag(form), painted_cells((Painting){form, NULL, 1, 5, 11}),
                 painted_cells((Painting){form, NULL, 1, 0, 5}), data_tag(form));
        assert_is_sample(replaced(sample_map(chunks), "infinite=\"0\"", "infinite=\"1\""));
    }
}

TEST(an_infinite_map_may_leave_its_sky_unpainted) {
    const char *chunk =
        TEXT(SAMPLE_TILESET
             "<layer name=\"a\"><data encoding=\"csv\">"
             "<chunk x=\"0\" y=\"0\" width=\"16\" height=\"13\">%s</chunk></data></layer>",
             painted_cells((Painting){"csv", "#%E@G", .first_gid = 1}));
    write_text("in.tmx", replaced(sample_map(chunk), "infinite=\"0\"", "infinite=\"1\""));
    assert_is("in.tmx", SAMPLE_ROOM);
}

TEST(layers_groups_flips_and_several_tilesets_are_read) {
    write_text("own.tsx", "<tileset " SAMPLE_SET);
    assert_is_sample(sample_map(
        TEXT("<editorsettings><export target=\"x\"/></editorsettings>" SAMPLE_TILESET
             "<tileset firstgid=\"100\" source=\"own.tsx\"/>%s"
             "<imagelayer name=\"sketch\"/><group name=\"g\" offsetx=\"32\">"
             "<group name=\"h\" offsetx=\"-32\" mood=\"new\">%s</group></group>%s",
             replaced(painted_layer("covered", (Painting){"csv", "E@", .first_gid = 1}), ",4,5,",
                      ",2,3,"),
             painted_layer("ground", (Painting){"zlib", "#%", .first_gid = 0xF0000000u + 100}),
             painted_layer("things", (Painting){"csv", "E@G", .first_gid = 0x80000001u}))));
}

TEST(objects_go_to_the_nearest_cell) {
    write_text("own.tsx", "<tileset objectalignment=\"center\" " SAMPLE_SET);
    write_text("guard.tx", "<template><tileset firstgid=\"1\" source=\"own.tsx\"/>"
                           "<object gid=\"6\" width=\"16\" height=\"16\"/></template>");
    assert_is_sample(sample_map(
        TEXT("<tileset firstgid=\"1\" source=\"own.tsx\"/><tileset firstgid=\"50\" " SAMPLE_SET
             "%s<objectgroup name=\"o\" offsety=\"16\">"
             "<object id=\"1\" gid=\"53\" x=\"9.25\" y=\"166.5\" width=\"16\" height=\"16\"/>"
             "<object id=\"2\" gid=\"54\" x=\"48\" y=\"144\" width=\"16\" height=\"16\" "
             "rotation=\"180\"/>"
             "<object id=\"3\" template=\"guard.tx\" x=\"161\" y=\"158\"/>"
             "<object id=\"4\" name=\"a note\" x=\"-90\" y=\"7\" width=\"50\" height=\"50\"/>"
             "</objectgroup>",
             painted_layer("a", (Painting){"csv", ".#%", .first_gid = 1}))));
}

TEST(classes_and_json_tilesets_are_read) {
    const char *map = sample_map(TEXT(SAMPLE_TILESET "%s", painted_layer("a", WHOLE)));
    write_text("class.tmx", replaced(map, " type=", " class="));
    assert_is("class.tmx", SAMPLE_ROOM);
    // A collection of pictures gives the size of its largest.
    write_text("collection.tmx",
               replaced(replaced(replaced(replaced(map, "\"96\"/>", "\"96\"/> "),
                                          "\"own\" tilewidth=\"16\"", "\"own\" tilewidth=\"64\""),
                                 "\"/><tile ", "\"><image width=\"16\"/></tile><tile "),
                        "guard\"/>", "guard\"><image width=\"16\"/></tile>"));
    assert_is("collection.tmx", SAMPLE_ROOM);
    write_text("own.tsj", "{\"type\":\"tileset\", \"tilewidth\":16, \"tileheight\":16, \"tiles\":["
                          "{\"id\":1,\"class\":\"Bedrock\"}, {\"id\":2,\"class\":\"earth\"},"
                          "{\"id\":3,\"type\":\"exit\"}, {\"id\":5,\"class\":\"guard\"}]}");
    write_text(
        "in.tmj",
        TEXT("\xEF\xBB\xBF{\"version\":\"1.10\", \"width\":16, \"height\":13, \"new\":[{}],\r\n"
             "\"tilewidth\":16, \"tileheight\":16,"
             "\"tilesets\":[{\"firstgid\":7, \"source\":\"own.tsj\"}], \"layers\":["
             "{\"type\":\"tilelayer\", \"data\":[%s]}, {\"type\":\"objectgroup\", \"objects\":"
             "[{\"class\":\"start\", \"point\":true, \"x\":33, \"y\":175}]}]}",
             painted_cells((Painting){"csv", "#%EG", .first_gid = 7})));
    assert_is("in.tmj", SAMPLE_ROOM);
}

TEST(a_map_begun_in_tiled_takes_the_shipped_tilesets) {
    assert_done("tileset .");
    // In a tile layer a large tile stands on its bottom left cell.
    write_text("in.tmx", TEXT("<map orientation=\"orthogonal\" width=\"16\" height=\"16\" "
                              "tilewidth=\"16\" tileheight=\"16\">"
                              "<properties><property name=\"Fog\" type=\"bool\" value=\"false\"/>"
                              "<property name=\"seed\" type=\"int\" value=\"7\"/></properties>"
                              "<tileset firstgid=\"1\" source=\"kohei-map.tsx\"/>"
                              "<tileset firstgid=\"36\" source=\"kohei-map-large.tsx\"/>"
                              "<layer name=\"a\" width=\"16\" height=\"16\"><data encoding=\"csv\">"
                              "%s36,0,0,3,7,23,0,0,40,0,0,0,41,0,0,0%s</data></layer></map>",
                              repeated("0,", 16), repeated(",0", 14 * 16)));
    const char *text = TEXT("seed: 7\nfog: off\nplace: 2 spearman 5,1\nplace: 2 keep 12,0\n\n"
                            "S.......M.......\n...~Y...........\n%s",
                            repeated("................\n", 14));
    assert_is("in.tmx", text);
    save_with_tiled("in.tmx", "saved.tmj");
    assert_is("saved.tmj", text);
}

TEST(a_room_with_no_theme_takes_that_of_its_tileset) {
    write_text("in.room", TEXT("theme: castle\n%s", SAMPLE_ROOM));
    assert_done("level in.room -o a.tmx");
    const char *map = (const char *)read_file("a.tmx").data;
    write_text("a.tmx", replaced(map, "\"theme\" value=\"castle\"", "\"theme\" value=\"\""));
    assert_is("a.tmx", TEXT("theme: castle\n%s", SAMPLE_ROOM));
    write_text("a.tmx", replaced(map, "\"theme\" value=\"castle\"", "\"theme\" value=\"river\""));
    assert_is("a.tmx", TEXT("theme: river\n%s", SAMPLE_ROOM));
}

TEST(edits_join_the_text_in_fitting_places) {
    write_text("in.room", TEXT("; one\npar: 2\nface: 10,10 right\n\n; two\n%s", SAMPLE_ROOM));
    assert_done("level in.room -o a.tmx");
    const char *map = (const char *)read_file("a.tmx").data;
    map = replaced(map, "\"sky\" value=\"\"", "\"sky\" value=\"rain\"");
    map = replaced(map, "\"par\" value=\"2\"", "\"par\" value=\"\"");
    map = replaced(map, "two<", "two\nthree<");
    write_text("a.tmx", replaced(map, ",18,", TEXT(",%u,", 0x80000000u + 18)));
    assert_is("a.tmx",
              TEXT("; one\nface: 10,10 left\nsky: rain\n\n; two\n; three\n%s", SAMPLE_ROOM));
}

TEST(what_is_left_out_gets_a_note) {
    write_text(
        "in.tmx",
        sample_map(
            TEXT("<properties><property name=\"author\" value=\"me\"/></properties>" SAMPLE_TILESET
                 "%s%s",
                 painted_layer("a", WHOLE),
                 replaced(painted_layer("draft", (Painting){"csv", ".", .first_gid = 2}), "<layer",
                          "<layer visible=\"0\""))));
    const Run run = kohei("level in.tmx -o back.room");
    assert_int_equal(run.status, 0);
    assert_contains(run.errors, "layer 'draft': note: it is hidden");
    assert_contains(run.errors, "property 'author': note:");
    assert_string_equal(read_file("back.room").data, TEXT("; author: me\n\n%s", SAMPLE_ROOM));
}

TEST(every_command_takes_a_tiled_file) {
    write_text("in.room", SAMPLE_ROOM);
    write_text("in.map",
               (const char *)read_file(TEXT("%s/command/01-heron-ford.map", levels)).data);
    assert_done("level in.room -o room.tmj");
    assert_done("level in.map -o map.tmx");
    assert_int_equal(kohei("check room.tmj map.tmx").status, 0);
    assert_int_equal(kohei("solve room.tmj").status, 0);
    assert_string_equal(kohei("sim map.tmx --minutes 1").out, kohei("sim in.map --minutes 1").out);
    assert_int_equal(symlink(TEXT("%s/kohei.nes", build), "base.nes"), 0);
    assert_done("pack in.map in.room -o text.nes --cartridge base.nes");
    assert_done("pack map.tmx room.tmj -o tiled.nes --cartridge base.nes");
    assert_same_files("tiled.nes", "text.nes");
}

int main(void) {
    levels = realpath("levels", NULL);
    build = realpath(getenv("BUILD") ? getenv("BUILD") : "build", NULL);
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(every_shipped_level_comes_back_with_its_comments),
        FOLDER_TEST(a_mission_survives_the_real_tiled_and_takes_its_briefing_along),
        FOLDER_TEST(awkward_words_and_comments_survive_the_real_tiled),
        FOLDER_TEST(a_file_in_any_folder_shows_its_pictures),
        FOLDER_TEST(a_repainted_picture_is_kept_unless_the_tilesets_are_asked_for),
        FOLDER_TEST(no_two_tiles_look_alike),
        FOLDER_TEST(every_encoding_is_read_whole_and_in_chunks),
        FOLDER_TEST(an_infinite_map_may_leave_its_sky_unpainted),
        FOLDER_TEST(layers_groups_flips_and_several_tilesets_are_read),
        FOLDER_TEST(objects_go_to_the_nearest_cell),
        FOLDER_TEST(classes_and_json_tilesets_are_read),
        FOLDER_TEST(a_map_begun_in_tiled_takes_the_shipped_tilesets),
        FOLDER_TEST(a_room_with_no_theme_takes_that_of_its_tileset),
        FOLDER_TEST(edits_join_the_text_in_fitting_places),
        FOLDER_TEST(what_is_left_out_gets_a_note),
        FOLDER_TEST(every_command_takes_a_tiled_file),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    free(levels);
    free(build);
    return failed;
}
