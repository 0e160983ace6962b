// Allocation that never returns NULL: running out of memory ends the run with a message.
#ifndef IO_MEMORY_H
#define IO_MEMORY_H

#include "io/report.h"

#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// A growing run of bytes. Start from {0}; free(data) when done.
typedef struct {
    uint8_t *data;
    size_t size;
    size_t capacity;
} Bytes;

// The memory is zeroed.
void *allocate(size_t count, size_t size);
// Not zeroed, and quicker to fill if it is megabytes.
void *allocate_to_fill(size_t size);
void *reallocate(void *memory, size_t count, size_t size);
char *format_text(const char *format, ...) PRINTF_LIKE(1);

void bytes_append(Bytes *bytes, const void *data, size_t size);
void bytes_push(Bytes *bytes, uint8_t byte);
// Appends text without its NUL.
void bytes_print(Bytes *bytes, const char *format, ...) PRINTF_LIKE(2);

#endif
