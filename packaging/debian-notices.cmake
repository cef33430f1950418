# For CPack's scripts: adds to a package the licences of what it takes from Debian's packages.
set(prefix ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})
set(manual ${prefix}/${CPACK_MANUAL_DESTINATION})

# Debian's notice for a package holds its authors and its licence.
function(copy_notices)
  foreach(package ${ARGN})
    configure_file(/usr/share/doc/${package}/copyright ${manual}/notices/${package}.txt COPYONLY)
  endforeach()
endfunction()

# The notices only point to the best-known licences, which other systems do not keep.
function(copy_common_licences)
  # Some coasts are under the LGPL 3, which is written as additions to the GPL 3.
  set(licences LGPL-3 GPL-3)
  file(GLOB notices ${manual}/notices/*.txt)
  foreach(notice ${notices})
    file(READ ${notice} text)
    string(REGEX MATCHALL "common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]" mentions "${text}")
    list(TRANSFORM mentions REPLACE ".*/" "")
    list(APPEND licences ${mentions})
  endforeach()
  foreach(licence ${licences})
    configure_file(/usr/share/common-licenses/${licence} ${manual}/notices/common-licenses/${licence}.txt COPYONLY)
  endforeach()
endfunction()
