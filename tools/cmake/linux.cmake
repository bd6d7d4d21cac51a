# The libraries of a build for Linux.

find_package(glfw3 3.3 REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)

# These two libraries are optional, and loaded on demand.
header_library(egl_headers EGL/egl.h)
header_library(openal_headers AL/alc.h)

set(window_libraries glfw egl_headers ${CMAKE_DL_LIBS})
set(sound_libraries openal_headers ${CMAKE_DL_LIBS} Threads::Threads)

pkg_check_modules(zip IMPORTED_TARGET libzip)
if(zip_FOUND)
    set(zip_libraries PkgConfig::zip)
endif()
