#pragma once

#include <memory>
#include <string>

namespace rr::db {
class Database;
}

namespace rr::cli {

/// The user's data folder, which is opened only when a command first asks for it.
class Library {
public:
    /// An empty name means the standard folder.
    explicit Library(std::string folder);
    ~Library();

    /// Makes the folder and the database if need be. Throws db::Error.
    db::Database& open();
    /// False if nothing was ever stored there, so that a look-up need not make it.
    [[nodiscard]] bool exists() const;

private:
    struct Opened;

    std::string folder_;
    std::unique_ptr<Opened> opened_;
};

} // namespace rr::cli
