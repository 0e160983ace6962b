// usage: chr-bench KOHEI FOLDER
// Prints the CPU time of `kohei chr` as a ratio to that of a bare libpng decode of the same sheet,
// and how its time and memory grow. `chr-bench FILE` is the bare decode.
#include <png.h>
#include <spawn.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    RUNS = 15,
    LARGE_RUNS = 3,
    SIDE = 2048,
    LARGEST_SIDE = 8192,
    TILE_KINDS = 512, // two pattern tables' worth
};

typedef enum {
    ART,     // strokes, in tiles picked from a small set
    REPEATS, // one strip of those over and over, which libpng decodes fastest
    NOISE,   // no two tiles alike
} Content;

typedef struct {
    const char *name;
    int type, depth;
    Content content;
} Sheet;

typedef struct {
    double milliseconds, megabytes;
} Cost;

static const png_color COLOURS[] = {{0, 0, 0}, {85, 40, 0}, {170, 112, 60}, {255, 216, 168}};
static char sheet_path[] = "sheet.png";

static void require(bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "chr-bench: cannot %s\n", what);
        exit(EXIT_FAILURE);
    }
}

// The whole picture into memory, a byte to a sample, and nothing else.
static void decode(const char *path) {
    FILE *file = fopen(path, "rb");
    require(file != NULL, "open the sheet");
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_read_png(png, info, PNG_TRANSFORM_PACKING, NULL);
    fclose(file);
}

static uint32_t scramble(uint32_t number) {
    for (int round = 0; round < 3; round++) {
        number = (number ^ number >> 15) * 0x9E3779B1u + 1;
    }
    return number >> 8;
}

// Indexed tiles use all four palettes.
static uint8_t entry_of(Sheet sheet, uint32_t x, uint32_t y) {
    const bool is_noise = sheet.content == NOISE;
    const uint32_t place =
        y / 8 * (LARGEST_SIDE / 8) + (sheet.content == REPEATS ? x % 256 : x) / 8;
    const uint32_t tile = is_noise ? place : scramble(place) % TILE_KINDS;
    const uint32_t bits = scramble(tile * 64 + y % 8 * 8 + x % 8 / (is_noise ? 1 : 3)) % 4;
    const bool has_groups = sheet.type == PNG_COLOR_TYPE_PALETTE && sheet.depth > 2;
    return (uint8_t)(has_groups && bits ? tile % 4 * 4 + bits : bits);
}

static void write_sheet(Sheet sheet, uint32_t side) {
    FILE *file = fopen(sheet_path, "wb");
    require(file != NULL, "write the sheet");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, side, side, sheet.depth, sheet.type, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    const bool indexed = sheet.type == PNG_COLOR_TYPE_PALETTE;
    if (indexed) {
        // libpng checks every pixel against a short palette, which would flatter `chr`.
        png_color palette[PNG_MAX_PALETTE_LENGTH];
        for (size_t entry = 0; entry < PNG_MAX_PALETTE_LENGTH; entry++) {
            palette[entry] = COLOURS[entry % 4];
        }
        png_set_PLTE(png, info, palette, 1 << sheet.depth);
    }
    if (side > SIDE) {
        png_set_compression_level(png, 1); // or making the sheets would be most of the bench
        png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
    }
    png_write_info(png, info);
    png_set_packing(png);
    static uint8_t row[LARGEST_SIDE * 4];
    const size_t channels = png_get_channels(png, info);
    for (uint32_t y = 0; y < side; y++) {
        for (uint32_t x = 0; x < side; x++) {
            const uint8_t entry = entry_of(sheet, x, y);
            const png_color rgb = COLOURS[entry % 4];
            const uint8_t pixel[] = {indexed ? entry : rgb.red, rgb.green, rgb.blue,
                                     entry ? UINT8_MAX : 0};
            memcpy(&row[x * channels], pixel, sizeof pixel);
        }
        png_write_row(png, row);
    }
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    require(fclose(file) == 0, "write the sheet");
}

// Keeps the least cost so far: whatever else the machine does can only add to it.
static void run(char *const *command, Cost *least) {
    pid_t child;
    int status;
    struct rusage usage;
    unlink("sheet.chr");
    require(posix_spawn(&child, command[0], NULL, NULL, command, environ) == 0 &&
                wait4(child, &status, 0, &usage) == child && status == 0,
            "run a command");
    const double milliseconds = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
                                (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
    if (least->milliseconds == 0 || milliseconds < least->milliseconds) {
        *least = (Cost){milliseconds, (double)usage.ru_maxrss / 1024};
    }
}

static void run_chr(char *kohei, bool dedup, Cost *least) {
    run((char *[]){kohei, "chr", sheet_path, "-o", "sheet.chr", dedup ? "--dedup" : NULL, NULL},
        least);
}

static void compare(char *kohei, char *self, Sheet sheet) {
    write_sheet(sheet, SIDE);
    Cost bare = {0}, plain = {0}, dedup = {0};
    for (int i = 0; i < RUNS; i++) {
        run((char *[]){self, sheet_path, NULL}, &bare);
        run_chr(kohei, false, &plain);
        run_chr(kohei, true, &dedup);
    }
    printf("libpng alone, %dx%d %s: %.1f ms\n", SIDE, SIDE, sheet.name, bare.milliseconds);
    printf("kohei chr, %dx%d %s: %.2f times libpng\n", SIDE, SIDE, sheet.name,
           plain.milliseconds / bare.milliseconds);
    printf("kohei chr --dedup, %dx%d %s: %.2f times libpng\n", SIDE, SIDE, sheet.name,
           dedup.milliseconds / bare.milliseconds);
}

static void grow(char *kohei, Sheet sheet, uint32_t side) {
    write_sheet(sheet, side);
    Cost cost = {0};
    for (int i = 0; i < LARGE_RUNS; i++) {
        run_chr(kohei, true, &cost);
    }
    printf("kohei chr --dedup, %ux%u %s: %.0f ms\n", side, side, sheet.name, cost.milliseconds);
    printf("kohei chr --dedup, %ux%u %s: %.0f MB\n", side, side, sheet.name, cost.megabytes);
}

int main(int argc, char **argv) {
    if (argc == 2) {
        decode(argv[1]);
        return EXIT_SUCCESS;
    }
    static const Sheet SHEETS[] = {
        {"8-bit indexed art", PNG_COLOR_TYPE_PALETTE, 8, ART},
        {"8-bit indexed noise", PNG_COLOR_TYPE_PALETTE, 8, NOISE},
        {"8-bit indexed repeats", PNG_COLOR_TYPE_PALETTE, 8, REPEATS},
        {"2-bit indexed art", PNG_COLOR_TYPE_PALETTE, 2, ART},
        {"grey art", PNG_COLOR_TYPE_GRAY, 8, ART},
        {"RGB art", PNG_COLOR_TYPE_RGB, 8, ART},
        {"RGBA art", PNG_COLOR_TYPE_RGB_ALPHA, 8, ART},
    };
    static const Sheet HARDEST = {"RGBA noise", PNG_COLOR_TYPE_RGB_ALPHA, 8, NOISE};
    require(argc == 3, "go on without KOHEI and FOLDER");
    char *self = realpath(argv[0], NULL), *kohei = realpath(argv[1], NULL);
    require(self && kohei && chdir(argv[2]) == 0, "find the command and the folder");
    for (size_t i = 0; i < sizeof SHEETS / sizeof *SHEETS; i++) {
        compare(kohei, self, SHEETS[i]);
    }
    grow(kohei, HARDEST, LARGEST_SIDE / 2);
    grow(kohei, HARDEST, LARGEST_SIDE);
    free(self);
    free(kohei);
    return EXIT_SUCCESS;
}
