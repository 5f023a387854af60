#include "database/profile.h"

#include "database/data_file.h"
#include "database/schema.h"

#include <QDateTime>
#include <QDir>

namespace rr::db {
namespace {

/// Another file on a connection, under the name `other`, with foreign keys left unchecked.
class Attachment {
public:
    Attachment(Connection& connection, const QString& file) : connection_(connection) {
        connection_.run("ATTACH ? AS other", {file});
        connection_.run("PRAGMA foreign_keys = OFF");
    }
    ~Attachment() {
        try {
            connection_.run("PRAGMA foreign_keys = ON");
            connection_.run("DETACH other");
        } catch (const Error&) { // NOLINT(bugprone-empty-catch)
            // The next ATTACH then fails, and says so.
        }
    }
    Q_DISABLE_COPY_MOVE(Attachment)

private:
    Connection& connection_;
};

/// Within a transaction. Names and SQL come from `main`, which we made, never from a user's file.
void copyTables(Connection& connection, const QString& from, const QString& to) {
    // The triggers would write again what the copy already brings.
    const QList<Row> triggers =
        connection.run("SELECT name, sql FROM main.sqlite_master WHERE type = 'trigger'");
    for (const Row& trigger : triggers)
        connection.run(QString("DROP TRIGGER %1.%2").arg(to, trigger[0].toString()));
    for (const Row& table : connection.run("SELECT name FROM main.sqlite_master WHERE type = "
                                           "'table' ORDER BY name = 'sqlite_sequence'")) {
        const QString name = table[0].toString();
        connection.run(QString("DELETE FROM %1.%2").arg(to, name));
        connection.run(QString("INSERT INTO %1.%3 SELECT * FROM %2.%3").arg(to, from, name));
    }
    for (const Row& trigger : triggers)
        connection.run(
            trigger[1].toString().replace("CREATE TRIGGER ", "CREATE TRIGGER " + to + '.'));
}

QString unusedPath(const QString& folder, const QString& reason) {
    const QString stem = QDir(folder).absoluteFilePath(
        "rindring-" + reason + QDateTime::currentDateTime().toString("-yyyy-MM-dd-HHmmss"));
    QString path = stem + ".sqlite";
    for (int number = 2; QFile::exists(path); ++number)
        path = stem + QString("-%1.sqlite").arg(number);
    return path;
}

} // namespace

std::unique_ptr<Connection> loadProfile(const QString& file) {
    std::unique_ptr<Connection> loaded = openInMemory(checkedVersionOf(file));
    try {
        const Attachment source(*loaded, snapshotUri(file));
        loaded->run("BEGIN");
        copyTables(*loaded, "other", "main");
        loaded->run("COMMIT");
        if (!loaded->run("PRAGMA main.foreign_key_check").isEmpty())
            loaded->fail(Error::Kind::Damaged, "some of its rows are missing");
    } catch (const Error& error) {
        throw Error(error.kind() == Error::Kind::Other ? Error::Kind::Damaged : error.kind(), file,
                    error.detail());
    }
    migrate(*loaded, migrations());
    return loaded;
}

bool holdsWork(Connection& connection) {
    return connection
        .value("SELECT EXISTS (SELECT 1 FROM decks UNION ALL SELECT 1 FROM matches UNION ALL "
               "SELECT 1 FROM custom_sets UNION ALL SELECT 1 FROM solved_puzzles UNION ALL "
               "SELECT 1 FROM ladder_wins)")
        .toBool();
}

QString installProfile(Connection& loaded, const QString& folder) {
    QString kept;
    std::unique_ptr<Connection> current;
    try {
        current = openDataFile(folder);
    } catch (const Error& error) {
        if (!error.meansDamage())
            throw;
        kept = setDamagedFileAside(folder);
        current = openDataFile(folder);
    }
    try {
        const Attachment target(loaded, current->path());
        loaded.run("PRAGMA other.synchronous = FULL");
        // Locked first, so that no other program's write falls between the two copies.
        Transaction transaction(loaded);
        if (holdsWork(*current)) {
            kept = unusedPath(folder, "replaced");
            saveCopy(*current, kept);
        }
        copyTables(loaded, "main", "other");
        transaction.commit();
    } catch (const Error& error) {
        throw Error(error.kind(), current->path(), error.detail());
    }
    return kept;
}

QString setDamagedFileAside(const QString& folder) {
    const QString file = dataFileIn(folder);
    QString aside = unusedPath(folder, "damaged");
    for (const char* suffix : {"-wal", "-shm", ""}) {
        QFile part(file + suffix);
        if (part.exists() && !part.rename(aside + suffix))
            throw Error(Error::Kind::ReadOnly, file, part.errorString());
    }
    return aside;
}

} // namespace rr::db
