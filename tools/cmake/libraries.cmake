# Third-party code comes from the system's packages; nothing of it is kept in the repository.

set(generated ${PROJECT_BINARY_DIR}/generated)

function(header_library name header)
    find_path(${name}_INCLUDE_DIR ${header} REQUIRED)
    add_library(${name} INTERFACE)
    target_include_directories(${name} SYSTEM INTERFACE ${${name}_INCLUDE_DIR})
endfunction()

function(compiled_library name header)
    header_library(${name} ${header})
    find_library(${name}_LIBRARY NAMES ${name} ${name}_static REQUIRED)
    target_link_libraries(${name} INTERFACE ${${name}_LIBRARY})
endfunction()

compiled_library(utf8proc utf8proc.h)
compiled_library(zip zip.h)
compiled_library(expat expat.h)

header_library(zlib zlib.h)
find_library(zlib_LIBRARY z REQUIRED)
target_link_libraries(zlib INTERFACE ${zlib_LIBRARY})

find_package(Lua 5.4 EXACT REQUIRED)
add_library(lua INTERFACE)
target_include_directories(lua SYSTEM INTERFACE ${LUA_INCLUDE_DIR})
target_link_libraries(lua INTERFACE ${LUA_LIBRARY})

# Each platform's file sets os_libraries, thread_libraries, window_libraries, sound_libraries and net_libraries.
include(${CMAKE_CURRENT_LIST_DIR}/${platform}.cmake)

if(net_libraries)
    leave_out(engine/net/curl_absent.c)
else()
    message(STATUS "No libcurl: this build will not go online")
    leave_out(engine/net/http_curl.c engine/net/stream_curl.c engine/net/curl_library.c
        engine/net/curl_library_linux.c engine/net/json_parse.c)
endif()

header_library(cglm cglm/struct.h)
header_library(stb_headers stb/stb_truetype.h)

# stb is built here, not linked from the system, so that only the PNG and JPEG decoders exist.
file(CONFIGURE OUTPUT ${generated}/stb.c CONTENT [[
#include "engine/gfx/text/font_scratch.h"
#define STBTT_malloc(size, scratch) font_scratch_take(scratch, size)
#define STBTT_free(memory, scratch) ((void)0)
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb/stb_image.h>
#include <stb/stb_image_write.h>
#include <stb/stb_truetype.h>
]])
# stb_vorbis 1.22 takes interleaved channels to be two, and so decodes 5.1 sound as noise.
file(READ ${stb_headers_INCLUDE_DIR}/stb/stb_vorbis.h stb_vorbis)
string(REPLACE "rtype == 2 ? n*2 : n" "rtype == 2 ? n*ch : n" stb_vorbis "${stb_vorbis}")
file(CONFIGURE OUTPUT ${generated}/stb_vorbis.c @ONLY CONTENT [[
#undef STB_VORBIS_HEADER_ONLY
#define NDEBUG /* it asserts things that a damaged stream can make false */
#define STB_VORBIS_NO_STDIO
#define STB_VORBIS_NO_PUSHDATA_API
#define STB_VORBIS_NO_INTEGER_CONVERSION
@stb_vorbis@
]])
add_library(stb STATIC ${generated}/stb.c ${generated}/stb_vorbis.c)
target_compile_definitions(stb PUBLIC STB_VORBIS_HEADER_ONLY)
target_include_directories(stb PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(stb PUBLIC stb_headers m)
target_compile_options(stb PRIVATE -O2 -w -fno-sanitize=undefined)

if(NOT TARGET glad)
    find_program(GLAD_PROGRAM glad REQUIRED)
    add_custom_command(
        OUTPUT ${generated}/glad/src/gl.c ${generated}/glad/include/glad/gl.h
        COMMAND ${GLAD_PROGRAM} --quiet --api gl:core=3.3 --extensions= --reproducible
                --out-path ${generated}/glad c
        COMMENT "Generating the OpenGL loader")
    add_library(glad STATIC ${generated}/glad/src/gl.c)
    target_include_directories(glad SYSTEM PUBLIC ${generated}/glad/include)
    target_compile_options(glad PRIVATE -w)
endif()
