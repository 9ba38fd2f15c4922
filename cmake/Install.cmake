# What `cmake --install` and the packages hold. The program carries its levels, sounds and fonts
# inside it and looks for none of these files, so it runs wherever it is moved.

include(GNUInstallDirs)

set_target_properties(pcat PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS pcat)
install(DIRECTORY assets/tiled DESTINATION ${CMAKE_INSTALL_DATADIR}/pcat
        PATTERN "*.tiled-session" EXCLUDE)
install(FILES LICENSE README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR}/docs FILES_MATCHING PATTERN "*.md"
        PATTERN pictures EXCLUDE)
if(PCAT_FONT_LICENCE)
  install(FILES ${PCAT_FONT_LICENCE} DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME LICENSE-Quicksand)
endif()
foreach(font mplus comfortaa)
  install(FILES /usr/share/doc/fonts-${font}/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR}
          RENAME LICENSE-${font} OPTIONAL)
endforeach()

if(UNIX)
  install(FILES assets/desktop/pcat.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endif()
if(UNIX AND NOT APPLE)
  set(share ${CMAKE_INSTALL_DATADIR})
  install(FILES assets/desktop/pcat.desktop DESTINATION ${share}/applications)
  install(FILES assets/desktop/pcat.png DESTINATION ${share}/icons/hicolor/256x256/apps)
  install(FILES assets/desktop/games.pcat.pcat.metainfo.xml DESTINATION ${share}/metainfo)
  install(FILES assets/desktop/pcat-mime.xml DESTINATION ${share}/mime/packages RENAME pcat.xml)
endif()

set(CPACK_GENERATOR TGZ)
if(EXISTS /etc/debian_version)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "The pcat authors")
set(CPACK_PACKAGE_DESCRIPTION
    "Run, flap and bounce through seven worlds, change gravity as you play,\nand make levels in a text editor or in Tiled.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS tiled)
# Their triggers tell the desktop about the icon and about .level files.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "desktop-file-utils, hicolor-icon-theme, shared-mime-info, fonts-wqy-microhei | fonts-noto-cjk")
include(CPack)

if(PCAT_TESTS AND UNIX AND NOT APPLE)
  add_test(NAME install COMMAND ${PROJECT_SOURCE_DIR}/tests/install/check ${PROJECT_BINARY_DIR})
  add_test(NAME library COMMAND ${PROJECT_SOURCE_DIR}/tests/install/library)
  add_test(NAME includes COMMAND ${PROJECT_SOURCE_DIR}/tests/install/includes)
  set_tests_properties(install library includes PROPERTIES TIMEOUT 1200)
endif()
