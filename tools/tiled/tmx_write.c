#include "tiled/document.h"
#include "tiled/tmx.h"

#include <libxml/xmlwriter.h>
#include <string.h>

static bool is_one_of(const char *word, const char *const *words) {
    while (*words && strcmp(word, *words) != 0) {
        words++;
    }
    return *words != NULL;
}

// Writes the scalars, but for those that XML keeps somewhere else.
static void begin(xmlTextWriter *writer, const char *element, json_t *object,
                  const char *const *elsewhere) {
    xmlTextWriterStartElement(writer, BAD_CAST element);
    const char *key;
    json_t *value;
    json_object_foreach(object, key, value) {
        if (is_one_of(key, elsewhere)) {
            continue;
        }
        if (json_is_string(value)) {
            xmlTextWriterWriteAttribute(writer, BAD_CAST key, BAD_CAST json_string_value(value));
        } else if (json_is_integer(value) || json_is_boolean(value)) {
            xmlTextWriterWriteFormatAttribute(writer, BAD_CAST key, "%d",
                                              (int)json_integer_value(value) + json_is_true(value));
        }
    }
}

#define ELSEWHERE(...) ((const char *const[]){__VA_ARGS__, NULL})
#define NOTHING_ELSEWHERE ((const char *const[]){NULL})

static void print_each(xmlTextWriter *writer, json_t *object, const char *key,
                       void (*print)(xmlTextWriter *, json_t *)) {
    size_t i;
    json_t *item;
    json_array_foreach(json_object_get(object, key), i, item) {
        print(writer, item);
        xmlTextWriterEndElement(writer);
    }
}

static void print_property(xmlTextWriter *writer, json_t *property) {
    const char *value = text_in(property, "value");
    if (strchr(value, '\n')) {
        begin(writer, "property", property, ELSEWHERE("type", "value"));
        xmlTextWriterWriteString(writer, BAD_CAST value);
    } else {
        begin(writer, "property", property, ELSEWHERE("type"));
    }
}

static void print_tile(xmlTextWriter *writer, json_t *tile) {
    begin(writer, "tile", tile, NOTHING_ELSEWHERE);
}

static void print_tileset(xmlTextWriter *writer, json_t *tileset) {
    begin(writer, "tileset", tileset, ELSEWHERE("type", "image", "imagewidth", "imageheight"));
    json_t *image = json_pack("{sO sO sO}", "source", json_object_get(tileset, "image"), "width",
                              json_object_get(tileset, "imagewidth"), "height",
                              json_object_get(tileset, "imageheight"));
    begin(writer, "image", image, NOTHING_ELSEWHERE);
    xmlTextWriterEndElement(writer);
    json_decref(image);
    print_each(writer, tileset, "tiles", print_tile);
}

static void print_object(xmlTextWriter *writer, json_t *object) {
    begin(writer, "object", object, ELSEWHERE("visible"));
    json_t *text = json_object_get(object, "text");
    if (text) {
        begin(writer, "text", text, ELSEWHERE("text"));
        xmlTextWriterWriteString(writer, BAD_CAST text_in(text, "text"));
        xmlTextWriterEndElement(writer);
    }
}

static void print_layer(xmlTextWriter *writer, json_t *layer) {
    const json_t *data = json_object_get(layer, "data");
    begin(writer, data ? "layer" : "objectgroup", layer,
          ELSEWHERE("type", "x", "y", "opacity", "visible"));
    print_each(writer, layer, "objects", print_object);
    if (data) {
        const size_t width = (size_t)number_in(layer, "width", 1);
        xmlTextWriterStartElement(writer, BAD_CAST "data");
        xmlTextWriterWriteAttribute(writer, BAD_CAST "encoding", BAD_CAST "csv");
        for (size_t i = 0; i < json_array_size(data); i++) {
            xmlTextWriterWriteFormatString(writer, "%s%d%s", i % width ? "" : "\n",
                                           (int)json_integer_value(json_array_get(data, i)),
                                           i + 1 < json_array_size(data) ? "," : "\n");
        }
        xmlTextWriterEndElement(writer);
    }
}

static void print_map(xmlTextWriter *writer, json_t *map) {
    begin(writer, "map", map, ELSEWHERE("type"));
    xmlTextWriterStartElement(writer, BAD_CAST "properties");
    print_each(writer, map, "properties", print_property);
    xmlTextWriterEndElement(writer);
    print_each(writer, map, "tilesets", print_tileset);
    print_each(writer, map, "layers", print_layer);
}

void tmx_print(json_t *tree, Bytes *file) {
    xmlBuffer *buffer = xmlBufferCreate();
    xmlTextWriter *writer = xmlNewTextWriterMemory(buffer, 0);
    xmlTextWriterSetIndent(writer, 1);
    xmlTextWriterStartDocument(writer, NULL, "UTF-8", NULL);
    (json_object_get(tree, "layers") ? print_map : print_tileset)(writer, tree);
    xmlTextWriterEndDocument(writer);
    xmlFreeTextWriter(writer);
    bytes_append(file, xmlBufferContent(buffer), (size_t)xmlBufferLength(buffer));
    xmlBufferFree(buffer);
}
