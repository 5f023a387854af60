#pragma once

#include "app/base/background.h"

#include <QQmlEngine>
#include <QQmlParserStatus>

namespace rr::db {
class Worker;
}

namespace rr::app {

class CardSets;
class Navigation;
class Problems;
class Services;
class Settings;

/// Gives a model its app's services. QML makes most models, so they cannot be arguments of a
/// constructor: they come from the QML engine, before any property is set.
class ServiceUser : public QQmlParserStatus {
public:
    /// For a model that C++ makes, such as a member of another.
    void attach(Services& services);

protected:
    /// What a constructor would do with the services.
    virtual void begin() {}

    [[nodiscard]] Services& services() const;
    [[nodiscard]] db::Worker& database() const;
    [[nodiscard]] CardSets& cardSets() const;
    [[nodiscard]] Navigation& navigation() const;
    [[nodiscard]] Problems& problems() const;
    [[nodiscard]] Settings& settings() const;

    /// Runs `job` to its end on another thread, then hands its result to `done`, unless this model
    /// is gone by then. The job must own all that it uses. What it throws is shown to the user.
    template <class Job, class Done>
    void offThread(const Job& job, const Done& done) {
        offThread([job, done](const std::stop_token&, const Deliver& deliver) {
            deliver([done, result = job()] { done(result); });
        });
    }
    std::stop_source offThread(BackgroundWork work);

    void componentComplete() override {}

private:
    void classBegin() final;

    Services* services_ = nullptr;
};

/// What a screen's model derives from, by its full name for qmllint, unless it is a RowList.
class Model : public QObject, public ServiceUser {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ANONYMOUS

public:
    using QObject::QObject;
};

} // namespace rr::app
