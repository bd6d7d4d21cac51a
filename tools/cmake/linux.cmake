# The libraries of a build for Linux.

find_package(glfw3 3.3 REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)

# These two libraries are optional, and loaded on demand.
header_library(egl_headers EGL/egl.h)
header_library(openal_headers AL/alc.h)

set(os_libraries ${CMAKE_DL_LIBS})
set(thread_libraries Threads::Threads)
set(window_libraries glfw egl_headers)
set(sound_libraries openal_headers Threads::Threads)

# libcurl is loaded on demand too, so only its headers are needed here.
option(LABIRENT_ONLINE "Leaderboards and cloud saves, if the headers of libcurl and cJSON are found" ON)
find_path(CURL_HEADERS curl/curl.h)
find_path(CJSON_HEADERS cjson/cJSON.h)
if(LABIRENT_ONLINE AND CURL_HEADERS AND CJSON_HEADERS)
    header_library(curl_headers curl/curl.h)
    compiled_library(cjson cjson/cJSON.h)
    set(net_libraries curl_headers cjson)
endif()
