#pragma once

#include "engine/lessons/lesson.h"

#include "app/base/game.h"

#include <QQmlEngine>
#include <QVariantList>

namespace rr::app {

/// One game's lessons, and how far the user has come.
class Curriculum : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::Game::Id game MEMBER game_ NOTIFY changed)
    /// Each as lessonEntry gives it.
    Q_PROPERTY(QVariantList lessons READ lessons NOTIFY changed)
    Q_PROPERTY(int doneCount READ doneCount NOTIFY changed)
    /// The id of the first lesson that is not done; empty if all are.
    Q_PROPERTY(QString upNext READ upNext NOTIFY changed)

public:
    explicit Curriculum(QObject* parent = nullptr);

    [[nodiscard]] QVariantList lessons() const;
    [[nodiscard]] int doneCount() const;
    [[nodiscard]] QString upNext() const;

signals:
    void changed();

private:
    Game::Id game_ = Game::None;
};

bool isDone(const Lesson& lesson);
void markDone(const Lesson& lesson);
/// In the app's language.
QString worded(const Text& text);
/// {id, number, title, summary, art, basic, done}, for one of lessonsOf().
QVariantMap lessonEntry(const Lesson& lesson);

} // namespace rr::app
