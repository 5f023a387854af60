#include "app/lab/lab_conditions.h"

#include "app/base/language.h"
#include "app/base/names.h"
#include "app/base/qt_text.h"
#include "app/base/settings.h"
#include "app/lab/lab_setup.h"

namespace rr::app {

QString LabConditions::titleOf(GameId game, const lab::OpponentName& opponent) {
    return opponent.builtIn ? DeckFacts::titleOf(game, opponent.name) : qt(opponent.name);
}

QString LabConditions::inWords(GameId game, int matches,
                               std::span<const lab::OpponentName> opponents, bool byPro) {
    const int decks = static_cast<int>(opponents.size());
    return tr("%1 matches against %2 · %3")
        .arg(uiLocale().toString(matches),
             decks == 1 ? titleOf(game, opponents.front()) : tr("%n deck(s)", nullptr, decks),
             byPro ? Names::levelName("pro") : tr("Quick player"));
}

void LabConditions::follow(DeckEditor* editor) {
    editor_ = editor;
    connect(editor->library(), &DeckLibrary::decksChanged, this, &LabConditions::changed);
    connect(editor, &DeckEditor::opened, this, &LabConditions::changed);
    connect(&settings(), &Settings::languageChanged, this, &LabConditions::changed);
    emit changed();
}

bool LabConditions::byPro() const {
    return settings().value("lab.player").toString() == "pro";
}

void LabConditions::setByPro(bool byPro) {
    settings().setValue("lab.player", byPro ? "pro" : "greedy");
    emit changed();
}

QString LabConditions::opponentsSetting() const {
    return "lab.against." + Game::key(editor_->game());
}

std::vector<const db::SavedDeck*> LabConditions::opponents() const {
    std::vector<const db::SavedDeck*> opponents;
    if (!editor_)
        return opponents;
    const DeckLibrary& library = *editor_->library();
    const auto addIfLegal = [&](const db::SavedDeck* deck) {
        if (deck != nullptr && library.isLegal(*deck))
            opponents.push_back(deck);
    };
    for (const QString& key : settings().value(opponentsSetting()).toStringList())
        addIfLegal(library.find(key));
    if (opponents.empty()) {
        for (const db::SavedDeck& deck : library.builtIn())
            addIfLegal(&deck);
    }
    return opponents;
}

QStringList LabConditions::against() const {
    QStringList keys;
    for (const db::SavedDeck* deck : opponents())
        keys << DeckLibrary::keyOf(*deck);
    return keys;
}

QString LabConditions::againstInWords() const {
    if (usual())
        return tr("The built-in decks");
    QStringList titles;
    for (const db::SavedDeck* deck : opponents())
        titles << DeckLibrary::titleOf(*deck);
    return titles.join(", ");
}

bool LabConditions::usual() const {
    if (!editor_)
        return true;
    const std::vector<const db::SavedDeck*> decks = opponents();
    return decks.size() == lab::builtInOpponents(*editor_->cardSet()).size() &&
           std::ranges::all_of(decks, [](const db::SavedDeck* deck) { return deck->id == 0; });
}

lab::Setup LabConditions::setup() const {
    return labSetup(services(), Game::id(editor_->game()),
                    {byPro() ? ai::Level::Pro : ai::Level::Greedy});
}

lab::Opponents LabConditions::field() const {
    lab::Opponents field;
    for (const db::SavedDeck* deck : opponents())
        field.push_back(deck->deck);
    return field;
}

std::vector<lab::OpponentName> LabConditions::opponentNames() const {
    std::vector<lab::OpponentName> names;
    for (const db::SavedDeck* deck : opponents())
        names.push_back({deck->deck.name, deck->id == 0});
    return names;
}

void LabConditions::toggleOpponent(const QString& key) {
    QStringList keys = against();
    if (!keys.removeOne(key))
        keys << key;
    if (!keys.isEmpty())
        choose(keys);
}

void LabConditions::choose(const QStringList& keys) {
    settings().setValue(opponentsSetting(), keys);
    // In their usual order, the built-in decks find what was stored about them.
    if (usual())
        settings().setValue(opponentsSetting(), QStringList());
    emit changed();
}

} // namespace rr::app
