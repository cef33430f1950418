# CPack runs this between installing and archiving, to add the notices of the font and the compiler's libraries.
include(${CMAKE_CURRENT_LIST_DIR}/../debian-notices.cmake)
copy_notices(fonts-dejavu-core mingw-w64-common gcc-mingw-w64-base)
copy_common_licences()
