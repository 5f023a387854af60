find_package(wxWidgets 3.2 REQUIRED COMPONENTS base)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(rindring_files STATIC ${sources})
target_link_libraries(rindring_files PUBLIC rindring_engine Qt6::Core PRIVATE ${wxWidgets_LIBRARIES})
target_include_directories(rindring_files SYSTEM PRIVATE ${wxWidgets_INCLUDE_DIRS})
# Also for the database, the printing and the command line.
target_precompile_headers(rindring_files PRIVATE ${common_headers}
  <QCoreApplication> <QDateTime> <QDir> <QRegularExpression> <QVariant>)
compile_joined(rindring_files)
# Its own definitions keep the one source that uses wxWidgets out of the folder's unit.
set_source_files_properties(decoding.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
  COMPILE_DEFINITIONS "${wxWidgets_DEFINITIONS};wxUSE_GUI=0")
