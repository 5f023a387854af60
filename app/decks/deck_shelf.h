#pragma once

#include "app/decks/deck_library.h"

namespace rr::app {

/// A library's decks as the user has searched, filtered and sorted them: a LibraryDeck for each.
class DeckShelf : public rr::app::RowList {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::DeckLibrary* library READ library WRITE setLibrary NOTIFY filterChanged)
    /// Each word must be in the deck's name, a tag, its school or the name of a card. A typo is
    /// forgiven.
    Q_PROPERTY(QString query MEMBER query_ NOTIFY filterChanged)
    Q_PROPERTY(bool favouritesOnly MEMBER favouritesOnly_ NOTIFY filterChanged)
    Q_PROPERTY(QString tag MEMBER tag_ NOTIFY filterChanged)
    Q_PROPERTY(QString school MEMBER school_ NOTIFY filterChanged)
    Q_PROPERTY(bool narrowed READ narrowed NOTIFY filterChanged)
    /// Every shelf shares it, and it is remembered.
    Q_PROPERTY(Order order READ order WRITE setOrder NOTIFY filterChanged)

public:
    enum Order { Latest, ByName, ByLabScore, ByRecord, MostPlayed };
    Q_ENUM(Order)

    explicit DeckShelf(QObject* parent = nullptr);

    [[nodiscard]] DeckLibrary* library() const { return library_; }
    void setLibrary(DeckLibrary* library);
    [[nodiscard]] bool narrowed() const;
    [[nodiscard]] Order order() const;
    void setOrder(Order order);

    Q_INVOKABLE void showAll();

signals:
    void filterChanged();

private:
    using Decks = std::vector<const db::SavedDeck*>;

    [[nodiscard]] Decks withWord(const Decks& decks, std::string_view word, bool forgives) const;
    void putInOrder(Decks& decks) const;
    void refresh();

    QPointer<DeckLibrary> library_;
    QString query_;
    QString tag_;
    QString school_;
    bool favouritesOnly_ = false;
};

} // namespace rr::app
