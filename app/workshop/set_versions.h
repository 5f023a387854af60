#pragma once

#include "app/workshop/set_differences.h"
#include "app/workshop/set_editor.h"
#include "database/custom_set_store.h"

namespace rr::app {

/// The versions of the editor's set: their names, what each changed, and the way back to one.
class SetVersions : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::SetEditor* editor MEMBER editor_ REQUIRED)
    /// The latest first. Each value is a place in this list.
    Q_PROPERTY(QList<rr::app::ChoiceOption> options READ options NOTIFY listChanged)
    Q_PROPERTY(int place MEMBER place_ WRITE choose NOTIFY chosen)
    Q_PROPERTY(QString title READ title WRITE setTitle NOTIFY chosen)
    Q_PROPERTY(QString savedAt READ savedAt NOTIFY chosen)
    /// Whether `differences` lead from it to the latest version, or to it from the one before.
    Q_PROPERTY(bool sinceThen MEMBER sinceThen_ WRITE setSinceThen NOTIFY chosen)
    Q_PROPERTY(QList<rr::app::SetDifference> differences MEMBER differences_ NOTIFY compared)

public:
    static constexpr int kMostListed = 100;

    using Model::Model;

    /// Its number, and its name or else its date.
    static QString heading(const db::SetVersion& version);

    [[nodiscard]] QList<ChoiceOption> options() const;
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString savedAt() const;
    void choose(int place);
    void setTitle(const QString& title);
    void setSinceThen(bool sinceThen);

    /// Reads them afresh, then emits `listed`.
    Q_INVOKABLE void list();
    /// Makes a new version with the cards and rules of the chosen one.
    Q_INVOKABLE void restore();

signals:
    void listed();
    void listChanged();
    void chosen();
    void compared();

private:
    void compare();

    SetEditor* editor_ = nullptr;
    QString key_;
    std::vector<db::SetVersion> versions_;
    int place_ = 0;
    bool sinceThen_ = false;
    QList<SetDifference> differences_;
};

} // namespace rr::app
