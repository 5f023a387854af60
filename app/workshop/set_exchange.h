#pragma once

#include "app/workshop/set_editor.h"

namespace rr::sets {
struct SetReading;
}

namespace rr::app {

/// Card sets on their way to and from files.
class SetExchange : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::SetEditor* editor MEMBER editor_ REQUIRED)

public:
    using Model::Model;

    /// `format` is "json" or "csv".
    Q_INVOKABLE QUrl suggestedFile(const QString& format) const;
    Q_INVOKABLE void exportTo(const QUrl& file, const QString& format) const;
    /// Makes a set, or a new version of the one that has the file's identity. For a file that only
    /// may be a version of a set, it emits `asked` and waits for one of the next two.
    Q_INVOKABLE void importFrom(const QUrl& file);
    Q_INVOKABLE void importAsVersion();
    Q_INVOKABLE void importBeside();

signals:
    /// For an import that was refused, or that has something to tell.
    void reported(const QString& title, const QStringList& lines);
    void asked(const QString& setName);

private:
    struct Import;

    void consider(const std::shared_ptr<const Import>& import);
    [[nodiscard]] const db::CustomSet* earlierSet(const Import& import) const;
    void announce(const sets::SetReading& reading, const QString& title);

    SetEditor* editor_ = nullptr;
    std::shared_ptr<const Import> waiting_;
};

} // namespace rr::app
