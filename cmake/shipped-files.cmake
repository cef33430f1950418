# Gives the build tree the same share/clear-skies folder that an installation has, so that the program finds
# its files in one way. They are links: an edit to a table needs no build.
set(shipped_folder ${PROJECT_BINARY_DIR}/share/clear-skies)
file(MAKE_DIRECTORY ${shipped_folder}/fonts)
foreach(folder data assets)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${shipped_folder}/${folder} SYMBOLIC)
endforeach()

find_path(CLEAR_SKIES_FONT_FOLDER DejaVuSans-Bold.ttf
          DOC "The folder that holds DejaVu Sans"
          PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts
          PATH_SUFFIXES truetype/dejavu dejavu-sans-fonts dejavu TTF truetype
          NO_CMAKE_FIND_ROOT_PATH)
find_local_source(dejavu)
if(NOT source AND NOT CLEAR_SKIES_FONT_FOLDER)
  fetch_source(dejavu)
endif()
if(source)
  set(CLEAR_SKIES_FONT_FOLDER ${source}/ttf)
  credit(DejaVu ${source} LICENSE)
endif()
set(shipped_fonts DejaVuSans.ttf DejaVuSans-Bold.ttf)
foreach(font ${shipped_fonts})
  file(CREATE_LINK ${CLEAR_SKIES_FONT_FOLDER}/${font} ${shipped_folder}/fonts/${font} SYMBOLIC)
endforeach()
