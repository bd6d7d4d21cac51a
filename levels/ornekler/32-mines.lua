-- A minefield that never needs a guess. Tables made inside a hook are free to use; they only cannot outlive it.

local GEMS = 4

--- Gives the cells around x, y that are not wall and have this mark.
---@param x integer
---@param y integer
---@param mark string
---@return integer[][]
local function around(x, y, mark)
  local cells = {}
  for near_y = y - 1, y + 1 do
    for near_x = x - 1, x + 1 do
      if game.tile(near_x, near_y) == mark and not game.is_wall(near_x, near_y) then
        cells[#cells + 1] = { near_x, near_y }
      end
    end
  end
  return cells
end

--- Lays the field as a player would read it: from a cell that they can reach, the neighbours that are still
--- unknown (".") become all safe or all mines. Its number then tells them which.
---@return integer[][] reached the cells that can be walked to
local function lay_field()
  local start_x, start_y = game.player()
  local waiting, reached, seen = { { start_x, start_y } }, {}, { [start_x .. "," .. start_y] = true }
  while #waiting > 0 do
    local x, y = table.unpack(table.remove(waiting, game.random(#waiting)))
    local unknown = around(x, y, ".")
    local mark = #unknown <= 2 and #waiting > 1 and game.random(5) > 1 and "m" or "g"
    for _, cell in ipairs(unknown) do game.set_tile(cell[1], cell[2], mark) end
    reached[#reached + 1] = { x, y }
    for _, cell in ipairs(around(x, y, "g")) do
      local name = cell[1] .. "," .. cell[2]
      if not seen[name] and (cell[1] == x or cell[2] == y) then
        seen[name], waiting[#waiting + 1] = true, cell
      end
    end
  end
  return reached
end

--- Turns every tile with one mark into another.
---@param mark string
---@param new_mark string
local function replace(mark, new_mark)
  for y = 0, game.height() - 1 do
    for x = 0, game.width() - 1 do
      if game.tile(x, y) == mark and not game.is_wall(x, y) then game.set_tile(x, y, new_mark) end
    end
  end
end

--- Shows a cell's number. With no mine around it, its neighbours are uncovered too.
---@param x integer
---@param y integer
local function uncover(x, y)
  if game.tile(x, y) ~= "g" then return end
  local mines = #around(x, y, "m")
  game.set_tile(x, y, mines > 0 and tostring(mines) or ".")
  if mines > 0 then return end
  for _, cell in ipairs(around(x, y, "g")) do uncover(cell[1], cell[2]) end
end

function on_start()
  local reached
  repeat -- until the mines have not shut off much of the field
    replace("g", ".")
    replace("m", ".")
    reached = lay_field()
  until game.count_tiles("m") + #reached > (game.width() - 2) * (game.height() - 2) * 3 // 4
  replace(".", "m") -- what no number ever touches
  table.sort(reached, function(a, b) return a[1] < b[1] end) -- so that the gems lead from left to right
  for gem = 1, GEMS do game.place_coin(table.unpack(reached[#reached * (gem + 1) // (GEMS + 1)])) end
  uncover(game.player())
  game.goal("Collect the gems", "Elmasları topla")
end

---@param x integer
---@param y integer
function on_step(x, y)
  if game.tile(x, y) == "m" then
    replace("m", "!")
    game.lose("That was a mine.", "Mayına bastın.")
  elseif game.coins_left() == 0 then
    replace("m", "!")
    game.win()
  else
    uncover(x, y)
  end
end
