# What `cmake --install` puts in place, and the Debian package of the same files.
include(GNUInstallDirs)
set(packaging ${PROJECT_SOURCE_DIR}/packaging)

set_target_properties(rindring rindring-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS rindring rindring-cli)
install(FILES ${packaging}/rindring.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${packaging}/games.rindring.RindAndRing.metainfo.xml
  DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${PROJECT_SOURCE_DIR}/resources/art/app-icon.svg RENAME rindring.svg
  DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${packaging}/rindring-server.service DESTINATION lib/systemd/system)
install(FILES README.md README.fr.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/rindring)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/rindring)
foreach(page IN ITEMS rindring.6 rindring-cli.6)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${packaging}/${page})
  file(ARCHIVE_CREATE OUTPUT ${PROJECT_BINARY_DIR}/${page}.gz PATHS ${packaging}/${page}
    FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
  install(FILES ${PROJECT_BINARY_DIR}/${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME rindring)
set(CPACK_PACKAGE_CONTACT "The Rind & Ring team <rindring@localhost>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "two card games, Affinage and Ring, against an AI or a friend")
set(CPACK_PACKAGE_DESCRIPTION "In Affinage, troops age along three lines, and damage makes them older.
Ring is a boxing duel of punches, dodges and ripostes. With lessons, a deck
builder, match reviews, puzzles and a card workshop, in English and French.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What Qt loads at run time leaves no trace in the programs. `./run package` passes that list as
# CPACK_DEBIAN_PACKAGE_DEPENDS.
include(CPack)
