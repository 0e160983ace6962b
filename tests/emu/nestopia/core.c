#include "core.h"

#include "buttons.h"
#include "image/png_file.h"
#include "io/input.h"

#include <dlfcn.h>
#include <glob.h>
#include <libretro-common/libretro.h>
#include <stdlib.h>
#include <string.h>

#define CORE_VARIABLE "NESTOPIA_CORE"
#define CORE_PLACES "/usr/{lib/*,lib,lib64}/libretro/nestopia_libretro.so"
#define NTSC_FRAME_RATE 60.0988
#define PAL_FRAME_RATE 50.007

enum {
    MAX_OPTIONS = 16,
    MAX_CARTRIDGE_BYTES = KILOBYTE * KILOBYTE,
    BATTERY_ADDRESS = 0x6000,
    COLOUR_BITS = 0xFFFFFF,
};

static void *library;
static struct retro_variable options[MAX_OPTIONS] = {
    {"nestopia_overscan_v", "disabled"},
    {"nestopia_overscan_h", "disabled"},
    {"nestopia_blargg_ntsc_filter", "disabled"},
};
static const uint8_t *held;
static Bytes *heard;
static struct {
    const uint8_t *pixels; // the core's, which last until its next frame
    size_t width, height, pitch;
} picture;

// The core's function of this name, with the type that libretro.h gives it.
#define CORE(name) ((__typeof__(&name))dlsym(library, #name))

static struct retro_variable *find_option(const char *name) {
    struct retro_variable *option = options;
    while (option < options + MAX_OPTIONS - 1 && option->key && strcmp(option->key, name) != 0) {
        option++;
    }
    return option;
}

void core_set_option(const char *name, const char *value) {
    *find_option(name) = (struct retro_variable){name, value};
}

static bool answer(unsigned question, void *data) {
    switch (question) {
    case RETRO_ENVIRONMENT_GET_VARIABLE: {
        struct retro_variable *asked = data;
        asked->value = find_option(asked->key)->value;
        return asked->value != NULL;
    }
    case RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY:
        // It insists on a folder, in which it finds no palette or database to change the result.
        *(const char **)data = "/nonexistent";
        return true;
    case RETRO_ENVIRONMENT_SET_PIXEL_FORMAT:
        return *(enum retro_pixel_format *)data == RETRO_PIXEL_FORMAT_XRGB8888;
    default:
        return false;
    }
}

static void take_picture(const void *pixels, unsigned width, unsigned height, size_t pitch) {
    picture.pixels = pixels;
    picture.width = width;
    picture.height = height;
    picture.pitch = pitch;
}

static size_t take_sound(const int16_t *stereo, size_t count) {
    for (size_t i = 0; heard && i < count; i++) {
        bytes_append(heard, &stereo[2 * i], sizeof *stereo);
    }
    return count;
}

static void poll_pads(void) {
}

static int16_t read_button(unsigned port, unsigned device, unsigned index, unsigned button) {
    static const uint8_t BITS[] = {
        [RETRO_DEVICE_ID_JOYPAD_A] = BUTTON_A,
        [RETRO_DEVICE_ID_JOYPAD_B] = BUTTON_B,
        [RETRO_DEVICE_ID_JOYPAD_SELECT] = BUTTON_SELECT,
        [RETRO_DEVICE_ID_JOYPAD_START] = BUTTON_START,
        [RETRO_DEVICE_ID_JOYPAD_UP] = BUTTON_UP,
        [RETRO_DEVICE_ID_JOYPAD_DOWN] = BUTTON_DOWN,
        [RETRO_DEVICE_ID_JOYPAD_LEFT] = BUTTON_LEFT,
        [RETRO_DEVICE_ID_JOYPAD_RIGHT] = BUTTON_RIGHT,
    };
    return device == RETRO_DEVICE_JOYPAD && index == 0 && port < PAD_COUNT &&
           button < COUNT_OF(BITS) && (held[port] & BITS[button]);
}

static bool open_library(void) {
    glob_t found;
    const char *named = getenv(CORE_VARIABLE);
    const char *places = named ? named : CORE_PLACES;
    if (glob(places, GLOB_BRACE, NULL, &found) == 0) {
        library = dlopen(found.gl_pathv[0], RTLD_NOW);
    }
    globfree(&found);
    return (library && CORE(retro_run)) ||
           report_file(places, "this is no libretro core; run `make setup`, or set " CORE_VARIABLE);
}

bool core_power_on(const char *cartridge) {
    static Bytes file;
    if (!input_read(cartridge, MAX_CARTRIDGE_BYTES, &file) || !open_library()) {
        return false;
    }
    CORE(retro_set_environment)(answer);
    CORE(retro_set_video_refresh)(take_picture);
    CORE(retro_set_audio_sample_batch)(take_sound);
    CORE(retro_set_input_poll)(poll_pads);
    CORE(retro_set_input_state)(read_button);
    CORE(retro_init)();
    const struct retro_game_info game = {.path = cartridge, .data = file.data, .size = file.size};
    if (!file.size || !CORE(retro_load_game)(&game)) {
        return report_file(cartridge, "Nestopia cannot load this; give it a .nes file");
    }
    for (unsigned port = 0; port < PAD_COUNT; port++) {
        CORE(retro_set_controller_port_device)(port, RETRO_DEVICE_JOYPAD);
    }
    return true;
}

static Bytes memory(unsigned kind) {
    uint8_t *data = CORE(retro_get_memory_data)(kind);
    return (Bytes){.data = data, .size = data ? CORE(retro_get_memory_size)(kind) : 0};
}

Bytes core_battery(void) {
    return memory(RETRO_MEMORY_SAVE_RAM);
}

bool core_load_battery(const char *path) {
    const Bytes battery = core_battery();
    Bytes file = {0};
    const bool fits = input_read(path, MAX_CARTRIDGE_BYTES, &file) &&
                      ((file.size && file.size == battery.size) ||
                       report_file(path, "this has %zu bytes; the cartridge's battery keeps %zu",
                                   file.size, battery.size));
    if (fits) {
        memcpy(battery.data, file.data, file.size);
    }
    free(file.data);
    return fits;
}

void core_reset(void) {
    CORE(retro_reset)();
}

void core_run_frame(const uint8_t pads[PAD_COUNT], Bytes *sound) {
    held = pads;
    heard = sound;
    CORE(retro_run)();
}

static struct retro_system_timing timing(void) {
    struct retro_system_av_info system;
    CORE(retro_get_system_av_info)(&system);
    return system.timing;
}

// The core rounds the frame rate to 60 or 50, and stretches its sound to fit.
double core_frame_rate(void) {
    return timing().fps > (NTSC_FRAME_RATE + PAL_FRAME_RATE) / 2 ? NTSC_FRAME_RATE : PAL_FRAME_RATE;
}

double core_sample_rate(void) {
    return timing().sample_rate / timing().fps * core_frame_rate();
}

bool core_read(unsigned address, uint8_t *value) {
    const bool is_cartridges = address >= BATTERY_ADDRESS;
    const Bytes ram = is_cartridges ? core_battery() : memory(RETRO_MEMORY_SYSTEM_RAM);
    const size_t offset = is_cartridges ? address - BATTERY_ADDRESS : address;
    if (offset < ram.size) {
        *value = ram.data[offset];
    }
    return offset < ram.size;
}

uint32_t core_pixel(unsigned x, unsigned y) {
    return ((const uint32_t *)(picture.pixels + y * picture.pitch))[x] & COLOUR_BITS;
}

static void paint_row(__attribute__((unused)) const void *scene, size_t y, Colour *row) {
    const uint32_t *pixels = (const uint32_t *)(picture.pixels + y * picture.pitch);
    for (size_t x = 0; x < picture.width; x++) {
        row[x] = (Colour){(uint8_t)(pixels[x] >> 16), (uint8_t)(pixels[x] >> 8), (uint8_t)pixels[x],
                          UINT8_MAX};
    }
}

bool core_screenshot(Bytes *png) {
    if (picture.pixels) {
        encode_png_rows(picture.width, picture.height, paint_row, NULL, png);
    }
    return picture.pixels != NULL;
}
