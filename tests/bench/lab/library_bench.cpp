// Times the gallery with 500 cards and the library with 1,000 decks, in the real window. Exits with
// 1 if a search takes over a frame, or the library over 200 ms.
#include "app/base/card_sets.h"
#include "app/base/navigation.h"
#include "app/gallery/card_gallery.h"
#include "database/database.h"
#include "engine/core/json.h"
#include "engine/match/random_deck.h"
#include "tests/app/driver/ui_driver.h"

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QQuickItem>
#include <QQuickWindow>
#include <fmt/format.h>

namespace {

using namespace rr;
using app::UiDriver;

constexpr int kDecks = 1000;
constexpr double kFrameMillis = 16;
constexpr double kInstantMillis = 200;

CardSetPtr largestSet() {
    Json document = CardSet::builtIn(GameId::Affinage)->json();
    document["name"] = "Large";
    Json& cards = document["cards"];
    for (std::size_t model = 0; cards.size() < kMaxCardsInSet; ++model) {
        Json card = cards[model];
        if (card["kind"] != "troop")
            continue;
        card.update({{"id", fmt::format("copy-{}", model)}, {"number", 1000 + model}, {"deck", 0}});
        cards.push_back(card);
    }
    return CardSet::parse(document);
}

void fillLibrary(const QString& folder) {
    db::Database database(folder);
    Random chance(1);
    for (int index = 0; index < kDecks; ++index) {
        const CardIds cards = randomDeck(*CardSet::builtIn(GameId::Affinage), chance);
        const CardCounts counts = countCards(cards);
        database.decks().update(
            0, {GameId::Affinage, fmt::format("Deck {}", index), counts},
            db::DeckLabels{{"ladder", fmt::format("tag {}", index % 20)}, {}, index % 7 == 0});
        database.decks().keepLabResult(*CardSet::builtIn(GameId::Affinage), counts,
                                       {chance.below(100) / 100.0});
    }
}

double millisOf(const std::function<void()>& act) {
    QElapsedTimer clock;
    clock.start();
    act();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

double median(const char* what, std::vector<double> times) {
    std::ranges::sort(times);
    fmt::print("{}: {:.1f} ms; at worst {:.1f}\n", what, times[times.size() / 2], times.back());
    return times[times.size() / 2];
}

/// From a change of the query until the model holds its rows. The view then draws them.
double timeSearch(UiDriver& ui) {
    ui.services().get<app::CardSets>().take(
        {db::CustomSetStore::newKey(), largestSet(), CardSet::builtIn(GameId::Affinage)});
    ui.open("gallery");
    auto* gallery = ui.find("cards")->property("gallery").value<app::CardGallery*>();
    const QString query = "kind:troop (cost<=2 or \"any line\") -mine vétéran";
    std::vector<double> times;
    for (int typed = 1; typed <= 2 * query.size(); ++typed) {
        const QString text = query.left(std::min<qsizetype>(typed, 2 * query.size() - typed));
        times.push_back(millisOf([&] { gallery->setProperty("query", text); }));
        ui.settle();
    }
    return median("a keystroke among 500 cards", times);
}

double timeOpening(UiDriver& ui, const char* screen) {
    std::vector<double> times;
    for (int run = 0; run < 7; ++run) {
        ui.open("home");
        times.push_back(millisOf([&] {
            ui.open(screen);
            ui.window()->grabWindow();
        }));
    }
    return median(fmt::format("opening the {}", screen).c_str(), times);
}

/// Each from the change until the window is drawn.
void timeShelf(UiDriver& ui) {
    ui.open("library");
    auto* shelf = ui.find("library")->property("shelf").value<QObject*>();
    const auto time = [&](const char* what, const char* property, const QVariantList& values) {
        std::vector<double> times;
        for (const QVariant& value : values) {
            times.push_back(millisOf([&] {
                shelf->setProperty(property, value);
                ui.window()->grabWindow();
            }));
            ui.settle();
        }
        median(what, times);
    };
    time("a keystroke in the library", "query", {"d", "de", "deck 1", "deck 12", "", "minne", ""});
    time("sorting it", "order", {1, 2, 3, 4, 2, 1, 0});
}

} // namespace

int main(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    UiDriver ui(UiDriver::Models::Trusted, Edition::First);
    ui.restart();
    fmt::print("With no saved deck, ");
    timeOpening(ui, "library");
    ui.quit();
    fillLibrary(ui.dataDir());
    ui.restart();
    fmt::print("With {} decks, ", kDecks);
    const double library = timeOpening(ui, "library");
    timeOpening(ui, "builder");
    timeShelf(ui);
    const double search = timeSearch(ui);
    ui.quit();
    return library < kInstantMillis && search < kFrameMillis ? 0 : 1;
}
