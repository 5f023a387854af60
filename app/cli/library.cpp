#include "app/cli/library.h"

#include "app/cli/io.h"
#include "app/cli/set_argument.h"
#include "database/data_file.h"
#include "database/database.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <fmt/format.h>

namespace rr::cli {
namespace {

QString chosenFolder(const std::string& folder) {
    return folder.empty() ? db::Database::defaultFolder() : pathOf(folder);
}

/// A large file is not checked before the command, which would then be slow to answer.
void warnOfDamage(const QString& file) {
    try {
        if (QFileInfo(file).size() > db::kLargestCheckedAtStart)
            db::requireWholeFile(file);
    } catch (const db::Error& error) {
        if (error.meansDamage())
            tell(fmt::format("warning: {} is damaged; 'profile recover' rescues what still reads, "
                             "this change included",
                             file.toStdString()));
    }
}

} // namespace

/// Qt loads its SQLite driver and its fonts only once there is an application.
struct Library::Application {
    explicit Application(bool withFonts) {
        if (withFonts)
            object = std::make_unique<QGuiApplication>(count, arguments.data());
        else
            object = std::make_unique<QCoreApplication>(count, arguments.data());
    }

    std::array<std::string, 3> words{"rindring-cli", "-platform", "offscreen"};
    std::array<char*, 4> arguments{words[0].data(), words[1].data(), words[2].data(), nullptr};
    int count = 3;
    std::unique_ptr<QCoreApplication> object;
};

Library::Library(std::string folder) : folder_(std::move(folder)) {}

Library::~Library() {
    if (database_ && database_->hasWritten())
        warnOfDamage(db::Database::fileIn(folder()));
}

db::Database& Library::openToCopy() {
    if (database_)
        return *database_;
    database_ = db::Database::openOrHold(folder());
    try {
        database_->backUp();
    } catch (const db::Error& error) {
        if (error.meansDamage())
            throw;
        tell(std::string("note: no backup was made today: ") + error.what());
    }
    return *database_;
}

db::Database& Library::open() {
    db::Database& database = openToCopy();
    database.refuseHeldWrites();
    return database;
}

db::Database& Library::reopen() {
    database_.reset();
    return open();
}

QString Library::folder() {
    if (!application_)
        application_ = std::make_unique<Application>(false);
    return chosenFolder(folder_);
}

void Library::loadFonts() {
    application_ = std::make_unique<Application>(true);
}

bool Library::exists() const {
    return db::wasUsed(chosenFolder(folder_));
}

void Library::adoptSet(NamedSet set) {
    chosen_ = std::make_unique<NamedSet>(std::move(set));
    sets_.clear();
}

const NamedSet* Library::chosenSet() {
    if (!chosen_ && !setArgument_.empty())
        chosen_ = std::make_unique<NamedSet>(readSetArgument(*this, setArgument_));
    return chosen_.get();
}

std::optional<GameId> Library::chosenGame() {
    return chosenSet() != nullptr ? std::optional(chosen_->custom.set->game()) : std::nullopt;
}

std::span<const CardSetPtr> Library::cardSets() {
    if (sets_.empty()) {
        for (const GameId game : kGames)
            sets_.push_back(chosenGame() == game ? chosen_->custom.set : CardSet::builtIn(game));
    }
    return sets_;
}

const CardSetPtr& Library::requireCardSet(GameId game) {
    if (chosenGame().value_or(game) != game)
        throw InputError(fmt::format("--set names a card set for {}, not {}", nameOf(*chosenGame()),
                                     nameOf(game)));
    return cardSet(game);
}

std::shared_ptr<const ai::Net> Library::net(GameId game) {
    return chosenGame() == game ? chosen_->custom.net : nullptr;
}

} // namespace rr::cli
