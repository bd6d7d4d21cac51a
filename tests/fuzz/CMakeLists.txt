# Each fuzz_NAME.c is a libFuzzer target, which tools/fuzz builds and runs. Other builds only compile them.

add_executable(record_run record_run.c)
target_link_libraries(record_run PRIVATE game_maze_level game_replay)
add_custom_target(fuzzers)
add_dependencies(fuzzers record_run)

file(GLOB sources CONFIGURE_DEPENDS fuzz_*.c)
foreach(source ${sources})
    get_filename_component(name ${source} NAME_WE)
    if(LABIRENT_FUZZ)
        add_executable(${name} ${source})
        target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(${name} OBJECT ${source})
    endif()
    target_link_libraries(${name} PRIVATE game_maze_level game_replay)
    add_dependencies(fuzzers ${name})
endforeach()
