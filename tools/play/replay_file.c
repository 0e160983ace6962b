#include "play/replay_file.h"

#include "buttons.h"
#include "io/input.h"

#include <stdlib.h>
#include <string.h>

enum {
    PAD_BITS = 8,
    FRAMES_TO_POWER_ON = 120, // the room then waits for its first press
    FRAMES_AFTER_WIN = 60,
    MOST_STEPS = 60 * 60 * 60,
    RESET_COMMANDS = 3, // the bits of a frame's first column for reset and power
};

static const char PAD_LETTERS[] = "ABsSUDLR";   // from the top bit down
static const char MOVIE_LETTERS[] = "RLDUTSBA"; // from the bottom bit up

// With no romChecksum line, the movie suits every build of the cartridge.
static const char MOVIE_HEADER[] = "version 3\nemuVersion 20605\nrerecordCount 0\npalFlag 0\n"
                                   "romFilename kohei\n"
                                   "guid 00000000-0000-0000-0000-000000000000\n"
                                   "fourscore 0\nport0 1\nport1 1\nport2 0\n";

typedef struct {
    const char *path, *text;
    size_t number;
} Line;

bool is_replay_path(const char *path) {
    return has_extension(path, ".fm2") || has_extension(path, ".pad");
}

static bool add_steps(const Line *line, Bytes *pads, uint8_t pad, size_t count) {
    if (count > MOST_STEPS - pads->size) {
        return report_text(line->path, line->number, 1,
                           "the replay passes an hour here; make it shorter");
    }
    while (count--) {
        bytes_push(pads, pad);
    }
    return true;
}

static bool has_press(const Bytes *pads) {
    for (size_t i = 0; i < pads->size; i++) {
        if (pads->data[i]) {
            return true;
        }
    }
    return false;
}

static bool read_movie_line(const Line *line, Bytes *pads) {
    static const char PAL_FLAG[] = "palFlag 1";
    if (strncmp(line->text, PAL_FLAG, strlen(PAL_FLAG)) == 0) {
        return report_text(line->path, line->number, 1,
                           "a PAL movie's frames are not the game's steps; record it on NTSC");
    }
    if (line->text[0] != '|') {
        return true;
    }
    const char *bar = strchr(line->text + 1, '|');
    if (!bar || strcspn(bar + 1, "|") != PAD_BITS) {
        return report_text(line->path, line->number, 1,
                           "this is not a frame of a pad; write it like |0|R......A|||");
    }
    if (strtoul(line->text + 1, NULL, 10) & RESET_COMMANDS && has_press(pads)) {
        return report_text(line->path, line->number, 2,
                           "the console is reset here; record one run from power-on");
    }
    uint8_t pad = 0;
    for (unsigned bit = 0; bit < PAD_BITS; bit++) {
        if (!strchr(". ", bar[1 + bit])) {
            pad |= (uint8_t)(1u << bit);
        }
    }
    return add_steps(line, pads, pad, 1);
}

static bool read_pad_line(const Line *line, Bytes *pads) {
    static const char BLANKS[] = " \t\r";
    const char *first = line->text + strspn(line->text, BLANKS);
    if (!*first || *first == ';') {
        return true;
    }
    char *letter;
    const size_t count = strtoul(first, &letter, 10);
    const bool has_count = letter != first;
    letter += strspn(letter, BLANKS);
    const char *end = letter + (*letter == '-' ? 1 : strspn(letter, PAD_LETTERS));
    if (!has_count || end == letter || end[strspn(end, BLANKS)]) {
        return report_text(line->path, line->number,
                           (size_t)((has_count ? end : first) - line->text) + 1,
                           "this is not a count and buttons; write it like '6 AR', with letters "
                           "from %s or '-' for none",
                           PAD_LETTERS);
    }
    uint8_t pad = 0;
    for (unsigned bit = 0; bit < PAD_BITS; bit++) {
        if (strchr(letter, PAD_LETTERS[bit])) {
            pad |= (uint8_t)(BUTTON_A >> bit);
        }
    }
    return add_steps(line, pads, pad, count);
}

bool replay_read(const char *path, Bytes *pads) {
    char *text = input_read_text(path), *rest = text;
    const bool is_movie = has_extension(path, ".fm2");
    bool sound = text != NULL;
    for (Line line = {.path = path, .number = 1}; sound && rest; line.number++) {
        line.text = strsep(&rest, "\n");
        sound = is_movie ? read_movie_line(&line, pads) : read_pad_line(&line, pads);
    }
    free(text);
    return sound;
}

static void write_frames(Bytes *text, uint8_t pad, size_t count) {
    char columns[] = "........";
    for (unsigned bit = 0; bit < PAD_BITS; bit++) {
        if (pad >> bit & 1) {
            columns[bit] = MOVIE_LETTERS[bit];
        }
    }
    while (count--) {
        bytes_print(text, "|0|%s|........||\n", columns);
    }
}

static void write_movie(const Solution *solution, Bytes *text) {
    bytes_print(text, "%s", MOVIE_HEADER);
    write_frames(text, 0, FRAMES_TO_POWER_ON);
    for (size_t i = 0; i < solution->pads.size; i++) {
        write_frames(text, solution->pads.data[i], 1);
    }
    write_frames(text, 0, FRAMES_AFTER_WIN);
}

static void write_runs(const uint8_t *pads, size_t from, size_t to, Bytes *text) {
    while (from < to) {
        const uint8_t pad = pads[from];
        size_t count = 0;
        for (; from < to && pads[from] == pad; from++) {
            count++;
        }
        bytes_print(text, "%zu %s", count, pad ? "" : "-");
        for (unsigned bit = 0; bit < PAD_BITS; bit++) {
            if (pad & BUTTON_A >> bit) {
                bytes_push(text, (uint8_t)PAD_LETTERS[bit]);
            }
        }
        bytes_push(text, '\n');
    }
}

// Each action is named above the last press of B before it.
static void write_pad_text(const Solution *solution, Bytes *text) {
    size_t written = 0;
    for (size_t i = 0; i < solution->action_count; i++) {
        const Action *action = &solution->actions[i];
        size_t press = action->step;
        while (press > written && solution->pads.data[press - 1] & BUTTON_B) {
            press--;
        }
        write_runs(solution->pads.data, written, press, text);
        written = press;
        bytes_print(text, "; ");
        describe_action(action, text);
        bytes_push(text, '\n');
    }
    write_runs(solution->pads.data, written, solution->pads.size, text);
}

void replay_encode(const char *path, const Solution *solution, Bytes *text) {
    if (has_extension(path, ".fm2")) {
        write_movie(solution, text);
    } else {
        write_pad_text(solution, text);
    }
}
