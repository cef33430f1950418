# Without the option this is never built, but the linter still learns from it how the file is compiled.
add_library(fuzz-entry OBJECT EXCLUDE_FROM_ALL parsers.cpp)
target_include_directories(fuzz-entry PUBLIC ${PROJECT_SOURCE_DIR}/game)
target_link_libraries(fuzz-entry PUBLIC lib::glm lib::fmt)
if(NOT CLEAR_SKIES_FUZZ)
  return()
endif()

# The parsers are compiled again, with the sanitizers, so that the game beside them needs none.
set(patterns base/* tables/* loop/key_script loop/settings* world/plane/* world/maps/elevation world/maps/features
             world/built/solids world/built/districts world/built/lists world/built/parts world/built/plan)
list(TRANSFORM patterns REPLACE ".+" "${PROJECT_SOURCE_DIR}/game/\\0.cpp")
file(GLOB sources CONFIGURE_DEPENDS ${patterns})
add_executable(clear-skies-fuzz ${sources})
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(fuzz-entry PUBLIC ${sanitizers} -O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS)
target_link_options(clear-skies-fuzz PRIVATE ${sanitizers})
target_link_libraries(clear-skies-fuzz PRIVATE fuzz-entry lib::csv lib::json
                                               lib::toml lib::clipper lib::stb)
