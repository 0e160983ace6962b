#include "support/level_text.h"

#include "support/run.h"

#include <string.h>

const char *replaced(const char *text, const char *from, const char *to) {
    assert_contains(text, from);
    Bytes result = {0};
    for (const char *found; (found = strstr(text, from)); text = found + strlen(from)) {
        bytes_append(&result, text, (size_t)(found - text));
        bytes_append(&result, to, strlen(to));
    }
    bytes_append(&result, text, strlen(text) + 1);
    return until_test_ends(result.data);
}

const char *repeated(const char *text, size_t times) {
    Bytes result = {0};
    while (times--) {
        bytes_append(&result, text, strlen(text));
    }
    bytes_push(&result, '\0');
    return until_test_ends(result.data);
}

void assert_slips_refused(const char *path, const char *text, const Slip *slips, size_t count) {
    write_text("out.bin", "older");
    for (const Slip *slip = slips; slip < slips + count; slip++) {
        write_text(path, replaced(text, slip->from, slip->to));
        const char *place = until_test_ends(format_text("%s:%s", path, slip->place));
        assert_refused(until_test_ends(format_text("level %s -o out.bin", path)), place,
                       slip->mend);
        assert_refused(until_test_ends(format_text("check %s", path)), place, slip->mend);
    }
}
