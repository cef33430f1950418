# Windows: the program's resources, its twin for terminals, a .zip and an installer.
enable_language(RC)
configure_file(windows/clear-skies.manifest clear-skies.manifest @ONLY)
configure_file(windows/clear-skies.rc clear-skies.rc @ONLY)
add_library(resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/clear-skies.rc)
set_target_properties(resources PROPERTIES COMPILE_OPTIONS "" LINKER_LANGUAGE CXX)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/clear-skies.rc PROPERTIES OBJECT_DEPENDS
                            "${CMAKE_CURRENT_BINARY_DIR}/clear-skies.manifest;${CMAKE_CURRENT_LIST_DIR}/icon.ico")
target_sources(clear-skies PRIVATE $<TARGET_OBJECTS:resources>)

# A Windows program either always has a console or is never waited for by a terminal. So there are two:
# the Start menu opens the .exe, and a terminal given the bare name prefers the .com.
set_target_properties(clear-skies PROPERTIES WIN32_EXECUTABLE ON)
add_executable(clear-skies-console ../game/cli/main.cpp $<TARGET_OBJECTS:resources>)
target_link_libraries(clear-skies-console PRIVATE cli)
set_target_properties(clear-skies-console PROPERTIES OUTPUT_NAME clear-skies SUFFIX .com)
add_dependencies(clear-skies clear-skies-console)
install(TARGETS clear-skies-console DESTINATION ${program_destination})

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/finish-tree.cmake)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_PACKAGE_INSTALL_DIRECTORY "Clear Skies")
set(CPACK_PACKAGE_INSTALL_REGISTRY_KEY "Clear Skies")
set(CPACK_PACKAGE_EXECUTABLES clear-skies "Clear Skies")
# Without this the installer is a 32-bit program, which a system with no 32-bit support cannot run.
set(CPACK_NSIS_DEFINES "Target amd64-unicode")
set(CPACK_NSIS_INSTALL_ROOT $PROGRAMFILES64)
set(CPACK_NSIS_PACKAGE_NAME "Clear Skies")
set(CPACK_NSIS_DISPLAY_NAME "Clear Skies")
set(CPACK_NSIS_EXECUTABLES_DIRECTORY .)
set(CPACK_NSIS_INSTALLED_ICON_NAME clear-skies.exe)
set(CPACK_NSIS_MUI_ICON ${CMAKE_CURRENT_LIST_DIR}/icon.ico)
set(CPACK_NSIS_MUI_UNIICON ${CMAKE_CURRENT_LIST_DIR}/icon.ico)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_COMPRESSOR "/SOLID lzma")
