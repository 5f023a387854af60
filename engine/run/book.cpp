#include "engine/run/book.h"

#include "engine/ai/player.h"
#include "engine/core/embedded.h"
#include "engine/core/json.h"

#include <fmt/format.h>

#include <mutex>

namespace rr::run {
namespace {

constexpr std::size_t kMostEntries = 100;
constexpr std::size_t kMostWords = 400;
constexpr int kMostWorth = 1000;
constexpr int kMostLives = 5;

/// From an object of copies by id: one id for each copy, in the order written.
CardIds copiesIn(Fields counts) {
    CardIds cards;
    for (const std::string& id : counts.keys())
        cards.insert(cards.end(), counts.integer(id, 1, kMaxCopiesInDeck), id);
    return cards;
}

std::vector<int> figuresIn(Fields& fields, std::string_view key, std::size_t fewest, int most) {
    const Json& list = fields.list(key, kStages);
    const auto fits = [&](const Json& figure) {
        return figure.is_number_integer() && figure >= 0 && figure <= most;
    };
    if (list.size() < fewest || !std::ranges::all_of(list, fits))
        fields.refuse(key, phrase("run.figures", {fewest, most}));
    return list.get<std::vector<int>>();
}

std::vector<Fields> entriesIn(Fields& fields, std::string_view key, std::size_t fewest) {
    std::vector<Fields> entries = fields.objects(key, kMostEntries);
    if (entries.size() < fewest)
        fields.refuse(key, phrase("run.entries", static_cast<int>(fewest)));
    return entries;
}

Theme readTheme(Fields& fields, const std::string& leader) {
    return {leader,
            fields.text("name", kMostWords),
            fields.text("blurb", kMostWords),
            fields.string("icon"),
            fields.string("colour"),
            fields.strings("cards", kMostEntries)};
}

/// A character of the ladder has their name and lines from there.
Character readCharacter(Fields& fields, GameId game) {
    Fields lines = fields.object("lines");
    Character character{fields.string("id"),
                        fields.text("name", kMostWords),
                        {lines.text("entering", kMostWords), lines.text("winning", kMostWords),
                         lines.text("losing", kMostWords)},
                        fields.string("leader"),
                        fields.string("trick"),
                        fields.string("toughTrick", ""),
                        fields.string("trophy", ""),
                        copiesIn(fields.object("upgrades"))};
    for (const ladder::Character& known : ladder::Ladder::of(game).characters()) {
        if (known.id == character.id) {
            character.name = verbatim(known.name);
            character.lines = known.lines;
        }
    }
    fields.refuseOthers();
    return character;
}

Tier readTier(Fields& fields) {
    Tier tier{.rule = fields.text("rule", kMostWords),
              .lives = fields.integer("lives", 1, kMostLives),
              .rests = fields.flag("rests"),
              .powers = fields.strings("powers", kMaxStartingPowers - 1),
              .players = {}};
    const std::vector<std::string> players = fields.strings("players", kStages);
    if (players.size() != kStages)
        fields.refuse("players", phrase("run.entries", kStages));
    for (const std::string& player : players)
        ai::parsePlayer(player);
    std::ranges::copy(players, tier.players.begin());
    std::ranges::copy(figuresIn(fields, "upgrades", kStages, kMaxDeckSize), tier.upgrades.begin());
    fields.refuseOthers();
    return tier;
}

} // namespace

BookPtr Book::parse(const Json& json) {
    Fields fields(json, "runs");
    Book book;
    book.game = gameNamed(fields.string("game"));
    book.version = fields.integer("version", 1, kBookVersion);
    book.title = fields.text("title", kMostWords);
    book.stages = figuresIn(fields, "stages", 1, kStages - 1);
    book.dailyStages = figuresIn(fields, "dailyStages", 1, kStages - 1);
    book.dailyTier = fields.integer("dailyTier", 1, kTiers);
    for (Fields& tier : entriesIn(fields, "tiers", kTiers))
        book.tiers.push_back(readTier(tier));
    for (Fields& theme : entriesIn(fields, "themes", 1))
        book.themes.push_back(readTheme(theme, ""));

    const CardIds starter = copiesIn(fields.object("starter"));
    const CardIds charms = fields.strings("charms", kMostEntries);
    for (Fields& entry : entriesIn(fields, "camps", 1)) {
        Camp camp{entry.string("leader"),
                  copiesIn(entry.object("starter")),
                  entry.strings("charms", kMostEntries),
                  {}};
        camp.starter.insert(camp.starter.end(), starter.begin(), starter.end());
        camp.charms.insert(camp.charms.end(), charms.begin(), charms.end());
        for (Fields& theme : entry.objects("themes", kMostEntries))
            book.themes.push_back(readTheme(theme, camp.leader));
        Fields worths = fields.object("worths").object(camp.leader);
        for (const std::string& id : worths.keys())
            camp.worths[id] = worths.integer(id, -kMostWorth, kMostWorth);
        entry.refuseOthers();
        book.camps.push_back(std::move(camp));
    }
    // Two to choose from, besides the leader.
    for (Fields& rival : entriesIn(fields, "rivals", 3)) {
        Character character = readCharacter(rival, book.game);
        if (std::ranges::count(book.rivals, character.id, &Character::id) > 0)
            rival.refuse("id", phrase("run.repeated-rival"));
        book.rivals.push_back(std::move(character));
    }
    for (Fields& boss : entriesIn(fields, "bosses", 1))
        book.bosses.push_back(readCharacter(boss, book.game));
    fields.refuseOthers();
    return std::make_shared<const Book>(std::move(book));
}

BookPtr Book::of(GameId game, int version) {
    if (version < 1 || version > kBookVersion)
        throw InputError(phrase("run.newer"));
    static std::mutex mutex;
    static std::map<std::string, BookPtr> books;
    const std::string path = fmt::format("runs/{}-{}.json", nameOf(game), version);
    const std::scoped_lock lock(mutex);
    BookPtr& book = books[path];
    if (!book)
        book = parse(parseJson(embeddedFile(path)));
    return book;
}

const Camp& Book::campOf(std::string_view leader) const {
    const auto found = std::ranges::find(camps, leader, &Camp::leader);
    if (found == camps.end())
        throw InputError(phrase("run.no-leader", {excerpt(leader)}));
    return *found;
}

const Character* Book::named(std::string_view name) const {
    for (const std::vector<Character>* cast : {&rivals, &bosses}) {
        for (const Character& character : *cast) {
            for (const auto& inLanguage : character.name.byLanguage) {
                if (inLanguage.second == name)
                    return &character;
            }
        }
    }
    return nullptr;
}

} // namespace rr::run
