cmake_minimum_required(VERSION 3.25)
project(RindAndRing VERSION 0.1.0 LANGUAGES CXX)

option(RINDRING_ENGINE_ONLY "Build only the Qt-free engine and its tests" OFF)
option(RINDRING_TESTS "Build the tests and benchmarks" OFF)
option(RINDRING_QUICK_BUILD "Skip optimising the Qt code and compiling the QML" OFF)
set(RINDRING_SANITIZE "" CACHE STRING "Value of -fsanitize, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/CompilerOptions.cmake)
include(cmake/FolderUnits.cmake)

add_subdirectory(engine)
if(NOT RINDRING_ENGINE_ONLY)
  find_package(Qt6 6.4 REQUIRED COMPONENTS
    Core Concurrent Gui LinguistTools Multimedia Qml Quick QuickControls2 Sql Svg)
  qt_standard_project_setup()
  add_subdirectory(database)
  add_subdirectory(app/cli)
  add_subdirectory(app)
endif()

if(RINDRING_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
