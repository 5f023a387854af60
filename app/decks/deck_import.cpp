#include "app/decks/deck_import.h"

#include "app/base/card_sets.h"
#include "app/base/language.h"
#include "app/base/names.h"
#include "app/base/navigation.h"
#include "app/base/qt_text.h"
#include "app/base/services.h"
#include "app/base/settings.h"
#include "app/base/user_files.h"
#include "app/decks/deck_export.h"
#include "app/decks/deck_facts.h"
#include "app/decks/deck_saver.h"
#include "database/worker.h"
#include "engine/core/unicode.h"
#include "engine/match/editions.h"
#include "files/reader.h"

#include <QBuffer>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QImageReader>

namespace rr::app {
namespace {

/// A text box crawls with more characters than this.
constexpr qsizetype kLongestShown = 20'000;

QStringList wordedMessages(const std::vector<ListMessage>& messages, const Services& services) {
    QStringList lines;
    for (const ListMessage& message : messages)
        lines << inUiLanguage(describe(message, services.cardSets()).worded());
    return lines;
}

/// The name and code that a picture of ours holds, unless a chat has stripped them.
std::string textOfPicture(const std::string& png) {
    QBuffer file;
    file.setData(QByteArray::fromStdString(png));
    const QString text = QImageReader(&file, "PNG").text(DeckExport::kPictureText);
    return QByteArray::fromPercentEncoding(text.toLatin1()).toStdString();
}

} // namespace

void DeckImport::edit(const QString& text) {
    aids_.chosenSet = nullptr;
    readText(text);
}

QString DeckImport::summary() const {
    if (!hasCards())
        return {};
    const Deck& deck = found_.reading.deck;
    return Names::gameName(Game::of(deck.game)) + " · " + DeckFacts(deck, setOfDeck()).verdict();
}

CardSetPtr DeckImport::setOfDeck() const {
    const DeckReading& reading = found_.reading;
    if (reading.set)
        return reading.set;
    return found_.whole ? cardSets().ofDeck(reading.deck).set
                        : services().cardSet(reading.deck.game);
}

QStringList DeckImport::problems() const {
    if (!found_.refusal.isEmpty())
        return {found_.refusal};
    if (!found_.fileError.isEmpty())
        return {tr("%1 could not be read: %2").arg(found_.fileName, found_.fileError)};
    return wordedMessages(found_.reading.problems, services());
}

QStringList DeckImport::notes() const {
    QStringList lines = wordedMessages(found_.reading.notes, services());
    if (found_.whole && found_.whole->customSet)
        lines << tr("It comes with the card set “%1”, which will be put in use.")
                     .arg(qt(found_.whole->customSet->set->name()));
    else if (hasCards() && setOfDeck()->name() != services().cardSet(setOfDeck()->game())->name())
        lines << tr("It was built for other cards (%1), which will be put in use.")
                     .arg(inUiLanguage(setTitle(*setOfDeck())));
    if (found_.file.note)
        lines.prepend(inUiLanguage(found_.file.note->worded()));
    return lines;
}

std::vector<DeckImport::Offer> DeckImport::offersToMake() const {
    constexpr std::size_t kMostOffers = 8;
    const DeckReading& reading = found_.reading;
    std::vector<Offer> offers;
    if (reading.codeSets.size() > 1) {
        for (const CardSetPtr& set : reading.codeSets)
            offers.push_back({.label = qt(set->name()), .set = set});
    }
    const std::string language = uiLanguage().toStdString();
    for (const std::vector<ListMessage>* messages : {&reading.notes, &reading.problems}) {
        for (const ListMessage& message : *messages) {
            const CardInfo* card = cardOf(message, services().cardSets());
            const bool isMisspelt = message.type == ListMessage::Type::UnknownCard ||
                                    message.type == ListMessage::Type::Title;
            if (card != nullptr && isMisspelt && offers.size() < kMostOffers &&
                std::ranges::count(offers, message.text, &Offer::written) == 0)
                offers.push_back(
                    {tr("Read “%1” as %2")
                         .arg(qt(firstCharacters(message.text, 24)), qt(card->name.in(language))),
                     message.text, card->id});
        }
    }
    return offers;
}

QStringList DeckImport::offers() const {
    QStringList labels;
    for (const Offer& offer : offersToMake())
        labels << offer.label;
    return labels;
}

void DeckImport::acceptOffer(int index) {
    const std::vector<Offer> offers = offersToMake();
    if (running() || index < 0 || index >= std::ssize(offers))
        return;
    if (const Offer& offer = offers[index]; offer.set)
        aids_.chosenSet = offer.set;
    else
        aids_.corrections[offer.written] = offer.card;
    read([found = found_] { return found; });
}

void DeckImport::take(const QString& text) {
    aids_ = {};
    show(text);
    readText(text);
}

void DeckImport::paste() {
    take(QGuiApplication::clipboard()->text());
}

bool DeckImport::clipboardIsLong() {
    return QGuiApplication::clipboard()->text().size() > kLongestShown;
}

void DeckImport::openFile(const QUrl& file) {
    aids_ = {};
    read(
        [path = file.toLocalFile()] {
            Found found{.fileName = QFileInfo(path).fileName()};
            try {
                std::string bytes = files::readFile(path, db::kMaxDeckFileBytes);
                if (files::isOfKind(bytes, files::Kind::Png)) {
                    bytes = textOfPicture(bytes);
                    if (bytes.empty())
                        found.refusal = tr("No deck is stored in this picture. If it shows a code, "
                                           "type that code here.");
                }
                found.file = files::decodeText(std::move(bytes), db::kMaxDeckFileBytes);
            } catch (const files::FileError& error) {
                found.fileError = UserFiles::causeOf(error);
            }
            return found;
        },
        true);
}

void DeckImport::addTo(DeckLibrary* library) {
    Deck deck = found_.reading.deck;
    if (deck.name.empty())
        deck.name = QFileInfo(found_.fileName).completeBaseName().toStdString();
    if (deck.name.empty())
        deck.name = tr("Imported deck").toStdString();
    const db::DeckLabels labels = found_.whole ? found_.whole->labels : db::DeckLabels();
    const std::string setInUse = cardSets().active(deck.game).id().toStdString();
    deck.setId = cardSets().idOf(*setOfDeck());
    if (found_.whole && found_.whole->customSet) {
        const db::CustomSet custom = db::setToPlayWith(cardSets().all(), *found_.whole->customSet);
        cardSets().keepPictures(found_.whole->customSet->pictures);
        cardSets().take(custom);
        cardSets().saveNow();
        deck.setId = custom.key.toStdString();
    }
    const bool bringsSet = deck.setId != setInUse;
    database().run(
        this,
        [deck, labels](db::Database& stored) { return stored.decks().update(0, deck, labels); },
        [this, bringsSet, library = QPointer(library)](const db::SavedDeck& saved) {
            const QString key = DeckLibrary::keyOf(saved);
            settings().setValue(DeckSaver::lastDeckSetting(saved.deck.game), key);
            if (bringsSet) {
                cardSets().choose(Game::of(saved.deck.game), qt(saved.deck.setId));
                // A screen reads its cards when it opens.
                settings().setGame(Game::of(saved.deck.game));
                navigation().switchTo("library");
            } else if (library) {
                library->put({saved});
                emit added(Game::of(saved.deck.game), key);
            }
        });
}

void DeckImport::readWhole(Found& found) {
    try {
        found.whole = std::make_shared<db::DeckFile>(db::readDeckFile(found.file.text));
        found.reading = {found.whole->deck, true, {}, {}};
        if (found.whole->customSet)
            found.reading.set = found.whole->customSet->set;
    } catch (const InputError& error) {
        found.refusal = inUiLanguage(error.problem().worded());
    }
}

void DeckImport::read(const std::function<Found()>& fetch, bool showsText) {
    const auto sets = services().cardSets();
    ReadingAids aids = aids_;
    aids.setsNumbered = [library = cardSets().all()](GameId game, int number) {
        return db::setsNumbered(library, game, number);
    };
    start([this, fetch, showsText, aids, sets = std::vector(sets.begin(), sets.end())](
              const std::stop_token&, const Report& report) {
        Found found = fetch();
        const bool isBlank = found.fileName.isEmpty() && trimmed(found.file.text).empty();
        if (db::isDeckFile(found.file.text))
            readWhole(found);
        else if (found.fileError.isEmpty() && found.refusal.isEmpty() && !isBlank)
            found.reading = readDeck(found.file.text, sets, {}, aids);
        report(1, [this, found, showsText] {
            found_ = found;
            if (showsText)
                show(found.file.text.size() <= kMaxListBytes && isText(found.file.text)
                         ? qt(found.file.text)
                         : QString());
            emit changed();
        });
    });
}

void DeckImport::readText(const QString& text) {
    read([text] { return Found{.file = {text.left(db::kMaxDeckFileBytes + 1).toStdString()}}; });
}

void DeckImport::show(const QString& text) {
    text_ = text.size() > kLongestShown ? QString() : text;
    emit textChanged();
}

} // namespace rr::app
