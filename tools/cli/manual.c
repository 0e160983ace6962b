#include "cli/manual.h"

#include <stdio.h>
#include <string.h>

static const char OPENING[] =
    ".SH NAME\n"
    "kohei \\- make levels, pictures and music for the NES\n"
    ".SH SYNOPSIS\n"
    ".B kohei\n"
    ".IR COMMAND \" [\" OPTION \"]... \" FILE ...\n"
    ".br\n"
    ".BR kohei \" \" \\-\\-help \" | \" \\-\\-version \" | \" \\-\\-manual\n"
    ".SH DESCRIPTION\n"
    ".B kohei\n"
    "checks, solves and draws levels for the NES game Kohei, and packs them into a cartridge\n"
    "with no assembler.\n"
    "A level is a room of Siege, the puzzle platformer, or a map of Command, the strategy game.\n"
    "It also turns PNG art and music text into data for any NES program.\n"
    ".PP\n"
    "An error goes to standard error as\n"
    ".IR file : line : column \": \" message ,\n"
    "or with the pixel of a picture, and says how to mend it.\n"
    "A failed run changes no file, unless --errors names one.\n"
    ".PP\n"
    "Every command takes\n"
    ".BR \\-h \" or \" \\-\\-help .\n"
    "After\n"
    ".B \\-\\-\n"
    "every word is a file, even if it begins with a dash.\n"
    ".B kohei \\-\\-manual\n"
    "prints the source of this page.\n"
    ".SH COMMANDS\n";

static const char CLOSING[] =
    ".SH EXIT STATUS\n"
    ".TP\n.B 0\nDone, perhaps with warnings.\n"
    ".TP\n.B 1\nBad input.\n"
    ".TP\n.B 2\nBad usage.\n"
    ".TP\n.B 3\n.B solve\nfound no way.\n"
    ".SH SUN AND POWER\n"
    "A map has neither unless it says so.\n"
    ".TP\n.B sun: dawn\n"
    "Day and night, from\n.BR dawn \", \" noon \", \" dusk \", \" night\nor an hour from 0 to "
    "255.\n"
    ".TP\n.B power: on\n"
    "Turrets, lamps and the making of tanks need a grid.\n.B place:\ntakes\n"
    ".BR mirror \", \" plant \" (on a vent), \" battery \" and \" lamp ,\nand a cable is\n.B +\n"
    "in the grid.\n"
    ".TP\n.BR \"surges: on\" \", \" \"flares: on\"\n"
    "With power: charged grids blow up their cables, and flares stop every machine.\n"
    ".SH ENVIRONMENT\n"
    ".TP\n.BR DISPLAY \", \" WAYLAND_DISPLAY\n"
    "With neither,\n.B play\nonly says where the cartridge is.\n"
    ".TP\n.BR XDG_CACHE_HOME \", \" HOME\n"
    ".B play\nleaves its cartridge in\n.I kohei/play.nes\nunder the first, or else in\n"
    ".I .cache/kohei/play.nes\nunder the second.\n"
    ".SH FILES\n"
    "These are found from the command's own place, so an installation may be moved whole.\n"
    ".TP\n.IR PREFIX/share/kohei/kohei.nes \", \" kohei.lbl\n"
    "The game and its labels.\n"
    ".TP\n.I PREFIX/share/kohei/tiled\nTilesets and templates for the Tiled editor.\n"
    ".TP\n.I PREFIX/share/kohei/examples\nThe game's own rooms and maps.\n"
    ".SH EXAMPLES\n"
    ".nf\n"
    "kohei new room moat.room\n"
    "kohei check moat.room\n"
    "kohei solve moat.room\n"
    "kohei level moat.room \\-o moat.png\n"
    "kohei play moat.room\n"
    "kohei pack moat.room ford.map \\-o mine.nes\n"
    ".fi\n"
    ".SH SEE ALSO\n"
    ".BR fceux (6),\n"
    ".BR tiled (1)\n"
    ".PP\n"
    "The guide\n"
    ".I level\\-design.md\n"
    "and the reference\n"
    ".I levels.md\n"
    "are in\n"
    ".IR PREFIX/share/doc/kohei .\n";

// Keeps roff from reading a request, or from prettifying what the reader must type.
static void print_escaped(const char *text, size_t length) {
    fputs("\\&", stdout);
    for (size_t i = 0; i < length && text[i]; i++) {
        if (text[i] == '-') {
            fputs("\\-", stdout);
        } else if (text[i] == '\\') {
            fputs("\\e", stdout);
        } else if (text[i] == '\'') {
            fputs("\\(aq", stdout);
        } else {
            putchar(text[i]);
        }
    }
}

static void print_between(const char *before, const char *text, const char *after) {
    fputs(before, stdout);
    print_escaped(text, strlen(text));
    fputs(after, stdout);
}

// An indented line is an example or a row of a table, and keeps its shape.
static void print_details(const char *details) {
    puts(".PP");
    for (size_t length; *details; details += length + (details[length] == '\n')) {
        length = strcspn(details, "\n");
        const bool is_laid_out = details[0] == ' ' || length == 0;
        fputs(is_laid_out ? ".nf\n" : "", stdout);
        print_escaped(details, length);
        puts(is_laid_out ? "\n.fi" : "");
    }
}

static void print_option(const Option *option) {
    puts(".TP");
    if (option->letter) {
        printf("\\fB\\-%c\\fR, ", option->letter);
    }
    print_between("\\fB\\-\\-", option->name, "\\fR");
    if (option->value) {
        print_between(" \\fI", option->value, "\\fR");
    }
    print_between("\n", option->help, "\n");
}

void print_manual(const Subcommand *const *subcommands, size_t count, const char *version) {
    printf(".TH KOHEI 1 \"\" \"kohei %s\" \"User Commands\"\n.nh\n.ad l\n%s", version, OPENING);
    for (size_t i = 0; i < count; i++) {
        const Subcommand *subcommand = subcommands[i];
        printf(".SS kohei %s ", subcommand->name);
        print_between("", subcommand->usage, "\n");
        print_between("", subcommand->summary, ".\n");
        if (subcommand->details) {
            print_details(subcommand->details);
        }
        for (size_t option = 0; option < MAX_OPTIONS && subcommand->options[option].name;
             option++) {
            print_option(&subcommand->options[option]);
        }
    }
    fputs(CLOSING, stdout);
}
