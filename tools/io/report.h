// Error messages. Each is one line on stderr: the place, what is wrong, then "; " and the mend.
#ifndef IO_REPORT_H
#define IO_REPORT_H

#include <stdbool.h>
#include <stddef.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

// All return false, so that a function can fail with `return report_file(...)`.
bool report_file(const char *path, const char *format, ...) PRINTF_LIKE(2);
// Lines and columns count from 1.
bool report_text(const char *path, size_t line, size_t column, const char *format, ...)
    PRINTF_LIKE(4);
// Pixels count from 0,0 at the top left, as paint programs do.
bool report_pixel(const char *path, size_t x, size_t y, const char *format, ...) PRINTF_LIKE(4);

#endif
