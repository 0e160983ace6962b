-- The box of every string in rom/screens, by file. Sizes are C expressions, read in that file.
--
-- A box has a size, then the lines that it shows. In a line, {name} stands for each string of a
-- table or function in turn, {path:name} for another file's, and {room}, {map} and {hint} for each
-- level's words. @SIZE@ pads to a column. {*} is each string that no other line of the file uses.
-- Numbers are as long as play makes them.

local function box(columns, ...) return { columns = columns, ... } end
local function centred(columns, ...) return { columns = columns, is_centred = true, ... } end

-- On a page, with as many tiles as the words need: from a column to another, or to the border.
local function printed(column, limit, ...)
    return { columns = ("2 * ((%s) - (%s))"):format(limit or 30, column), is_fitted = true, ... }
end
local function printed_centrally(...)
    return { columns = 56, is_fitted = true, is_centred = true, ... }
end

local NAMED_BUILDINGS = "{^rules/command/tables.c:command_buildings}" -- with a capital
local UNITS = "{rules/command/tables.c:command_units}"
local BUILDINGS = "{rules/command/tables.c:command_buildings}"
local PLURALS = "{screens/command/words/names.c:PLURALS}"
local PROMPT = "TEXT_COLUMNS - PROMPT_COLUMN"
local PASSWORD = "MQVXDC" -- the widest letters

local function in_prompt(...)
    local lines = { ... }
    for index, line in ipairs(lines) do
        lines[index] = "@PROMPT_COLUMN@" .. line
    end
    return box("TEXT_COLUMNS", unpack(lines))
end

local TASKS = { "Destroy enemy keep", "Gather 9999 gold", "Gather 9999 wood", "Hold out for 20:00",
    "Defeat 99 enemies", "Defeat 1 enemy", "Raze each " .. BUILDINGS, "Muster 32 " .. PLURALS,
    "Build 16 " .. BUILDINGS .. "s", "Escort the " .. UNITS }

local function with_tasks(before, after)
    local lines = {}
    for index, task in ipairs(TASKS) do
        lines[index] = before .. task .. after
    end
    return unpack(lines)
end

return {
    ["title/title_screen.c"] = { centred(32, "{*}") },
    ["title/options_page.c"] = {
        printed("NAME_COLUMN", "VALUE_COLUMN", "{rows}"), box(6, "On", "Off"),
        box(10, "Normal", "Fast", "Slow"), box(12, "{values}"), centred(32, "{*}") },
    ["tour/tour_page.c"] = {
        printed("USE_COLUMN + 1", nil, "{*}"), printed("KEY_COLUMN", "USE_COLUMN", "Select+Right"),
        printed_centrally("{draw_page}", "{draw_notice}", "{draw_farewell}",
            "2 of 5: Siege, with powder", "5 of 5: The Workshop",
            "That was a taste. The cartridge holds:") },
    ["tour/tour.c"] = { box(19, "Next stop in 1:00", "Next stop in 0:44") },
    ["title/demo.c"] = { box("SIEGE_HINT_LIMIT", "{*}") },

    ["siege/bar.c"] = {
        box("2 * NAME_TILES", "{room}"), box("2 * GOAL_TILES", "{goals}"),
        box("2 * SAYING_TILES", "{sayings}"), box("2 * SCORE_TILES", "99/99"),
        box("2 * HINT_TILES", "{*}", "{room hint}",
            "Solved. Actions: 255   Par: 99   Match it for a medal",
            "Solved. Actions: 99   Par: 99   A medal!",
            "{setbacks}. Time waits for you. Select+Left: undo more") },
    ["siege/pause.c"] = {
        box("2 * HEADING_TILES", "Room 40: {room}"),
        box("2 * PAR_TILES", "Medal won. Par 99 actions", "Medal at par: 99 actions"),
        printed("MARGIN", "DOES_COLUMN", "{buttons}"), printed("DOES_COLUMN", 27, "{*}") },
    ["campaign/map.c"] = {
        box(18, "{fortress_names}"), box(45, "{BUTTONS}"),
        box("PANEL_COLUMNS", "@MEDALS_COLUMN@Medals 40/40",
            "40@NAME_COLUMN@{room}@PAR_COLUMN@Par 99@STATE_COLUMN@{state_names}"),
        centred("PANEL_COLUMNS", "{*}") },
    ["campaign/panel.c"] = { box("PANEL_COLUMNS", "40 of 40") },
    ["campaign/password_entry.c"] = { centred("PANEL_COLUMNS", "{*}") },
    ["campaign/story.c"] = {
        centred("PANEL_COLUMNS", "{*}", "{story}"),
        box("PANEL_COLUMNS", "@TALLY_COLUMN@{story_ending}@TALLY_NUMBERS_COLUMN@40 of 40") },

    ["command/words/advice.c"] = { box("TEXT_COLUMNS", "{*}", "{lesson}") },
    ["command/words/counsel.c"] = { box("TEXT_COLUMNS", "{*}") },
    ["command/words/guide.c"] = {
        box("TEXT_COLUMNS", "{*}",
            " Sun mirror   Cable   Battery  [Steam plant]  Lamp@MORE_COLUMN@More>",
            " Shrine   Gem pit   Oil pump   Banner  [Garden]@MORE_COLUMN@More>",
            " Battery   Cable   Garden  [Steam plant]  Arsenal@MORE_COLUMN@More>",
            " {^rules/command/tables.c:command_units}   [Centipede]",
            "[{^rules/command/tables.c:command_units}]    Cancel",
            "Gold mine: 2500 gold left@HINT_COLUMN@Hold Select:Find  Start:Edit",
            "Enemy " .. BUILDINGS .. ": health 250@HINT_COLUMN@Hold Select:Find  Start:Map",
            "Enemy " .. UNITS .. ": health 240@HINT_COLUMN@Hold Select:Find",
            NAMED_BUILDINGS .. " site: health 200@HINT_COLUMN@Hold Select:Find") },
    ["command/words/names.c"] = {
        box(PROMPT, "{BUILDING_USES}", "{SPELL_USES}", "{*}", "Enemy defuser", "1 man",
            "32 defusers",
            "Steam plant site"),
        box(PROMPT, "Beats riflemen. Cheap@30@Queue 3", "Beats cannon. Long range@30@Queue 3",
            "Beats tanks. Wrecks buildings@30@Queue 3", "Beats spearmen. Armoured@30@Queue 3",
            "{UNIT_USES}@30@Queue 3", "Stops it, and refunds all@30@Queue 3"),
        box(PROMPT, "<{^rules/command/tables.c:command_buildings} 180 gold 90 wood>@33@A:OK",
            "{^rules/command/tables.c:command_buildings} 180 gold 90 wood@32@B:Back",
            "<{^rules/command/tables.c:command_units} 150 gold 60 wood>@33@A:OK",
            "<{SPELL_NAMES} 100 mana>@33@A:OK", "<{item_name}>@32@A:OK",
            "<Laid mine: 1 mine>@33@A:OK") },
    ["command/words/objective.c"] = {
        box(PROMPT, "{VICTORIES}", "{objective_write_verdict}",
            "Your last " .. UNITS .. " has fallen"),
        box("OBJECTIVE_COLUMNS", "A spearman must live", "A centipede must live",
            "A rifleman must live", "A tank must live", "20:00 to go", "16 left",
            "32/32 at the flags",
            "to the flags", "Time left 20:00", with_tasks("", "")),
        box("2 * OBJECTIVE_COLUMNS", "Escort the mystic to the flags in 20:00",
            with_tasks("", " at the flags in 20:00")),
        box("TEXT_COLUMNS",
            "A " .. UNITS .. " must live, or all is lost@LIMIT_COLUMN@Time left 20:00",
            with_tasks("", ": 16/16 at the flags@LIMIT_COLUMN@Time left 20:00")) },
    ["command/words/power.c"] = {
        box(PROMPT, "{SHORTAGE_WORDS}"),
        box("POWER_COLUMNS", "Power: has 99, needs 99", "\127 Batteries 100% full"),
        box(20, "The flare ends in 15", "Solar flare in 10"),
        box(31, "{NAMES}. Night in 199 sec", "Night. Dawn in 99 sec") },
    ["command/words/prompt.c"] = {
        in_prompt("{*}", "{NOTICES}", "{rules/command/tables.c:command_refusal_text}",
            "{write_a_and_b}@B_COLUMN@{ACTION_WORDS}@SELECT_COLUMN@{MENU_WORDS}",
            "32 " .. PLURALS .. "@NOTE_COLUMN@Paused. Start:Play",
            "32 mystics@NOTE_COLUMN@Mana 200",
            "Steam plant site@FLARE_COLUMN@The flare ends in 15", "@QUEUE_COLUMN@Queue 3",
            "@OK_COLUMN@A:OK",
            "{^rules/command/tables.c:command_buildings}"
                .. "@TEXT_COLUMNS - POWER_COLUMNS@Power: has 99, needs 99",
            "32 spearmen@TEXT_COLUMNS - POWER_COLUMNS@Power: has 99, needs 99") },
    ["command/words/status.c"] = {
        box("TEXT_COLUMNS", "{NAMES}@WOOD_COLUMN@{NAMES}@MEN_COLUMN@Men@PROMPT_COLUMN@A:Pick",
            "9999@WOOD_COLUMN@-999@MEN_COLUMN@32/32@PROMPT_COLUMN@Keep") },

    ["command/briefing/briefing.c"] = { centred(46, "{*}") },
    ["command/briefing/homecoming.c"] = { centred(46, "{*}") },
    ["command/briefing/tape.c"] = { box("BRIEFING_COLUMNS", "{briefing}") },
    ["command/briefing/notes.c"] = {
        box("2 * HEADING_TILES", "Mission 20: {map}@PASSWORD_COLUMN@Password " .. PASSWORD),
        centred("2 * HEADING_TILES", "{map}", "The war is over"),
        box("2 * LABEL_TILES", "Orders"), box("2 * WARD_TILES", "{*}") },

    ["command/pages/almanac.c"] = {
        printed("USE_COLUMN", nil, "{*}"), printed("NAME_COLUMN", "USE_COLUMN", "Steam plant") },
    ["command/pages/controls.c"] = {
        printed("USE_COLUMN", nil, "{*}"), printed("KEY_COLUMN", "USE_COLUMN", "B on open land") },
    ["command/pages/gate.c"] = { centred("2 * NOTE_TILES", "{*}") },
    ["command/pages/help.c"] = {
        printed("LOSER_COLUMN", nil, "{FIGHTERS}"), printed("CHOICE_COLUMN", nil, "{*}") },
    ["command/pages/mission_list.c"] = {
        box("2 * (CHART_ROWS - 4)", "20. {map}"), box("2 * PAGE_TILES", "{map hint}"),
        box("2 * (PAGE_TILES - 4)", with_tasks("Goal: ", " within 20:00")),
        box("2 * PANEL_TILES", "{write_standing}", "Won in 99:59",
            "Password " .. PASSWORD, "20 of 20 won"),
        printed_centrally("{*}") },
    ["command/pages/muster.c"] = {
        box("2 * DIAL_TILES", "{map}", "Map 48 of 48", "The second player"),
        box("2 * NOTE_TILES", "{*}", "Small, 22 by 22", "Medium, 28 by 28", "Large, 32 by 32"),
        centred("2 * HINT_TILES", "{map hint}"), printed_centrally("{draw_page}") },
    ["command/pages/page.c"] = { box(6, "99:09") },
    ["command/pages/pause.c"] = {
        printed("PANEL_COLUMN", nil, "{*}"), printed_centrally("{map}", "{map hint}") },
    ["command/pages/results.c"] = {
        box("2 * TABLE_TILES", "Enemy@FIRST_LOSS_COLUMN@Practice", "Time@FIRST_LOSS_COLUMN@99:59",
            "Best@FIRST_LOSS_COLUMN@99:59",
            "@FIRST_LOSS_COLUMN@Blue@FIRST_LOSS_COLUMN + LOSS_PITCH@Red",
            "Units lost@FIRST_LOSS_COLUMN@255@FIRST_LOSS_COLUMN + LOSS_PITCH@255",
            "Buildings lost@FIRST_LOSS_COLUMN@255@FIRST_LOSS_COLUMN + LOSS_PITCH@255"),
        printed("TABLE_COLUMN", nil, "{map}"), printed("CHOICE_COLUMN", nil, "{*}"),
        printed_centrally("{print_verdict}", "{map hint}",
            "Saved. The next mission's password is " .. PASSWORD) },
    ["map_shelf/map_shelf.c"] = { box("MAP_NAME_LIMIT", "Workshop map"), centred("MAP_HINT_LIMIT",
            "{*}") },

    ["frontier/tutor.c"] = { box("TEXT_COLUMNS", "{*}") },
    ["frontier/remarks.c"] = {
        in_prompt("{NOTICES}", "{USES_OF_A}@B_COLUMN@{USES_OF_B}@46@Select:Build"),
        box(31, "Score 999999   {BIOME_NAMES}", "Buddha of {MONUMENT_NAMES}") },
    ["frontier/pages/expedition_gate.c"] = {
        box("2 * NOTE_TILES", "{write_note}", " Score 99999, cells 99999, camps 99, monuments 99"),
        box("2 * SEED_TILES", "Any", "D  D  D  D"), box(20, "Best score 999999"),
        printed("CHOICE_COLUMN", "SEED_COLUMN + 1", "New expedition   Land:"),
        printed("BESIDE_CARD", nil, "{*}"),
        printed_centrally("Settle a minefield without end", "{draw_gate}", "{may_erase}") },
    ["frontier/pages/figures.c"] = {
        box("2 * TABLE_TILES + 2", "Land DDDD@POINTS_END - 6@Points",
            "{print_score_table}@AMOUNT_END - 5@99999@POINTS_END - 6@999999"),
        box(22, "0123456789ABCDEF") },
    ["frontier/pages/primer.c"] = {
        printed_centrally("{*}", "A flagged mine earns 185 gold. A false flag costs it.",
            "The game saves itself. This is land DDDD.") },
    ["frontier/pages/reckoning.c"] = { printed_centrally("{*}", "The best score is still 999999") },
    ["frontier/pages/survey.c"] = {
        box("WIDTH_END", "{NAMES}@WIDTH_END - 18@14336 cells across",
            "@WIDTH_END - 15@99 cells across",
            "9999 west, 9999 north of the Keep@WIDTH_END - 18@14336 cells across",
            "9999 east, 9999 south of the Keep@WIDTH_END - 18@14336 cells across"),
        printed_centrally("{*}") },
    ["frontier/pages/survey_figures.c"] = {
        box("2 * COUNT_TILES", "999999", "Score", "Best", "Cells", "Camps"),
        box("2 * COUNT_DIGITS", "99999", "Mines"),
        box(12, "Monuments"), box("2 * BYTE_TILES", "100%", "Save") },

    ["workshop/bench.c"] = {
        box(52, "Up/Down:Tab    A:Change   B:Copy   Start:Save, exit",
            "Up/Down:Tab    A:Take   B:Copy   Start:Save, exit",
            "A:Place   B:Erase   Select:Menu   Start:Test",
            "A:Change   B:Erase   Select:Menu   Start:Test") },
    ["workshop/list.c"] = {
        box(4, "Map"), box(8, " Room 4"), centred(12, "Empty", "Damaged"),
        centred("2 * LINE_TILES", "{*}", "Unfinished: Test it in the editor to see why",
            "32 by 32 cells") },
    ["workshop/room/trial.c"] = {
        box("SIEGE_NAME_LIMIT", "Workshop room 4"),
        box("SIEGE_HINT_LIMIT", "Start: back to the editor.  Select+Left: undo",
            "Start: pause, or leave.  Select+Left: undo") },
    ["workshop/room/room_words.c"] = {
        box("2 * TABS_TILES", "[Ground]Things Foes Room ", " Ground Things Foes[Room]"),
        box("2 * CHOICE_TILES", "{*}", "Bedrock: {uses}", "Start: where the sapper begins",
            "Cannon: place him twice to turn him", "Goal: destroy{aims}", "Theme: temple",
            "Sky: night",
            "Powder carried at the start: 9", "No target to destroy: place one",
            "A room holds 6 foes: erase one first", "Solved! Actions: 255"),
        centred(48, "Goal: destroy   Theme: temple   Sky: night") },
    ["workshop/map/settings.c"] = {
        box("TEXT_COLUMNS", " {*}", " 32 wide  32 high  Fog off  Red {SKILLS} [Starts random]>",
            "[32 wide] 32 high  Fog on  Red {SKILLS}  Starts fixed >",
            "< Sun {SUNS}   Power off   Surges off  [Flares off]",
            "<[Sun {SUNS}]  Power on   Surges on   Flares on") },
    ["workshop/map/words.c"] = {
        box("TEXT_COLUMNS", " {*}", "[Land] Blue: men  buildings  Red: men  buildings   Settings",
            " Land  Blue: men  buildings  Red: men  buildings  [Settings]",
            " Blue steam plant@NOTE_COLUMN@16 of 16 buildings",
            " Blue wall@NOTE_COLUMN@{TERRAIN_NOTES}",
            " Start@NOTE_COLUMN@8 of 8 starts, each a keep and workers",
            " 31,31@UNDER_COLUMN@Start, unused until the starts are random",
            " 31,31@UNDER_COLUMN@Start, dealt by chance", " 31,31@UNDER_COLUMN@Start for Blue ",
            " A map can have 64{COUNTED}. Erase one",
            " Blue can have 32 buildings, with those of its start",
            " {SIDES}has no keep. Press A to place a start") },
}
