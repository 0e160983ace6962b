#include "support/shipped_score.h"

#include "support/unit_test.h"

#include <glob.h>
#include <stdlib.h>

const Score *shipped_score(void) {
    static glob_t files;
    static Score score;
    if (!files.gl_pathc) {
        assert_int_equal(glob("rom/music/*/*.mml", 0, NULL, &files), 0);
        assert_true(score_read(&score, files.gl_pathv, files.gl_pathc));
    }
    return &score;
}

const Song *shipped_song(const char *name) {
    const Score *score = shipped_score();
    for (size_t i = 0; i < score->song_count; i++) {
        if (word_is(score->songs[i].block->name, name)) {
            return &score->songs[i];
        }
    }
    fail_msg("there is no song called %s", name);
    return NULL;
}

char *built_file(const char *name) {
    const char *folder = getenv("BUILD");
    return format_text("%s/%s", folder ? folder : "build", name);
}
