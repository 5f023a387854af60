#include "app/cli/profile_commands.h"

#include "app/cli/commands.h"
#include "app/cli/io.h"
#include "app/cli/user_data.h"
#include "database/database.h"
#include "database/folder.h"
#include "database/profile.h"

#include <QFileInfo>
#include <fmt/format.h>

namespace rr::cli {
namespace {

struct ProfileOptions {
    std::string file;
    bool fresh = false;

    [[nodiscard]] QString path() const { return pathOf(file); }
};

std::string dateOf(const db::Backup& backup) {
    return backup.madeAt.toString("yyyy-MM-dd HH:mm").toStdString();
}

void tellKept(const QString& kept) {
    if (!kept.isEmpty())
        tell("What was here before is kept as " + kept.toStdString());
}

int runProfileExport(UserData& user, const ProfileOptions& options) {
    user.openToCopy().exportProfile(options.path());
    print(fmt::format("Exported to {}\n", options.file));
    return kSuccess;
}

int runProfileImport(UserData& user, const ProfileOptions& options) {
    const QString folder = user.folder();
    std::unique_ptr<db::Connection> loaded;
    try {
        loaded = db::loadProfile(options.path());
    } catch (const db::Error& error) {
        throw InputError(error.what()); // The data folder is not at fault, so no advice follows.
    }
    tellKept(db::installProfile(*loaded, folder));
    print(fmt::format("Imported {}\n", options.file));
    return kSuccess;
}

std::string accountOf(const db::Recovery& recovery) {
    using enum db::Recovery::Source;
    const std::string restored =
        recovery.backup ? "Restored the backup of " + dateOf(*recovery.backup) : "";
    switch (recovery.source) {
    case Backup: return restored + ". What was saved after it could not be read.";
    case BackupAndFile:
        return restored + ", and rescued the newer data that still read. Some may be missing.";
    case File: return "Rescued the data that still read. Some may be missing.";
    case WholeFile: return "Rescued all of your data from the damaged file.";
    case Nothing: break;
    }
    throw InputError("there is no good backup, and nothing in the file still reads; add --fresh "
                     "to start with no data");
}

int runProfileRecover(UserData& user, const ProfileOptions& options) {
    const QString folder = user.folder();
    const db::FolderLock lock(folder);
    if (db::hasUnfinishedSwap(folder)) {
        db::finishSwap(folder);
        print("Finished the recovery that was interrupted\n");
        return kSuccess;
    }
    if (!db::damageIn(folder))
        throw InputError("the data file is not damaged; 'profile import' goes back to a backup");
    if (options.fresh) {
        tellKept(db::startAfresh(folder));
        print("Started afresh\n");
        return kSuccess;
    }
    const db::Recovery recovery = db::recoverProfile(folder);
    tellKept(recovery.kept);
    print(accountOf(recovery) + '\n');
    return kSuccess;
}

} // namespace

std::string adviceOn(const db::Error& error) {
    if (!error.meansDamage())
        return {};
    const std::optional<db::Backup> backup = db::newestGoodBackup(QFileInfo(error.path()).path());
    if (!backup)
        return "\nThere is no good backup. 'profile recover' rescues what still reads, and "
               "'profile recover --fresh' starts afresh. Both keep the file aside.";
    return fmt::format("\nThe newest good backup is of {}: {}\n{}", dateOf(*backup),
                       backup->file.toStdString(),
                       error.kind() == db::Error::Kind::Missing
                           ? "'profile recover' restores it; add --fresh to start with no data."
                           : "'profile recover' keeps the file aside, restores that backup, and "
                             "rescues the newer data that still reads.");
}

void declareProfile(const Command& program) {
    auto& options = program.keep<ProfileOptions>();
    const Command profile = program.group("profile", "Moves or recovers all that you have stored");
    profile.add("export", "Writes everything to one file", runProfileExport, options)
        .text("FILE", options.file, "A new file, or an older export to replace")
        .required();
    profile
        .add("import", "Replaces everything, and keeps the old data aside", runProfileImport,
             options)
        .text("FILE", options.file, "An export or a backup")
        .required();
    profile
        .add("recover", "Rebuilds a damaged data file from a backup and what still reads",
             runProfileRecover, options)
        .flag("--fresh", options.fresh, "Starts with no data instead");
}

} // namespace rr::cli
