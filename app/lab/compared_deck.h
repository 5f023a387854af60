#pragma once

#include "app/base/choice_option.h"
#include "app/decks/deck_editor.h"

namespace rr::app {

/// One side of a comparison: a deck of the library, at one of its versions.
class ComparedDeck : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A DeckLab makes it")
    Q_PROPERTY(QString key READ key NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    /// 0 is the deck as it is now.
    Q_PROPERTY(int version READ version WRITE setVersion NOTIFY changed)
    Q_PROPERTY(QList<rr::app::ChoiceOption> versions READ versions NOTIFY changed)

public:
    using Model::Model;

    void follow(DeckEditor* editor) { editor_ = editor; }
    /// An empty key is the editor's deck, even before it is saved.
    Q_INVOKABLE void choose(const QString& key, int version = 0);

    [[nodiscard]] QString key() const;
    [[nodiscard]] QString name() const;
    [[nodiscard]] int version() const { return version_; }
    void setVersion(int version);
    [[nodiscard]] QList<ChoiceOption> versions() const;
    [[nodiscard]] QString versionName() const { return nameOfVersion(version_); }
    /// Without cards while its version is being read.
    [[nodiscard]] Deck deck() const;

signals:
    void changed();

private:
    [[nodiscard]] Deck latest() const;
    [[nodiscard]] QString nameOfVersion(qint64 version) const;

    QPointer<DeckEditor> editor_;
    QString key_;
    int version_ = 0;
    std::vector<db::SavedDeck> versions_;
};

} // namespace rr::app
