#include "app/base/problems.h"

#include "app/base/language.h"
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
    queue([why = sentence(causeOf(error))] { return inUiLanguage(why); });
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
    QStringList lines{inUiLanguage(error.worded()), QDir::toNativeSeparators(error.path()),
                      inUiLanguage(error.cause())};
    lines.removeAll(QString());
    return lines.join('\n');
}

} // namespace rr::app
