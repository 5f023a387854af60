#include "engine/protocol/protocol.h"

#include "engine/core/json.h"

namespace rr {
namespace {

enum class Command : std::uint8_t { New, Load, State, Move, Best };
constexpr std::array<std::string_view, 5> kCommandNames{"new", "load", "state", "move", "best"};

Json stateReply(const Match& match) {
    return {{"ok", true},
            {"position", match.position()},
            {"actor", match.result() ? Json() : Json(match.actor())},
            {"moves", match.moves()}};
}

Record requestedStart(Fields& request, Command command) {
    Record record;
    if (command == Command::New) {
        record.game = gameNamed(request.string("game"));
        record.seed = request.seed("seed");
        record.decks = readDecks(request);
        record.headStarts = readHeadStarts(request);
    } else {
        const Json* position = request.find("position");
        if (position == nullptr)
            request.refuse("position", phrase("field.missing"));
        record.game = gameNamed(Fields(*position, "position").string("game"));
        record.position = std::make_shared<const Json>(*position);
    }
    return record;
}

Json moveReply(Match& match, Fields& request) {
    MoveReport report;
    match.play(request.string("move"), &report);
    Json reply = stateReply(match);
    Json& events = reply["events"] = Json::array();
    for (const Event& event : report.events)
        events.push_back(match.describe(event));
    return reply;
}

Json bestReply(const Match& match, Fields& request, std::shared_ptr<const ai::Net> net) {
    ai::Player player = ai::parsePlayer(request.string("level", "champion"));
    player.net = std::move(net);
    if (request.has("millis"))
        player.millis = request.integer("millis", 1, ai::kMaxMillis);
    if (request.has("iterations"))
        player.iterations = request.integer("iterations", 1, ai::kMaxIterations);
    if (match.result())
        throw InputError(phrase("match.over"));
    const ai::Advice advice = ai::advise(match.view(match.actor()), player, request.seed("seed"));
    return {{"ok", true},
            {"move", advice.move},
            {"winChance", advice.winChance},
            {"simulations", advice.simulations}};
}

} // namespace

void Protocol::useSet(CardSetPtr set, std::shared_ptr<const ai::Net> net) {
    set_ = std::move(set);
    net_ = std::move(net);
}

std::string Protocol::reply(std::string_view request) {
    try {
        return jsonLine(answer(parseJson(request)));
    } catch (const InputError& error) {
        return jsonLine({{"ok", false}, {"error", error.what()}});
    }
}

Json Protocol::answer(const Json& request) {
    Fields fields(request, "request");
    switch (const auto command = static_cast<Command>(fields.choice("cmd", kCommandNames))) {
    case Command::Move: return moveReply(current(), fields);
    case Command::Best:
        return bestReply(current(), fields, current().cardSet() == set_ ? net_ : nullptr);
    case Command::New:
    case Command::Load: {
        const Record record = requestedStart(fields, command);
        const bool custom = set_ && set_->game() == record.game;
        match_ = Match::start(custom ? set_ : CardSet::builtIn(record.game, edition_), record);
        break;
    }
    case Command::State: break;
    }
    return stateReply(current());
}

Match& Protocol::current() {
    if (!match_)
        throw InputError("no match yet: send new or load first");
    return *match_;
}

} // namespace rr
