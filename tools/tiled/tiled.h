// Levels to and from the Tiled map editor's .tmx and .tmj files.
#ifndef TILED_TILED_H
#define TILED_TILED_H

#include "io/output.h"
#include "level/level_text.h"

// Map properties besides the level's keys: the text's comments, and the order of its lines.
#define COMMENTS_PROPERTY "comments"
#define ORDER_PROPERTY "text order"
#define HELP_LAYER "Help"

bool is_tiled_path(const char *path);

// Turns the file at `text->path` into level text, or reports why not.
bool tiled_load(LevelText *text);

// Appends the map alone. `level` is what the text says.
void tiled_encode(const char *text, const Level *level, bool as_json, Bytes *file);
// Adds the map, and beside it the pictures of its tilesets.
bool tiled_add_level(Outputs *outputs, const char *path, const char *text, const Level *level);
// Adds every tileset as a .tsx file and a picture.
bool tiled_add_tilesets(Outputs *outputs, const char *folder);

#endif
