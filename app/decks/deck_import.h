#pragma once

#include "app/base/job.h"
#include "app/decks/deck_library.h"
#include "database/deck_file.h"
#include "engine/decks/list_reader.h"
#include "files/reader.h"

namespace rr::app {

/// A deck's list, spreadsheet, code, file or picture on its way in, and what there is to say about
/// it.
class DeckImport : public rr::app::Job {
    Q_OBJECT
    QML_ELEMENT
    /// What was last pasted or opened. Empty for one that is too long to show, or is no text.
    Q_PROPERTY(QString text MEMBER text_ NOTIFY textChanged)
    Q_PROPERTY(bool hasCards READ hasCards NOTIFY changed)
    /// What was understood, in one line.
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(QStringList problems READ problems NOTIFY changed)
    Q_PROPERTY(QStringList notes READ notes NOTIFY changed)
    /// What would settle a problem in one click: a card's right name, or the code's set.
    Q_PROPERTY(QStringList offers READ offers NOTIFY changed)

public:
    using Job::Job;

    [[nodiscard]] bool hasCards() const {
        return found_.whole || !found_.reading.deck.cards.empty();
    }
    [[nodiscard]] QString summary() const;
    [[nodiscard]] QStringList problems() const;
    [[nodiscard]] QStringList notes() const;
    [[nodiscard]] QStringList offers() const;

    Q_INVOKABLE void acceptOffer(int index);
    /// Reads what the user has made of the text, and keeps the offers that they accepted.
    Q_INVOKABLE void edit(const QString& text);
    Q_INVOKABLE void take(const QString& text);
    Q_INVOKABLE void paste();
    /// Whether pasting into a text box would make it crawl.
    Q_INVOKABLE static bool clipboardIsLong();
    Q_INVOKABLE void openFile(const QUrl& file);
    /// As a new deck. One of another card set puts that in use, and leads to the library.
    Q_INVOKABLE void addTo(rr::app::DeckLibrary* library);

signals:
    void textChanged();
    void changed();
    /// The deck is stored, and is now its game's last.
    void added(rr::app::Game::Id game, const QString& key);

private:
    struct Found {
        DeckReading reading{};
        QString fileName{};
        QString fileError{};
        files::TextFile file{};
        std::shared_ptr<const db::DeckFile> whole{}; ///< If it came in a deck's own file.
        QString refusal{};                           ///< Why such a file was not read.
    };
    struct Offer {
        QString label;
        std::string written{}; ///< With `card`: the name to correct.
        std::string card{};
        CardSetPtr set{};
    };

    [[nodiscard]] CardSetPtr setOfDeck() const;
    [[nodiscard]] std::vector<Offer> offersToMake() const;
    /// In the background: reads the text that `fetch` gives, then shows it if asked to.
    void read(const std::function<Found()>& fetch, bool showsText = false);
    static void readWhole(Found& found);
    void readText(const QString& text);
    void show(const QString& text);

    QString text_;
    Found found_;
    ReadingAids aids_; ///< The offers that were accepted.
};

} // namespace rr::app
