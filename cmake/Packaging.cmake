# What `cmake --install` puts in place, the Debian package of the same files, and the portable
# archive.
include(GNUInstallDirs)
set(packaging ${PROJECT_SOURCE_DIR}/packaging)
set(documents ${CMAKE_INSTALL_DATADIR}/doc/rindring)

# A search path that had to change on installing would be padded with the working folder.
set_target_properties(rindring rindring-cli PROPERTIES
  INSTALL_RPATH_USE_LINK_PATH ON BUILD_WITH_INSTALL_RPATH ON)
install(TARGETS rindring rindring-cli)
install(FILES ${packaging}/rindring.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${packaging}/games.rindring.RindAndRing.metainfo.xml
  DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${PROJECT_SOURCE_DIR}/resources/art/app-icon.svg RENAME rindring.svg
  DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${packaging}/rindring-server.service DESTINATION lib/systemd/system)
install(FILES README.md README.fr.md CHANGELOG.md CONTRIBUTING.md LICENSE DESTINATION ${documents})
install(FILES LICENSE RENAME copyright DESTINATION ${documents})
install(DIRECTORY docs DESTINATION ${documents})

function(install_compressed file destination)
  cmake_path(GET file FILENAME name)
  file(ARCHIVE_CREATE OUTPUT ${PROJECT_BINARY_DIR}/${name}.gz PATHS ${file}
    FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
  install(FILES ${PROJECT_BINARY_DIR}/${name}.gz DESTINATION ${destination})
endfunction()

foreach(page IN ITEMS rindring.6 rindring-cli.6)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${packaging}/${page})
  install_compressed(${packaging}/${page} ${CMAKE_INSTALL_MANDIR}/man6)
endforeach()

# Debian requires an address. The project has none, and .invalid is reserved for saying so.
set(CPACK_PACKAGE_CONTACT "The Rind & Ring contributors <no-address@rindring.invalid>")
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(${packaging}/changelog.in changelog @ONLY)
install_compressed(${PROJECT_BINARY_DIR}/changelog ${documents})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME rindring)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "two card games, Affinage and Ring, against an AI or a friend")
set(CPACK_PACKAGE_DESCRIPTION "In Affinage, troops age along three lines, and damage makes them older.
Ring is a boxing duel of punches, dodges and ripostes. With lessons, a deck
builder, match reviews, puzzles and a card workshop, in English and French.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# The section "games" would require /usr/games, which neither root nor systemd searches.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What Qt loads at run time leaves no trace in the programs. `./run package` passes that list as
# CPACK_DEBIAN_PACKAGE_DEPENDS.
include(CPack)

find_package(OpenSSL 3 REQUIRED)
add_custom_target(portable
  COMMAND ${CMAKE_COMMAND} "-DPROGRAMS=$<TARGET_FILE:rindring>;$<TARGET_FILE:rindring-cli>"
    -DFOLDER=${PROJECT_BINARY_DIR}/rindring-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}
    -DSOURCE=${PROJECT_SOURCE_DIR} -DVERSION=${PROJECT_VERSION} -DSSL_LIBRARY=${OPENSSL_SSL_LIBRARY}
    -DQT_PLUGINS=${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}
    -DQT_QML=${QT6_INSTALL_PREFIX}/${QT6_INSTALL_QML}
    -DQT_TRANSLATIONS=${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}
    -P ${PROJECT_SOURCE_DIR}/cmake/PortableArchive.cmake
  COMMENT "Making the portable archive"
  VERBATIM)
