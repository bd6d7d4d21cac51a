std = "lua54"
max_line_length = 120

files["tools/bench/love-baseline"] = {std = "luajit+love", read_globals = {"love.arg.parseGameArguments"}}
