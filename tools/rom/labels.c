#include "rom/labels.h"

#include "io/input.h"

#include <stdlib.h>
#include <string.h>

enum {
    HEXADECIMAL = 16,
    ADDRESS_DIGITS = 4
};

// A line is like "al 00C123 .name".
static bool find_label(const char *text, const char *name, uint16_t *address) {
    char *ending = format_text(" .%s\n", name);
    const char *found = strstr(text, ending);
    free(ending);
    if (!found || found - text < ADDRESS_DIGITS) {
        return false;
    }
    *address = (uint16_t)strtoul(found - ADDRESS_DIGITS, NULL, HEXADECIMAL);
    return true;
}

bool labels_find(const char *cartridge, const char *const *names, size_t count,
                 uint16_t *addresses) {
    const size_t cut = has_extension(cartridge, ".nes") ? strlen(".nes") : 0;
    char *path = format_text("%.*s.lbl", (int)(strlen(cartridge) - cut), cartridge);
    char *text = input_read_text(path);
    bool found = text != NULL;
    for (size_t i = 0; found && i < count; i++) {
        found = find_label(text, names[i], &addresses[i]) ||
                report_file(path,
                            "there is no label %s; use the kohei.nes and kohei.lbl that came "
                            "with this command",
                            names[i]);
    }
    free(text);
    free(path);
    return found;
}
