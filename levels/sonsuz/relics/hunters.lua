-- Relics for dealing with hunters, and with anything else that walks. relic.lua explains how one is made.

local TRAP = "¤" -- the mark of a [tile] in pack.ini

-- The limit is for the queen, whose brood never runs out.
relic("bounty", {
  on_actor_crush = function(_, x, y)
    if not use("bounty", 5) then return end
    local player_x, player_y = game.player()
    local left = 3
    for _, around in ipairs({ { x, y }, { player_x, player_y } }) do
      for _, side in ipairs(SIDES) do
        if left > 0 and game.place_coin(around[1] + side[1], around[2] + side[2]) then left = left - 1 end
      end
    end
    game.flash_relic("bounty")
  end,
})

relic("trap", {
  on_coin = function(x, y)
    state.trap_coins = state.trap_coins + 1
    if state.trap_coins % 2 == 1 and game.count_actors() > 0 and game.tile(x, y) == "." then
      game.set_tile(x, y, TRAP)
      game.cancel("trap")
      game.after(SECOND // 8, "trap")
    end
  end,
  on_timer = function(name)
    if name ~= "trap" or game.count_actors() == 0 then return end
    for n = 1, game.count_actors() do
      local id = game.actor(nil, n)
      local x, y = game.actor_cell(id)
      if game.tile(x, y) == TRAP and wall_in(id) then
        game.set_tile(x, y, ".")
        game.flash_relic("trap")
      end
    end
    game.after(SECOND // 8, "trap")
  end,
})

-- `run` keeps the count from level to level.
relic("skull", {
  on_actor_crush = function()
    run.skull = math.min(run.skull + 1, 4)
    if run.skull < 4 or game.has_shield() then return end
    run.skull = 0
    game.give("shield")
    game.flash_relic("skull")
  end,
})

relic("chain", {
  on_actor_crush = function(_, x, y)
    for _, id in ipairs(actors_near(x, y, 4)) do
      if wall_in(id) then game.flash_relic("chain") end
    end
  end,
})

-- A level without a door has a boss, and nobody there takes a bribe.
relic("bribe", {
  on_touch = function(id)
    if not game.is_harmful(id) or game.is_dashing() then return end
    if not game.door() or game.coins() < 4 or not use("bribe", 1) then return end
    game.add_coins(-(game.coins() // 2))
    game.remove_actor(id)
    game.flash_relic("bribe")
  end,
})

relic("frost", {
  on_coin = function(x, y)
    for _, id in ipairs(actors_near(x, y, 4)) do
      game.stun(id, 3 * SECOND // 2)
      game.flash_relic("frost")
    end
  end,
})
