#include "script.h"

#include "buttons.h"
#include "core.h"
#include "io/input.h"
#include "io/output.h"
#include "rom/labels.h"
#include "watch.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define RATE_TOLERANCE 0.02

enum {
    MAX_WORDS = 5,
    MOST_FRAMES = 60 * 60 * 60,
};

const char SCRIPT_HELP[] =
    "  FRAMES PAD [PAD]         holds buttons from ABsSUDLR (s is Select), or - for none\n"
    "  until PLACE BYTE FRAMES  waits for a value with the pads let go, or fails\n"
    "  expect PLACE BYTE        fails on any other value\n"
    "  print PLACE COUNT        prints bytes\n"
    "  count PLACE              starts to add up a byte's rises\n"
    "  rate NUMBER              prints its rise a second, and fails if that is 2% from this\n"
    "  still X Y WIDTH HEIGHT   from now on, fails if one of these pixels changes\n"
    "  land Y HEIGHT PLACE PLACE  the same for lines that scroll, by a camera's 16-bit x and y\n"
    "  screenshot FILE.png\n"
    "  record                   drops the sound so far\n"
    "  reset\n"
    "A PLACE is a label in RAM, such as _outcome or _options+1. A ; starts a comment.\n";

typedef struct {
    const char *path, *cartridge;
    Bytes *sound;
    size_t number;
    char *words[MAX_WORDS + 1];
    size_t count;
} Line;

#define report_line(line, ...) report_text((line)->path, (line)->number, 1, __VA_ARGS__)

static bool parse_number(const Line *line, const char *word, unsigned most, unsigned *number) {
    char *end;
    const bool is_hexadecimal = strncmp(word, "0x", 2) == 0;
    const unsigned long value = strtoul(word, &end, is_hexadecimal ? 16 : 10);
    *number = (unsigned)value;
    return (isdigit((unsigned char)*word) && !*end && value <= most) ||
           report_line(line, "cannot read '%s'; give a number from 0 to %u", word, most);
}

static bool parse_place(const Line *line, const char *word, unsigned *address) {
    const char *plus = strchrnul(word, '+');
    char *label = strndup(word, (size_t)(plus - word));
    uint16_t start = 0;
    unsigned offset = 0;
    const bool ok = labels_find(line->cartridge, (const char *[]){label}, 1, &start) &&
                    (!*plus || parse_number(line, plus + 1, UINT16_MAX, &offset));
    free(label);
    *address = start + offset;
    return ok;
}

static bool read_byte(const Line *line, unsigned address, uint8_t *value) {
    return core_read(address, value) ||
           report_line(line, "$%04X is not in RAM; name a variable", address);
}

static bool parse_pad(const Line *line, const char *word, uint8_t *pad) {
    static const char LETTERS[] = "ABsSUDLR"; // from the top bit down
    if (strcmp(word, "-") != 0 && word[strspn(word, LETTERS)]) {
        return report_line(line, "'%s' is no pad; use letters from %s, or -", word, LETTERS);
    }
    for (unsigned bit = 0; LETTERS[bit]; bit++) {
        *pad |= strchr(word, LETTERS[bit]) ? (uint8_t)(BUTTON_A >> bit) : 0;
    }
    return true;
}

static bool run_frame(const Line *line, const uint8_t pads[PAD_COUNT]) {
    core_run_frame(pads, line->sound);
    const char *fault = watch_frame();
    return !fault || report_line(line, "%s", fault);
}

static bool hold(const Line *line) {
    uint8_t pads[PAD_COUNT] = {0};
    unsigned frames;
    bool ok = parse_number(line, line->words[0], MOST_FRAMES, &frames);
    for (size_t i = 1; ok && i < line->count; i++) {
        ok = parse_pad(line, line->words[i], &pads[i - 1]);
    }
    while (ok && frames--) {
        ok = run_frame(line, pads);
    }
    return ok;
}

static bool await_byte(const Line *line, unsigned frames) {
    static const uint8_t LET_GO[PAD_COUNT] = {0};
    unsigned address, wanted;
    uint8_t value;
    if (!parse_place(line, line->words[1], &address) ||
        !parse_number(line, line->words[2], UINT8_MAX, &wanted)) {
        return false;
    }
    while (read_byte(line, address, &value)) {
        if (value == wanted) {
            return true;
        }
        if (!frames--) {
            return report_line(line, "%s is %u, not %u", line->words[1], value, wanted);
        }
        if (!run_frame(line, LET_GO)) {
            break;
        }
    }
    return false;
}

static bool until(const Line *line) {
    unsigned frames;
    return parse_number(line, line->words[3], MOST_FRAMES, &frames) && await_byte(line, frames);
}

static bool expect(const Line *line) {
    return await_byte(line, 0);
}

static bool print(const Line *line) {
    unsigned address, count;
    if (!parse_place(line, line->words[1], &address) ||
        !parse_number(line, line->words[2], UINT16_MAX, &count)) {
        return false;
    }
    printf("%s:", line->words[1]);
    uint8_t value;
    for (; count && read_byte(line, address++, &value); count--) {
        printf(" %u", value);
    }
    printf("\n");
    return count == 0;
}

static bool parse_variable(const Line *line, const char *word, unsigned *address) {
    uint8_t value;
    return parse_place(line, word, address) && read_byte(line, *address, &value);
}

static bool count_rises(const Line *line) {
    unsigned address;
    if (!parse_variable(line, line->words[1], &address)) {
        return false;
    }
    watch_count(address);
    return true;
}

static bool rate(const Line *line) {
    unsigned wanted;
    if (!parse_number(line, line->words[1], UINT16_MAX, &wanted)) {
        return false;
    }
    printf("%.2f a second\n", watch_rate());
    return fabs(watch_rate() - wanted) <= wanted * RATE_TOLERANCE ||
           report_line(line, "the rate is not within 2%% of %u", wanted);
}

static bool refuse_area(const Line *line) {
    return report_line(line, "this area leaves the screen, or is one too many");
}

static bool still(const Line *line) {
    Area area = {0};
    return parse_number(line, line->words[1], SCREEN_WIDTH, &area.left) &&
           parse_number(line, line->words[2], SCREEN_HEIGHT, &area.top) &&
           parse_number(line, line->words[3], SCREEN_WIDTH, &area.width) &&
           parse_number(line, line->words[4], SCREEN_HEIGHT, &area.height) &&
           (watch_still(area) || refuse_area(line));
}

static bool land(const Line *line) {
    Area area = {.width = SCREEN_WIDTH};
    unsigned x_address, y_address;
    return parse_number(line, line->words[1], SCREEN_HEIGHT, &area.top) &&
           parse_number(line, line->words[2], SCREEN_HEIGHT, &area.height) &&
           parse_variable(line, line->words[3], &x_address) &&
           parse_variable(line, line->words[4], &y_address) &&
           (watch_land(area, x_address, y_address) || refuse_area(line));
}

static bool screenshot(const Line *line) {
    Bytes png = {0};
    if (!core_screenshot(&png)) {
        return report_line(line, "there is no picture yet; let a frame pass first");
    }
    Outputs outputs = {0};
    outputs_take(&outputs, line->words[1], &png);
    const bool ok = outputs_commit(&outputs, NULL, 0);
    outputs_free(&outputs);
    return ok;
}

static bool record(const Line *line) {
    if (line->sound) {
        line->sound->size = 0;
    }
    return true;
}

static bool reset(__attribute__((unused)) const Line *line) {
    core_reset();
    return true;
}

static bool play_line(const Line *line) {
    static const struct {
        const char *name;
        size_t words;
        bool (*play)(const Line *);
    } STEPS[] = {{"until", 4, until},       {"expect", 3, expect},
                 {"print", 3, print},       {"screenshot", 2, screenshot},
                 {"record", 1, record},     {"reset", 1, reset},
                 {"count", 2, count_rises}, {"rate", 2, rate},
                 {"still", 5, still},       {"land", 5, land}};
    if (isdigit((unsigned char)*line->words[0]) && line->count > 1 &&
        line->count <= 1 + PAD_COUNT) {
        return hold(line);
    }
    for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
        if (strcmp(line->words[0], STEPS[i].name) == 0 && line->count == STEPS[i].words) {
            return STEPS[i].play(line);
        }
    }
    return report_line(line, "cannot read this line; --help lists what a script may say");
}

static void split_words(Line *line, char *text) {
    text[strcspn(text, ";")] = '\0';
    line->count = 0;
    while (text && line->count < COUNT_OF(line->words)) {
        line->words[line->count] = strsep(&text, " \t\r");
        line->count += *line->words[line->count] != '\0';
    }
}

bool script_play(const char *path, const char *cartridge, Bytes *sound) {
    char *text = input_read_text(path), *rest = text;
    bool ok = text != NULL;
    for (Line line = {path, cartridge, sound, .number = 1}; ok && rest; line.number++) {
        split_words(&line, strsep(&rest, "\n"));
        ok = line.count == 0 || play_line(&line);
    }
    free(text);
    return ok;
}
