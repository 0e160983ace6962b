// Runs the real `kohei`, named by the environment's KOHEI, in a folder made for each test.
#ifndef SUPPORT_RUN_H
#define SUPPORT_RUN_H

#include "io/memory.h"
#include "support/unit_test.h"

// Lists a test that works in an empty temporary folder. Its one parameter is unused.
#define FOLDER_TEST(test) cmocka_unit_test_setup_teardown(test, enter_folder, leave_folder)
#define TEST(name) static void name(__attribute__((unused)) void **state)

int enter_folder(void **state);
int leave_folder(void **state);

// Whatever these return lasts until the test ends.
typedef struct {
    int status;
    const char *out, *errors;
} Run;

// Spaces part the arguments.
Run kohei(const char *arguments);
// The data is followed by a NUL that its size leaves out.
Bytes read_file(const char *path);
// Frees `memory` when the test ends.
void *until_test_ends(void *memory);

void write_file(const char *path, const void *data, size_t size);
void write_text(const char *path, const char *text);
size_t count_files(void);
size_t count_lines(const char *text);

void assert_contains(const char *text, const char *part);
void assert_file(const char *path, const void *data, size_t size);
void assert_same_files(const char *path, const char *other);
// Exit 0 and no message.
void assert_done(const char *arguments);
// This status and one message, which starts with `place` and holds `mend`; and no file in the
// folder added, removed or changed.
void assert_fails(int status, const char *arguments, const char *place, const char *mend);
// The same, for bad input.
void assert_refused(const char *arguments, const char *place, const char *mend);

#endif
