# The benchmark is the only program that links the peers, and it exists only where they are installed.
pkg_check_modules(peers QUIET IMPORTED_TARGET cairo osmesa)
if(NOT peers_FOUND)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(clear-skies-bench EXCLUDE_FROM_ALL ${sources})
target_include_directories(clear-skies-bench PRIVATE ..)
target_compile_definitions(clear-skies-bench PRIVATE BUILD_FOLDER="${PROJECT_BINARY_DIR}")
target_link_libraries(clear-skies-bench PRIVATE cli desktop CLI11::CLI11 nlohmann_json::nlohmann_json
                                                PkgConfig::highway PkgConfig::peers SDL2::SDL2)
# CLI11 is slow to compile, and nothing that is timed is in this file.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)
