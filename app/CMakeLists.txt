function(add_resource_folder target name base)
  list(TRANSFORM ARGN PREPEND ${base}/)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
  if(files)
    qt_add_resources(${target} ${name} PREFIX /${name} BASE ${base} FILES ${files})
  endif()
endfunction()

add_subdirectory(print)

# Everything else but the two mains is one static QML module, shared by the app and its tests.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/app/(art/.*|cli/.*|print/.*|main\\.cpp)$")
set(source_folders ${sources})
list(TRANSFORM source_folders REPLACE "/[^/]+$" "")
list(REMOVE_DUPLICATES source_folders)

# The module is flat, so that a type's name does not depend on its folder.
file(GLOB_RECURSE qml_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/qml/*.qml)
foreach(file IN LISTS qml_files)
  get_filename_component(name ${file} NAME)
  file(STRINGS ${file} singleton REGEX "^pragma Singleton" LIMIT_COUNT 1)
  set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
  if(singleton)
    set_source_files_properties(${file} PROPERTIES QT_QML_SINGLETON_TYPE TRUE)
  endif()
endforeach()

qt_add_library(rindring_ui STATIC)
set_target_properties(rindring_ui PROPERTIES AUTOMOC ON)
if(RINDRING_QUICK_BUILD)
  set(no_cachegen NO_CACHEGEN)
  target_compile_definitions(rindring_ui PRIVATE RINDRING_QML_SOURCES="${PROJECT_SOURCE_DIR}/qml")
else()
  # Byte code spares the parsing at start. Turning bindings into C++ would add minutes to a build.
  set_target_properties(rindring_ui PROPERTIES QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)
endif()
qt_add_qml_module(rindring_ui URI RindRing VERSION 1.0 RESOURCE_PREFIX /qt/qml
  OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/RindRing IMPORT_PATH ${PROJECT_BINARY_DIR}/qml
  DEPENDENCIES QtQuick ${no_cachegen} QML_FILES ${qml_files} SOURCES ${sources})
# The generated type registration includes headers by their bare names.
target_include_directories(rindring_ui PRIVATE ${source_folders})
target_precompile_headers(rindring_ui PRIVATE ${common_headers} base/precompiled.h)
compile_joined(rindring_ui)
target_compile_definitions(rindring_ui PUBLIC RINDRING_VERSION="${PROJECT_VERSION}")
target_link_libraries(rindring_ui PUBLIC rindring_network rindring_print
  Qt6::Concurrent Qt6::Multimedia Qt6::Quick Qt6::QuickControls2 Qt6::Svg)
find_library(PULSE_LIBRARY pulse)
if(PULSE_LIBRARY)
  target_link_libraries(rindring_ui PRIVATE ${PULSE_LIBRARY})
endif()

add_resource_folder(rindring_ui sounds ${PROJECT_SOURCE_DIR}/resources/sounds *.wav)
add_resource_folder(rindring_ui rules ${PROJECT_SOURCE_DIR}/docs/rules *.md)

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/i18n/*.ts)
qt_add_lrelease(rindring_ui TS_FILES ${translations} OPTIONS -silent -nounfinished
  QM_FILES_OUTPUT_VARIABLE compiled_translations)
qt_add_resources(rindring_ui i18n PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR}
  FILES ${compiled_translations})

qt_add_executable(rindring main.cpp)
target_link_libraries(rindring PRIVATE rindring_ui rindring_uiplugin)
