// cmocka, after the headers that it needs.
#ifndef SUPPORT_UNIT_TEST_H
#define SUPPORT_UNIT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#endif
