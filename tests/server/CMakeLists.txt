# The server's parts in C, and one suite that drives it from outside, run on each database.

if(TARGET server)
    add_executable(server_test_parts test_parts.c)
    target_link_libraries(server_test_parts PRIVATE server test_support)
endif()
add_test(NAME server/test_parts COMMAND ${CMAKE_CURRENT_BINARY_DIR}/server_test_parts)
label_tests(TESTS server/test_parts BUILDS server_test_parts NEEDS server)
# A library of libmicrohttpd's calls newlocale as it loads, and with a LOCPATH glibc leaks there.
set_tests_properties(server/test_parts PROPERTIES ENVIRONMENT LOCPATH=)

add_executable(rerecord rerecord.c)
target_link_libraries(rerecord PRIVATE game_maze_ruleset game_tower_ruleset engine_os)

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
foreach(database sqlite postgres)
    add_test(NAME server/${database} COMMAND Python3::Interpreter -B -m unittest discover --verbose
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(server/${database} PROPERTIES TIMEOUT 900 COST 100
        ENVIRONMENT "LABIRENT_BUILD=${PROJECT_BINARY_DIR};LABIRENT_DATABASE=${database}")
endforeach()
label_tests(TESTS server/sqlite server/postgres
    BUILDS labirent labirent-server labirent-server-bench rerecord NEEDS server chromium)
label_tests(TESTS server/postgres NEEDS postgres)
