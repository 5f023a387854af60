#include "app/cli/commands.h"
#include "app/cli/io.h"
#include "app/cli/user_data.h"
#include "engine/protocol/protocol.h"

#include <QStringDecoder>

#include <cstdio>
#include <utility>

namespace rr::cli {
namespace {

/// Standard input, a line at a time and in bounded memory. It is UTF-8, unless it starts with the
/// byte order mark of UTF-16, as a script saved by PowerShell does.
class RequestLines {
public:
    /// Without its line end, and cut just past kMaxJsonBytes. Nothing at the end of the input.
    std::optional<std::string> next() {
        std::string line;
        std::string unit;
        for (int byte = std::getchar(); byte != EOF; byte = std::getchar()) {
            unit += static_cast<char>(byte);
            if (unit.size() < lineEnd_.size())
                continue;
            if (unit == lineEnd_)
                return inUtf8(std::move(line));
            if (line.size() <= kMaxJsonBytes)
                line += unit;
            unit.clear();
            if (line.size() > kMaxJsonBytes && utf16Mark_.empty()) {
                skipRestOfLine();
                return inUtf8(std::move(line));
            }
            if (atStart_ && (line == "\xFF\xFE" || line == "\xFE\xFF")) {
                lineEnd_ = line[0] == '\xFF' ? std::string{'\n', '\0'} : std::string{'\0', '\n'};
                utf16Mark_ = std::exchange(line, {});
                atStart_ = false;
            }
        }
        return line.empty() ? std::nullopt : std::optional(inUtf8(std::move(line)));
    }

private:
    static void skipRestOfLine() {
        std::vector<char> block(1 << 16);
        const auto blockIsFull = [&] { return block.back() == '\0' && block.end()[-2] != '\n'; };
        do
            block.back() = '.';
        while (std::fgets(block.data(), static_cast<int>(block.size()), stdin) != nullptr &&
               blockIsFull());
    }

    std::string inUtf8(std::string line) {
        atStart_ = false;
        if (utf16Mark_.empty() || line.size() > kMaxJsonBytes)
            return line;
        QStringDecoder decoder(QStringDecoder::Utf16);
        return QString(decoder(QByteArray::fromStdString(utf16Mark_ + line))).toStdString();
    }

    bool atStart_ = true;
    std::string utf16Mark_;
    std::string lineEnd_ = "\n";
};

bool isBlankLine(std::string_view line) {
    if (line.size() > kMaxJsonBytes)
        return false;
    if (line.starts_with("\xEF\xBB\xBF"))
        line.remove_prefix(3);
    return line.find_first_not_of(" \t\r") == std::string_view::npos;
}

int runEngine(UserData& user) {
    Protocol protocol;
    protocol.useEdition(user.edition());
    if (const std::optional<GameId> game = user.chosenGame())
        protocol.useSet(user.cardSet(*game), user.net(*game));
    RequestLines lines;
    while (const std::optional<std::string> line = lines.next()) {
        if (isBlankLine(*line))
            continue;
        print(protocol.reply(*line) + '\n');
        flushResults();
    }
    return kSuccess;
}

} // namespace

void declareEngine(const Command& program) {
    program.add("engine", "Plays by JSON requests on standard input, one a line", runEngine)
        .cardSet();
}

} // namespace rr::cli
