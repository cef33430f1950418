# Compiles for macOS on another system with zig, as a check on our sources and on the bundle. SDL cannot be built
# without Apple's frameworks, so only its headers are used, and the program that comes out cannot run.
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_PROCESSOR arm64)
set(CMAKE_SYSTEM_VERSION 22)
find_program(zig zig REQUIRED)
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES zig)
set(CMAKE_C_COMPILER ${zig} cc -target aarch64-macos)
set(CMAKE_CXX_COMPILER ${zig} c++ -target aarch64-macos)
foreach(language C CXX)
  set(CMAKE_${language}_ARCHIVE_CREATE "\"${zig}\" ar qcs <TARGET> <OBJECTS>")
  set(CMAKE_${language}_ARCHIVE_FINISH "")
  # Nothing is run, so optimising would only take time.
  set(CMAKE_${language}_FLAGS_RELEASE "-O0 -g0 -fno-sanitize=undefined -DNDEBUG" CACHE STRING "")
endforeach()
set(CMAKE_INSTALL_NAME_TOOL false CACHE FILEPATH "Never run, as every library is static")
set(CMAKE_FIND_ROOT_PATH ${CMAKE_BINARY_DIR}/nothing)
include(${CMAKE_CURRENT_LIST_DIR}/no-host-libraries.cmake)
set(CLEAR_SKIES_SDL_HEADERS_ONLY ON)
