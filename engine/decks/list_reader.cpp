#include "engine/decks/list_reader.h"

#include "engine/core/unicode.h"
#include "engine/decks/deck_code.h"
#include "engine/decks/list_scanner.h"
#include "engine/match/editions.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace rr {
namespace {

using LineKind = ListLine::Kind;

std::string withUnixLineEnds(std::string_view text) {
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '\n' || at == 0 || text[at - 1] != '\r')
            result += text[at] == '\r' ? '\n' : text[at];
    }
    return result;
}

struct FoundCode {
    int line = 0;
    std::string text;
    CodeReading reading;

    [[nodiscard]] bool isSound() const { return reading.status == CodeReading::Status::Read; }
};

std::vector<FoundCode> codesIn(std::string_view text, std::span<const CardSetPtr> sets) {
    std::vector<FoundCode> codes;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        const std::string plain = plainSpaced(line);
        for (const std::string_view code : findDeckCodes(plain))
            codes.push_back({number, std::string(code), readDeckCode(code, sets)});
    }
    return codes;
}

bool addsCards(const ListLine& line) {
    return line.kind == LineKind::Card && !line.count->fault && line.count->value > 0;
}

/// Turns the lines of a list into a deck and messages.
class DeckAssembler {
public:
    DeckAssembler(std::span<const CardSetPtr> sets, const CardNames& names,
                  std::optional<GameId> game, const ReadingAids& aids)
        : sets_(sets), names_(names), aids_(aids), game_(game) {}

    DeckReading fromList(const std::vector<ListLine>& lines, const std::vector<FoundCode>& codes) {
        chooseGame(lines);
        const auto header = std::ranges::find_if(lines, [](const ListLine& line) {
            return line.kind == LineKind::Header || line.kind == LineKind::Card;
        });
        const int headerLine =
            header != lines.end() && header->kind == LineKind::Header ? header->number : 0;
        const auto first = std::ranges::find_if(lines, [](const ListLine& line) {
            return !line.isComment || line.kind == LineKind::Unknown || line.kind == LineKind::Card;
        });
        std::map<int, const FoundCode*> codesByLine;
        for (const FoundCode& code : codes) {
            if (code.isSound())
                codesByLine.emplace(code.line, &code);
        }

        for (const ListLine& line : lines) {
            if (line.kind == LineKind::Card)
                addCard(line);
        }
        for (const ListLine& line : lines) {
            if (line.kind == LineKind::Name)
                reading_.deck.name = tidyDeckName(line.text);
            else if (line.kind == LineKind::Problem)
                problem({line.problem, line.number, line.text});
            else if (line.kind == LineKind::Aside)
                note({LeftAside, line.number, line.whole});
            else if (line.kind == LineKind::Total || line.kind == LineKind::Number)
                checkTotal(line);
            else if (line.kind == LineKind::Unknown && codesByLine.contains(line.number))
                compareCode(*codesByLine[line.number]);
            else if (line.kind == LineKind::Unknown)
                reportUnknown(line, first != lines.end() && &line == &*first,
                              line.number < headerLine);
        }
        const bool tellsGame = std::ranges::any_of(lines, [](const ListLine& line) {
            return line.kind == LineKind::Card || line.kind == LineKind::Game;
        });
        if (!tellsGame && reading_.problems.empty())
            problem({NoCards});
        return finish();
    }

    /// The text around a code is chat, so only a labelled name is taken from it.
    DeckReading fromCode(const std::vector<ListLine>& lines, const std::vector<FoundCode>& codes) {
        const auto sound = std::ranges::find_if(codes, &FoundCode::isSound);
        const FoundCode& code = sound != codes.end() ? *sound : codes.front();
        const Deck& deck = code.reading.deck;
        if (!code.isSound()) {
            problem(
                {code.reading.status == CodeReading::Status::TooNew ? CodeTooNew : CodeDamaged});
            return finish();
        }
        if (game_ && game_ != deck.game) {
            problem({CodeOfOtherGame, 0, std::string(nameOf(deck.game))});
            return finish();
        }
        game_ = deck.game;
        reading_.deck = deck;
        for (const FoundCode& other : codes)
            compareCode(other);
        readWithItsSet(code);
        for (const ListLine& line : lines) {
            if (line.kind == LineKind::Name && findDeckCodes(line.text).empty())
                reading_.deck.name = tidyDeckName(line.text);
        }
        return finish();
    }

    DeckReading refused(ListMessage why) {
        problem(std::move(why));
        return finish();
    }

private:
    using enum ListMessage::Type;

    [[nodiscard]] CardSetPtr givenSet() const {
        const auto found = std::ranges::find(sets_, game_, &CardSet::game);
        return found == sets_.end() ? sets_.front() : *found;
    }

    [[nodiscard]] CardSetPtr chosenSet() const {
        if (aids_.chosenSet && aids_.chosenSet->game() == game_)
            return aids_.chosenSet;
        return aids_.keepsToSets ? givenSet() : nullptr;
    }

    void readWithItsSet(const FoundCode& code) {
        const int number = code.reading.setNumber;
        std::vector<CardSetPtr>& fitting = reading_.codeSets;
        const std::optional<Edition> edition = code.reading.edition();
        if (!edition && aids_.setsNumbered)
            fitting = aids_.setsNumbered(*game_, number);
        const auto readWith = [&](const CardSetPtr& set) {
            const CodeReading read = readDeckCode(code.text, std::array{set});
            reading_.deck = read.deck;
            reading_.set = set;
            return !read.otherSet;
        };

        if (const CardSetPtr chosen = chosenSet()) {
            if (!readWith(chosen) &&
                std::ranges::count(fitting, chosen->name(), &CardSet::name) == 0)
                note({CodeOfOtherSet});
            fitting = {chosen};
        } else if (edition) {
            if (code.reading.otherSet)
                readWith(CardSet::builtIn(*game_, *edition));
            reading_.namesSet = true;
        } else if (fitting.size() == 1) {
            reading_.namesSet = true;
            readWith(fitting.front());
            note({CodeOfSet, 0, fitting.front()->name()});
        } else if (!fitting.empty()) {
            std::vector<std::string> names(fitting.size());
            std::ranges::transform(fitting, names.begin(), &CardSet::name);
            reading_.deck.cards.clear();
            problem({CodeFitsSeveralSets, 0, fmt::format("{}", fmt::join(names, ", "))});
        } else if (code.reading.otherSet) {
            readWith(CardSet::builtIn(*game_));
            reading_.deck.awaitedSet = number;
            note({CodeOfAbsentSet, 0, {}, {}, number});
        }
    }

    /// The game with the most cards that the other game lacks.
    void chooseGame(const std::vector<ListLine>& lines) {
        struct Evidence {
            std::int64_t copies = 0;
            bool isStated = false;
            int mentions = 0;
            auto operator<=>(const Evidence&) const = default;
        };
        std::map<GameId, Evidence> evidence;
        for (const ListLine& line : lines) {
            if (line.kind == LineKind::Game)
                evidence[gameNamed(line.text)].isStated = true;
            for (const GameId game : kGames) {
                if (line.kind != LineKind::Card || line.card.in(game) == nullptr)
                    continue;
                ++evidence[game].mentions;
                if (addsCards(line) && std::ranges::count(line.card.byGame, nullptr) > 0)
                    evidence[game].copies += line.count->value;
            }
        }
        if (std::ranges::count_if(evidence, [](const auto& one) { return one.second.copies > 0; }) >
            1)
            problem({MixedGames});
        if (!game_ && !evidence.empty())
            game_ = std::ranges::max_element(evidence, {}, [](const auto& one) {
                        return one.second;
                    })->first;
    }

    void addCard(const ListLine& line) {
        const CardInfo* card = line.card.in(*game_);
        const std::string& id = (card != nullptr ? card : line.card.any())->id;
        const ListedCount& count = *line.count;
        const auto held = reading_.deck.cards.find(id);
        const int before = held == reading_.deck.cards.end() ? 0 : held->second;

        if (line.guessedColumn != 0 && !std::exchange(guessNoted_, true))
            note({CountColumn, line.number, {}, {}, line.guessedColumn});
        if (count.fault == CountUnclear)
            problem({CountUnclear, line.number, line.whole, id});
        else if (count.fault || before + count.value > kMaxListedCopies)
            problem({count.fault.value_or(CountTooLarge), line.number, count.text, id,
                     count.fault.value_or(CountTooLarge) == CountTooLarge ? kMaxListedCopies : 0});
        else if (count.value == 0)
            return;
        else if (card == nullptr)
            problem({OtherGame, line.number, line.text, id});
        else if (const CardInfo* rival = line.card.rivals[static_cast<int>(*game_)])
            problem({NameFitsTwo, line.number, line.text, id, 0, rival->id});
        else if (line.namesLeader && !card->isLeader())
            problem({NotLeader, line.number, line.text, id});
        else if (card->starting)
            leaveOut(line, id);
        else
            reading_.deck.cards[id] = before + count.value;
    }

    void leaveOut(const ListLine& line, const std::string& id) {
        leftOut_ += line.count->value;
        note({StartingCard, line.number, {}, id});
    }

    void checkTotal(const ListLine& line) {
        const int size = sizeOf(*givenSet(), reading_.deck.cards);
        const int listed = deckSize(reading_.deck.cards);
        const int stated = line.count->value;
        if (stated == size || stated == listed || stated == listed + leftOut_)
            return;
        if (line.kind == LineKind::Total)
            note({TotalDiffers, line.number, line.count->text, {}, size});
        else
            problem({CountUnclear, line.number, line.whole});
    }

    void compareCode(const FoundCode& code) {
        if (!code.isSound() || code.reading.deck.cards != reading_.deck.cards)
            problem({IgnoredLine, code.line, code.text});
    }

    void reportUnknown(const ListLine& line, bool isFirst, bool isAboveHeader) {
        if (isFirst && (isAboveHeader || !line.count)) {
            const CardNames::Nearest nearest = names_.nearest(line.text, game_);
            reading_.deck.name = tidyDeckName(line.whole);
            note({Title, line.number, reading_.deck.name, nearest.isClose ? nearest.card->id : ""});
        } else if (isAboveHeader) {
            note({AboveHeader, line.number, line.whole});
        } else {
            ListMessage message{UnknownCard, line.number, line.text};
            // The search is slow, and pointless for a problem that will not be listed.
            if (++unknownCards_ <= kMaxListProblems) {
                if (const CardInfo* card = names_.nearest(line.text, game_).card)
                    message.card = card->id;
            }
            problem(std::move(message));
        }
    }

    void problem(ListMessage message) {
        message.text = firstCharacters(message.text, 200);
        reading_.problems.push_back(std::move(message));
    }
    void note(ListMessage message) { reading_.notes.push_back(std::move(message)); }

    DeckReading finish() {
        for (std::vector<ListMessage>* messages : {&reading_.problems, &reading_.notes})
            std::ranges::stable_sort(*messages, {}, &ListMessage::line);
        reading_.notes.resize(std::min(reading_.notes.size(), kMaxListProblems));
        if (const std::size_t count = reading_.problems.size(); count > kMaxListProblems) {
            reading_.problems.resize(kMaxListProblems);
            problem({MoreProblems, 0, {}, {}, static_cast<int>(count - kMaxListProblems)});
        }
        reading_.gameKnown = game_.has_value();
        reading_.deck.game = game_.value_or(GameId::Affinage);
        if (!reading_.set)
            reading_.set = givenSet();
        reading_.deck.setId = setIdOf(editionOf(*reading_.set).value_or(Edition::First));
        return std::move(reading_);
    }

    std::span<const CardSetPtr> sets_;
    const CardNames& names_;
    const ReadingAids& aids_;
    std::optional<GameId> game_;
    DeckReading reading_;
    std::int64_t leftOut_ = 0;
    std::size_t unknownCards_ = 0;
    bool guessNoted_ = false;
};

CardNames namesIn(std::span<const CardSetPtr> sets, const ReadingAids& aids) {
    std::vector<const CardSet*> plainSets(sets.size());
    std::ranges::transform(sets, plainSets.begin(),
                           [](const CardSetPtr& set) { return set.get(); });
    CardNames names(plainSets);
    for (const auto& [written, id] : aids.corrections) {
        for (const CardSetPtr& set : sets) {
            if (const CardInfo* card = set->find(id))
                names.teach(written, set->game(), *card);
        }
    }
    return names;
}

/// The edition that a list states, on a line of its own or by a code of the second beside it.
std::optional<Edition> statedEdition(const std::vector<ListLine>& lines,
                                     const std::vector<FoundCode>& codes) {
    const auto stated = std::ranges::find(lines, LineKind::Edition, &ListLine::kind);
    if (stated != lines.end())
        return stated->text == "1" ? Edition::First : Edition::Second;
    const bool isCoded = std::ranges::any_of(codes, [](const FoundCode& code) {
        return code.isSound() && code.reading.edition() == Edition::Second;
    });
    return isCoded ? std::optional(Edition::Second) : std::nullopt;
}

/// Whether the second edition has a card that the list names and its set lacks.
bool needsSecondEdition(const DeckReading& reading) {
    using enum ListMessage::Type;
    if (std::ranges::count(reading.problems, UnknownCard, &ListMessage::type) == 0)
        return false;
    const CardNames names = namesIn(setsOf(Edition::Second), {});
    return std::ranges::any_of(reading.problems, [&](const ListMessage& problem) {
        const NamedCard card =
            problem.type == UnknownCard ? names.findCounted(problem.text) : NamedCard{};
        return (reading.gameKnown ? card.in(reading.deck.game) : card.any()) != nullptr;
    });
}

} // namespace

DeckReading readDeck(std::string_view text, std::span<const CardSetPtr> sets,
                     std::optional<GameId> game, const ReadingAids& aids) {
    const CardNames names = namesIn(sets, aids);
    DeckAssembler assembler(sets, names, game, aids);

    if (text.size() > kMaxListBytes)
        return assembler.refused({ListMessage::Type::TooLarge, 0, {}, {}, kMaxListBytes});
    if (!isText(text))
        return assembler.refused({ListMessage::Type::NotText});
    const std::string list = withCodesMended(withUnixLineEnds(text));
    const std::vector<ListLine> lines = scanList(list, names);
    const std::vector<FoundCode> codes = codesIn(list, sets);
    if (!codes.empty() && std::ranges::none_of(lines, addsCards))
        return assembler.fromCode(lines, codes);

    DeckReading reading = assembler.fromList(lines, codes);
    if (aids.keepsToSets ||
        (aids.chosenSet && (!reading.gameKnown || aids.chosenSet->game() == reading.deck.game)))
        return reading;
    std::optional<Edition> edition = statedEdition(lines, codes);
    if (!edition && needsSecondEdition(reading))
        edition = Edition::Second;
    if (edition) {
        reading = readDeck(text, setsOf(*edition), game,
                           {.corrections = aids.corrections, .keepsToSets = true});
        reading.namesSet = true;
    }
    return reading;
}

} // namespace rr
