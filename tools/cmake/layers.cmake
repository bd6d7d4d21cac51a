# How the project's own code is compiled, and the two kinds of target that it is made of.

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(LABIRENT_SANITIZE)
    # -O1 keeps the property tests quick and the stack traces whole.
    add_compile_options(-O1 -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
endif()

option(LABIRENT_FUZZ "Build the fuzzers (needs clang and LABIRENT_TESTS)" OFF)
if(LABIRENT_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

add_library(own_code INTERFACE)
target_include_directories(own_code INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(own_code INTERFACE _XOPEN_SOURCE=700 LABIRENT_VERSION="${PROJECT_VERSION}")
target_compile_options(own_code INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes
    -Wcast-qual -Wwrite-strings -Wformat=2 -Wundef -Wvla
    -Wno-missing-field-initializers # zero means default in every descriptor struct
    $<$<BOOL:${LABIRENT_WERROR}>:-Werror>)
target_link_libraries(own_code INTERFACE m)

# layer(engine/os USES engine_base LIBRARIES ...) makes the library engine_os of the C files in and below that folder.
# A folder below it that has a layer() line of its own is left out.
function(layer folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LIBRARIES")
    string(REPLACE "/" "_" name ${folder})
    add_library(${name} STATIC)
    target_link_libraries(${name} PUBLIC own_code ${arg_USES} PRIVATE ${arg_LIBRARIES})
    set_target_properties(${name} PROPERTIES LAYER_USES "${arg_USES}")
    set_property(GLOBAL APPEND PROPERTY LABIRENT_LAYERS ${folder})
endfunction()

# Sets `out` to the innermost of the folders given that holds `path`, or to "" if none does.
function(innermost_folder out path)
    while(path AND NOT path IN_LIST ARGN)
        cmake_path(GET path PARENT_PATH path)
    endwhile()
    set(${out} "${path}" PARENT_SCOPE)
endfunction()

function(add_sources_to_layers)
    get_property(layers GLOBAL PROPERTY LABIRENT_LAYERS)
    foreach(folder ${layers})
        string(REPLACE "/" "_" name ${folder})
        platform_sources(sources ${folder})
        list(FILTER sources EXCLUDE REGEX "/main\\.c$")
        foreach(source ${sources})
            cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
            innermost_folder(owner ${source} ${layers})
            if(owner STREQUAL folder)
                target_sources(${name} PRIVATE ${source})
            endif()
        endforeach()
    endforeach()
endfunction()
# Deferred, since a file's layer is known only once all of them are declared.
cmake_language(DEFER CALL add_sources_to_layers)

function(program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES")
    add_executable(${name} ${arg_UNPARSED_ARGUMENTS})
    target_link_libraries(${name} PRIVATE own_code ${arg_USES})
    # Beside the data folder, where the program looks for it.
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

# mechanic_files(game/maze/view view sound) adds every mechanic's view.c and sound.c to that layer.
function(mechanic_files folder)
    string(REPLACE "/" "_" name ${folder})
    foreach(stem ${ARGN})
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/../mechanics/*/${stem}.c ${folder}/../mechanics/*/${stem}_*.c)
        target_sources(${name} PRIVATE ${sources})
    endforeach()
endfunction()
