#include "app/workshop/sandbox.h"

#include "app/base/fresh_seed.h"
#include "app/base/game.h"
#include "app/base/language.h"
#include "app/base/navigation.h"
#include "app/base/qt_text.h"
#include "app/base/settings.h"
#include "app/workshop/field_rows.h"
#include "engine/affinage/table.h"
#include "engine/cards/set_edits.h"
#include "engine/core/json.h"
#include "engine/core/random.h"
#include "engine/match/match.h"

#include <QJsonDocument>

namespace rr::app {
namespace {

constexpr std::array kSandboxPiles{"hand", "deck", "discard", "powers"};
constexpr int kMostInPile = 40;
/// Enough to try most cards at once.
constexpr int kSandboxCheese = 10;

sets::SetField numberField(const char* key, int least, int most) {
    return {key, {}, sets::SetField::Type::Number, least, most};
}

std::vector<sets::SetField> sideFields(const CardSet& set) {
    if (set.game() == GameId::Ring)
        return {numberField("life", 1, set.rule("life")),
                numberField("energy", 0, set.rule("maxEnergy"))};
    return {numberField("cheese", 0, affinage::kMaxFigure),
            numberField("chiefsPlaced", 0, affinage::kMaxFigure)};
}

SandboxTroop shownTroop(const CardSet& set, const CardData& card, const QVariantMap& troop) {
    using affinage::kMaxFigure;
    const sets::SetField traits{"traits",
                                "/traits",
                                sets::SetField::Type::Choices,
                                0,
                                0,
                                {},
                                {affinage::kTraitNames.begin(), affinage::kTraitNames.end()}};
    const QVariant printedTraits = valueAt(sets::cardDocument(set, card.info().id), traits);
    QVariantMap values{{"attack", card.attack()},
                       {"defence", card.defence()},
                       {"doubled", 0},
                       {"blocked", 0},
                       {"traits", printedTraits}};
    values.insert(troop);

    std::vector fields{numberField("attack", 0, kMaxFigure),
                       numberField("defence", -kMaxFigure, kMaxFigure), traits};
    if (card.info().yield > 0)
        fields.insert(fields.end(), {numberField("doubled", 0, kMaxFigure),
                                     numberField("blocked", 0, kMaxFigure)});
    SandboxTroop shown{card, values["attack"].toInt(), values["defence"].toInt()};
    for (const sets::SetField& field : fields)
        shown.fields << fieldRow(set, field, values[qt(field.key)]);
    return shown;
}

} // namespace

void Sandbox::setEditor(SetEditor* editor) {
    editor_ = editor;
    emit editorChanged();
    connect(editor, &SetEditor::changed, this, &Sandbox::load);
    connect(&settings(), &Settings::languageChanged, this, &Sandbox::refresh);
    load();
}

QString Sandbox::byHand() {
    return qt(kHumanPlayer);
}

bool Sandbox::hasPowers() const {
    return set_ && std::ranges::any_of(set_->cards(), [&](const CardInfo& card) {
               return objectionTo(qt(card.id), Powers).isEmpty();
           });
}

QString Sandbox::objectionTo(const QString& id, std::optional<Pile> pile) const {
    const CardInfo* card = set_->find(id.toStdString());
    if (card == nullptr || card->paper)
        return tr("A card that is only on paper stays out of matches.");
    if (!pile)
        return card->attack ? QString() : tr("Only a troop, a chief or a token goes on the board.");
    if (pile == Powers)
        return card->startsFaceUp() || card->kind == "stance"
                   ? QString()
                   : tr("Only a leader, a power or a stance lies face up.");
    if (card->startsFaceUp())
        return tr("A leader or a power lies face up, and goes in no pile.");
    return card->kind == "token" ? tr("A token goes only on the board.") : QString();
}

void Sandbox::add(int seat, Pile pile, const QString& id) {
    if (const QString objection = objectionTo(id, pile); !objection.isEmpty())
        return navigation().notify(objection);
    QStringList& cards = sides_.at(seat).piles.at(pile);
    // As in a match, a new stance takes the place of the old one.
    const auto isStance = [&](const QString& one) {
        return set_->find(one.toStdString())->kind == "stance";
    };
    if (pile == Powers)
        cards.removeIf(
            [&](const QString& one) { return one == id || (isStance(id) && isStance(one)); });
    if (cards.size() < kMostInPile)
        cards << id;
    store();
}

void Sandbox::take(int seat, Pile pile, int place) {
    QStringList& cards = sides_.at(seat).piles.at(pile);
    if (place >= 0 && place < cards.size())
        cards.removeAt(place);
    store();
}

void Sandbox::place(int seat, const QString& cell, const QString& id) {
    if (const QString objection = objectionTo(id, {}); !objection.isEmpty())
        return navigation().notify(objection);
    sides_.at(seat).board[cell] = {{"card", id}};
    store();
}

void Sandbox::clear(int seat, const QString& cell) {
    sides_.at(seat).board.remove(cell);
    store();
}

void Sandbox::setTroopValue(int seat, const QString& cell, const QString& key,
                            const QVariant& value) {
    sides_.at(seat).board[cell][key] = key == "traits" ? value.value<QVariantList>() : value;
    store();
}

void Sandbox::setNumber(int seat, const QString& key, int value) {
    sides_.at(seat).numbers[key] = value;
    store();
}

void Sandbox::reset() {
    sides_.fill(openingSide());
    store();
}

TableRequest Sandbox::request(int active, const QString& opponent) const {
    NewMatch match{.position = position(active)};
    match.cards = set_;
    match.seats[0].seating.player = kHumanPlayer;
    match.seats[1].seating.player = opponent.toStdString();
    return {match};
}

std::string Sandbox::position(int active) const {
    QVariantList players;
    for (Side side : sides_) {
        CardIds rest = set_->standardDeck();
        Random(freshSeed()).shuffle(rest);
        for (const std::string& id : rest)
            side.piles[Deck] << qt(id);
        players << written(side);
    }
    const QVariantMap position{{"game", qt(nameOf(set_->game()))},
                               {"seed", static_cast<qint64>(freshSeed())},
                               {"active", active},
                               {"players", players}};
    return QJsonDocument::fromVariant(position).toJson(QJsonDocument::Compact).toStdString();
}

Sandbox::Side Sandbox::openingSide() const {
    Side side;
    for (const CardInfo& card : set_->cards()) {
        if (card.starting)
            side.piles[Hand] << qt(card.id);
    }
    if (set_->game() == GameId::Ring)
        side.numbers = {{"life", set_->rule("life")}, {"energy", set_->rule("openingEnergy")}};
    else
        side.numbers = {{"cheese", kSandboxCheese}};
    return side;
}

Sandbox::Side Sandbox::fitted(const Side& side) const {
    Side kept = side;
    for (const Pile pile : {Hand, Deck, Discard, Powers})
        kept.piles.at(pile).removeIf(
            [&](const QString& id) { return !objectionTo(id, pile).isEmpty(); });
    kept.board.removeIf([&](const QMap<QString, QVariantMap>::iterator& troop) {
        return !objectionTo(troop->value("card").toString(), {}).isEmpty();
    });
    kept.numbers.clear();
    for (const sets::SetField& field : sideFields(*set_))
        kept.numbers[qt(field.key)] =
            std::clamp(side.numbers[qt(field.key)].toInt(), field.least, field.most);
    return kept;
}

SandboxPlayer Sandbox::shown(const Side& side) const {
    const auto cardsIn = [&](Pile pile) {
        QList<CardData> cards;
        for (const QString& id : side.piles.at(pile))
            cards << CardData(set_, id.toStdString());
        return cards;
    };
    SandboxPlayer player{cardsIn(Hand), cardsIn(Deck), cardsIn(Discard), cardsIn(Powers)};
    for (const sets::SetField& field : sideFields(*set_))
        player.numbers << fieldRow(*set_, field, side.numbers[qt(field.key)]);
    for (const auto& [cell, troop] : side.board.asKeyValueRange())
        player.board[cell] =
            shownTroop(*set_, {set_, troop["card"].toString().toStdString()}, troop);
    return player;
}

QVariantMap Sandbox::written(const Side& side) {
    QVariantMap player = side.numbers;
    for (const Pile pile : {Hand, Deck, Discard, Powers})
        player[kSandboxPiles.at(pile)] = side.piles.at(pile);
    if (side.piles[Powers].isEmpty())
        player.remove(kSandboxPiles[Powers]);
    QVariantMap board;
    for (const auto& [cell, troop] : side.board.asKeyValueRange())
        board[cell] = troop;
    if (!board.isEmpty())
        player["board"] = board;
    return player;
}

void Sandbox::load() {
    if (std::exchange(set_, editor_->set()) == set_)
        return;
    const QVariantList stored = settings().value("sandbox/" + Game::key(editor_->game())).toList();
    sides_.fill(stored.size() == 2 ? Side() : openingSide());
    for (Seat seat = 0; stored.size() == 2 && seat < 2; ++seat) {
        Side& side = sides_.at(seat);
        side.numbers = stored[seat].toMap();
        for (const Pile pile : {Hand, Deck, Discard, Powers})
            side.piles.at(pile) = side.numbers[kSandboxPiles.at(pile)].toStringList();
        const QVariantMap board = side.numbers["board"].toMap();
        for (const auto& [cell, troop] : board.asKeyValueRange())
            side.board[cell] = troop.toMap();
    }
    refresh();
}

void Sandbox::store() {
    refresh();
    settings().setValue("sandbox/" + Game::key(editor_->game()),
                        QVariantList{written(sides_[0]), written(sides_[1])});
}

void Sandbox::refresh() {
    shownSides_.clear();
    warning_.clear();
    for (Side& side : sides_) {
        side = fitted(side);
        shownSides_ << shown(side);
        QStringList atHand = side.piles[Hand];
        for (const QVariantMap& troop : side.board)
            atHand << troop["card"].toString();
        if (set_->game() == GameId::Affinage &&
            std::ranges::none_of(atHand, [&](const QString& id) {
                return set_->find(id.toStdString())->kind == "chief";
            }))
            warning_ = tr("A player with no chief, in hand or on the board, is about to lose.");
    }
    try {
        Match::start(set_, recordFromPosition(position(0)));
        playable_ = true;
    } catch (const InputError& error) {
        playable_ = false;
        warning_ = inUiLanguage(sentence(error.problem().cause));
    }
    emit changed();
}

} // namespace rr::app
