# The libraries of a build for Linux.

find_package(glfw3 3.3 REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)

# These two libraries are optional, and loaded on demand.
header_library(egl_headers EGL/egl.h)
header_library(openal_headers AL/alc.h)

set(os_libraries ${CMAKE_DL_LIBS})
set(window_libraries glfw egl_headers)
set(sound_libraries openal_headers Threads::Threads)

# Loaded on demand too, and only their headers are needed here.
option(LABIRENT_ONLINE "Leaderboards and cloud saves, if the headers of libcurl and cJSON are found" ON)
find_path(CURL_HEADERS curl/curl.h)
find_path(CJSON_HEADERS cjson/cJSON.h)
if(LABIRENT_ONLINE AND CURL_HEADERS AND CJSON_HEADERS)
    add_library(net_headers INTERFACE)
    target_include_directories(net_headers SYSTEM INTERFACE ${CURL_HEADERS} ${CJSON_HEADERS})
    set(net_libraries net_headers Threads::Threads)
endif()
