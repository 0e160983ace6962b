// What is wrong with a Tiled file is named, and no file can take much time or memory.
#include "io/input.h"
#include "support/level_text.h"
#include "support/run.h"
#include "support/tiled_files.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static char *build;

static const char *sound_map(void) {
    return sample_map(
        TEXT("<properties><property name=\"par\" value=\"3\"/></properties>\n" SAMPLE_TILESET "%s",
             painted_layer("Room", (Painting){"csv", .first_gid = 1})));
}

TEST(each_slip_in_a_room_gets_one_message) {
    static const Slip SLIPS[] = {
        {"</properties>", "</propertie>", "3:", "not sound XML"},
        {"map", "chart", " this is not a Tiled map", "right file"},
        {"orthogonal", "isometric", " its orientation is 'isometric'", "orthogonal"},
        {"\"16\" infinite", "\"8\" infinite", " its tile size is 16x8", "16x16"},
        {"\"13\" tilewidth", "\"15\" tilewidth", " its size is 16x15", "16x13"},
        {"\"13\" tilewidth", "\"16\" tilewidth", " its size is 16x16 cells, but it has a room's",
         "16x13"},
        {"\"own\" tilewidth=\"16\"", "\"own\" tilewidth=\"8\"",
         " layer 'Room', cell 0,0: tileset 'own' has a tile size of 8x16", "16x16"},
        {SAMPLE_TILESET, "<tileset firstgid=\"1\" source=\"gone.tsx\"/>",
         " its tileset 'gone.tsx' is missing", "put it there"},
        {SAMPLE_TILESET, "", " its tileset is missing", "kohei tileset"},
        {",6,", ",30,", " layer 'Room', cell 10,10: tile 29 of tileset 'own'", "no type"},
        {"\"earth\"", "\"eatrh\"", " layer 'Room', cell 5,9: unknown tile type 'eatrh'", "'earth'"},
        {"\"guard\"", "\"bamboo\"", " layer 'Room', cell 10,10: 'bamboo' is a map's tile",
         "paint over"},
        {",6,", ",5,",
         " layer 'Room', cell 10,10: there is already a start in layer 'Room', cell 2,10",
         "keep one"},
        {",5,", ",1,", " the room has no start", "put the start tile"},
        {",6,", ",", " layer 'Room': its data has 207 cells, not 16x13", "save it again"},
        {",6,", ",-6,", " layer 'Room': its data is damaged", "save it again"},
        {"\"csv\"", "\"base64\"", " layer 'Room': its data is damaged", "save it again"},
        {"\"csv\"", "\"morse\"", " layer 'Room': its data is not CSV", "zstd"},
        {"\"3\"/></prop", "\"many\"/></prop", " property 'par': the par cannot be 'many'",
         "0 to 255"},
        {"\"par\"", "\"gaol\"", " property 'gaol': unknown key", "'goal'"},
        {"\"par\" value=\"3\"", "\"name\" value=\"工兵\"", " property 'name': the font has no '工'",
         "Latin"},
        {"</map>",
         "<objectgroup name=\"o\"><object gid=\"6\" x=\"-16\" y=\"16\"/></objectgroup></map>",
         " layer 'o', cell -1,0: the guard is outside", "move it in"},
        {"</map>",
         "<objectgroup name=\"o\"><object gid=\"6\" x=\"32\" y=\"176\"/></objectgroup></map>",
         " layer 'o', cell 2,10: the guard stands on the start", "move one"},
        {"</map>", "<objectgroup name=\"o\"><object gid=\"6\" x=\"nan\"/></objectgroup></map>",
         " layer 'o', cell nan", "erase it"},
        {"</map>", "<objectgroup><object template=\"gone.tx\"/></objectgroup></map>",
         " its template 'gone.tx' is missing", "put it there"},
    };
    assert_slips_refused("in.tmx", sound_map(), SLIPS, COUNT_OF(SLIPS));
}

TEST(each_slip_in_a_map_gets_one_message) {
    static const Slip SLIPS[] = {
        {"\"map\",", "\"map\"", "3:", "not sound JSON"},
        {"\"x\": 80", "\"x\": 16",
         " layer 'Pieces', cell 1,1: the steam tank needs cell 1,1, which the start in layer "
         "'Pieces', "
         "cell 0,0 has",
         "move one"},
        {"\"x\": 80", "\"x\": 96",
         " layer 'Pieces', cell 6,1: the steam tank needs cell 6,1, which is water",
         "the grass tile"},
        {"\"x\": 224", "\"x\": 144", " layer 'Pieces', cell 9,0: the start stands on rock",
         "the grass tile"},
        {"wait 2", "wait", " property 'step', line 2: the number of seconds is missing", "wait 5"},
    };
    write_text("in.map", TEXT("place: 2 tank 5,1\nstep: wait 1: a\nstep: wait 2: b\n"
                              "S........#....S.\n......~.........\n%s",
                              repeated("................\n", 14)));
    assert_done("level in.map -o in.tmj");
    assert_slips_refused("in.tmj", (const char *)read_file("in.tmj").data, SLIPS, COUNT_OF(SLIPS));
}

TEST(one_run_lists_faults_of_every_kind) {
    write_text("in.tmx", replaced(replaced(replaced(sound_map(), ",6,", ",30,"), ",4,", ",1,"),
                                  "\"3\"/></prop", "\"x\"/></prop"));
    assert_int_equal(count_lines(kohei("check in.tmx").errors), 3);
}

TEST(an_unpainted_room_is_told_what_it_lacks) {
    write_text("in.tmx", sample_map(SAMPLE_TILESET));
    const char *errors = kohei("check in.tmx").errors;
    assert_int_equal(count_lines(errors), 2);
    assert_non_null(strstr(errors, "the room has no start"));
    assert_non_null(strstr(errors, "the room has no exit"));
}

TEST(entities_and_dtds_are_never_read) {
    write_text("secret.txt", "Leaked");
    write_text("own.dtd", "<!ENTITY e \"Leaked\">");
    const char *uses = replaced(sound_map(), "\"par\" value=\"3\"/>", "\"name\">&e;</property>");
    write_text("in.tmx",
               replaced(uses, "<map ", "<!DOCTYPE map [<!ENTITY e SYSTEM \"secret.txt\">]><map "));
    assert_refused("check in.tmx", "in.tmx:2:", "entities");
    write_text("in.tmx", replaced(uses, "<map ", "<!DOCTYPE map SYSTEM \"own.dtd\"><map "));
    assert_refused("check in.tmx", "in.tmx:3:", "'e' not defined");
    // Old versions of Tiled name one.
    write_text("in.tmx",
               replaced(sound_map(), "<map ", "<!DOCTYPE map SYSTEM \"secret.txt\"><map "));
    assert_done("level in.tmx -o out.bin");
}

TEST(a_tileset_that_is_a_pipe_is_not_waited_for) {
    assert_int_equal(mkfifo("pipe.tsx", S_IRUSR), 0);
    write_text("in.tmx", sample_map("<tileset firstgid=\"1\" source=\"pipe.tsx\"/>"));
    assert_contains(kohei("check in.tmx").errors, "not a plain file");
}

// By the plain build, as sanitisers cannot start under such a limit.
static void assert_refused_in_256_mb(const char *path, const char *text, const char *message) {
    write_text(path, text);
    assert_runs(TEXT("ulimit -v 262144; '%s/kohei' check %s; test $? = 1", build, path));
    assert_contains((const char *)read_file("log").data, message);
}

static const char *endless(const char *content) {
    return replaced(sample_map(TEXT(SAMPLE_TILESET "%s", content)), "infinite=\"0\"",
                    "infinite=\"1\"");
}

static const char *chunk_at(const char *x) {
    return TEXT("<layer><data encoding=\"csv\"><chunk x=\"%s\" y=\"0\" width=\"1\" "
                "height=\"1\">2</chunk></data></layer>",
                x);
}

TEST(huge_sizes_are_refused_in_256_mb) {
    assert_refused_in_256_mb("a.tmx", TEXT("%s%s", sound_map(), repeated(" ", MAX_TEXT_BYTES)),
                             "limit of 4");
    assert_refused_in_256_mb("a.tmx", replaced(sound_map(), "\"13\"", "\"2000000000\""),
                             "16x2000000000");
    assert_refused_in_256_mb("a.tmx", replaced(sound_map(), "\"13\">", "\"2000000000\">"),
                             "limit of 4 MB");
    assert_refused_in_256_mb(
        "a.tmx", endless(TEXT("%s%s", chunk_at("-9000000"), chunk_at("9000000"))), "18000001x1");
    assert_refused_in_256_mb("a.tmx", endless(chunk_at("2147483647")), "far outside");

    const size_t size = 8 * MAX_TEXT_BYTES;
    const void *zeros = until_test_ends(allocate(size, 1));
    for (const char *const *form = (const char *const[]){"zlib", "gzip", "zstd", NULL}; *form;
         form++) {
        const char *layer = "<layer width=\"1024\" height=\"512\">%s%s</data></layer>";
        assert_refused_in_256_mb("a.tmx",
                                 endless(TEXT(layer, data_tag(*form), packed(*form, zeros, size))),
                                 "unpacks to more");
        assert_refused_in_256_mb(
            "a.tmx",
            endless(repeated(TEXT(layer, data_tag(*form), packed(*form, zeros, MAX_TEXT_BYTES / 2)),
                             3)),
            "limit of 4 MB");
    }
}

TEST(so_are_swarms_and_deep_nests) {
    assert_refused_in_256_mb("a.tmx", sample_map(repeated("<group>", 90000)), "nested too deep");
    assert_refused_in_256_mb("a.tmj", repeated("[", 90000), "depth");
    assert_refused_in_256_mb("a.tmx", sample_map(repeated("<a/>", 1000000)), "limit of 100000");
    assert_refused_in_256_mb("a.tmj", TEXT("[%s{}]", repeated("{},", 1300000)), "limit of 100000");
    assert_refused_in_256_mb("a.tmj", TEXT("[%s0]", repeated("\"\",", 1390000)), "not a Tiled map");
    assert_refused_in_256_mb("a.tmx", TEXT("<map%s/>", repeated(" a=''", 800000)),
                             "too many attributes");
    assert_refused_in_256_mb("a.tmx", sample_map(repeated("<tile a='1' b='2'/> ", 99000)),
                             "tileset is missing");
    assert_refused_in_256_mb("a.tmx", sample_map(repeated(SAMPLE_TILESET, 100)), "limit of 64");
    assert_refused_in_256_mb(
        "a.tmx",
        endless(
            TEXT("<layer width=\"1000\" height=\"1000\"><data encoding=\"csv\">%s</data></layer>",
                 repeated("6,", 1000000))),
        "limit of 65536");
    assert_refused_in_256_mb("a.tmx",
                             replaced(sound_map(), "\"par\" value=\"3\"/>",
                                      TEXT("\"face\">%s</property>", repeated("x\n", 2000000))),
                             "limit of 65536");
    write_text("big.tsx", TEXT("<tileset>%s</tileset>", repeated(" ", MAX_TEXT_BYTES / 2)));
    assert_refused_in_256_mb("a.tmx", sample_map(repeated("<tileset source=\"big.tsx\"/>", 60)),
                             "with its tilesets");
}

int main(void) {
    build = realpath(getenv("BUILD") ? getenv("BUILD") : "build", NULL);
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(each_slip_in_a_room_gets_one_message),
        FOLDER_TEST(each_slip_in_a_map_gets_one_message),
        FOLDER_TEST(one_run_lists_faults_of_every_kind),
        FOLDER_TEST(an_unpainted_room_is_told_what_it_lacks),
        FOLDER_TEST(entities_and_dtds_are_never_read),
        FOLDER_TEST(a_tileset_that_is_a_pipe_is_not_waited_for),
        FOLDER_TEST(huge_sizes_are_refused_in_256_mb),
        FOLDER_TEST(so_are_swarms_and_deep_nests),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    free(build);
    return failed;
}
