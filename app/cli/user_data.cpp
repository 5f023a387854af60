#include "app/cli/user_data.h"

#include "app/art/fonts.h"
#include "app/cli/io.h"
#include "app/cli/set_argument.h"
#include "database/data_file.h"
#include "database/database.h"
#include "database/set_library.h"
#include "engine/match/editions.h"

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
struct UserData::Application {
    explicit Application(bool withFonts) {
        // Newer Qt switches to UTF-8 by itself, but warns of it on standard error.
        if (qEnvironmentVariableIsEmpty("LANG") && qEnvironmentVariableIsEmpty("LC_CTYPE"))
            qputenv("LC_CTYPE", "C.UTF-8");
        if (withFonts) {
            object = std::make_unique<QGuiApplication>(count, arguments.data());
            art::useBundledFonts();
        } else {
            object = std::make_unique<QCoreApplication>(count, arguments.data());
        }
    }

    std::array<std::string, 3> words{"rindring-cli", "-platform", "offscreen"};
    std::array<char*, 4> arguments{words[0].data(), words[1].data(), words[2].data(), nullptr};
    int count = 3;
    std::unique_ptr<QCoreApplication> object;
};

UserData::UserData(std::string folder) : folder_(std::move(folder)) {}

UserData::~UserData() {
    if (database_ && database_->hasWritten())
        warnOfDamage(db::Database::fileIn(folder()));
}

db::Database& UserData::openToCopy() {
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

db::Database& UserData::open() {
    db::Database& database = openToCopy();
    database.refuseHeldWrites();
    return database;
}

db::Database& UserData::reopen() {
    database_.reset();
    return open();
}

QString UserData::folder() {
    if (!application_)
        application_ = std::make_unique<Application>(false);
    return chosenFolder(folder_);
}

void UserData::loadFonts() {
    application_ = std::make_unique<Application>(true);
}

bool UserData::exists() const {
    return db::wasUsed(chosenFolder(folder_));
}

void UserData::chooseSet(std::string set, std::optional<Edition> edition) {
    setArgument_ = std::move(set);
    edition_ = edition.value_or(Edition::First);
    hasChosenEdition_ = edition.has_value();
}

void UserData::followSet(NamedSet set) {
    if (isShipped(*set.custom.set)) {
        edition_ = basisOf(*set.custom.set);
        sets_.clear();
    } else {
        adoptSet(std::move(set));
        isFollowed_ = true;
    }
}

bool UserData::hasChosen(GameId game) {
    return hasChosenEdition_ || (chosenGame() == game && !isFollowed_);
}

std::vector<db::CustomSet> UserData::allSets() {
    return db::withBuiltInSets(exists() ? open().customSets().all() : std::vector<db::CustomSet>());
}

std::string UserData::setId(GameId game) {
    if (chosenGame() != game)
        return setIdOf(edition_);
    // A file's identity is the key that it will have, once imported.
    return chosen_->identity.empty() ? chosen_->custom.id().toStdString() : chosen_->identity;
}

void UserData::adoptSet(NamedSet set) {
    isFollowed_ = false;
    chosen_ = std::make_unique<NamedSet>(std::move(set));
    sets_.clear();
}

const NamedSet* UserData::chosenSet() {
    if (!chosen_ && !setArgument_.empty())
        chosen_ = std::make_unique<NamedSet>(readSetArgument(*this, setArgument_));
    return chosen_.get();
}

std::optional<GameId> UserData::chosenGame() {
    return chosenSet() != nullptr ? std::optional(chosen_->custom.set->game()) : std::nullopt;
}

std::span<const CardSetPtr> UserData::cardSets() {
    if (sets_.empty()) {
        for (const GameId game : kGames)
            sets_.push_back(chosenGame() == game ? chosen_->custom.set
                                                 : CardSet::builtIn(game, edition_));
    }
    return sets_;
}

const CardSetPtr& UserData::requireCardSet(GameId game) {
    if (chosenGame().value_or(game) != game)
        throw InputError(fmt::format("--set names a card set for {}, not {}", nameOf(*chosenGame()),
                                     nameOf(game)));
    return cardSet(game);
}

std::shared_ptr<const ai::Net> UserData::net(GameId game) {
    return chosenGame() == game ? chosen_->custom.net : nullptr;
}

} // namespace rr::cli
