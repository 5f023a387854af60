#include "app/shell/bug_report.h"

#include "app/base/navigation.h"
#include "database/worker.h"
#include "engine/match/record_file.h"

#include <QClipboard>
#include <QGuiApplication>

namespace rr::app {

namespace {

struct LastMatch {
    std::string record; ///< Empty if there is none to show.
    bool isWithheld = false;
};

LastMatch lastMatchOf(db::Database& database) {
    const std::optional<db::SavedMatch> match = database.matches().lastSaved();
    if (!match)
        return {};
    // Its record would show the other hand, and the match would still count.
    if (match->hasSecrets())
        return {.record = "", .isWithheld = true};
    return {.record = recordFileText(match->record, *match->set)};
}

} // namespace

void BugReport::copy() {
    database().run(this, lastMatchOf, [this](const LastMatch& last) {
        QGuiApplication::clipboard()->setText(
            QString("Rind & Ring " RINDRING_VERSION "\nQt %1 (%2), %3, %4\n\n%5")
                .arg(qVersion(), QGuiApplication::platformName(), QSysInfo::prettyProductName(),
                     QSysInfo::currentCpuArchitecture(), QString::fromStdString(last.record)));
        if (last.isWithheld)
            navigation().notify(tr("The report is copied, without your unfinished match. You "
                                   "can export that from the history."));
        else
            navigation().notify(last.record.empty()
                                    ? tr("The report is copied.")
                                    : tr("The report is copied, with your last match."));
    });
}

} // namespace rr::app
