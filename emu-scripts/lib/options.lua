-- What emu-scripts/run was asked for. An option that was not given is nil.
local options = { arguments = {}, rooms = {}, maps = {} }

for name in ("root folder build home script rom region font ppu ram seed "
    .. "movie record trace watched packed stem cache checksum")
    :gmatch("%S+") do
    local value = os.getenv("EMU_" .. name:upper())
    options[name] = value ~= "" and value or nil
end
options.seed = tonumber(options.seed)
for argument in os.getenv("EMU_ARGUMENTS"):gmatch("[^\n]+") do
    table.insert(options.arguments, argument)
end
-- The files of the cartridge's rooms, in order.
for path in os.getenv("EMU_ROOMS"):gmatch("[^\n]+") do
    table.insert(options.rooms, path)
end
-- Likewise its maps: those for skirmishes, and then the missions.
for path in (os.getenv("EMU_MAPS") or ""):gmatch("[^\n]+") do
    table.insert(options.maps, path)
end

return options
