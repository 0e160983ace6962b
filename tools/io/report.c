#include "io/report.h"

#include <stdarg.h>
#include <stdio.h>

static void finish_line(const char *format, va_list values) {
    vfprintf(stderr, format, values);
    fputc('\n', stderr);
}

bool report_file(const char *path, const char *format, ...) {
    va_list values;
    va_start(values, format);
    fprintf(stderr, "%s: ", path);
    finish_line(format, values);
    va_end(values);
    return false;
}

bool report_text(const char *path, size_t line, size_t column, const char *format, ...) {
    va_list values;
    va_start(values, format);
    fprintf(stderr, "%s:%zu:%zu: ", path, line, column);
    finish_line(format, values);
    va_end(values);
    return false;
}

bool report_pixel(const char *path, size_t x, size_t y, const char *format, ...) {
    va_list values;
    va_start(values, format);
    fprintf(stderr, "%s: pixel %zu,%zu: ", path, x, y);
    finish_line(format, values);
    va_end(values);
    return false;
}
