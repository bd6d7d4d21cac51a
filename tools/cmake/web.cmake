# The libraries of a build for browsers, and the page that the program is put into.
# tools/packaging/web.sh builds those libraries, and is the way to use this.

leave_out(engine/os/process/child_posix.c engine/os/files/folders.c)
leave_out(engine/net/http_curl.c engine/net/stream_curl.c engine/net/curl_library.c)

compiled_library(cjson cjson/cJSON.h)
set(net_libraries cjson)

target_link_libraries(zip INTERFACE zlib)

# Emscripten cannot be shown /usr/include, so the folders that it needs from there are linked on their own.
# Of GLFW it takes only the names of keys and buttons, and its own copy is too old for those.
set(borrowed ${generated}/include)
file(MAKE_DIRECTORY ${borrowed})
foreach(header cglm/struct.h stb/stb_truetype.h GLFW/glfw3.h)
    get_filename_component(folder ${header} DIRECTORY)
    find_path(host_${folder} ${header} PATHS /usr/include /usr/local/include REQUIRED
        NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
    file(CREATE_LINK ${host_${folder}}/${folder} ${borrowed}/${folder} SYMBOLIC)
endforeach()
set(cglm_INCLUDE_DIR ${borrowed} CACHE PATH "")
set(stb_headers_INCLUDE_DIR ${borrowed} CACHE PATH "")
target_include_directories(own_code SYSTEM INTERFACE ${borrowed})
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE BOTH) # for the fonts

# WebGL's functions are linked, so the loader's header has only to declare them.
file(CONFIGURE OUTPUT ${borrowed}/glad/gl.h CONTENT "#include <GLES3/gl3.h>\n")
add_library(glad INTERFACE)

function(web_page target)
    set(tools ${PROJECT_SOURCE_DIR}/tools/packaging/web)
    set(staged ${PROJECT_BINARY_DIR}/staged)
    file(GLOB_RECURSE texts CONFIGURE_DEPENDS engine/*.[ch] game/*.[ch] game/*.ini levels/* shaders/*)
    add_custom_command(
        OUTPUT ${staged}.stamp
        COMMAND ${FONTTOOLS_PYTHON} -B ${tools}/stage.py ${PROJECT_SOURCE_DIR} ${built_data}/fonts ${staged}
        COMMAND ${CMAKE_COMMAND} -E touch ${staged}.stamp
        DEPENDS ${texts} ${tools}/stage.py
        COMMENT "Gathering the data and cutting the fonts down")
    add_custom_target(web_data DEPENDS ${staged}.stamp)
    add_dependencies(${target} web_data)

    file(GLOB_RECURSE libraries CONFIGURE_DEPENDS engine/*.js)
    set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS ${libraries} ${staged}.stamp)
    list(TRANSFORM libraries PREPEND --js-library=)
    target_link_options(${target} PRIVATE ${libraries} "SHELL:--embed-file \"${staged}@/data\""
        -O2 -sENVIRONMENT=web -sMODULARIZE=1 -sEXPORT_NAME=startLabirent -sEXPORTED_RUNTIME_METHODS=FS
        -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH=1 -sINITIAL_MEMORY=64MB -sTOTAL_STACK=8MB)

    add_custom_command(
        OUTPUT ${PROJECT_BINARY_DIR}/index.html
        COMMAND ${FONTTOOLS_PYTHON} -B ${tools}/assemble.py $<TARGET_FILE:${target}> ${PROJECT_BINARY_DIR}/index.html
        DEPENDS ${target} ${tools}/assemble.py ${tools}/page.html ${tools}/start.js ${tools}/../labirent.svg
        COMMENT "Putting the page together")
    add_custom_target(page ALL DEPENDS ${PROJECT_BINARY_DIR}/index.html)
endfunction()
