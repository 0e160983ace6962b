#include "support/run.h"

#include "cli/subcommand.h"

#include <dirent.h>
#include <ftw.h>
#include <limits.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MAX_ARGUMENTS = 64,
    OPEN_FOLDERS = 8
};

static char program[PATH_MAX];
static char project_root[PATH_MAX];
static char *folder;
static void **owned;
static size_t owned_count;

void *until_test_ends(void *memory) {
    owned = reallocate(owned, owned_count + 1, sizeof *owned);
    return owned[owned_count++] = memory;
}

int enter_folder(void **state) {
    (void)state;
    const char *named = getenv("KOHEI");
    if (!named || !realpath(named, program)) {
        print_error("set KOHEI to the command under test\n");
        return -1;
    }
    const char *temporary = getenv("TMPDIR");
    folder = until_test_ends(format_text("%s/kohei-XXXXXX", temporary ? temporary : P_tmpdir));
    return getcwd(project_root, sizeof project_root) && mkdtemp(folder) ? chdir(folder) : -1;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

int leave_folder(void **state) {
    (void)state;
    const bool ok = chdir(project_root) == 0 &&
                    nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0;
    while (owned_count > 0) {
        free(owned[--owned_count]);
    }
    return ok ? 0 : -1;
}

static Bytes read_and_close(FILE *file) {
    Bytes bytes = {0};
    rewind(file);
    for (int byte; (byte = fgetc(file)) != EOF;) {
        bytes_push(&bytes, (uint8_t)byte);
    }
    fclose(file);
    bytes_push(&bytes, '\0');
    bytes.size--;
    until_test_ends(bytes.data);
    return bytes;
}

Bytes read_file(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        fail_msg("%s was not written", path);
    }
    return read_and_close(file);
}

void write_file(const char *path, const void *data, size_t size) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(data, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

void write_text(const char *path, const char *text) {
    write_file(path, text, strlen(text));
}

Run kohei(const char *arguments) {
    char *words = until_test_ends(format_text("%s", arguments));
    char *argv[MAX_ARGUMENTS + 1] = {program};
    for (size_t i = 1; i < MAX_ARGUMENTS; i++) {
        argv[i] = strtok_r(NULL, " ", &words);
    }
    FILE *out = tmpfile();
    FILE *errors = tmpfile();
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, fileno(out), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(errors), STDERR_FILENO);
    pid_t child;
    int status;
    assert_int_equal(posix_spawn(&child, program, &actions, NULL, argv, environ), 0);
    posix_spawn_file_actions_destroy(&actions);
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status));
    return (Run){WEXITSTATUS(status), (const char *)read_and_close(out).data,
                 (const char *)read_and_close(errors).data};
}

// Appends the name and contents of everything in the folder, and returns how many things there are.
static size_t survey_folder(Bytes *survey) {
    struct dirent **entries;
    const int count = scandir(".", &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        struct stat status;
        bytes_append(survey, name, strlen(name) + 1);
        if (lstat(name, &status) == 0 && S_ISREG(status.st_mode)) {
            const Bytes content = read_file(name);
            bytes_append(survey, content.data, content.size);
        }
        free(entries[i]);
    }
    free(entries);
    until_test_ends(survey->data);
    return (size_t)count - 2; // not . or ..
}

size_t count_files(void) {
    return survey_folder(&(Bytes){0});
}

size_t count_lines(const char *text) {
    size_t count = 0;
    for (; *text; text++) {
        count += *text == '\n';
    }
    return count;
}

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part)) {
        fail_msg("expected \"%s\" in:\n%s", part, text);
    }
}

void assert_file(const char *path, const void *data, size_t size) {
    const Bytes content = read_file(path);
    assert_int_equal(content.size, size);
    assert_memory_equal(content.data, data, size);
}

void assert_same_files(const char *path, const char *other) {
    const Bytes expected = read_file(other);
    assert_file(path, expected.data, expected.size);
}

void assert_done(const char *arguments) {
    const Run run = kohei(arguments);
    if (run.status != EXIT_DONE || *run.errors) {
        fail_msg("kohei %s: exit %d\n%s", arguments, run.status, run.errors);
    }
}

void assert_fails(int status, const char *arguments, const char *place, const char *mend) {
    Bytes before = {0};
    Bytes after = {0};
    survey_folder(&before);
    const Run run = kohei(arguments);
    survey_folder(&after);
    if (run.status != status || count_lines(run.errors) != 1 ||
        strncmp(run.errors, place, strlen(place)) != 0) {
        fail_msg("kohei %s: expected exit %d and one line from \"%s\", not exit %d and:\n%s",
                 arguments, status, place, run.status, run.errors);
    }
    assert_contains(run.errors, mend);
    assert_int_equal(before.size, after.size);
    assert_memory_equal(before.data, after.data, before.size);
}

void assert_refused(const char *arguments, const char *place, const char *mend) {
    assert_fails(EXIT_BAD_INPUT, arguments, place, mend);
}
