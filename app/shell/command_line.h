#pragma once

#include "app/shell/app.h"

#include <span>
#include <stdexcept>

namespace rr::app {

/// A wrong call, as opposed to input that is refused.
class UsageError : public std::runtime_error {
public:
    explicit UsageError(const QString& why) : std::runtime_error(why.toStdString()) {}
};

/// What `rindring` was asked to do.
struct CommandLine {
    bool wantsHelp = false;
    bool wantsVersion = false;
    QString screenshot;  ///< The file to write, or empty.
    std::string session; ///< Given by a desktop that restores the app.
    Launch launch;

    /// `arguments` starts with the program's name. Throws UsageError, or InputError for a position
    /// that cannot be read.
    static CommandLine read(std::span<char* const> arguments);
    static QString help();
};

} // namespace rr::app
