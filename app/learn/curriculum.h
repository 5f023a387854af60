#pragma once

#include "app/base/field.h"
#include "app/base/game.h"
#include "app/base/model.h"
#include "engine/lessons/lesson.h"

namespace rr::app {

struct LessonEntry {
    Q_GADGET
    QML_VALUE_TYPE(lessonEntry)
    /// Empty for no lesson.
    RR_FIELD(QString, id)
    RR_FIELD(int, number)
    RR_FIELD(QString, title)
    RR_FIELD(QString, summary)
    RR_FIELD(QString, art)
    RR_FIELD(bool, basic)
    RR_FIELD(bool, done)

    bool operator==(const LessonEntry&) const = default;
};

/// One game's lessons, and how far the user has come.
class Curriculum : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::Game::Id game MEMBER game_ NOTIFY changed)
    Q_PROPERTY(QList<rr::app::LessonEntry> basics READ basics NOTIFY changed)
    Q_PROPERTY(QList<rr::app::LessonEntry> further READ further NOTIFY changed)
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(int doneCount READ doneCount NOTIFY changed)
    /// The first lesson that is not done; blank if all are.
    Q_PROPERTY(rr::app::LessonEntry next READ next NOTIFY changed)
    /// Its id.
    Q_PROPERTY(QString upNext READ upNext NOTIFY changed)

public:
    using Model::Model;

    [[nodiscard]] QList<LessonEntry> basics() const { return entries(true); }
    [[nodiscard]] QList<LessonEntry> further() const { return entries(false); }
    [[nodiscard]] int count() const { return static_cast<int>(lessons().size()); }
    [[nodiscard]] int doneCount() const;
    [[nodiscard]] LessonEntry next() const;
    [[nodiscard]] QString upNext() const { return next().id; }

signals:
    void changed();

private:
    void begin() override;
    [[nodiscard]] std::span<const Lesson> lessons() const { return lessonsOf(Game::id(game_)); }
    [[nodiscard]] QList<LessonEntry> entries(bool basic) const;

    Game::Id game_ = Game::None;
};

bool isDone(const Settings& settings, const Lesson& lesson);
void markDone(Settings& settings, const Lesson& lesson);
/// For one of lessonsOf().
LessonEntry lessonEntry(const Settings& settings, const Lesson& lesson);

} // namespace rr::app
