#include "app/base/problems.h"

#include "database/worker.h"

#include <QDir>

namespace rr::app {

Problems::Problems(Services& services) : QObject(&services) {
    connect(&services.database(), &db::Worker::failed, this, &Problems::reportFailure);
    connect(&services.database(), &db::Worker::openFailed, this, [this](const db::Error& error) {
        queue([error] {
            return describe(error) + "\n\n" +
                   tr("You can still play, but nothing will be kept after you quit.");
        });
    });
    connect(&services.database(), &db::Worker::heldInMemory, this, [this](const db::Error& why) {
        // A lock ends by itself, and DataFolder then saves the work.
        if (why.kind() == db::Error::Kind::Busy)
            return;
        queue([why] {
            return describe(why) + "\n\n" +
                   tr("Your work is kept in memory, so you can go on. Save or export it before you "
                      "quit.");
        });
    });
}

void Problems::reportThrown(const std::exception& error) {
    report(QString::fromUtf8(error.what()));
}

QString Problems::problem() const {
    return problems_.empty() ? QString() : problems_.front()();
}

void Problems::report(const QString& problem) {
    queue([problem] { return problem; });
}

void Problems::reportFailure(const db::Error& error) {
    queue([error] { return describe(error); });
}

void Problems::dismissProblem() {
    if (problems_.empty())
        return;
    problems_.erase(problems_.begin());
    emit problemChanged();
}

void Problems::queue(const Wording& problem) {
    // A full disk fails every save in the same way.
    if (std::ranges::none_of(problems_, [&](const Wording& told) { return told() == problem(); }))
        problems_.push_back(problem);
    emit problemChanged();
}

QString Problems::describe(const db::Error& error) {
    const QString cause = [&] {
        using Kind = db::Error::Kind;
        switch (error.kind()) {
        case Kind::CannotOpen: return tr("The data file cannot be opened.");
        case Kind::Newer:
            return tr(
                "The data file comes from a newer version of the game, and was left as it is.");
        case Kind::Foreign:
            return tr(
                "The data file is damaged or does not belong to this game. It was left as it is.");
        case Kind::Damaged: return tr("The data file is damaged. It was left as it is.");
        case Kind::Missing: return tr("The data file is missing.");
        case Kind::Removed: return tr("The data file was deleted or moved while you were playing.");
        case Kind::Replaced: return tr("Another program has replaced your data.");
        case Kind::DiskFault: return tr("The disk failed to read or write the data file.");
        case Kind::ReadOnly: return tr("The data file is read-only, so changes cannot be saved.");
        case Kind::DiskFull: return tr("The disk is full, so changes cannot be saved.");
        case Kind::Busy: return tr("Another program is holding the data file.");
        case Kind::Other: break;
        }
        return tr("Your data could not be read or saved.");
    }();
    QStringList lines{cause, QDir::toNativeSeparators(error.path()), error.detail()};
    lines.removeAll(QString());
    return lines.join('\n');
}

} // namespace rr::app
