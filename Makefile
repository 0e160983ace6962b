# Kōhei. `make help` lists the targets; docs/architecture.md explains the layout.

BUILD ?= build
export BUILD

MAKEFLAGS += --no-builtin-rules
.DELETE_ON_ERROR:
.PHONY: all install dist pictures compo converted play lab setup test test-long test-programs lint format bench shots replays soak fuzz clean help

# Nothing can be built until setup has finished.
ifneq ($(filter setup clean,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif

# `make V=1` shows whole commands.
ifndef V
.SILENT:
endif

find = $(sort $(shell find $(wildcard $1) /dev/null -name '$2'))
make_folder = mkdir -p $(@D)

## make          build the cartridge, its labels and the kohei command
all: $(BUILD)/kohei.nes $(BUILD)/kohei $(BUILD)/tiled/map.tmx

## make compo    build the 64 KB cartridge that holds Siege alone
compo: $(BUILD)/kohei-compo.nes

## make play     build, then open the cartridge in FCEUX
play: all
	scripts/play $(BUILD)/kohei.nes

## make lab      try other numbers for the light of a mine, live in FCEUX
lab: all
	EMU_BUILD=$(abspath $(BUILD)) scripts/play $(BUILD)/kohei.nes emu-scripts/lab.lua

## make install  put kohei, its manual and its data under PREFIX (/usr/local), within DESTDIR
PREFIX ?= /usr/local
export PREFIX DESTDIR
install: all
	scripts/install

## make dist     make the player's zip and the designer's archive in build/dist
dist: all compo $(BUILD)/kohei.nsf
	scripts/dist

## make pictures take the screenshots and the animation of README.md and docs/ again
pictures: shots
	scripts/follow-guide docs/pictures
	emu-scripts/pictures docs/pictures

## make setup    install the system packages that are missing
setup:
	scripts/setup

## make test     run the tests, all but the longest
## make test-long run those
test test-long:
	$(MAKE) --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc)) test-programs
	tests/run $(if $(filter test,$@),--short,--long)

## make bench    print cycles, lag frames and tool speed
## make shots    save a screenshot of every screen in build/shots
## make replays  record both games' wins and busiest scenes in build/replays
## make soak     play a million frames of random input, with resets
bench shots replays soak: test-programs
	emu-scripts/$@

## make clean    delete everything that was built
clean:
	rm -rf $(BUILD)

help:
	sed -n 's/^## //p' Makefile

# ---- Sources

RULES_SOURCES := $(call find,rom/rules,*.c)
TOOL_SOURCES := $(call find,tools,*.c)
TEST_SUPPORT := $(wildcard tests/support/*.c)
TEST_SOURCES := $(wildcard tests/rules/*_test.c tests/tools/*_test.c tests/emu/*.c)
ART := $(call find,chr,*.png)
SYMBOLS := $(call find,rom,*.symbols)
ROOMS := $(sort $(wildcard levels/siege/*.room))
COMPO_ROOMS := $(addprefix levels/siege/,$(file <levels/siege/compo.list))
MAPS := $(sort $(wildcard levels/command/*.map)) $(sort $(wildcard levels/command/campaign/*.map))
BRIEFINGS := $(wildcard $(MAPS:.map=.briefing))

tnrom_SOURCES := $(filter-out rom/nsf/%,$(call find,rom,*.[cs]))
tnrom_MUSIC := $(call find,rom/music,*.mml)

NEEDS_TNROM := rom/rules/command/% rom/screens/command/% rom/music/command/% rom/nes/bands.s \
               rom/music/siege-full/% rom/nes/save.c rom/rules/progress/records.c \
               rom/rules/progress/missions.c rom/screens/map_shelf/% \
               rom/rules/progress/slots.c rom/rules/workshop/% rom/screens/workshop/% \
               rom/screens/siege/easel% rom/rules/frontier/% rom/screens/frontier/% rom/screens/tour/%
unrom_SOURCES := $(filter-out $(NEEDS_TNROM),$(tnrom_SOURCES))
unrom_MUSIC := $(filter-out $(NEEDS_TNROM),$(tnrom_MUSIC))

# Rewritten when a file is added or removed, which no date would show. Converted files go with the
# old list, so that nothing can still include one whose source is gone.
FILE_LIST := $(BUILD)/files
FILES := $(tnrom_SOURCES) $(tnrom_MUSIC) $(TOOL_SOURCES) $(TEST_SUPPORT) \
	$(ART) $(SYMBOLS) $(ROOMS) $(MAPS) $(BRIEFINGS)
ifneq ($(file <$(FILE_LIST)),$(FILES))
.PHONY: $(FILE_LIST)
endif
$(FILE_LIST):
	$(make_folder)
	rm -rf $(addprefix $(BUILD)/,chr equates levels)
	echo '$(FILES)' > $@

# ---- The kohei command, and the tests' sanitised build of it

# The solver spends its time in small calls between the rules' files, which -flto removes.
CFLAGS ?= -O2 -g -flto=auto
XML_FLAGS = -isystem $(shell xml2-config --prefix)/include/libxml2
HOST_FLAGS = -std=c11 -D_GNU_SOURCE -Itools -Irom -Itests $(XML_FLAGS)
STRICT := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Werror
SANITISE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
HOST_LIBRARIES := -lpng -llz4 -lxml2 -ljansson -lz -lzstd -lresolv -lm

KOHEI_OBJECTS := $(TOOL_SOURCES:.c=.o) $(RULES_SOURCES:.c=.o)
TEST_OBJECTS := $(filter-out tools/cli/main.o,$(KOHEI_OBJECTS)) $(TEST_SUPPORT:.c=.o)

$(BUILD)/host/%.o: %.c Makefile
	$(make_folder)
	$(CC) $(HOST_FLAGS) -Wall $(CFLAGS) -MMD -MP -c $< -o $@

$(BUILD)/checked/%.o: %.c Makefile
	$(make_folder)
	$(CC) $(HOST_FLAGS) -Wall $(SANITISE) -MMD -MP -c $< -o $@

# The tilesets for Tiled are cut from art that the assembler builds in.
$(foreach flavour,host checked fuzz,$(BUILD)/$(flavour)/tools/tiled/art.o): \
	$(wildcard chr/tiles/*.png chr/glow/*.png) chr/sprites/siege.png chr/sprites/command.png

$(BUILD)/kohei: $(addprefix $(BUILD)/host/,$(KOHEI_OBJECTS)) $(FILE_LIST)
	$(CC) $(CFLAGS) $(LDFLAGS) $(filter %.o,$^) $(HOST_LIBRARIES) -o $@

$(BUILD)/checked/kohei: $(addprefix $(BUILD)/checked/,$(KOHEI_OBJECTS)) $(FILE_LIST)
	$(CC) $(SANITISE) $(filter %.o,$^) $(HOST_LIBRARIES) -o $@

TEST_PROGRAMS := $(TEST_SOURCES:%.c=$(BUILD)/%)
$(TEST_PROGRAMS): $(BUILD)/%: $(BUILD)/checked/%.o $(addprefix $(BUILD)/checked/,$(TEST_OBJECTS))
	$(make_folder)
	$(CC) $(SANITISE) $^ $(HOST_LIBRARIES) -lcmocka $(TEST_LIBRARIES) -o $@
$(BUILD)/tests/tools/soundtrack_test: private TEST_LIBRARIES := -lgme

# A second emulator, worked by a script. Not sanitised, as nearly all its time is the core's.
NESTOPIA_OBJECTS := $(patsubst %.c,%.o,$(wildcard tests/emu/nestopia/*.c)) \
	$(filter tools/io/% tools/image/% tools/rom/labels.o,$(KOHEI_OBJECTS))
$(BUILD)/nestopia: $(addprefix $(BUILD)/host/,$(NESTOPIA_OBJECTS))
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(HOST_LIBRARIES) -ldl -o $@

# Not sanitised, as it is also the bare decoder that `chr` is measured against.
$(BUILD)/chr-bench: tests/tools/chr_bench.c Makefile
	$(make_folder)
	$(CC) $(HOST_FLAGS) -Wall $(CFLAGS) $< -lpng -o $@

bench: $(BUILD)/chr-bench

test-programs: $(BUILD)/kohei.nsf $(BUILD)/nestopia
test-programs: all compo $(BUILD)/views.nes $(BUILD)/checked/kohei $(TEST_PROGRAMS)

# ---- Art and levels. A picture's folder says how it is converted.

CONVERT := $(BUILD)/kohei
CHR := $(BUILD)/chr

# Stands for the command's code, so that a change to the art built into it converts nothing else.
CONVERTER := $(BUILD)/converter
$(CONVERTER): $(filter-out %/tiled/art.o,$(addprefix $(BUILD)/host/,$(KOHEI_OBJECTS))) $(FILE_LIST) \
	| $(CONVERT)
	touch $@

# A failed conversion leaves its older outputs whole, so make need not delete them.
.PRECIOUS: $(addprefix $(CHR)/tiles/%.,lz4 map groups pal) $(addprefix $(CHR)/sprites/%.,lz4 pal) \
	$(addprefix $(CHR)/frames/%.,chr pal) $(addprefix $(CHR)/pictures/%.,pal chr nam chr.lz4 nam.lz4) \
	$(addprefix $(CHR)/glow/%.,chr pal glow)

$(CHR)/tiles/%.lz4 $(CHR)/tiles/%.map $(CHR)/tiles/%.groups $(CHR)/tiles/%.pal: chr/tiles/%.png $(CONVERTER)
	$(make_folder)
	$(CONVERT) chr $< --dedup --lz4 -o $(basename $@).lz4 --map $(basename $@).map \
		--groups $(basename $@).groups --colours $(basename $@).pal

$(CHR)/sprites/%.lz4 $(CHR)/sprites/%.pal: chr/sprites/%.png $(CONVERTER)
	$(make_folder)
	$(CONVERT) chr $< --lz4 -o $(basename $@).lz4 --colours $(basename $@).pal

$(CHR)/frames/%.chr $(CHR)/frames/%.pal: chr/frames/%.png $(CONVERTER)
	$(make_folder)
	$(CONVERT) chr $< -o $(basename $@).chr --colours $(basename $@).pal

$(CHR)/glow/%.chr $(CHR)/glow/%.pal $(CHR)/glow/%.glow: chr/glow/%.png $(CONVERTER)
	$(make_folder)
	$(CONVERT) glow $< -o $(basename $@).glow > /dev/null
	$(CONVERT) chr $< -o $(basename $@).chr --colours $(basename $@).pal

$(addprefix $(CHR)/pictures/%.,pal chr nam chr.lz4 nam.lz4): chr/pictures/%.png $(CONVERTER)
	$(make_folder)
	$(CONVERT) screen $< --lz4 -o $(CHR)/pictures/$*

$(CHR)/fonts/%.font $(CHR)/fonts/%.columns: chr/fonts/%.png $(CONVERTER)
	$(make_folder)
	$(CONVERT) font $< -o $(basename $@).font --columns $(basename $@).columns

CONVERTED_ART := $(patsubst %.png,$(BUILD)/%.pal,$(filter-out chr/fonts/%,$(ART))) \
	$(patsubst %.png,$(BUILD)/%.font,$(filter chr/fonts/%,$(ART)))

$(BUILD)/levels/tnrom.shelf: $(ROOMS)
$(BUILD)/levels/unrom.shelf: $(COMPO_ROOMS) levels/siege/compo.list
$(BUILD)/levels/%.shelf: $(CONVERTER) $(FILE_LIST)
	$(make_folder)
	$(CONVERT) pack $(filter %.room,$^) -o $@

$(BUILD)/levels/tnrom.maps: $(MAPS) $(BRIEFINGS) $(CONVERTER) $(FILE_LIST)
	$(make_folder)
	$(CONVERT) pack $(MAPS) -o $@

$(BUILD)/levels/epilogue.bin: levels/command/campaign/epilogue.briefing $(CONVERTER) $(FILE_LIST)
	$(make_folder)
	$(CONVERT) briefing $< -o $@

# The kit for Tiled: tilesets, their pictures, and a template of each kind.
$(BUILD)/tiled/map.tmx: $(CONVERT)
	rm -rf $(@D)
	$(make_folder)
	$(CONVERT) tileset $(@D)
	$(CONVERT) new room $(@D)/room.tmx
	$(CONVERT) new map $@

# ---- The cartridges

# cc65 2.19 miscompiles byte arithmetic unless OptStackOps is off.
CC65_FLAGS := -t none -g -Oirs --disable-opt OptStackOps -W error -I rom
CA65_FLAGS := -t none --cpu 6502 -g -I rom -I $(BUILD)/equates --bin-include-dir $(BUILD) \
	--bin-include-dir .
unrom_DEFINES := -D BOARD_UNROM

# A folder's code and constants share a bank, and its variables a mode's RAM. The two must
# be separate segments, or cc65 puts a function's static constants at its entry point.
segments = --code-name $1 --rodata-name $1_CONST --bss-name $2
rom/rules/siege/_SEGMENTS := $(call segments,SIEGE_RULES,SIEGE_SCRATCH)
rom/rules/command/_SEGMENTS := $(call segments,COMMAND_RULES,COMMAND_RAM)
rom/rules/command/world/_SEGMENTS := $(call segments,COMMAND_WORLD,WORLD_SCRATCH)
rom/rules/command/opponent/_SEGMENTS := $(call segments,COMMAND_OPPONENT,OPPONENT_SCRATCH)
rom/rules/command/opponent/keep/_SEGMENTS := $(call segments,COMMAND_OPPONENT,KEEP_SCRATCH)
rom/rules/command/sun/_SEGMENTS := $(call segments,COMMAND_SUN,SUN_SCRATCH)
rom/rules/frontier/_SEGMENTS := $(call segments,FRONTIER_RULES,FRONTIER_SCRATCH)
rom/rules/frontier/land/_SEGMENTS := $(call segments,FRONTIER_RULES,LAND_SCRATCH)
rom/rules/frontier/ledger/_SEGMENTS := $(call segments,LEDGER,LAND_SCRATCH)
rom/screens/shelf/_SEGMENTS := $(call segments,SHELF,SIEGE_RAM)
rom/screens/map_shelf/_SEGMENTS := $(call segments,MAP_SHELF,PAGES_RAM)
rom/rules/progress/_SEGMENTS := $(call segments,CAMPAIGN_SCREEN,CAMPAIGN_RAM)
rom/screens/campaign/_SEGMENTS := $(rom/rules/progress/_SEGMENTS)
rom/screens/title/_SEGMENTS := $(call segments,TITLE_SCREEN,TITLE_RAM)
rom/screens/controls/_SEGMENTS := $(rom/screens/title/_SEGMENTS)
rom/screens/siege/_SEGMENTS := $(call segments,SIEGE_SCREEN,SIEGE_RAM)
rom/screens/command/_SEGMENTS := $(call segments,COMMAND_SCREEN,COMMAND_RAM)
rom/screens/command/shows/_SEGMENTS := $(call segments,COMMAND_SHOWS,COMMAND_RAM)
rom/screens/command/words/_SEGMENTS := $(call segments,COMMAND_WORDS,COMMAND_RAM)
rom/screens/command/orders/_SEGMENTS := $(call segments,COMMAND_ORDERS,COMMAND_RAM)
rom/screens/command/pages/_SEGMENTS := $(call segments,COMMAND_PAGES,PAGES_RAM)
rom/screens/command/briefing/_SEGMENTS := $(call segments,COMMAND_BRIEFING,PAGES_RAM)
rom/screens/frontier/_SEGMENTS := $(call segments,FRONTIER_SCREEN,FRONTIER_RAM)
rom/screens/frontier/pages/_SEGMENTS := $(call segments,FRONTIER_PAGES,FRONTIER_PAGES_RAM)
rom/screens/tour/_SEGMENTS := $(rom/screens/frontier/pages/_SEGMENTS)
rom/rules/workshop/_SEGMENTS := $(call segments,WORKSHOP,DESK_RAM)
rom/screens/workshop/_SEGMENTS := $(rom/rules/workshop/_SEGMENTS)
rom/screens/workshop/room/_SEGMENTS := $(rom/rules/workshop/_SEGMENTS)
rom/screens/workshop/map/_SEGMENTS := $(call segments,MAP_EDITOR,MAP_EDITOR_RAM)
rom/rules/workshop/map/_SEGMENTS := $(call segments,MAP_EDITOR,MAP_DRAFT_RAM)

# Assembly includes X.inc to get the addresses and numbers that X.symbols takes from C headers.
EQUATES := $(patsubst rom/%.symbols,$(BUILD)/equates/%.inc,$(SYMBOLS))
$(BUILD)/equates/%.inc: rom/%.symbols scripts/equates Makefile $(FILE_LIST)
	$(make_folder)
	cc65 $(CC65_FLAGS) --create-dep $(@:.inc=.d) --dep-target $@ $< -o $(@:.inc=.s)
	scripts/equates $(@:.inc=.s) > $@

# The attract mode's recordings.
vpath %.pad tests/replays/siege rom/screens/title
TAPES := $(patsubst %,$(BUILD)/equates/tapes/%.inc,03-undermined 04-knock-knock 18-firecrackers two-armies)
$(BUILD)/equates/tapes/%.inc: %.pad scripts/pad-tape $(FILE_LIST)
	$(make_folder)
	scripts/pad-tape $< > $@

# Everything that assembly may include.
converted: $(CONVERTED_ART) $(EQUATES) $(TAPES) \
	$(addprefix $(BUILD)/levels/,tnrom.shelf unrom.shelf tnrom.maps epilogue.bin)

# $1 is the board. The compiler's assembly stays beside each object.
define compile
$(BUILD)/$1/%.c.o: %.c scripts/byte-ops Makefile | $(BUILD)/$1/score.h
	$$(make_folder)
	cc65 $(CC65_FLAGS) $($1_DEFINES) -I $(BUILD)/$1 $$($$(dir $$<)_SEGMENTS) --add-source \
		--create-dep $$(@:.o=.d) --dep-target $$@ $$< -o $$(@:.o=.raw)
	scripts/byte-ops $$(@:.o=.raw) > $$(@:.o=.s)
	ca65 $(CA65_FLAGS) $$(@:.o=.s) -o $$@

$(BUILD)/$1/%.s.o: %.s Makefile $(FILE_LIST) | converted
	$$(make_folder)
	ca65 $(CA65_FLAGS) $($1_DEFINES) --create-dep $$(@:.o=.d) $$< -o $$@

$(BUILD)/$1/score.s $(BUILD)/$1/score.h &: $($1_MUSIC) $(CONVERTER)
	$$(make_folder)
	$(CONVERT) music $($1_MUSIC) -o $(BUILD)/$1/score.s --header $(BUILD)/$1/score.h

$(BUILD)/$1/score.o: $(BUILD)/$1/score.s Makefile
	ca65 $(CA65_FLAGS) $$< -o $$@
endef

# ld65 takes at most 256 files, so each of these folders is linked as one library. A library's
# objects come last, are left out unless something calls them, and must differ in their file names.
LIBRARIES := rom/rules/command/opponent rom/rules/command/sun rom/rules/command/world \
             rom/rules/frontier rom/screens/command/briefing rom/screens/command/orders \
             rom/screens/command/pages rom/screens/command/words rom/screens/frontier

define library
$(BUILD)/tnrom/$1.lib: $(patsubst %,$(BUILD)/tnrom/%.o,$(filter $1/%,$(tnrom_SOURCES))) $(FILE_LIST)
	rm -f $$@
	ar65 r $$@ $$(filter %.o,$$^)
endef
$(foreach folder,$(LIBRARIES),$(eval $(call library,$(folder))))

# $1 is the board, $2 the cartridge's name and $3 its sources. Libraries call each other, and ld65
# 2.19 loses objects from a --start-group, so they are named twice.
define link
$(BUILD)/$2.nes: rom/nes/$1.cfg $(patsubst %,$(BUILD)/$1/%.o,$(filter-out $(LIBRARIES:=/%),$3)) \
		$(foreach folder,$(LIBRARIES),$(if $(filter $(folder)/%,$3),$(BUILD)/$1/$(folder).lib)) \
		$(BUILD)/$1/score.o $(FILE_LIST)
	ld65 -C $$< $$(filter %.o,$$^) $$(filter %.lib,$$^) $$(filter %.lib,$$^) none.lib \
		-o $$@ -Ln $$(@:.nes=.lbl) -m $$(@:.nes=.map) --dbgfile $$(@:.nes=.dbg)
	scripts/free-space $$@ $$(@:.nes=.lbl)
endef

$(eval $(call compile,tnrom))
$(eval $(call compile,unrom))
$(eval $(call link,tnrom,kohei,$(tnrom_SOURCES)))
$(eval $(call link,unrom,kohei-compo,$(unrom_SOURCES)))

# The views under a bare screen that can stop them at any pixel, for emu-scripts/tests/views.lua.
VIEWS_SOURCES := $(filter-out rom/screens/command/% rom/screens/frontier/% rom/screens/workshop/map/% \
	%/tour_page.c, $(tnrom_SOURCES)) \
	$(filter rom/screens/command/view% %/map_slot.c %/borrowed.s,$(tnrom_SOURCES)) \
	tests/cc65/views_screen.c tests/cc65/views_land.c
tests/cc65/_SEGMENTS := $(rom/screens/command/_SEGMENTS)
$(eval $(call link,tnrom,views,$(VIEWS_SOURCES)))

# The soundtrack: the cartridge's own driver, and its songs in the order of an album.
NSF_MUSIC := rom/music/common/title.mml \
	$(foreach folder,siege/ siege-full/ command/,$(filter rom/music/$(folder)%,$(tnrom_MUSIC)))
NSF_MUSIC += $(filter-out $(NSF_MUSIC),$(tnrom_MUSIC))
$(BUILD)/kohei.nsf: rom/nsf/nsf.cfg rom/nsf/nsf.s $(NSF_MUSIC) $(CONVERTER) \
		$(patsubst %,$(BUILD)/tnrom/%.o,$(wildcard rom/nes/sound*.s))
	mkdir -p $(BUILD)/nsf
	$(CONVERT) music $(NSF_MUSIC) -o $(BUILD)/nsf/score.s --tags $(BUILD)/nsf/tags.bin
	ca65 $(CA65_FLAGS) $(BUILD)/nsf/score.s -o $(BUILD)/nsf/score.o
	ca65 $(CA65_FLAGS) rom/nsf/nsf.s -o $(BUILD)/nsf/nsf.o
	ld65 -C $< $(BUILD)/nsf/nsf.o $(BUILD)/nsf/score.o $(filter %.o,$^) -o $@

-include $(EQUATES:.inc=.d) $(call find,$(addprefix $(BUILD)/,host checked fuzz tnrom unrom),*.d)

# ---- Fuzzing. libFuzzer comes with clang.

FUZZ_SECONDS ?= 300
FUZZ_READERS ?= room map briefing tmx tmj sav mml
FUZZ_OBJECTS := $(filter-out tools/cli/%,$(KOHEI_OBJECTS)) tests/fuzz/readers.o \
	tests/support/track_reader.o

$(BUILD)/fuzz/%.o: %.c Makefile
	$(make_folder)
	clang $(HOST_FLAGS) $(SANITISE) -fsanitize=fuzzer-no-link -MMD -MP -c $< -o $@

$(BUILD)/fuzz/readers: $(addprefix $(BUILD)/fuzz/,$(FUZZ_OBJECTS)) $(FILE_LIST)
	clang $(SANITISE) -fsanitize=fuzzer $(filter %.o,$^) $(HOST_LIBRARIES) -o $@

## make fuzz     run libFuzzer on each of FUZZ_READERS for FUZZ_SECONDS (300)
fuzz: $(BUILD)/fuzz/readers $(BUILD)/kohei
	tests/fuzz/run $(FUZZ_SECONDS) $(FUZZ_READERS)

# ---- Lint

C_FILES := $(call find,rom tools tests,*.[ch])
SHELL_SCRIPTS = $(shell grep -rlE '^#!.*\b(ba)?sh\b' $(wildcard .ci scripts tests emu-scripts))
LUA_PROGRAMS = $(shell grep -rlE '^#!.*\blua' emu-scripts)

## make lint     check format, run the static checkers and the strict compiler
lint: all compo
	clang-format --dry-run -Werror $(C_FILES)
	$(CC) $(HOST_FLAGS) $(STRICT) -fsyntax-only $(TOOL_SOURCES) $(RULES_SOURCES)
	cppcheck --quiet --error-exitcode=1 --enable=warning,performance,portability --inline-suppr \
		--std=c11 -U__CC65__ -Irom -Itools -Itests -I$(BUILD)/tnrom $(filter %.c,$(C_FILES))
	luacheck --quiet emu-scripts tests $(LUA_PROGRAMS)
	shellcheck --external-sources $(SHELL_SCRIPTS)
	echo 'lint: clean'

## make format   reformat the C files
format:
	clang-format -i $(C_FILES)
