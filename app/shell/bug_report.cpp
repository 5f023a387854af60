#include "app/shell/bug_report.h"

#include "app/base/navigation.h"
#include "database/worker.h"
#include "engine/match/record_file.h"

#include <QClipboard>
#include <QGuiApplication>

namespace rr::app {

void BugReport::copy() {
    database().run(
        this,
        [](db::Database& database) {
            const std::optional<db::SavedMatch> match = database.matches().lastSaved();
            return match ? recordFileText(match->record, *match->set) : std::string();
        },
        [this](const std::string& record) {
            QGuiApplication::clipboard()->setText(
                QString("Rind & Ring " RINDRING_VERSION "\nQt %1 (%2), %3, %4\n\n%5")
                    .arg(qVersion(), QGuiApplication::platformName(), QSysInfo::prettyProductName(),
                         QSysInfo::currentCpuArchitecture(), QString::fromStdString(record)));
            navigation().notify(record.empty() ? tr("The report is copied.")
                                               : tr("The report is copied, with your last match."));
        });
}

} // namespace rr::app
