# Which source files this build takes.
#
# A file named NAME_TAG.c, or in a folder named TAG, is built only on a platform that has that tag.
# Emscripten imitates POSIX, so the web build takes NAME_posix.c too, unless NAME_web.c is beside it.

set(all_tags linux windows web desktop posix)
if(EMSCRIPTEN)
    set(platform web)
    set(platform_tags web posix)
elseif(WIN32)
    set(platform windows)
    set(platform_tags windows desktop)
else()
    set(platform linux)
    set(platform_tags linux desktop posix)
endif()

# leave_out(FILE...): for the sources that need a library which is missing, or that stand in for one.
function(leave_out)
    set_property(GLOBAL APPEND PROPERTY LABIRENT_LEFT_OUT ${ARGN})
endfunction()

# The C files in and below `folder` that are for this platform.
function(platform_sources out folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/${folder}/*.c)
    foreach(tag ${all_tags})
        if(NOT tag IN_LIST platform_tags)
            list(FILTER sources EXCLUDE REGEX "_${tag}\\.c$|/${tag}/")
        endif()
    endforeach()
    set(replaced ${sources})
    list(FILTER replaced INCLUDE REGEX "_web\\.c$")
    list(TRANSFORM replaced REPLACE "_web\\.c$" "_posix.c")
    get_property(left_out GLOBAL PROPERTY LABIRENT_LEFT_OUT)
    list(REMOVE_ITEM sources "" ${replaced} ${left_out})
    list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/)
    set(${out} ${sources} PARENT_SCOPE)
endfunction()
