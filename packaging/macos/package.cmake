# macOS: the installation is an application bundle. SDL gives its Resources folder as the program's own.
configure_file(macos/Info.plist Info.plist @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/Info.plist DESTINATION ${bundle_contents})
install(FILES macos/icon.icns DESTINATION ${bundle_contents}/Resources)

set(CPACK_GENERATOR DragNDrop)
