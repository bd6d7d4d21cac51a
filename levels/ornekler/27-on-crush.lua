local FALL, REST = 60, 90 -- ticks

--- Calls `act` with each cell of the press.
---@param act fun(x: integer, y: integer)
local function each_cell(act)
  for n = 1, game.count_tiles("_") do
    act(game.find_tile("_", n))
  end
end

function on_start()
  game.goal("Crush both guards", "İki nöbetçiyi de ez")
end

---@param x integer
---@param y integer
function on_step(x, y)
  if game.tile(x, y) == "B" and state.busy == 0 then
    state.busy = 1 -- `state` holds numbers, so 1 stands for true
    each_cell(function(cell_x, cell_y) game.close(cell_x, cell_y, FALL) end)
    game.after(FALL + REST, "lift")
  end
end

function on_timer()
  state.busy = 0
  each_cell(game.open)
end

---@param _ integer the actor's id
---@param x integer
---@param y integer
function on_actor_crush(_, x, y)
  game.chime(x, y, 6)
end

---@param count integer
function on_crush(count)
  game.add_score(100 * count * count)
  if game.count_actors() == 0 then
    game.open(8, 4)
    game.goal("")
  end
end
