# Run as a script by the target `portable`: gathers PROGRAMS with all that they load into FOLDER,
# and packs that as FOLDER.tar.gz. Qt and the rest must come from Debian's packages.
cmake_minimum_required(VERSION 3.25)

# What must be the system's own, because its graphics drivers load the same libraries.
set(system_libraries "^ld-linux" "^lib(c|m|mvec|resolv|gcc_s|stdc\\+\\+|z)\\.so"
  "^lib(GL|GLX|GLdispatch|X11|X11-xcb|xcb|wayland-[a-z]+)\\.so")
# Sound effects need no multimedia plug-in: Qt plays them through PulseAudio's library.
set(plugin_patterns
  platforms/libqxcb.so platforms/libqwayland* platforms/libqoffscreen.so xcbglintegrations/*
  wayland-decoration-client/* wayland-graphics-integration-client/*wayland-egl.so
  wayland-shell-integration/libxdg-shell.so platforminputcontexts/*
  iconengines/libqsvgicon.so imageformats/libqgif.so imageformats/libqjpeg.so
  imageformats/libqsvg.so imageformats/libqtiff.so imageformats/libqwebp.so
  sqldrivers/libqsqlite.so tls/libqopensslbackend.so)
# Each of these is one folder, without the modules below it.
set(qml_modules QtQml QtQml/Base QtQml/Models QtQml/WorkerScript QtQuick QtQuick/Dialogs
  QtQuick/Layouts QtQuick/Shapes QtQuick/Templates QtQuick/Window Qt/labs/folderlistmodel
  QtQuick/Controls QtQuick/Controls/Basic QtQuick/Controls/Basic/impl QtQuick/Controls/impl
  QtQuick/Dialogs/quickimpl)
set(font_patterns truetype/vollkorn/*.ttf opentype/league-spartan/*.otf
  truetype/dejavu/DejaVuSans.ttf truetype/dejavu/DejaVuSans-Bold.ttf)

function(run)
  execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
  set(output "${output}" PARENT_SCOPE)
endfunction()

# Copies one of the system's files to TARGET in the archive, and notes its package.
function(bundle source target)
  cmake_path(GET target PARENT_PATH folder)
  file(MAKE_DIRECTORY ${FOLDER}/${folder})
  file(REAL_PATH ${source} source)
  file(COPY_FILE ${source} ${FOLDER}/${target})
  set_property(GLOBAL APPEND PROPERTY sources ${source})
  set_property(GLOBAL APPEND PROPERTY targets ${target})
endfunction()

# Bundles the files that match the patterns under BASE, at the same places under DESTINATION.
function(bundle_matches base destination)
  list(TRANSFORM ARGN PREPEND ${base}/)
  file(GLOB files LIST_DIRECTORIES false RELATIVE ${base} ${ARGN})
  list(FILTER files EXCLUDE REGEX "\\.qmltypes$")
  foreach(file IN LISTS files)
    bundle(${base}/${file} ${destination}/${file})
  endforeach()
endfunction()

function(bundle_libraries)
  get_property(modules GLOBAL PROPERTY sources)
  list(FILTER modules INCLUDE REGEX "\\.so(\\.[0-9]+)*$")
  file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${PROGRAMS} MODULES ${modules}
    PRE_EXCLUDE_REGEXES ${system_libraries} RESOLVED_DEPENDENCIES_VAR libraries
    # Debian reaches one library by both /lib and /usr/lib.
    CONFLICTING_DEPENDENCIES_PREFIX twice)
  foreach(name IN LISTS twice_FILENAMES)
    list(GET twice_${name} 0 library)
    list(APPEND libraries ${library})
  endforeach()
  foreach(library IN LISTS libraries)
    cmake_path(GET library FILENAME name)
    bundle(${library} lib/${name})
  endforeach()
endfunction()

function(point_at_bundled_libraries)
  file(GLOB_RECURSE binaries ${FOLDER}/lib/*.so ${FOLDER}/lib/*.so.*)
  foreach(binary IN LISTS binaries ITEMS ${FOLDER}/rindring ${FOLDER}/rindring-cli)
    cmake_path(GET binary PARENT_PATH folder)
    file(RELATIVE_PATH way ${folder} ${FOLDER}/lib)
    run(patchelf --set-rpath "$ORIGIN/${way}" ${binary})
  endforeach()
endfunction()

function(add_licences)
  get_property(sources GLOBAL PROPERTY sources)
  get_property(targets GLOBAL PROPERTY targets)
  # dpkg knows some of /usr/lib as /lib, so it is asked for any path that ends the same way.
  list(TRANSFORM sources REPLACE "^/usr" "")
  list(TRANSFORM sources PREPEND "*" OUTPUT_VARIABLE patterns)
  run(dpkg-query --search ${patterns})
  string(REPLACE ": /usr/" ": /" owners "\n${output}")
  foreach(source target IN ZIP_LISTS sources targets)
    string(REGEX REPLACE "[.+]" "\\\\\\0" source "${source}")
    if(NOT owners MATCHES "\n([^:\n]+)[^ \n]*: ${source}\n")
      message(FATAL_ERROR "No package owns ${target}, so its licence is unknown.")
    endif()
    list(APPEND packages ${CMAKE_MATCH_1})
    file(APPEND ${FOLDER}/licences/files.txt "${target}: ${CMAKE_MATCH_1}\n")
  endforeach()

  list(REMOVE_DUPLICATES packages)
  foreach(package IN LISTS packages)
    file(COPY_FILE /usr/share/doc/${package}/copyright ${FOLDER}/licences/${package}.txt)
  endforeach()
  file(COPY /usr/share/common-licenses DESTINATION ${FOLDER}/licences)
  run(dpkg-query --show "--showformat=\${source:Package}=\${source:Version}\n" ${packages}
    COMMAND sort --unique)
  file(WRITE ${FOLDER}/licences/sources.txt "${output}")
endfunction()

file(REMOVE_RECURSE ${FOLDER})
file(COPY ${PROGRAMS} DESTINATION ${FOLDER})
run(strip ${FOLDER}/rindring ${FOLDER}/rindring-cli)

bundle_matches(${QT_PLUGINS} lib/plugins ${plugin_patterns})
list(TRANSFORM qml_modules APPEND /*)
bundle_matches(${QT_QML} lib/qml ${qml_modules})
bundle_matches(${QT_TRANSLATIONS} lib/translations qtbase_fr.qm qtdeclarative_fr.qm)
bundle_matches(/usr/share/fonts fonts ${font_patterns})
# Qt opens this one by name, so nothing links it.
bundle(${SSL_LIBRARY} lib/libssl.so.3)
bundle_libraries()
point_at_bundled_libraries()
add_licences()

cmake_host_system_information(RESULT SYSTEM QUERY DISTRIB_PRETTY_NAME)
set(texts ${SOURCE}/packaging/portable)
configure_file(${texts}/README.txt ${FOLDER}/README.txt @ONLY)
configure_file(${texts}/NOTICE.txt ${FOLDER}/licences/NOTICE.txt @ONLY)
file(COPY ${texts}/fonts.conf DESTINATION ${FOLDER}/fonts)
file(COPY ${texts}/qt.conf ${SOURCE}/LICENSE ${SOURCE}/CHANGELOG.md ${SOURCE}/docs
  DESTINATION ${FOLDER})

cmake_path(GET FOLDER PARENT_PATH parent)
cmake_path(GET FOLDER FILENAME name)
run(tar --create --gzip --file ${FOLDER}.tar.gz --directory ${parent}
  --owner=0 --group=0 --mode=u=rwX,go=rX --sort=name ${name})
file(REMOVE_RECURSE ${FOLDER})
