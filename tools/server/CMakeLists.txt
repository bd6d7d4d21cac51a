# labirent-server. -DLABIRENT_SERVER=ON insists on its libraries. A build of the tests can do without them, since
# only some tests need the server.

if(LABIRENT_SERVER)
    set(required REQUIRED)
endif()
pkg_check_modules(server_needs ${required} IMPORTED_TARGET libmicrohttpd>=0.9.71 sqlite3>=3.35 libpq libcjson nettle)
if(NOT server_needs_FOUND)
    return()
endif()
find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.c db/*.c judge/*.c web/*.c)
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
target_link_libraries(server PUBLIC own_code game_lang game_maze_ruleset game_tower_ruleset game_maze_level game_tower_level
    Threads::Threads PRIVATE PkgConfig::server_needs)

program(labirent-server main.c USES server)

file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.c)
program(labirent-server-bench ${bench_sources} USES server)
