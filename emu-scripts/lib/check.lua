-- Assertions. Each takes a few words on what is being checked, for its message.
local check = {}

function check.that(condition, what)
    if not condition then
        error("not so: " .. what, 2)
    end
end

function check.equal(actual, expected, what)
    if actual ~= expected then
        error(("%s is %s, not %s"):format(what, tostring(actual), tostring(expected)), 2)
    end
end

function check.between(actual, least, most, what)
    if not (actual >= least and actual <= most) then
        error(("%s is %s, outside %s to %s"):format(what, actual, least, most), 2)
    end
end

return check
