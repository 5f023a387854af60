#include "database/database.h"

#include "database/backups.h"
#include "database/data_file.h"
#include "database/profile.h"
#include "database/schema.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace rr::db {
namespace {

/// One page: all that a first start leaves if it cannot make the tables.
constexpr qint64 kEmptyDatabaseBytes = 4096;

} // namespace

Database::Database(const QString& folder)
    : Database(folder, folder.isEmpty() ? openInMemory(latestSchema()) : openDataFile(folder)) {}

Database::Database(QString folder, std::unique_ptr<Connection> connection)
    : folder_(std::move(folder)), connection_(std::move(connection)), sets_(*connection_),
      customSets_(*connection_, sets_), decks_(*connection_, customSets_),
      matches_(*connection_, sets_), learning_(*connection_, matches_), settings_(*connection_) {
    for (const GameId game : kGames)
        sets_.put(*CardSet::builtIn(game));
}

Database::~Database() = default;

std::unique_ptr<Database> Database::openOrHold(const QString& folder) {
    try {
        return std::make_unique<Database>(folder);
    } catch (const Error& error) {
        if (!error.hindersWriting())
            throw;
        const QString file = fileIn(folder);
        const bool isNew =
            QFileInfo(file).size() <= kEmptyDatabaseBytes && QFileInfo(file + "-wal").size() == 0;
        std::unique_ptr<Database> held(
            new Database(folder, isNew ? openInMemory(latestSchema()) : loadProfile(file)));
        held->hindrance_ = error;
        return held;
    }
}

QString Database::defaultFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/rindring";
}

QString Database::fileIn(const QString& folder) {
    return dataFileIn(folder);
}

bool Database::holdInMemory(const Error& failure) {
    if (hindrance_ || !failure.hindersWriting() || failure.path() != connection_->path())
        return false;
    connection_->swap(*loadProfile(fileIn(folder_)));
    hindrance_ = failure;
    return true;
}

QString Database::saveHeldWork() {
    if (!hindrance_)
        return {};
    QString replaced = installProfile(*connection_, folder_);
    connection_->swap(*openDataFile(folder_));
    hindrance_.reset();
    return replaced;
}

void Database::refuseHeldWrites() {
    if (hindrance_)
        connection_->refuseWrites(*hindrance_);
}

void Database::backUp(QDate today) {
    // An empty backup would in time push out those worth having.
    if (!folder_.isEmpty() && !hindrance_ && holdsWork(*connection_))
        backUpForDay(*connection_, folder_, today);
}

void Database::exportProfile(const QString& file) {
    if (!folder_.isEmpty() && QFileInfo::exists(file) &&
        QFileInfo(file) == QFileInfo(fileIn(folder_)))
        throw Error(Error::Kind::Other, file, "it is the data file itself");
    saveCopy(*connection_, file);
}

} // namespace rr::db
