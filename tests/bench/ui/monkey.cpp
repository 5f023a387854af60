// Sends seeded random clicks and keys to the real window. Exits with 1 on a Qt warning, on a screen
// that it never reached, if it played no match to its end, or if it came to no fight of a run or
// of a draft.
//   monkey [SEED [EVENTS]]     with QT_LOGGING_RULES=monkey.debug=true, it lists what it does

#include "app/base/navigation.h"
#include "app/play/match_controller.h"
#include "engine/core/random.h"
#include "engine/review/review.h"
#include "tests/app/driver/ui_driver.h"
#include "tests/app/run/run_driver.h"
#include "tests/app/stored.h"
#include "tests/engine/draft/drafting.h"

#include <QGuiApplication>
#include <QLoggingCategory>
#include <QQuickItem>
#include <QQuickWindow>
#include <QtTest/qtestmouse.h>
#include <fmt/format.h>

#include <set>

namespace rr::app {
namespace {

Q_LOGGING_CATEGORY(trace, "monkey", QtWarningMsg)

std::map<QString, int> warningsMet;

void noteWarning(QtMsgType type, const QMessageLogContext&, const QString& message) {
    if (type == QtDebugMsg || type == QtInfoMsg)
        fmt::print(stderr, "{}\n", message.toStdString());
    else if (warningsMet[message]++ == 0)
        fmt::print(stderr, "warning: {}\n", message.toStdString());
}

class Monkey {
public:
    explicit Monkey(std::uint64_t seed) : chance_(seed) {
        Launch launch = ui_.usualLaunch();
        launch.seed = seed;
        launch.settings["speed"] = 3;
        ui_.start(launch);
        storeABlunder();
        storeAHeadStart();
    }

    void act() {
        goHomeNowAndThen();
        const QString screen = ui_.services().get<Navigation>().screen();
        ++eventsByScreen_[screen];
        const int die = chance_.below(100);
        if (die < 70)
            clickAControl(screen);
        else if (die < 78)
            clickAt({chance_.below(ui_.window()->width()), chance_.below(ui_.window()->height())},
                    die % 2 == 0 ? Qt::LeftButton : Qt::RightButton);
        else
            pressAKey();
        refuseFileDialogs();
        catchUp();
    }

    /// Prints where it went, and says whether that is enough.
    bool report() {
        bool reachedAll = true;
        for (const QString& screen : Navigation::screens()) {
            fmt::print("{:10} {} events\n", screen.toStdString(), eventsByScreen_[screen]);
            reachedAll &= eventsByScreen_[screen] > 0;
        }
        for (const QString mode : {"run", "draft"}) {
            fmt::print("{:10} {} events at its table\n", mode.toStdString(), eventsByMode_[mode]);
            reachedAll &= eventsByMode_[mode] > 0;
        }
        ui_.quit();
        fmt::print("{} matches played to their end, {} warnings\n", finished_.size(),
                   warningsMet.size());
        return reachedAll && !finished_.empty() && warningsMet.empty();
    }

private:
    /// Only a reviewed blunder opens "Try again", and chance alone seldom gets that far.
    static void storeABlunder() {
        const qint64 id = storeMissedKnockout();
        stored([id](db::Database& database) {
            const db::SavedMatch match = *database.matches().peek(id);
            database.learning().keepReview(id, review::reviewMatch(match.set, match.record));
            return true;
        });
    }

    /// Nor does it win a fight, or make ten picks in a row. So it gets looks and gold cards, a run
    /// with a reward to take, and a draft that is ready to play. Ring's run and Affinage's draft
    /// are left for it to begin.
    void storeAHeadStart() {
        storeRunUntil(ui_, GameId::Ring, 1, [](const run::Run&) { return false; });
        storeRunUntil(ui_, GameId::Affinage, 1,
                      [](const run::Run& run) { return run.wins() == 2; });
        stored([](db::Database& database) {
            database.drafts().add(
                "ready", test::wholeDraft(CardSet::builtIn(GameId::Ring, Edition::Second)));
            return true;
        });
    }

    /// Most ways to play start only from home, where chance alone seldom comes back. A match is
    /// left to take its course.
    void goHomeNowAndThen() {
        constexpr int kLongestOuting = 50;
        auto& navigation = ui_.services().get<Navigation>();
        outing_ = navigation.screen() == "home" ? 0 : outing_ + 1;
        if (outing_ < kLongestOuting || navigation.screen() == "table" || topSheet() != nullptr)
            return;
        navigation.home();
        catchUp();
    }

    [[nodiscard]] QQuickItem* topSheet() const {
        QQuickItem* top = nullptr;
        for (const QQuickItem* layer : ui_.window()->contentItem()->childItems()) {
            for (QQuickItem* popup : layer->childItems()) {
                if (popup->inherits("QQuickPopupItem") && popup->isVisible() &&
                    popup->parent()->property("modal").toBool())
                    top = popup;
            }
        }
        return top;
    }

    static QPoint middleOf(const QQuickItem* item) {
        return item->mapToScene({item->width() / 2, item->height() / 2}).toPoint();
    }

    void collectControls(QQuickItem* item, QRectF view, std::vector<QQuickItem*>& controls) const {
        if (!item->isVisible() || !item->isEnabled() || item->opacity() == 0)
            return;
        if (item->clip())
            view &= item->mapRectToScene({{}, item->size()});
        const bool isOneOfMany = item->objectName().contains(':');
        if ((item->inherits("QQuickAbstractButton") || isOneOfMany) &&
            view.contains(middleOf(item)))
            controls.push_back(item);
        for (QQuickItem* child : item->childItems())
            collectControls(child, view, controls);
    }

    /// Each kind of control has the same odds, so that sixty cards do not drown one button. The top
    /// bar counts as one kind, or the monkey would never stay anywhere.
    void clickAControl(const QString& screen) {
        std::vector<QQuickItem*> controls;
        QQuickItem* sheet = topSheet();
        collectControls(sheet != nullptr ? sheet : ui_.window()->contentItem(),
                        {{}, ui_.window()->size()}, controls);
        std::map<QString, std::vector<QQuickItem*>> kinds;
        for (QQuickItem* control : controls)
            kinds[control->objectName().section(':', 0, 0)].push_back(control);
        if (kinds.empty())
            return pressAKey();
        // Of two kinds it takes the less tried, which leads it on to new places.
        const auto anyKind = [&] {
            return std::next(kinds.begin(), chance_.below(static_cast<int>(kinds.size())));
        };
        const auto one = anyKind();
        const auto other = anyKind();
        const auto triesOf = [&](const auto& kind) { return tries_[screen + kind.first]; };
        auto chosen = triesOf(*one) <= triesOf(*other) ? one : other;
        // At home it tries every door in turn.
        if (screen == "home" && sheet == nullptr)
            chosen = std::ranges::min_element(kinds, {}, triesOf);
        // The way to a mode's fight is long, so half the time it takes the next step of it.
        for (const char* step : {"bundle", "boon", "rival", "take", "takeBundle", "startRun",
                                 "startDraft", "playDraftMatch"}) {
            if ((screen == "run" || screen == "draft") && kinds.contains(step) &&
                chance_.below(2) == 0)
                chosen = kinds.find(step);
        }
        const auto& [name, alike] = *chosen;
        ++tries_[screen + name];
        qCDebug(trace) << screen << name;
        clickAt(middleOf(alike[chance_.below(static_cast<int>(alike.size()))]), Qt::LeftButton);
    }

    void clickAt(QPoint point, Qt::MouseButton button) {
        qCDebug(trace) << button << point;
        QTest::mouseMove(ui_.window(), point);
        QTest::mouseClick(ui_.window(), button, {}, point);
    }

    void pressAKey() {
        using enum Qt::Key;
        constexpr std::array kKeys{
            Key_Tab,      Key_Backtab, Key_Left,   Key_Right,     Key_Up,   Key_Down,  Key_Return,
            Key_Space,    Key_Escape,  Key_Delete, Key_Backspace, Key_Home, Key_End,   Key_PageUp,
            Key_PageDown, Key_F1,      Key_F2,     Key_1,         Key_2,    Key_Minus, Key_B,
            Key_E,        Key_H,       Key_L,      Key_N,         Key_R,    Key_V};
        constexpr std::array kCommands{Key_Z, Key_Y, Key_N, Key_G,     Key_F,
                                       Key_S, Key_T, Key_V, Key_Return};
        constexpr std::array kTexts{"é", "<b>", "\"", "=1", "(", "jab"};
        const int die = chance_.below(10);
        qCDebug(trace) << "a key, in" << ui_.window()->activeFocusItem();
        if (die == 0)
            ui_.type(kTexts.at(chance_.below(kTexts.size())));
        else if (die < 3)
            ui_.press(kCommands.at(chance_.below(kCommands.size())), Qt::ControlModifier);
        else
            ui_.press(kKeys.at(chance_.below(kKeys.size())));
    }

    /// It must never roam the user's files.
    void refuseFileDialogs() {
        QCoreApplication::processEvents();
        for (QObject* object : ui_.window()->findChildren<QObject*>()) {
            if (object->inherits("QQuickFileDialog") && object->property("visible").toBool())
                QMetaObject::invokeMethod(object, "reject");
        }
    }

    /// Mostly it waits for the screen and the opponent, as a person would; sometimes it does not.
    void catchUp() {
        constexpr int kPatienceMs = 400;
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (chance_.below(5) > 0)
            UiDriver::waitFor([&] { return ui_.window()->property("settled").toBool(); },
                              kPatienceMs);
        const auto* match = ui_.window()->findChild<MatchController*>();
        if (ui_.services().get<Navigation>().screen() != "table" || match == nullptr)
            return;
        ++eventsByMode_[match->mode()];
        if (match->isFinished() && match->record().result &&
            match->record().result->by != Ending::Concede)
            finished_.insert(match->record().seed);
    }

    UiDriver ui_;
    Random chance_;
    int outing_ = 0; ///< The events since it was last at home.
    std::map<QString, int> eventsByScreen_;
    std::map<QString, int> eventsByMode_;
    std::map<QString, int> tries_;
    std::set<std::uint64_t> finished_;
};

} // namespace
} // namespace rr::app

int main(int argc, char** argv) {
    using namespace rr::app;
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QTemporaryDir scratch;
    for (const char* folder : {"HOME", "XDG_RUNTIME_DIR", "XDG_DATA_HOME", "XDG_CONFIG_HOME"})
        qputenv(folder, QFile::encodeName(scratch.path()));
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QGuiApplication application(argc, argv);
    qInstallMessageHandler(noteWarning);

    const QStringList arguments = QCoreApplication::arguments();
    Monkey monkey(arguments.value(1, "1").toULongLong());
    for (int left = arguments.value(2, "10000").toInt(); left > 0; --left)
        monkey.act();
    return monkey.report() ? 0 : 1;
}
