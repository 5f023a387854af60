#include "database/held_work.h"

#include "database/data_file.h"
#include "database/folder.h"
#include "database/schema.h"
#include "database/stamp.h"

#include <QDir>

namespace rr::db {
namespace {

constexpr QLatin1String kBaseSuffix(".base");

Merged mergeIntoFolder(Connection& base, Connection& held, const QString& folder,
                       std::chrono::milliseconds patience) {
    const std::unique_ptr<Connection> file = openDataFile(folder);
    file->run(QString("PRAGMA busy_timeout = %1").arg(patience.count()));
    return mergeChanges(base, held, *file);
}

} // namespace

HeldOutcome saveHeld(Connection& base, Connection& held, const QString& folder,
                     std::chrono::milliseconds patience) {
    makeFolder(folder);
    {
        const FolderLock lock(folder);
        finishSwap(folder);
        if (!QFileInfo::exists(dataFileIn(folder))) {
            held.run("UPDATE stamp SET changes = changes + 1");
            swapDataFile(held, folder);
            return {};
        }
    }
    HeldOutcome outcome{mergeIntoFolder(base, held, folder, patience)};
    if (outcome.merged == Merged::NotAtAll) {
        outcome.kept = unusedPath(folder, "unsaved");
        saveCopy(held, outcome.kept);
    }
    return outcome;
}

void leaveHeld(Connection& base, Connection& held, const QString& folder) {
    const FolderLock lock(folder);
    const QString file = unusedPath(folder, "unsaved");
    saveCopy(held, file);
    saveCopy(base, file + kBaseSuffix);
}

void takeUpHeld(const QString& folder) {
    for (const QFileInfo& left : QDir(folder).entryInfoList({"rindring-unsaved-*" + kBaseSuffix},
                                                            QDir::Files, QDir::Name)) {
        const FolderLock lock(folder);
        const QString base = left.filePath();
        const QString held = base.chopped(kBaseSuffix.size());
        try {
            const Merged merged =
                mergeIntoFolder(*loadTables(base, Extras::Any, latestSchema()),
                                *loadTables(held, Extras::Any, latestSchema()), folder, {});
            QFile::remove(base);
            if (merged != Merged::NotAtAll)
                QFile::remove(held);
        } catch (const Error&) {
            return;
        }
    }
}

} // namespace rr::db
