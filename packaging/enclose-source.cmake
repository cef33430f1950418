# Runs during installation, to put the program's own source beside libcsv's. The data is installed already.
set(archive $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/${destination}/source/clear-skies.tar.gz)
execute_process(COMMAND ${CMAKE_COMMAND} -E tar czf ${archive} CMakeLists.txt LICENSE cmake game packaging
                WORKING_DIRECTORY ${checkout} COMMAND_ERROR_IS_FATAL ANY)
list(APPEND CMAKE_INSTALL_MANIFEST_FILES ${CMAKE_INSTALL_PREFIX}/${destination}/source/clear-skies.tar.gz)
