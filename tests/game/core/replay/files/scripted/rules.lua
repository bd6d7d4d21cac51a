-- Does what a processor, a C library or the size of a pointer could change, and folds the results into `state`.

local HARD_NUMERALS = {
  "0.1", "1e23", "9007199254740993.0", "2.2250738585072011e-308", "4.9e-324", "1.7976931348623159e308",
  "0x1.00000000000008000001p0", "0x.1p-1070", "9223372036854775808", "0xffffffffffffffff", "-0.0", "1,5", " 7 ",
}
local WORDS = {"ışık", "Işık", "İz", "iz", "zar", "Zar", "çam", "_", "a b", "ab", ""}

---@param name string
---@param ... any
local function fold(name, ...)
  local sum = state[name]
  for i = 1, select("#", ...) do
    local value = select(i, ...)
    local text = math.type(value) == "float" and ("%.17g"):format(value) or tostring(value)
    for at = 1, #text do
      sum = (sum * 31 + text:byte(at)) % 2147483647
    end
  end
  state[name] = sum
end

local function try_numbers()
  local x = (game.random(1000000) - 500000) / 7 * 10 ^ (game.random(41) - 21)
  fold("floats", x * x + x, x % 0.3, x // 0.3, math.fmod(x, -7.1), math.sqrt(math.abs(x)), x ^ 7, x ^ -3, math.modf(x))
  fold("formats", ("%.0f %.3f %e %g %12.4g"):format(x, x, x, x, x), x .. "")
  local n = game.random(1000000) * 6364136223846793005
  fold("integers", n // -7, n % -7, n >> 33, n << 40, n + 0.0, n < n + 0.0, ("%x %5d"):format(n, n), math.ult(n, 1))
end

local function try_tables()
  local set = {[true] = 1, [0.5] = 2, [{}] = 3, [try_tables] = 4, [function() end] = 5, [math.abs] = 6}
  local list = {}
  for i = 1, 30 do
    set[game.random(20)] = i % 3 > 0 and i or nil
    set[WORDS[game.random(#WORDS)]] = i
    list[i] = i
  end
  for key, value in pairs(set) do
    fold("order", key, value)
  end
  table.sort(list, function(a, b) return a % 4 < b % 4 end)
  fold("order", #set, table.concat(list), next(set))
end

function on_start()
  for _, numeral in ipairs(HARD_NUMERALS) do
    fold("numerals", tonumber(numeral))
  end
  fold("edges", 0 / 0, -(0 / 0), 1 / 0, math.mininteger // -1, math.mininteger % -1, 1 << 64, 1e308 % 1e-308)
  fold("edges", ("%.0f %.0f %.0f %.1f %.0e %g %.99f"):format(0.5, 1.5, 2.5, 0.25, 25, 1e-5, 0.1), ("%f"):format(1e300))
  local words = table.move(WORDS, 1, #WORDS, 1, {})
  table.sort(words)
  local text = table.concat(words, ",")
  fold("strings", text:upper(), text:lower(), text:gsub("%a+", "<%0>"), text:find("[\128-\255]+"))
end

-- A step down never ends. How far it gets shows where the budget ran out.
function on_step(_, y)
  for _ = 1, 8 do
    try_numbers()
    try_tables()
  end
  local hoard = {}
  while y > 1 do
    state.rounds = state.rounds + 1
    hoard = {[state.rounds / 3 .. ""] = hoard}
  end
end
