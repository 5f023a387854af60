#include "app/cli/profile_commands.h"

#include "app/cli/commands.h"
#include "app/cli/io.h"
#include "app/cli/library.h"
#include "database/backups.h"
#include "database/data_file.h"
#include "database/database.h"
#include "database/profile.h"

#include <QFileInfo>
#include <fmt/format.h>

namespace rr::cli {
namespace {

struct ProfileOptions {
    std::string file;
    bool fresh = false;

    [[nodiscard]] QString path() const { return QString::fromLocal8Bit(file.c_str()); }
};

std::string dateOf(const db::Backup& backup) {
    return backup.madeAt.toString("yyyy-MM-dd HH:mm").toStdString();
}

void tellKept(const QString& kept) {
    if (!kept.isEmpty())
        tell("What was here before is kept as " + kept.toStdString());
}

int runProfileExport(Library& library, const ProfileOptions& options) {
    library.openToCopy().exportProfile(options.path());
    print(fmt::format("Exported to {}\n", options.file));
    return kSuccess;
}

int runProfileImport(Library& library, const ProfileOptions& options) {
    const QString folder = library.folder();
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

bool isDamaged(const QString& file) {
    try {
        if (QFileInfo::exists(file))
            db::checkedVersionOf(file);
        return false;
    } catch (const db::Error& error) {
        if (!error.meansDamage())
            throw;
        return true;
    }
}

int runProfileRecover(Library& library, const ProfileOptions& options) {
    const QString folder = library.folder();
    if (!isDamaged(db::dataFileIn(folder)))
        throw InputError("the data file is not damaged; 'profile import' goes back to a backup");
    const std::optional<db::Backup> backup = db::newestGoodBackup(folder);
    if (!backup && !options.fresh)
        throw InputError("there is no good backup; add --fresh to start with no data");
    tellKept(db::setDamagedFileAside(folder));
    if (!options.fresh)
        db::installProfile(*db::loadProfile(backup->file), folder);
    print(options.fresh ? "Started afresh\n" : "Restored the backup of " + dateOf(*backup) + '\n');
    return kSuccess;
}

} // namespace

std::string adviceOn(const db::Error& error) {
    if (!error.meansDamage())
        return {};
    const std::optional<db::Backup> backup = db::newestGoodBackup(QFileInfo(error.path()).path());
    if (!backup)
        return "\nThere is no good backup. 'profile recover --fresh' keeps the file aside, and "
               "starts "
               "afresh.";
    return fmt::format(
        "\nThe newest good backup is of {}: {}\n'profile recover' keeps the file aside, "
        "and restores that backup.",
        dateOf(*backup), backup->file.toStdString());
}

void declareProfile(const Command& program) {
    auto& options = program.keep<ProfileOptions>();
    const Command profile = program.group("profile", "Moves or recovers all that you have stored");
    profile.add("export", "Writes everything to one file", runProfileExport, options)
        .text("FILE", options.file, "Replaced if it exists")
        .required();
    profile
        .add("import", "Replaces everything, and keeps the old data aside", runProfileImport,
             options)
        .text("FILE", options.file, "An export or a backup")
        .required();
    profile
        .add("recover", "Replaces a damaged data file with the newest good backup",
             runProfileRecover, options)
        .flag("--fresh", options.fresh, "Starts with no data instead");
}

} // namespace rr::cli
