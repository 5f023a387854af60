#include "app/cli/library.h"

#include "database/database.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace rr::cli {
namespace {

QString chosenFolder(const std::string& folder) {
    return folder.empty() ? db::Database::defaultFolder() : QString::fromLocal8Bit(folder.c_str());
}

} // namespace

struct Library::Opened {
    explicit Opened(const QString& folder) : database(folder) {}

    std::string program = "rindring-cli";
    int argumentCount = 1;
    std::array<char*, 2> arguments{program.data(), nullptr};
    QCoreApplication application{argumentCount, arguments.data()}; ///< To load the SQLite driver.
    db::Database database;
};

Library::Library(std::string folder) : folder_(std::move(folder)) {}

Library::~Library() = default;

db::Database& Library::open() {
    if (!opened_)
        opened_ = std::make_unique<Opened>(chosenFolder(folder_));
    return opened_->database;
}

std::span<const CardSetPtr> Library::cardSets() {
    if (sets_.empty())
        sets_ = {CardSet::builtIn(GameId::Affinage), CardSet::builtIn(GameId::Ring)};
    return sets_;
}

bool Library::exists() const {
    return QFileInfo::exists(db::Database::fileIn(chosenFolder(folder_)));
}

} // namespace rr::cli
