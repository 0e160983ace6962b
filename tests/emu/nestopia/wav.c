#include "wav.h"

#include <limits.h>

enum {
    FORMAT_SIZE = 16,
    HEADER_AFTER_SIZE = 36,
    PLAIN_SAMPLES = 1,
    MONO = 1,
};

static void put(Bytes *file, size_t number, size_t size) {
    for (size_t i = 0; i < size; i++) {
        bytes_push(file, (uint8_t)(number >> CHAR_BIT * i));
    }
}

void encode_wav(const Bytes *samples, uint32_t rate, Bytes *file) {
    bytes_print(file, "RIFF");
    put(file, HEADER_AFTER_SIZE + samples->size, sizeof(uint32_t));
    bytes_print(file, "WAVEfmt ");
    put(file, FORMAT_SIZE, sizeof(uint32_t));
    put(file, PLAIN_SAMPLES, sizeof(uint16_t));
    put(file, MONO, sizeof(uint16_t));
    put(file, rate, sizeof(uint32_t));
    put(file, rate * sizeof(int16_t), sizeof(uint32_t));
    put(file, sizeof(int16_t), sizeof(uint16_t));
    put(file, sizeof(int16_t) * CHAR_BIT, sizeof(uint16_t));
    bytes_print(file, "data");
    put(file, samples->size, sizeof(uint32_t));
    for (size_t i = 0; i < samples->size / sizeof(int16_t); i++) {
        put(file, ((const uint16_t *)samples->data)[i], sizeof(int16_t));
    }
}
