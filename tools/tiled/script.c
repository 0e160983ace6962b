#include "tiled/script.h"

#include "level/map_text.h"
#include "level/room_text.h"
#include "tiled/tiles.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <wctype.h>

#define COMMENT ";"
#define END_COMMENT "+"
#define BLANK "/"
#define GRID "grid"

enum {
    DECIMAL = 10,
    MOST_BLANKS = 9, // in a row
    LAST_XML_LETTER_OF_PLANE = 0xFFFD,
    FIRST_OF_NEXT_PLANE = 0x10000,
    LAST_LETTER = 0x10FFFF,
};

Keys keys_of(LevelKind kind) {
    return kind == LEVEL_ROOM ? ROOM_KEYS : MAP_KEYS;
}

Group *script_group(Script *script, const char *key) {
    for (size_t i = 0; i < script->keys.count; i++) {
        if (strcasecmp(key, script->keys.list[i].name) == 0) {
            return &script->settings[i];
        }
    }
    return NULL;
}

void group_add(Group *group, char *text, char *origin) {
    if (powerof2(group->count)) {
        group->lines = reallocate(group->lines, 2 * group->count + 1, sizeof(Line));
    }
    group->lines[group->count++] = (Line){text, origin};
}

// ---- Taking text apart

typedef struct {
    Bytes text;
    const char *word; // of the run that is being counted
    size_t count;
} Order;

static void order_add(Order *order, const char *word) {
    if (order->word && (!word || strcmp(word, order->word) != 0)) {
        bytes_print(&order->text, "%s%s", order->text.size ? " " : "", order->word);
        if (order->count > 1) {
            bytes_print(&order->text, "*%zu", order->count);
        }
        order->count = 0;
    }
    order->word = word;
    order->count++;
}

// In UTF-8, with a space for what XML cannot hold.
static char *narrow(const wchar_t *text, size_t length) {
    Bytes result = {0};
    for (size_t i = 0; i < length; i++) {
        const wchar_t letter = text[i];
        const bool fits = letter == '\t' || (letter >= ' ' && letter <= LAST_XML_LETTER_OF_PLANE) ||
                          (letter >= FIRST_OF_NEXT_PLANE && letter <= LAST_LETTER);
        char bytes[MB_LEN_MAX];
        bytes_append(&result, bytes, (size_t)MAX(wctomb(bytes, fits ? letter : L' '), 0));
    }
    bytes_push(&result, '\0');
    return (char *)result.data;
}

// Returns where in the line a comment may begin.
static const wchar_t *split_setting(Script *script, const Setting *setting, Order *order) {
    size_t i = 0;
    while (i + 1 < script->keys.count && !span_is(setting->key, script->keys.list[i].name)) {
        i++;
    }
    const Key *key = &script->keys.list[i];
    const Span value = key->is_prose ? setting->value : span_before_comment(setting->value);
    group_add(&script->settings[i], narrow(value.text, value.length), NULL);
    order_add(order, key->name);
    return MAX(value.text + value.length, setting->value.text);
}

// A comment loses its mark if joining would put the same one back.
static void split_comment(Script *script, const wchar_t *mark, const wchar_t *end) {
    while (is_blank(end[-1])) {
        end--;
    }
    const bool is_plain = end - mark > 2 && mark[1] == ' ' && mark[2] != ';';
    const wchar_t *start = is_plain ? mark + 2 : mark;
    group_add(&script->comments, narrow(start, (size_t)(end - start)), NULL);
}

char *script_split(Script *script, LevelKind kind, const char *text) {
    char letters[MAX_TILES + 1] = "";
    for (size_t i = 0; i < tiles_of(kind)->count; i++) {
        letters[strlen(letters)] = tiles_of(kind)->tiles[i].letter;
    }
    Source source;
    Problems none = {0};
    source_split(text, letters, &source, &none);
    Order order = {0};
    size_t setting = 0, row = 0;
    const wchar_t *line = source.text;
    for (size_t number = 1; *line; number++) {
        const wchar_t *end = line + wcscspn(line, L"\r\n");
        const wchar_t *rest = line;
        bool has_content = true;
        if (setting < source.setting_count && source.settings[setting].key.place.line == number) {
            rest = split_setting(script, &source.settings[setting++], &order);
        } else if (row < source.row_count && source.rows[row].place.line == number) {
            row++;
            order_add(&order, GRID);
        } else {
            has_content = false;
        }
        const wchar_t *mark = wmemchr(rest, ';', (size_t)(end - rest));
        if (mark) {
            split_comment(script, mark, end);
            order_add(&order, has_content ? END_COMMENT : COMMENT);
        } else if (!has_content) {
            order_add(&order, BLANK);
        }
        line = end + (end[0] == '\r' && end[1] == '\n' ? 2 : *end != '\0');
    }
    source_free(&source);
    order_add(&order, NULL);
    bytes_push(&order.text, '\0');
    return (char *)order.text.data;
}

// ---- Putting it together

// So many lines of a group; of none, for blank lines.
typedef struct {
    Group *group;
    size_t count;
    bool ends_line;
} Run;

typedef struct {
    Script *script;
    Bytes text;
    Origins *origins;
    size_t line_count;
    bool may_end_in_comment; // the last line
    size_t settings_done[MAX_KEYS], comments_done, rows_done;
} Joining;

static Bytes read_order(Script *script, const char *order) {
    Bytes runs = {0};
    char *words = format_text("%s", order);
    for (char *rest = words, *word; (word = strsep(&rest, " "));) {
        char *times = strchr(word, '*');
        Run run = {.count = times ? strtoul(times + 1, NULL, DECIMAL) : 1};
        *strchrnul(word, '*') = '\0';
        run.ends_line = strcmp(word, END_COMMENT) == 0;
        run.group = run.ends_line || strcmp(word, COMMENT) == 0 ? &script->comments
                    : strcmp(word, GRID) == 0                   ? &script->grid
                                                                : script_group(script, word);
        if (run.group || strcmp(word, BLANK) == 0) {
            bytes_append(&runs, &run, sizeof run);
        }
    }
    free(words);
    return runs;
}

static Place begin_line(Joining *joining) {
    bytes_append(&joining->text, "\n", joining->line_count > 0);
    joining->may_end_in_comment = false;
    return (Place){++joining->line_count, 1};
}

static void join_comments(Joining *joining, size_t count, bool ends_line) {
    const Group *group = &joining->script->comments;
    for (; count && joining->comments_done < group->count; count--) {
        const char *comment = group->lines[joining->comments_done++].text;
        if (ends_line && joining->may_end_in_comment) {
            bytes_push(&joining->text, ' ');
            joining->may_end_in_comment = false;
        } else {
            begin_line(joining);
        }
        bytes_print(&joining->text, "%s%s", *comment == ';' ? "" : *comment ? "; " : ";", comment);
    }
}

static void join_rows(Joining *joining, size_t count) {
    Script *script = joining->script;
    for (; count && joining->rows_done < script->grid.count; count--) {
        const size_t y = joining->rows_done++;
        const char *row = script->grid.lines[y].text;
        for (Place place = begin_line(joining); place.column <= strlen(row); place.column++) {
            origins_add(joining->origins, place, script->cell_origins[y][place.column - 1]);
            script->cell_origins[y][place.column - 1] = NULL;
        }
        bytes_print(&joining->text, "%s", row);
        joining->may_end_in_comment = true;
    }
}

static void join_settings(Joining *joining, size_t key_number, size_t count) {
    const Key *key = &joining->script->keys.list[key_number];
    const Group *group = &joining->script->settings[key_number];
    for (; count && joining->settings_done[key_number] < group->count; count--) {
        Line *line = &group->lines[joining->settings_done[key_number]++];
        origins_add(joining->origins, begin_line(joining), line->origin);
        line->origin = NULL;
        bytes_print(&joining->text, "%s: %s", key->name, line->text);
        joining->may_end_in_comment = !key->is_prose;
    }
}

static void join_run(Joining *joining, Run run) {
    Script *script = joining->script;
    if (!run.group) {
        for (size_t i = 0; i < MIN(run.count, MOST_BLANKS) && joining->line_count; i++) {
            begin_line(joining);
        }
    } else if (run.group == &script->comments) {
        join_comments(joining, run.count, run.ends_line);
    } else if (run.group == &script->grid) {
        join_rows(joining, run.count);
    } else {
        join_settings(joining, (size_t)(run.group - script->settings), run.count);
    }
}

// A group's last run takes all the lines that are left. Returns false if it has none.
static bool stretch_last_run(Run *runs, size_t count, const Group *group) {
    while (count-- > 0) {
        if (runs[count].group == group) {
            runs[count].count = SIZE_MAX;
            return true;
        }
    }
    return false;
}

// Where new keys go: before the grid, and the blank lines and comments that lead up to it.
static size_t end_of_settings(const Script *script, const Run *runs, size_t count) {
    size_t end = 0;
    while (end < count && runs[end].group == &script->comments) {
        end++;
    }
    for (size_t i = end; i < count && runs[i].group != &script->grid; i++) {
        if (runs[i].ends_line || (runs[i].group && runs[i].group != &script->comments)) {
            end = i + 1;
        }
    }
    return end;
}

void script_join(Script *script, const char *order, LevelText *text) {
    Joining joining = {.script = script, .origins = origins_new()};
    const Bytes list = read_order(script, order);
    Run *runs = (void *)list.data;
    const size_t count = list.size / sizeof *runs;
    bool has_run[MAX_KEYS] = {false};
    for (size_t key = 0; key < script->keys.count; key++) {
        has_run[key] = stretch_last_run(runs, count, &script->settings[key]);
    }
    const bool has_grid_run = stretch_last_run(runs, count, &script->grid);
    if (!stretch_last_run(runs, count, &script->comments)) {
        join_comments(&joining, SIZE_MAX, false);
    }
    const size_t middle = end_of_settings(script, runs, count);
    for (size_t i = 0; i < middle; i++) {
        join_run(&joining, runs[i]);
    }
    for (size_t key = 0; key < script->keys.count; key++) {
        join_settings(&joining, key, has_run[key] ? 0 : SIZE_MAX);
    }
    for (size_t i = middle; i < count; i++) {
        join_run(&joining, runs[i]);
    }
    if (!has_grid_run) {
        join_run(&joining, (Run){.count = 1});
        join_rows(&joining, SIZE_MAX);
    }
    bytes_append(&joining.text, "\n", sizeof "\n");
    text->text = (char *)joining.text.data;
    text->origins = joining.origins;
    free(runs);
}

static void group_free(Group *group) {
    for (size_t i = 0; i < group->count; i++) {
        free(group->lines[i].text);
        free(group->lines[i].origin);
    }
    free(group->lines);
}

void script_free(Script *script) {
    for (size_t key = 0; key < script->keys.count; key++) {
        group_free(&script->settings[key]);
    }
    group_free(&script->comments);
    group_free(&script->grid);
    for (size_t i = 0; i < MAP_CELLS; i++) {
        free(script->cell_origins[i / MAP_SIZE][i % MAP_SIZE]);
    }
}
