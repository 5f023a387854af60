#include "app/shell/command_line.h"

#include "app/base/navigation.h"
#include "app/base/qt_text.h"
#include "app/play/table_request.h"
#include "database/database.h"
#include "engine/core/json.h"
#include "engine/core/unicode.h"
#include "engine/match/match.h"
#include "files/reader.h"

#include <QCommandLineParser>
#include <QRegularExpression>

namespace rr::app {
namespace {

constexpr std::size_t kMaxPositionBytes = 1U << 20;
constexpr QSize kScreenshotSize(1366, 768);
constexpr int kLeastSide = 200;
constexpr int kMostSide = 8192;

QSize readSize(const QString& text) {
    const auto match = QRegularExpression("^([0-9]{1,5})[xX×]([0-9]{1,5})$").match(text);
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (std::min(size.width(), size.height()) < kLeastSide ||
        std::max(size.width(), size.height()) > kMostSide) {
        throw UsageError(QString("--size takes WIDTHxHEIGHT, each from %1 to %2, not '%3'")
                             .arg(kLeastSide)
                             .arg(kMostSide)
                             .arg(text));
    }
    return size;
}

/// The position in the file, on one line, once the engine has accepted it.
std::string readPosition(const std::string& path, Edition edition) {
    const std::string bytes = files::readArgument(path, kMaxPositionBytes);
    try {
        if (bytes.size() > kMaxPositionBytes)
            throw InputError("a position takes 1 MB at most");
        const std::string text = files::decodeText(bytes, kMaxPositionBytes).text;
        if (!isText(text))
            throw InputError("not a text file");

        const Json document = parseJson(text);
        // A saved reply of the engine, or a load request, holds its position in a field.
        const Json* inner = Fields(document, "position").find("position");
        Record start;
        start.position = std::make_shared<const Json>(inner != nullptr ? *inner : document);
        start.game = gameNamed(Fields(*start.position, "position").string("game"));
        return jsonLine(Match::start(CardSet::builtIn(start.game, edition), start).position());
    } catch (const InputError& error) {
        throw InputError(path + ": " + error.what());
    }
}

} // namespace

CommandLine CommandLine::read(std::span<char* const> arguments) {
    const QStringList valued{"data-dir", "screenshot", "screen",  "position",
                             "lang",     "size",       "session", "edition"};
    QCommandLineParser parser;
    parser.addOptions(
        {QCommandLineOption(QStringList{"h", "help"}), QCommandLineOption("version")});
    for (const QString& name : valued)
        parser.addOption({name, {}, "value"});
    // Latin-1 carries any bytes through the parser, and a file's name need not be UTF-8.
    QStringList words;
    for (const char* argument : arguments)
        words.append(argument == std::string_view("-session") ? "--session"
                                                              : QString::fromLatin1(argument));
    const auto bytesOf = [&parser](const char* name) {
        return parser.value(name).toLatin1().toStdString();
    };
    const auto decoded = [](const QString& word) { return QString::fromUtf8(word.toLatin1()); };
    if (!parser.parse(words))
        throw UsageError(decoded(parser.errorText()));

    CommandLine call;
    call.wantsHelp = parser.isSet("help");
    call.wantsVersion = parser.isSet("version");
    if (call.wantsHelp || call.wantsVersion)
        return call;
    if (!parser.positionalArguments().isEmpty())
        throw UsageError("unexpected argument '" + decoded(parser.positionalArguments().front()) +
                         "'");
    for (const QString& name : valued) {
        if (parser.isSet(name) && parser.value(name).isEmpty())
            throw UsageError("--" + name + " needs a value");
    }

    Launch& launch = call.launch;
    launch.dataFolder = parser.isSet("data-dir") ? files::pathOf(bytesOf("data-dir"))
                                                 : db::Database::defaultFolder();
    call.screenshot = files::pathOf(bytesOf("screenshot"));
    call.session = bytesOf("session");
    launch.greets = call.screenshot.isEmpty() && !parser.isSet("position");
    if (!call.screenshot.isEmpty()) {
        launch.size = kScreenshotSize;
        launch.settings = {{"reducedMotion", true}, {"muted", true}};
    }
    if (parser.isSet("size"))
        launch.size = readSize(qt(bytesOf("size")));
    if (parser.isSet("lang")) {
        const QString language = qt(bytesOf("lang"));
        if (language != "en" && language != "fr")
            throw UsageError("--lang takes en or fr, not '" + language + "'");
        launch.settings["language"] = language;
    }
    if (parser.isSet("edition")) {
        const QString edition = qt(bytesOf("edition"));
        if (edition != "1" && edition != "2")
            throw UsageError("--edition takes 1 or 2, not '" + edition + "'");
        launch.edition = edition == "1" ? Edition::First : Edition::Second;
    }
    if (parser.isSet("screen")) {
        launch.screen = qt(bytesOf("screen"));
        if (!Navigation::screens().contains(launch.screen))
            throw UsageError("unknown screen '" + launch.screen + "'; the screens are " +
                             Navigation::screens().join(", "));
    }
    if (parser.isSet("position")) {
        // Its card ids mean nothing in another set than the one that it was checked with.
        launch.edition = launch.edition.value_or(Edition::First);
        launch.screen = "table";
        launch.properties["request"] = QVariant::fromValue(
            TableRequest{NewMatch{.position = readPosition(bytesOf("position"), *launch.edition)}});
    }
    return call;
}

QString CommandLine::help() {
    return "Rind & Ring: the card games Affinage and Ring.\n\n"
           "Usage: rindring [--data-dir DIR] [OPTIONS]\n\n"
           "  --data-dir DIR         Keep decks, matches and settings in DIR/rindring.sqlite\n"
           "  --screen NAME          Open that screen: " +
           Navigation::screens().join(", ") +
           "\n"
           "  --position FILE        Open the table at that position, from the actor's seat\n"
           "  --edition 1|2          Use that edition's cards, for this run only\n"
           "  --lang en|fr           Use that language, for this run only\n"
           "  --size WIDTHxHEIGHT    The window's size, such as 1366x768\n"
           "  --screenshot FILE.png  Draw the window, save it and quit; needs no display\n"
           "  --version              Print the version\n"
           "  -h, --help             Print this help\n";
}

} // namespace rr::app
