# What nearly every unit includes, for a target to precompile. None of ours belongs here: a change
# to it would rebuild everything.
set(common_headers <algorithm> <chrono> <functional> <map> <memory> <optional> <set> <span>
  <string> <thread> <vector> <fmt/format.h> <nlohmann/json.hpp>)

# Compiles each folder of a target as one unit: most of a build goes into parsing the same headers.
# A source with options of its own stays apart.
function(compile_by_folder target)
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
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  # GCC takes the joined sources for headers, where file-local types would be a fault.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()
