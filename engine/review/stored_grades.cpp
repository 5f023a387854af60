#include "engine/core/json.h"
#include "engine/review/review.h"

namespace rr::review {
namespace {

/// Raise it when grading changes enough that kept reviews should be made again.
constexpr int kGradesFormat = 1;

} // namespace

std::string writeGrades(std::span<const Grade> grades) {
    Json rows = Json::array();
    for (const Grade& grade : grades)
        rows.push_back(Json::array({grade.player, grade.move, grade.best, grade.forced,
                                    grade.winChance, grade.otherChance, grade.loss, grade.error,
                                    grade.playedLine, grade.bestLine, grade.why.byLanguage}));
    return jsonLine({{"format", kGradesFormat}, {"grades", rows}});
}

std::optional<std::vector<Grade>> readGrades(std::string_view text) {
    try {
        const Json json = Json::parse(text);
        if (json.at("format") != kGradesFormat)
            return std::nullopt;
        std::vector<Grade> grades;
        for (const Json& row : json.at("grades")) {
            Grade& grade = grades.emplace_back();
            auto read = [&, column = 0U](auto&... fields) mutable {
                (row.at(column++).get_to(fields), ...);
            };
            read(grade.player, grade.move, grade.best, grade.forced, grade.winChance,
                 grade.otherChance, grade.loss, grade.error, grade.playedLine, grade.bestLine,
                 grade.why.byLanguage);
            grade.label = labelFor(grade.loss, grade.error);
            if (grade.player != 0 && grade.player != 1)
                return std::nullopt;
        }
        return grades;
    } catch (const Json::exception&) {
        return std::nullopt;
    }
}

} // namespace rr::review
