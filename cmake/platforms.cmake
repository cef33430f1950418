# What differs between the platforms: where an installation puts things, and what the compiler must be told.
# The program looks for share/clear-skies in these places, so they are fixed rather than configurable.
if(WIN32)
  set(platform windows)
  set(program_destination .)
  set(shipped_destination share/clear-skies)
  set(manual_destination doc)
elseif(APPLE)
  set(platform macos)
  set(bundle_contents "Clear Skies.app/Contents")
  set(program_destination ${bundle_contents}/MacOS)
  set(shipped_destination ${bundle_contents}/Resources/share/clear-skies)
  set(manual_destination ${bundle_contents}/Resources/doc)
else()
  set(platform linux)
  set(program_destination bin)
  set(shipped_destination share/clear-skies)
  set(manual_destination share/doc/clear-skies)
endif()

if(MINGW)
  add_compile_definitions(SDL_MAIN_HANDLED)
  # The program then needs only Windows' own DLLs, and has as much stack as on Linux.
  add_link_options(-static LINKER:--stack,8388608)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC cannot align the stack to 32 bytes on Windows, yet moves AVX registers there as if it had (its bug 54412).
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-muse-unaligned-vector-move>)
  endif()
endif()
