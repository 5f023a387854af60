#include "engine/core/json.h"
#include "engine/review/review.h"

namespace rr::review {
namespace {

/// Format 1 has the same grades, with reasons of another kind, which are passed over.
constexpr int kGradesFormat = 2;

Json writeSpot(const Spot& spot) {
    return Json::array({spot.kind, spot.seat, spot.cell, spot.cardId});
}

/// Reads a row's columns in turn.
class Columns {
public:
    explicit Columns(const Json& row) : row_(row) {}

    void read(auto&... fields) { (next().get_to(fields), ...); }
    const Json& next() { return row_.at(column_++); }

private:
    const Json& row_;
    std::size_t column_ = 0;
};

Spot readSpot(const Json& json) {
    Spot spot;
    Columns(json).read(spot.kind, spot.seat, spot.cell, spot.cardId);
    return spot;
}

bool isSeat(Seat seat) {
    return seat == 0 || seat == 1;
}

bool isDrawable(const Arrow& arrow) {
    const auto exists = [](const Spot& spot) {
        return spot.kind <= Spot::Kind::Cheese && isSeat(spot.seat) &&
               (spot.cell < kMaxCells || spot.cell == kNoCell);
    };
    return exists(arrow.from) && exists(arrow.to) && arrow.tone <= Arrow::Tone::Danger;
}

} // namespace

std::string writeGrades(std::span<const Grade> grades) {
    Json rows = Json::array();
    for (const Grade& grade : grades) {
        Json arrows = Json::array();
        for (const Arrow& arrow : grade.arrows)
            arrows.push_back(Json::array({writeSpot(arrow.from), writeSpot(arrow.to), arrow.tone}));
        rows.push_back(Json::array({grade.player, grade.move, grade.best, grade.forced,
                                    grade.winChance, grade.otherChance, grade.loss, grade.error,
                                    grade.playedLine, grade.bestLine, grade.why.byLanguage,
                                    grade.nudge.byLanguage, grade.share, arrows}));
    }
    return jsonLine({{"format", kGradesFormat},
                     {"net", grades.empty() ? "" : grades.front().net},
                     {"grades", rows}});
}

std::optional<std::vector<Grade>> readGrades(std::string_view text) {
    try {
        const Json json = Json::parse(text);
        const bool hasReasons = json.at("format") == kGradesFormat;
        if (!hasReasons && json.at("format") != 1)
            return std::nullopt;
        std::vector<Grade> grades;
        for (const Json& row : json.at("grades")) {
            Grade& grade = grades.emplace_back();
            grade.net = json.value("net", "");
            Columns columns(row);
            columns.read(grade.player, grade.move, grade.best, grade.forced, grade.winChance,
                         grade.otherChance, grade.loss, grade.error, grade.playedLine,
                         grade.bestLine);
            grade.label = labelFor(grade.loss, grade.error);
            if (hasReasons) {
                columns.read(grade.why.byLanguage, grade.nudge.byLanguage, grade.share);
                for (const Json& arrow : columns.next())
                    grade.arrows.push_back({readSpot(arrow.at(0)), readSpot(arrow.at(1)),
                                            arrow.at(2).get<Arrow::Tone>()});
            }
            if (!isSeat(grade.player) || !std::ranges::all_of(grade.arrows, isDrawable))
                return std::nullopt;
        }
        return grades;
    } catch (const Json::exception&) {
        return std::nullopt;
    }
}

} // namespace rr::review
