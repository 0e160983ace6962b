// The addresses that the linker gave to a cartridge's names, from the .lbl file beside it.
#ifndef ROM_LABELS_H
#define ROM_LABELS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Fills `addresses` in the order of `names`, or reports what is missing.
bool labels_find(const char *cartridge, const char *const *names, size_t count,
                 uint16_t *addresses);

#endif
