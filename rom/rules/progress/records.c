#include "rules/progress/records.h"

#include <string.h>

#include "portable.h"
#include "rules/progress/progress.h"

#define SIEGE_RECORD_VERSION 1
#define CHECKSUM_START 0x4Bu // so that zeros are not a record

const Record siege_record = {RECORD_SIEGE, RECORD_SMALL_STAGE, sizeof progress,
                             SIEGE_RECORD_VERSION, &progress};

LASTING_RAM_BEGIN
static Battery opened;
LASTING_RAM_END

ZERO_PAGE_BEGIN
static const uint8_t *from, *stop;
static uint8_t sum, sum_of_sums;
static uint16_t pen; // the next byte to be written
ZERO_PAGE_END

static uint16_t pair_at(uint16_t offset) {
    const uint8_t *pair = opened.bytes + offset;
    return (uint16_t)(pair[0] | pair[1] << 8);
}

static void put(uint8_t byte) {
    opened.write(pen, byte);
    ++pen;
}

static void put_pair(uint16_t pair) {
    put((uint8_t)pair);
    put((uint8_t)(pair >> 8));
}

static void put_all(const uint8_t *bytes, uint16_t count) {
    stop = bytes + count;
    for (from = bytes; from != stop; ++from, ++pen) {
        opened.write(pen, *from);
    }
}

static uint16_t size_of(uint16_t record) {
    return (uint16_t)(pair_at(record + RECORD_LENGTH) + RECORD_BODY);
}

// Fletcher's two sums, modulo 256.
static uint16_t checksum_of(uint16_t record) {
    sum = CHECKSUM_START;
    sum_of_sums = 0;
    stop = opened.bytes + record + size_of(record);
    for (from = opened.bytes + record + RECORD_HOME; from != stop; ++from) {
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

static void set_commit(uint8_t value) {
    opened.write(RECORD_COMMIT, value);
}

static void copy_home(uint16_t staged) {
    pen = pair_at(staged + RECORD_HOME);
    put_all(opened.bytes + staged, size_of(staged));
}

void records_open(const Battery *battery) {
    opened = *battery;
    if (battery->bytes[RECORD_COMMIT] == RECORD_COMMITTED) {
        const uint16_t staged = pair_at(RECORD_STAGED_AT);
        if (is_sound(staged)) {
            copy_home(staged);
        }
        set_commit(0);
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

void records_save(const Record *record) {
    const uint16_t stage = record->stage;

    pen = stage + RECORD_HOME;
    put_pair(record->home);
    put_pair(record->length);
    put(record->version);
    put_all(record->body, record->length);
    pen = stage + RECORD_CHECKSUM;
    put_pair(checksum_of(stage));
    pen = RECORD_STAGED_AT;
    put_pair(stage);

    set_commit(RECORD_COMMITTED);
    copy_home(stage);
    set_commit(0);
}
