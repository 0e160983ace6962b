#include "rules/progress/records.h"

#include <string.h>

#include "portable.h"
#include "rules/progress/missions.h"
#include "rules/progress/options.h"
#include "rules/progress/progress.h"

#define SIEGE_RECORD_VERSION 1
#define MISSIONS_RECORD_VERSION 1
#define OPTIONS_RECORD_VERSION 1
#define CHECKSUM_START 0x4Bu // so that zeros are not a record

const Record siege_record = {RECORD_SIEGE, RECORD_SMALL_STAGE, sizeof progress,
                             SIEGE_RECORD_VERSION, &progress};
const Record missions_record = {RECORD_MISSIONS, RECORD_MISSIONS_STAGE, sizeof missions,
                                MISSIONS_RECORD_VERSION, &missions};
const Record options_record = {RECORD_OPTIONS, RECORD_SMALL_STAGE, sizeof options,
                               OPTIONS_RECORD_VERSION, &options};

LASTING_RAM_BEGIN
static Battery opened;
LASTING_RAM_END

ZERO_PAGE_BEGIN
static const uint8_t *from;
static uint16_t left;
static uint8_t sum, sum_of_sums;
ZERO_PAGE_END

static uint16_t pair_at(uint16_t offset) {
    const uint8_t *pair = opened.bytes + offset;
    return (uint16_t)(pair[0] | pair[1] << 8);
}

static void put(uint16_t offset, uint8_t byte) {
    opened.write(offset, &byte, 1);
}

static void put_pair(uint16_t offset, uint16_t pair) {
    put(offset, (uint8_t)pair);
    put(++offset, (uint8_t)(pair >> 8));
}

static uint16_t size_of(uint16_t record) {
    return (uint16_t)(pair_at(record + RECORD_LENGTH) + RECORD_BODY);
}

// Fletcher's two sums, modulo 256.
static uint16_t checksum_of(uint16_t record) {
    sum = CHECKSUM_START;
    sum_of_sums = 0;
    from = opened.bytes + record + RECORD_HOME;
    for (left = (uint16_t)(size_of(record) - RECORD_HOME); left; --left, ++from) {
        sum += *from;
        sum_of_sums += sum;
    }
    return (uint16_t)(sum | sum_of_sums << 8);
}

static uint8_t fits(uint16_t offset, uint16_t length, uint16_t end) {
    end -= RECORD_BODY;
    return offset <= end && length <= end - offset;
}

static uint8_t is_sound(uint16_t record) {
    uint16_t home, length;
    if (!fits(record, 0, BATTERY_SIZE)) {
        return 0;
    }
    home = pair_at(record + RECORD_HOME);
    length = pair_at(record + RECORD_LENGTH);
    return fits(record, length, BATTERY_SIZE) && home >= RECORD_FIRST_HOME &&
           fits(home, length, RECORD_HOMES_END) &&
           checksum_of(record) == pair_at(record + RECORD_CHECKSUM);
}

static void copy_home(uint16_t staged) {
    opened.write(pair_at(staged + RECORD_HOME), opened.bytes + staged, size_of(staged));
}

void records_open(const Battery *battery) {
    opened = *battery;
    if (battery->bytes[RECORD_COMMIT] == RECORD_COMMITTED) {
        const uint16_t staged = pair_at(RECORD_STAGED_AT);
        if (is_sound(staged)) {
            copy_home(staged);
        }
        put(RECORD_COMMIT, 0);
    }
}

uint8_t records_load(const Record *record) {
    const uint16_t home = record->home;
    if (!is_sound(home) || pair_at(home + RECORD_HOME) != home ||
        pair_at(home + RECORD_LENGTH) != record->length ||
        opened.bytes[home + RECORD_VERSION] != record->version) {
        return 0;
    }
    memcpy(record->body, opened.bytes + home + RECORD_BODY, record->length);
    return 1;
}

uint8_t records_is_damaged(const Record *record) {
    const uint16_t home = record->home;
    const uint16_t length = pair_at(home + RECORD_LENGTH);
    uint8_t signs = pair_at(home + RECORD_HOME) == home;
    if (length == 0 && is_sound(home)) {
        return 0;
    }
    if (length == record->length) {
        ++signs;
    }
    if (opened.bytes[home + RECORD_VERSION] == record->version) {
        ++signs;
    }
    return signs > 1;
}

void records_stage(const Record *record) {
    const uint16_t stage = record->stage;

    put_pair(stage + RECORD_HOME, record->home);
    put_pair(stage + RECORD_LENGTH, record->length);
    put(stage + RECORD_VERSION, record->version);
    opened.write(stage + RECORD_BODY, record->body, record->length);
    put_pair(stage + RECORD_CHECKSUM, checksum_of(stage));
    put_pair(RECORD_STAGED_AT, stage);
}

void records_commit(const Record *record) {
    put(RECORD_COMMIT, RECORD_COMMITTED);
    copy_home(record->stage);
    put(RECORD_COMMIT, 0);
}

void records_save(const Record *record) {
    records_stage(record);
    records_commit(record);
}
