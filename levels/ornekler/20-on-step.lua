-- Cells are counted from 0, 0 at the top left. What a script has to remember goes in `state`.

--- The game calls this as the level begins. Each text comes in English, and then in Turkish.
function on_start()
  game.goal("Ring the three bells", "Üç çanı çal")
end

--- And this after each step.
---@param x integer
---@param y integer
function on_step(x, y)
  if game.tile(x, y) ~= "b" then return end

  state.bells = state.bells + 1 -- every name in `state` begins as 0
  game.set_tile(x, y, ".")
  game.chime(x, y, 2 * state.bells)
  if state.bells == 3 then
    game.open(6, 5)
    game.say("The vault is open!", "Kasa açıldı!")
    game.goal("") -- back to the usual task
  end
end
