#include "level/origins.h"

#include "io/memory.h"

#include <stdlib.h>

typedef struct {
    Place place;
    char *name;
} Origin;

struct Origins {
    Bytes list;
};

Origins *origins_new(void) {
    return allocate(1, sizeof(Origins));
}

void origins_add(Origins *origins, Place place, char *name) {
    bytes_append(&origins->list, &(Origin){place, name}, sizeof(Origin));
}

const char *origins_find(const Origins *origins, Place place) {
    const Origin *list = (const void *)origins->list.data;
    size_t low = 0;
    for (size_t high = origins->list.size / sizeof *list; low < high;) {
        const size_t middle = (low + high) / 2;
        if (comes_before(place, list[middle].place)) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low > 0 && list[low - 1].place.line == place.line ? list[low - 1].name : NULL;
}

void origins_free(Origins *origins) {
    if (origins) {
        const Origin *list = (const void *)origins->list.data;
        for (size_t i = 0; i < origins->list.size / sizeof *list; i++) {
            free(list[i].name);
        }
        free(origins->list.data);
        free(origins);
    }
}
