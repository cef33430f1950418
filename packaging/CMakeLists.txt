# What `cmake --install` lays down, and the packages that CPack makes of it.

# The program looks for ../share/clear-skies, so these folders are fixed rather than configurable.
install(TARGETS clear-skies DESTINATION bin)
install(DIRECTORY ../data ../assets DESTINATION share/clear-skies)
foreach(font ${shipped_fonts})
  file(REAL_PATH ${CLEAR_SKIES_FONT_FOLDER}/${font} font_file)
  install(FILES ${font_file} DESTINATION share/clear-skies/fonts RENAME ${font})
endforeach()

install(FILES clear-skies.desktop DESTINATION share/applications)
install(FILES clear-skies.metainfo.xml DESTINATION share/metainfo RENAME game.clear_skies.ClearSkies.metainfo.xml)
install(FILES clear-skies.6 DESTINATION share/man/man6)
install(FILES ../assets/icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME clear-skies.svg)
install(FILES ../assets/icon.png DESTINATION share/icons/hicolor/256x256/apps RENAME clear-skies.png)
install(FILES ../README.md ../CHANGELOG.md ../LICENSE DESTINATION share/doc/clear-skies)
install(DIRECTORY ../docs DESTINATION share/doc/clear-skies)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_FILE_NAME clear-skies-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The Clear Skies developers <developers@clear-skies.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "flight simulator in flat-shaded polygons")
set(CPACK_PACKAGE_DESCRIPTION
    "Take off, fly and land over real coasts, mountains and landmarks, in
aeroplanes that fly by their published figures. The picture is that of a VGA,
CGA or Hercules card, or full colour at the window's own size.")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/finish-tree.cmake)
set(CPACK_SHIPPED_FONTS ${shipped_fonts})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-dejavu-core)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
