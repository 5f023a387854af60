# Run as a script: writes OUTPUT, a C++ source that holds FILES (separated by |) from under ROOT.
string(REPLACE "|" ";" files "${FILES}")
set(entries "")
foreach(file IN LISTS files)
  file(READ "${ROOT}/${file}" hex HEX)
  file(SIZE "${ROOT}/${file}" size)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  string(APPEND entries "    {\"${file}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"engine/core/embedded.h\"
namespace rr {
std::span<const EmbeddedFile> embeddedFiles() {
  static constexpr EmbeddedFile files[] = {
${entries}  };
  return files;
}
}
")
