# What nearly every unit includes, for a target to precompile. None of ours belongs here: a change
# to it would rebuild everything.
set(common_headers <algorithm> <chrono> <functional> <map> <memory> <optional> <set> <span>
  <string> <thread> <vector> <fmt/format.h> <nlohmann/json.hpp>)

# Compiles many sources of a target as one unit: most of a build goes into the same headers and
# templates. A quick build, which is made again and again, joins only each folder, and so does a
# target marked BY_FOLDER. A source with options of its own stays apart.
function(compile_joined target)
  # A unit of this many needs about 1.5 GB.
  set(sources_per_unit 48)
  set(joined 0)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source IN LISTS sources)
    cmake_path(IS_PREFIX PROJECT_BINARY_DIR "${source}" generated)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    if(source MATCHES "/\\.rcc/qmlcache/.*_qml\\.cpp$")
      set_source_files_properties(${source} PROPERTIES
        UNITY_GROUP bytecode SKIP_UNITY_BUILD_INCLUSION OFF)
    elseif(group AND NOT generated)
      if(NOT RINDRING_QUICK_BUILD AND NOT "BY_FOLDER" IN_LIST ARGN)
        math(EXPR group "${joined} / ${sources_per_unit} + 1")
        math(EXPR joined "${joined} + 1")
      endif()
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  # GCC takes the joined sources for headers, where file-local types would be a fault.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()
