std = "lua54"
max_line_length = 120

files["tools/bench/love-baseline"] = {std = "luajit+love", read_globals = {"love.arg.parseGameArguments"}}

-- What a level's script is given, and the hooks that it may define.
stds.level = {
  read_globals = {"game"},
  globals = {
    "state", "run", "on_start", "can_enter", "on_step", "on_leave", "on_shift", "on_timer", "on_tick", "on_coin",
    "on_key", "on_item", "on_touch", "on_actor_crush", "on_crush", "on_time_up",
  },
}
files["levels"] = {std = "lua54+level"}
files["tests"] = {std = "lua54+level"}
