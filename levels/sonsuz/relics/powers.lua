-- Relics that change the dash and the slam. relic.lua explains how one is made.

--- A level under the step clock has no powers.
---@return boolean
local function can_dash()
  return game.power("dashes") > 0
end

---@param id string of the relic that does it
---@param count integer
local function give_dashes_back(id, count)
  local charges, most = game.power("charges"), game.power("dashes")
  if charges >= most then return end
  game.set_power("charges", math.min(charges + count, most))
  game.flash_relic(id)
end

relic("ghost", {
  on_start = function()
    if can_dash() then game.set_power("through_walls", 1) end
  end,
  on_dash = function(x, y, dx, dy)
    if game.is_wall(x + dx, y + dy) then game.flash_relic("ghost") end
  end,
})

relic("lance", {
  on_touch = function(id)
    if not game.is_dashing() then return end
    game.stun(id, 5 * SECOND)
    game.flash_relic("lance")
  end,
})

relic("trowel", {
  on_dash = function(x, y)
    if raise_wall(x, y, SECOND // 2) then game.flash_relic("trowel") end
  end,
})

relic("spring", {
  on_actor_crush = function() give_dashes_back("spring", game.power("dashes")) end,
  on_boss_hit = function() give_dashes_back("spring", game.power("dashes")) end,
})

relic("wave", {
  on_shift = function() give_dashes_back("wave", 1) end,
})

relic("feather", {
  on_coin = function()
    state.feather_coins = state.feather_coins + 1
    if state.feather_coins % 3 == 0 and can_dash() and use("feather", 4) then
      game.set_power("dashes", game.power("dashes") + 1)
      game.flash_relic("feather")
    end
  end,
})

relic("comet", {
  on_dash_end = function(x, y)
    for _, side in ipairs(SIDES) do
      local far_x, far_y = x + side[1], y + side[2]
      while not game.is_blocked(far_x, far_y) do
        if game.collect(far_x, far_y) then game.flash_relic("comet") end
        far_x, far_y = far_x + side[1], far_y + side[2]
      end
    end
  end,
})

-- A wall that is about to crush something is left to do so. The limit leaves walls enough for a boss.
relic("pin", {
  on_slam = function()
    local x, y = game.player()
    for near_y = y - 2, y + 2 do
      for near_x = x - 2, x + 2 do
        if state.pin < 20 and not game.actor_at(near_x, near_y) and hold_open(near_x, near_y) then
          state.pin = state.pin + 1
          game.flash_relic("pin")
        end
      end
    end
  end,
})

relic("drum", {
  on_slam = function()
    local x, y = game.player()
    for _, id in ipairs(actors_near(x, y, 6)) do
      game.stun(id, 3 * SECOND // 2)
      game.flash_relic("drum")
    end
  end,
})

-- It waits for the slam's own shift, which may do the work for it.
relic("quake", {
  on_slam = function() game.after(2, "quake") end,
  on_timer = function(name)
    if name ~= "quake" then return end
    local x, y = game.player()
    for _, id in ipairs(actors_near(x, y, 2)) do
      if wall_in(id) then game.flash_relic("quake") end
    end
  end,
})

relic("bell", {
  on_slam = function()
    local x, y = game.player()
    game.give("compass")
    for steps = 1, 6 do
      for dx = -steps, steps do
        local dy = steps - math.abs(dx)
        if game.collect(x + dx, y + dy) or game.collect(x + dx, y - dy) then
          game.flash_relic("bell")
          return
        end
      end
    end
  end,
})

-- Walls that rest can crush nothing, so they do not rest while the player needs them.
relic("echo", {
  on_slam = function() state.echo = 1 end,
  on_shift = function()
    if state.echo == 0 then return end
    state.echo = 0
    local x, y = game.player()
    if not game.door() or #actors_near(x, y, 6) > 0 then return end
    game.give("crystal")
    game.flash_relic("echo")
  end,
})
