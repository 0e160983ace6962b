#include "io/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/param.h>

#define HUGE_PAGE_BYTES ((size_t)2 << 20)

static void *checked(void *memory) {
    if (!memory) {
        report_file("kohei", "out of memory; close other programs or use a smaller input");
        exit(EXIT_FAILURE);
    }
    return memory;
}

void *allocate(size_t count, size_t size) {
    return checked(calloc(count ? count : 1, size));
}

void *allocate_to_fill(size_t size) {
    if (size < HUGE_PAGE_BYTES / 2) {
        return allocate(size, 1);
    }
    size = roundup(size, HUGE_PAGE_BYTES);
    void *memory = checked(aligned_alloc(HUGE_PAGE_BYTES, size));
    // One page fault in place of 512, where the system is willing.
    (void)madvise(memory, size, MADV_HUGEPAGE);
    return memory;
}

void *reallocate(void *memory, size_t count, size_t size) {
    return checked(reallocarray(memory, count ? count : 1, size));
}

char *format_text(const char *format, ...) {
    char *text = NULL;
    va_list values;
    va_start(values, format);
    const int length = vasprintf(&text, format, values);
    va_end(values);
    return checked(length < 0 ? NULL : text);
}

void bytes_append(Bytes *bytes, const void *data, size_t size) {
    if (size == 0) {
        return;
    }
    if (bytes->size + size > bytes->capacity) {
        bytes->capacity = 2 * bytes->capacity + size;
        bytes->data = reallocate(bytes->data, bytes->capacity, 1);
    }
    memcpy(bytes->data + bytes->size, data, size);
    bytes->size += size;
}

void bytes_push(Bytes *bytes, uint8_t byte) {
    bytes_append(bytes, &byte, 1);
}

void bytes_print(Bytes *bytes, const char *format, ...) {
    char *text = NULL;
    va_list values;
    va_start(values, format);
    const int length = vasprintf(&text, format, values);
    va_end(values);
    bytes_append(bytes, checked(length < 0 ? NULL : text), (size_t)length);
    free(text);
}
