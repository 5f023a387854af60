#pragma once

#include "engine/core/json_fwd.h"

#include <string>
#include <vector>

class QString;

namespace rr::cli {

/// A file's name from the command line, as Qt takes it.
QString pathOf(const std::string& argument);
/// A file's bytes, or standard input's for "-". Stops one byte past `limit`, which is enough for
/// the reader to refuse it. Throws InputError.
std::string readInput(const std::string& path, std::size_t limit);
/// The same as text, with a note if it was not in Unicode.
std::string readTextInput(const std::string& path, std::size_t limit);

/// Results, on standard output. Here and in tell, control characters become escapes, since any
/// text may come from someone else's file.
void print(std::string_view text);
void printJson(const Json& json);
/// In columns.
std::size_t shownWidth(std::string_view text);
/// In aligned columns; the first row is the header.
void printTable(const std::vector<std::vector<std::string>>& rows);
/// Throws InputError if any result could not be written.
void flushResults();

/// One line on standard error.
void tell(std::string_view message);

} // namespace rr::cli
