# The libraries of a build for Windows, and what makes a program at home there.
# tools/packaging/windows.sh builds those libraries, and is the way to use this.

find_package(glfw3 3.3 REQUIRED)
compiled_library(curl curl/curl.h)
compiled_library(cjson cjson/cJSON.h)

set(os_libraries winmm advapi32)
set(net_libraries curl cjson)
set(thread_libraries winpthread)
set(window_libraries glfw)
set(sound_libraries winmm winpthread)

target_compile_definitions(utf8proc INTERFACE UTF8PROC_STATIC)
target_compile_definitions(expat INTERFACE XML_STATIC)
target_compile_definitions(zip INTERFACE ZIP_STATIC)
target_link_libraries(zip INTERFACE zlib advapi32)
target_compile_definitions(cjson INTERFACE CJSON_HIDE_SYMBOLS)
target_compile_definitions(curl INTERFACE CURL_STATICLIB)
target_link_libraries(curl INTERFACE ws2_32 crypt32 secur32 bcrypt advapi32)

# The printf that is linked is MinGW's, which is standard; GCC would check the formats against Microsoft's.
target_compile_options(own_code INTERFACE -Wno-format)
# It starts in engine/os/windows/entry.c, needs no DLL beside it, and has as much stack as on Linux.
target_link_options(own_code INTERFACE -municode -static LINKER:--stack,8388608)

# Makes NAME.exe open no console, and adds its twin NAME.com. A command prompt prefers that one, and waits for it.
function(windows_program name)
    find_program(RSVG_PROGRAM rsvg-convert REQUIRED)
    find_program(ICOTOOL_PROGRAM icotool REQUIRED)
    set(packaging ${PROJECT_SOURCE_DIR}/tools/packaging)
    set(icon ${generated}/${name}.ico)
    foreach(size 16 24 32 48 64 256)
        list(APPEND drawing COMMAND ${RSVG_PROGRAM} -w ${size} -o ${icon}-${size}.png ${packaging}/${name}.svg)
        list(APPEND pictures --raw=${icon}-${size}.png)
    endforeach()
    add_custom_command(OUTPUT ${icon} ${drawing} COMMAND ${ICOTOOL_PROGRAM} --create -o ${icon} ${pictures}
        DEPENDS ${packaging}/${name}.svg COMMENT "Drawing the icon")
    configure_file(${packaging}/${name}.rc.in ${generated}/${name}.rc @ONLY)
    set_source_files_properties(${generated}/${name}.rc PROPERTIES
        OBJECT_DEPENDS "${icon};${packaging}/${name}.manifest")
    add_library(${name}_resources OBJECT ${generated}/${name}.rc)

    get_target_property(sources ${name} SOURCES)
    get_target_property(libraries ${name} LINK_LIBRARIES)
    program(${name}-console ${sources} USES ${libraries} ${name}_resources)
    set_target_properties(${name}-console PROPERTIES OUTPUT_NAME ${name} SUFFIX .com)
    target_link_libraries(${name} PRIVATE ${name}_resources)
    set_target_properties(${name} PROPERTIES WIN32_EXECUTABLE ON)
endfunction()
