#include "app/shell/bug_report.h"

#include "app/base/navigation.h"
#include "database/worker.h"
#include "engine/match/record_file.h"

#include <QClipboard>
#include <QGuiApplication>

namespace rr::app {

void BugReport::copy() {
    database().run(
        this, [](db::Database& database) { return database.matches().lastSaved(); },
        [this](const std::optional<db::SavedMatch>& match) {
            // Its record would show the other hand, and the match would still count.
            const bool withheld = match && match->hasSecrets();
            const std::string record =
                match && !withheld ? recordFileText(match->record, *match->set) : "";
            QGuiApplication::clipboard()->setText(
                QString("Rind & Ring " RINDRING_VERSION "\nQt %1 (%2), %3, %4\n\n%5")
                    .arg(qVersion(), QGuiApplication::platformName(), QSysInfo::prettyProductName(),
                         QSysInfo::currentCpuArchitecture(), QString::fromStdString(record)));
            if (withheld)
                navigation().notify(tr("The report is copied, without your unfinished match. You "
                                       "can export that from the history."));
            else
                navigation().notify(match ? tr("The report is copied, with your last match.")
                                          : tr("The report is copied."));
        });
}

} // namespace rr::app
