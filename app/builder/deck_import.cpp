#include "app/builder/deck_import.h"

#include "app/builder/deck_facts.h"
#include "app/builder/list_wording.h"
#include "app/shell/background.h"
#include "app/shell/qt_text.h"
#include "app/shell/services.h"
#include "app/shell/user_files.h"
#include "engine/decks/unicode.h"
#include "files/reader.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace rr::app {
namespace {

constexpr qsizetype kLongestShown = 20'000;

} // namespace

void DeckImport::setText(const QString& text) {
    if (text == text_)
        return;
    text_ = text;
    emit textChanged();
    readBytes(text.toUtf8());
}

QString DeckImport::summary() const {
    if (!hasCards())
        return {};
    const Deck& deck = found_.reading.deck;
    return Services::gameName(qt(nameOf(deck.game))) + " · " + DeckFacts(deck).verdict();
}

QStringList DeckImport::problems() const {
    if (!found_.fileError.isEmpty())
        return {tr("%1 could not be read: %2").arg(found_.fileName, found_.fileError)};
    return ListWording::of(found_.reading.problems);
}

QStringList DeckImport::notes() const {
    return ListWording::of(found_.reading.notes);
}

void DeckImport::take(const QString& text) {
    show(text);
    readBytes(text.left(kMaxListBytes + 1).toUtf8());
}

void DeckImport::paste() {
    take(QGuiApplication::clipboard()->text());
}

bool DeckImport::clipboardIsLong() {
    return QGuiApplication::clipboard()->text().size() > kLongestShown;
}

void DeckImport::openFile(const QUrl& file) {
    read([path = file.toLocalFile()](const Sets& sets) {
        Found found{.fileName = QFileInfo(path).fileName(), .text = QString()};
        try {
            const std::string bytes = files::readFile(path, kMaxListBytes);
            found.reading = readDeck(bytes, sets);
            found.text = qt(decodeText(bytes).value_or(""));
        } catch (const files::FileError& error) {
            found.fileError = UserFiles::causeOf(error);
        }
        return found;
    });
}

void DeckImport::addTo(DeckEditor* editor) const {
    Deck deck = found_.reading.deck;
    if (deck.name.empty())
        deck.name = QFileInfo(found_.fileName).completeBaseName().toStdString();
    if (deck.name.empty())
        deck.name = tr("Imported deck").toStdString();
    editor->adopt(deck);
}

void DeckImport::read(const std::function<Found(const Sets&)>& job) {
    busy_ = true;
    emit changed();
    const auto sets = Services::instance().cardSets();
    inBackground(
        this, [job, sets = Sets(sets.begin(), sets.end())] { return job(sets); },
        [this, thisRead = ++latestRead_](const Found& found) {
            if (thisRead != latestRead_)
                return;
            found_ = found;
            busy_ = false;
            if (found.text)
                show(*found.text);
            emit changed();
        });
}

void DeckImport::readBytes(const QByteArray& bytes) {
    read([bytes](const Sets& sets) {
        return bytes.trimmed().isEmpty() ? Found{}
                                         : Found{.reading = readDeck(bytes.toStdString(), sets)};
    });
}

void DeckImport::show(const QString& text) {
    // With the line ends that a text box would give back.
    text_ = text.size() > kLongestShown ? QString()
                                        : QString(text).replace("\r\n", "\n").replace('\r', '\n');
    emit textChanged();
}

} // namespace rr::app
