-- Snake. The player is the head, and the tail is a trail of solid tiles.
-- `state` holds only integers, so the tail is a queue of numbered names, from state.first to state.last.

local APPLES = 15
local GROWTH = 2 -- pieces for each apple
local SLOWEST, QUICKER = 34, 1 -- ticks for a step at first, and fewer for each apple

local function show_goal()
  local count = state.apples .. "/" .. APPLES
  game.goal("Eat the apples: " .. count, "Elmaları ye: " .. count)
end

--- Every step, by key or by timer, begins the wait for the next one anew.
local function wait_to_crawl()
  game.cancel("crawl")
  game.after(SLOWEST - QUICKER * state.apples, "crawl")
end

--- Gives a random empty cell that is not close to the head.
---@return integer x
---@return integer y
local function free_cell()
  local head_x, head_y = game.player()
  while true do
    local x, y = game.random(game.width() - 2), game.random(game.height() - 2)
    local is_far = math.abs(x - head_x) + math.abs(y - head_y) > 3
    if is_far and not (game.is_blocked(x, y) or game.has_coin(x, y) or game.is_closing(x, y)) then return x, y end
  end
end

-- Nothing moves until the player's first step.
function on_start()
  state.first, state.length = 1, 3
  show_goal()
end

--- A key turns the snake, and steps at once.
---@param dx integer
---@param dy integer
function on_step(_, _, dx, dy)
  state.dx, state.dy = dx, dy
  wait_to_crawl()
end

-- With no key, it goes on the same way.
function on_timer()
  local x, y = game.player()
  if game.move_player(x + state.dx, y + state.dy) then
    wait_to_crawl()
  elseif game.is_wall(x + state.dx, y + state.dy) then
    game.lose("You ran into the hedge.", "Çite çarptın.")
  else
    game.lose("You bit your own tail.", "Kendi kuyruğunu ısırdın.")
  end
end

--- The cell that the head leaves joins the tail, and the oldest piece goes.
---@param x integer
---@param y integer
function on_leave(x, y)
  state.last = state.last + 1
  state["x" .. state.last], state["y" .. state.last] = x, y
  local head_x, head_y = game.player()
  game.set_tile(x, y, head_y < y and "^" or head_y > y and "v" or head_x < x and "<" or ">")
  if state.last - state.first >= state.length then
    local name_x, name_y = "x" .. state.first, "y" .. state.first
    game.set_tile(state[name_x], state[name_y], ".")
    state[name_x], state[name_y] = 0, 0 -- a value of 0 takes no room
    state.first = state.first + 1
  end
end

--- The apples are coins with another picture. Every third one makes a hedge grow somewhere.
---@param x integer
---@param y integer
function on_coin(x, y)
  state.apples = state.apples + 1
  state.length = state.length + GROWTH
  game.add_score(10 * state.apples)
  game.chime(x, y, state.apples % 10 + 1)
  show_goal()
  if state.apples == APPLES then return game.win() end

  game.place_coin(free_cell())
  if state.apples % 3 == 0 then
    -- Only on even cells, so that hedges never meet and shut an apple in.
    local hedge_x, hedge_y
    repeat hedge_x, hedge_y = free_cell() until hedge_x % 2 == 0 and hedge_y % 2 == 0
    game.close(hedge_x, hedge_y)
  end
end
