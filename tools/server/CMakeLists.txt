# labirent-server. The top CMakeLists.txt has found its libraries.

file(GLOB sources CONFIGURE_DEPENDS *.c db/*.c web/*.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")

# The page's style and pictures are compiled in.
set(source "#include \"tools/server/web/embedded.h\"\n")
foreach(name style.css icon.svg walls.svg)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page/${name})
    file(READ page/${name} hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    string(MAKE_C_IDENTIFIER embedded_${name} variable)
    string(APPEND source "const unsigned char ${variable}[] = {${bytes}0};\n")
endforeach()
file(CONFIGURE OUTPUT ${generated}/page.c CONTENT "${source}")

add_library(server STATIC ${sources} ${generated}/page.c)
target_link_libraries(server PUBLIC own_code game_maze_ranking game_tower_ranking Threads::Threads
    PRIVATE PkgConfig::server_needs)

program(labirent-server main.c USES server)

file(GLOB bench_sources CONFIGURE_DEPENDS ../server_bench/*.c)
program(labirent-server-bench ${bench_sources} USES server)
