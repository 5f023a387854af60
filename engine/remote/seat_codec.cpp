#include "engine/remote/seat_codec.h"

#include "engine/core/position.h"
#include "engine/match/forecasts.h"
#include "engine/match/games.h"
#include "engine/remote/event_shape.h"
#include "engine/remote/terms.h"

namespace rr::remote {
namespace {

enum class Moment : std::uint8_t { AtRest, MidMove };

Match sampleMatch(const CardSetPtr& set, const std::array<CardIds, 2>& decks) {
    Record record;
    record.game = set->game();
    record.decks = decks;
    return Match::start(set, std::move(record));
}

/// A position says who is yet to attack only beside a troop that has to choose.
void leaveOutWhatIsPassing(affinage::Table& table) {
    if (table.attacker == kNoCell)
        table.waiting = 0;
}

void leaveOutWhatIsPassing(ring::Table& /*table*/) {}

template <class G>
Json writeTypedView(const TypedView<G>& typed) {
    Random chance(0);
    typename G::State state = sampleWorld(typed.view, chance);
    leaveOutWhatIsPassing(state.table);
    for (const Seat owner : {0, 1}) {
        state.piles[owner].hand = typed.view.piles[owner].hand;
        state.piles[owner].aside = typed.view.piles[owner].aside;
        state.piles[owner].deck = stacked(typed.view.piles[owner].unseen);
    }
    Json json = typed.rules.game->writePosition(state);
    json.erase("seed");
    for (const Seat owner : {0, 1}) {
        Json& player = json["players"][owner];
        Json unseen = std::move(player["deck"]);
        player.erase("deck");
        player["unseen"] = std::move(unseen);
        player["handSize"] = typed.view.piles[owner].handSize;
        if (const int aside = typed.view.piles[owner].asideSize; aside > 0)
            player["asideSize"] = aside;
    }
    return json;
}

/// Any of the unseen cards will do for those that are hidden, as a view mixes them again.
void dealUnseen(Json& player, bool isViewer, Moment moment) {
    Fields fields(player, "view.players");
    CardIds deck = fields.strings("unseen", kMaxDeckCards);
    const auto filled = [&](std::string_view key, std::string_view sizeKey) {
        CardIds cards = fields.strings(key, kMaxHandCards);
        const auto shown = static_cast<int>(cards.size());
        const int most = shown + (isViewer ? 0 : static_cast<int>(deck.size()));
        for (const int size = fields.integer(sizeKey, shown, most, shown); std::ssize(cards) < size;
             deck.pop_back())
            cards.push_back(deck.back());
        return cards;
    };
    const CardIds hand = filled("hand", "handSize");
    CardIds aside = filled("aside", "asideSize");
    // A position allows no more aside than the deck can replace, but a redraw goes card by card.
    for (; moment == Moment::MidMove && aside.size() > deck.size(); aside.pop_back())
        deck.push_back(aside.back());
    for (const char* key : {"unseen", "handSize", "asideSize"})
        player.erase(key);
    player["hand"] = hand;
    player["aside"] = aside;
    player["deck"] = deck;
}

/// What a table relies on even in the middle of a move.
bool canBeShown(const affinage::Table& table) {
    return table.attacker == kNoCell || table.holds(table.attacker);
}

bool canBeShown(const ring::Table& table) {
    return table.phase != ring::Phase::Answer || table.punch.card != kNoCard;
}

PlayerView readViewLike(const PlayerView& sample, Json json, Seat seat, Moment moment) {
    Fields fields(json, "view");
    if (fields.list("players", 2).size() != 2)
        fields.refuse("players", phrase("field.missing"));
    const std::optional<Result> result = readResult(fields);
    for (const Seat owner : {0, 1})
        dealUnseen(json["players"][owner], owner == seat, moment);
    // Only a position that has a result may lack a decision.
    if (moment == Moment::MidMove)
        json["result"] = writeResult(Result{});
    return std::visit(
        [&]<class G>(const TypedView<G>& typed) {
            typename G::State state = typed.rules.game->readPosition(json);
            state.table.result = result;
            if (!canBeShown(state.table))
                throw Refused(Fault::BadReply);
            return PlayerView(std::make_shared<const PlayerView::Typed>(PlayerView::Typed{
                TypedView<G>{typed.rules, viewOf(*typed.rules.game, state, seat)}}));
        },
        sample.typed().typed);
}

template <class G>
Cell readEventCell(Fields& fields, std::string_view key) {
    static const std::vector<nlohmann::json> names = [] {
        std::vector<nlohmann::json> all;
        all.reserve(kMaxCells);
        for (Cell cell = 0; cell < kMaxCells; ++cell)
            all.emplace_back(G::isCell(cell) ? G::writeCell(cell) : Json());
        return all;
    }();
    const Json* name = fields.find(key);
    if (name == nullptr)
        return kNoCell;
    // As plain JSON, whose fields are in no order.
    const auto found = std::ranges::find(names, nlohmann::json(*name));
    if (found == names.end())
        fields.refuse(key, phrase("position.cell", {excerpt(jsonLine(*name))}));
    return static_cast<Cell>(found - names.begin());
}

template <class Enum>
Enum readNamed(Fields& fields, std::string_view key, int count, std::optional<int> fallback) {
    static const std::vector<std::string_view> names = [&] {
        std::vector<std::string_view> all(count);
        for (int value = 0; value < count; ++value)
            all[value] = rr::nameOf(static_cast<Enum>(value));
        return all;
    }();
    return static_cast<Enum>(fields.choice(key, names, fallback));
}

} // namespace

std::string moveSeenBy(std::string notation, Seat mover, Seat viewer) {
    constexpr std::string_view kRedraw = "redraw";
    if (mover != viewer && notation.starts_with(kRedraw))
        notation = kRedraw;
    return notation;
}

bool isSameView(const PlayerView& one, const PlayerView& another) {
    return std::visit(
        [&]<class G>(const TypedView<G>& typed) {
            return typed.view == std::get<TypedView<G>>(another.typed().typed).view;
        },
        one.typed().typed);
}

bool hasOpenlyForcedMove(const PlayerView& view) {
    // What the other player knows of this seat's cards is the same in every imagined match.
    return view.options().size() == 1 && isOpenlyForced(view.imagine(0).view(other(view.seat())));
}

SeatCodec::SeatCodec(const CardSetPtr& set, const std::array<CardIds, 2>& decks)
    : sample_(sampleMatch(set, decks)) {}

Json SeatCodec::write(const PlayerView& view) {
    return std::visit([](const auto& typed) { return writeTypedView(typed); }, view.typed().typed);
}

Json SeatCodec::write(const std::vector<Event>& events) const {
    Json list = Json::array();
    for (const Event& event : events)
        list.push_back(sample_.describe(event));
    return list;
}

Json SeatCodec::write(const std::vector<Step>& steps) const {
    Json list = Json::array();
    for (const Step& step : steps) {
        Json& item = list.emplace_back(Json::object());
        item["event"] = sample_.describe(step.event);
        item["view"] = write(step.view);
    }
    return list;
}

PlayerView SeatCodec::readView(const Json& json, Seat seat) const {
    return readViewLike(sample_.view(seat), json, seat, Moment::AtRest);
}

Event SeatCodec::readEvent(const Json& json) const {
    Fields fields(json, "event");
    const PlayerView sample = sample_.view(0);
    const Event event = std::visit(
        [&]<class G>(const TypedView<G>& typed) {
            const auto card = [&](std::string_view key) {
                return fields.has(key) ? typed.rules.game->roster().indexOf(fields.string(key))
                                       : kNoCard;
            };
            return Event{.type = readNamed<EventType>(fields, "type", kEventTypes, {}),
                         .player = fields.integer("player", 0, 1, kNobody),
                         .card = card("card"),
                         .from = readEventCell<G>(fields, "from"),
                         .to = readEventCell<G>(fields, "to"),
                         .amount = fields.integer("amount", -kMaxAmount, kMaxAmount),
                         .cause = readNamed<Cause>(fields, "cause", kCauses, 0),
                         .source = card("source")};
        },
        sample.typed().typed);
    if (!isWellShaped(event, sample.cardSet()->game()))
        throw Refused(Fault::BadReply);
    return event;
}

std::vector<Event> SeatCodec::readEvents(const Json& list) const {
    std::vector<Event> events;
    for (const Json& item : list)
        events.push_back(readEvent(item));
    return events;
}

std::vector<Step> SeatCodec::readSteps(const Json& list, Seat seat) const {
    const PlayerView sample = sample_.view(seat);
    std::vector<Step> steps;
    for (const Json& item : list) {
        Fields fields(item, "step");
        steps.push_back({readEvent(readAny(fields, "event")),
                         readViewLike(sample, readAny(fields, "view"), seat, Moment::MidMove)});
    }
    return steps;
}

} // namespace rr::remote
