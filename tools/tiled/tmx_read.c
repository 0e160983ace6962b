#include "tiled/tmx.h"

#include <libxml/parser.h>
#include <string.h>

enum {
    // libxml2 takes the square of their number in time. Tiled writes about twenty at most.
    MAX_ATTRIBUTES = 64,
    MAX_ALL_ATTRIBUTES = 200000,
};

// The JSON array that an element joins, and its "type" there.
static const struct {
    const char *element, *array, *type;
} LISTS[] = {
    {"layer", "layers", "tilelayer"}, {"objectgroup", "layers", "objectgroup"},
    {"group", "layers", "group"},     {"tileset", "tilesets", NULL},
    {"tile", "tiles", NULL},          {"object", "objects", NULL},
    {"chunk", "chunks", NULL},        {"property", "properties", NULL},
};

typedef struct {
    const char *path;
    bool refused;
} Parsing;

static bool is_named(const xmlNode *node, const char *name) {
    return node->type == XML_ELEMENT_NODE && xmlStrEqual(node->name, BAD_CAST name);
}

static json_t *content_of(const xmlNode *node) {
    xmlChar *content = xmlNodeGetContent(node);
    json_t *text = json_string(content ? (const char *)content : "");
    xmlFree(content);
    return text;
}

static void append(json_t *object, const char *key, json_t *item) {
    if (!json_is_array(json_object_get(object, key))) {
        json_object_set_new(object, key, json_array());
    }
    json_array_append_new(json_object_get(object, key), item);
}

static void fill(json_t *object, const xmlNode *element);

static json_t *convert(const xmlNode *element) {
    json_t *object = json_object();
    fill(object, element);
    return object;
}

static void add_child(json_t *parent, const xmlNode *parent_element, const xmlNode *child) {
    // JSON has no level for these two.
    if (is_named(child, "properties") || is_named(child, "data")) {
        fill(parent, child);
        return;
    }
    if (is_named(child, "image")) {
        json_t *image = convert(child);
        json_object_set(parent, "imagewidth", json_object_get(image, "width"));
        json_object_set(parent, "imageheight", json_object_get(image, "height"));
        json_decref(image);
        return;
    }
    if (is_named(child, "tileoffset") ||
        (is_named(parent_element, "template") && child->type == XML_ELEMENT_NODE)) {
        json_object_set_new(parent, (const char *)child->name, convert(child));
        return;
    }
    for (size_t i = 0; i < COUNT_OF(LISTS); i++) {
        if (is_named(child, LISTS[i].element)) {
            json_t *item = convert(child);
            if (LISTS[i].type) {
                json_object_set_new(item, "type", json_string(LISTS[i].type));
            }
            append(parent, LISTS[i].array, item);
        }
    }
}

static void fill(json_t *object, const xmlNode *element) {
    for (const xmlAttr *attribute = element->properties; attribute; attribute = attribute->next) {
        json_object_set_new(object, (const char *)attribute->name,
                            content_of((const xmlNode *)attribute));
    }
    bool is_leaf = true;
    for (const xmlNode *child = element->children; child; child = child->next) {
        add_child(object, element, child);
        is_leaf = is_leaf && child->type != XML_ELEMENT_NODE;
    }
    if (is_leaf && (is_named(element, "data") || is_named(element, "chunk"))) {
        json_object_set_new(object, "data", content_of(element));
    } else if (is_leaf && is_named(element, "property") && !json_object_get(object, "value")) {
        json_object_set_new(object, "value", content_of(element));
    }
}

static void on_error(void *context, const xmlError *error) {
    Parsing *parsing = context;
    const bool is_fault = error->level == XML_ERR_FATAL || error->code == XML_WAR_UNDECLARED_ENTITY;
    if (is_fault && !parsing->refused) {
        const char *message = error->message ? error->message : "";
        const bool is_too_deep = strstr(message, "Excessive depth");
        parsing->refused = true;
        report_text(parsing->path, (size_t)error->line, error->int2 > 0 ? (size_t)error->int2 : 1,
                    "this is not sound XML (%.*s); save it again from Tiled",
                    is_too_deep ? INT8_MAX : (int)strcspn(message, "\n"),
                    is_too_deep ? "it is nested too deep" : message);
    }
}

static size_t line_of(const char *text, const char *at) {
    size_t line = 1;
    for (; text < at; text++) {
        line += *text == '\n';
    }
    return line;
}

// Old versions of Tiled name a DTD, which is never fetched. None declares anything.
static bool check_declarations(const char *path, const char *text) {
    static const char *const DECLARATIONS[] = {"<!ENTITY", "<!ATTLIST", "<!ELEMENT", "<!NOTATION"};
    for (size_t i = 0; i < COUNT_OF(DECLARATIONS); i++) {
        const char *found = strstr(text, DECLARATIONS[i]);
        if (found) {
            return report_text(path, line_of(text, found), 1,
                               "XML entities and other declarations are not read; remove the "
                               "DOCTYPE, or save the file again from Tiled");
        }
    }
    return true;
}

static bool check_attributes(const char *path, const char *text) {
    size_t in_element = 0, in_all = 0;
    char quote = '\0';
    bool in_tag = false;
    for (const char *at = text; *at; at++) {
        // No value may hold a '<', so one always starts afresh.
        if (*at == '<') {
            in_tag = at[1] != '!';
            in_element = 0;
            quote = '\0';
        } else if (quote) {
            quote = *at == quote ? '\0' : quote;
        } else if (*at == '>') {
            in_tag = false;
        } else if (in_tag && (*at == '"' || *at == '\'')) {
            quote = *at;
            if (++in_element > MAX_ATTRIBUTES || ++in_all > MAX_ALL_ATTRIBUTES) {
                return report_text(path, line_of(text, at), 1,
                                   "there are too many attributes; the limit is %d to an element "
                                   "and %d in all",
                                   MAX_ATTRIBUTES, MAX_ALL_ATTRIBUTES);
            }
        }
    }
    return true;
}

json_t *tmx_parse(const char *path, const char *text) {
    if (!text[strspn(text, " \t\r\n")]) {
        report_file(path, "this is an empty file; save it again from Tiled");
        return NULL;
    }
    if (!check_declarations(path, text) || !check_attributes(path, text)) {
        return NULL;
    }
    // Always UTF-8, so that the checks above saw what the parser sees.
    Parsing parsing = {path, false};
    xmlSetStructuredErrorFunc(&parsing, (xmlStructuredErrorFunc)on_error);
    xmlDoc *document = xmlReadMemory(text, (int)strlen(text), NULL, "UTF-8",
                                     XML_PARSE_NONET | XML_PARSE_IGNORE_ENC | XML_PARSE_COMPACT);
    xmlSetStructuredErrorFunc(NULL, NULL);
    const xmlNode *root = xmlDocGetRootElement(document);
    json_t *tree = NULL;
    if (root && !parsing.refused) {
        tree = convert(root);
        json_object_set_new(tree, "type", json_string((const char *)root->name));
    } else if (!parsing.refused) {
        report_file(path, "this is not sound XML; save it again from Tiled");
    }
    xmlFreeDoc(document);
    return tree;
}
