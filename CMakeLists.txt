cmake_minimum_required(VERSION 3.21)
project(labirent VERSION 0.1.0 LANGUAGES C)

option(LABIRENT_TESTS "Build the tests (needs cmocka)" OFF)
option(LABIRENT_SANITIZE "Build with ASan and UBSan" OFF)
option(LABIRENT_WERROR "Treat warnings as errors" OFF)

include(tools/cmake/layers.cmake)
include(tools/cmake/libraries.cmake)
include(tools/cmake/data.cmake)

# A folder is a target. tools/lint refuses an #include that these lines do not allow.
layer(engine/base)
layer(engine/os USES engine_base)
layer(engine/assets USES engine_os LIBRARIES stb PkgConfig::zip)
layer(engine/platform USES engine_os LIBRARIES glfw egl_headers ${CMAKE_DL_LIBS})
layer(engine/gfx USES engine_platform cglm LIBRARIES glad stb)
layer(engine/audio USES engine_base LIBRARIES openal_headers ${CMAKE_DL_LIBS} Threads::Threads)
layer(engine/ui USES engine_gfx)

layer(game/lang USES engine_base)
layer(game/maze/rules USES engine_base)
layer(game/maze/level USES game_maze_rules engine_assets)
layer(game/maze/view USES game_maze_rules engine_ui engine_audio)
layer(game/maze/editor USES game_maze_level game_maze_view)
layer(game/campfire USES engine_ui engine_audio)
layer(game/replay USES game_maze_rules)
layer(game/app USES game_lang game_campfire game_replay game_maze_editor)

embed_languages(game_lang)
target_compile_definitions(game_app PRIVATE LABIRENT_VERSION="${PROJECT_VERSION}")

program(labirent game/app/main.c USES game_app)
file(GLOB bench_sources CONFIGURE_DEPENDS tools/bench/*.c)
program(labirent-bench ${bench_sources} USES game_app)
target_link_options(labirent-bench PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
file(GLOB bot_sources CONFIGURE_DEPENDS tools/bots/*.c)
program(labirent-bots ${bot_sources} USES game_maze_level game_lang)
install(TARGETS labirent)

if(LABIRENT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
