# Linux: the desktop's files, a .deb and a .tar.gz.
set_target_properties(clear-skies PROPERTIES INSTALL_RPATH $ORIGIN/../lib/clear-skies)
install(FILES linux/clear-skies.desktop DESTINATION share/applications)
install(FILES linux/clear-skies.metainfo.xml DESTINATION share/metainfo RENAME game.clear_skies.ClearSkies.metainfo.xml)
install(FILES linux/clear-skies.6 DESTINATION share/man/man6)
install(FILES ../assets/icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME clear-skies.svg)
install(FILES ../assets/icon.png DESTINATION share/icons/hicolor/256x256/apps RENAME clear-skies.png)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "Clearskies maintainers <maintainers@users.noreply.clearskies.example>")
set(CPACK_PACKAGE_DESCRIPTION
    "Take off, fly and land over real coasts, mountains and landmarks, in
aeroplanes that fly by their published figures. The picture is that of a VGA,
CGA or Hercules card, or full colour at the window's own size.")
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/finish-tree.cmake)
set(CPACK_SHIPPED_FONTS ${shipped_fonts})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-dejavu-core)
