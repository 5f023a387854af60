#pragma once

#include "app/play/match_controller.h"

namespace rr::app {

/// Opens the match that another screen asked for.
class MatchLauncher : public QObject {
    Q_OBJECT
    QML_ELEMENT

public:
    using QObject::QObject;

    /// `request` is one of {resume: id}, {position: JSON text}, and {game, players, decks,
    /// deckNames, deckVersions, names, seed}, whose lists go by seat. With a position or a game,
    /// the other fields may be left out: a person then plays the "pro" level. With `builtIn` the
    /// cards are the built-in ones. {branch: id, line, seat} plays on from a stored match's start
    /// after the moves of `line`, as a new and assisted match against the computer.
    Q_INVOKABLE void launch(rr::app::MatchController* match, const QVariantMap& request);

signals:
    void failed(const QString& why);

private:
    void openStored(MatchController* match, const QVariantMap& request);
    void attempt(const std::function<void()>& opening);
};

} // namespace rr::app
