#include "app/shell/data_change.h"

#include "app/base/dates.h"
#include "app/base/navigation.h"
#include "app/base/problems.h"
#include "app/base/services.h"

#include <QFileInfo>
#include <QLocale>

namespace rr::app {
namespace {

QString accountOfRecovery(const db::Recovery& recovery) {
    using enum db::Recovery::Source;
    const QString date = recovery.backup ? momentText(recovery.backup->madeAt) : QString();
    switch (recovery.source) {
    case Nothing: break;
    case Backup:
        return DataChange::tr("The backup of %1 is restored. What you did after it is not there.")
            .arg(date);
    case BackupAndFile:
        return DataChange::tr("The backup of %1 is restored, with all the newer data that could "
                              "be read. Some may be missing.")
            .arg(date);
    case File: return DataChange::tr("All that could be read is rescued. Some may be missing.");
    case WholeFile: return DataChange::tr("All your data is rescued.");
    }
    return DataChange::tr("Nothing could be rescued from the damaged file.");
}

} // namespace

void DataChange::tell(const Services& services) const {
    const QString name = QFileInfo(kept).fileName();
    auto& navigation = services.get<Navigation>();
    switch (cause) {
    case Cause::Installed:
        navigation.notify(kept.isEmpty() ? tr("Your profile is ready.")
                                         : tr("Done. The former data is kept as %1").arg(name));
        break;
    case Cause::Recovered:
        if (recovery.source == db::Recovery::Source::Nothing)
            services.get<Problems>().report(accountOfRecovery(recovery));
        else
            navigation.notify(accountOfRecovery(recovery));
        break;
    case Cause::ReplacedElsewhere:
        navigation.notify(tr("Your profile was replaced from elsewhere. This is the new one."));
        break;
    case Cause::HeldWorkAdded: navigation.notify(tr("Everything is saved.")); break;
    case Cause::HeldWorkSetAside:
        services.get<Problems>().report(
            tr("Your profile was replaced from elsewhere meanwhile. The one that you were using is "
               "kept, with your latest changes, as %1. Import it to go back to it.")
                .arg(name));
        break;
    }
}

} // namespace rr::app
