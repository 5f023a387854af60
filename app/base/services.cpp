#include "app/base/services.h"

#include "app/base/card_sets.h"
#include "app/base/qt_text.h"
#include "database/worker.h"

namespace rr::app {
namespace {

constexpr char kEngineProperty[] = "services";

} // namespace

Services::Services(const QString& dataFolder)
    : database_(std::make_unique<db::Worker>(dataFolder)) {}

void Services::load(std::optional<Edition> edition) {
    sets_ = std::make_unique<CardSets>(*database_, edition);
    sets_->setParent(this);
}

Services::~Services() = default;

void Services::serve(QQmlEngine& engine) {
    engine.setProperty(kEngineProperty, QVariant::fromValue(this));
}

Services& Services::of(const QQmlEngine& engine) {
    return *engine.property(kEngineProperty).value<Services*>();
}

Services* Services::create(QQmlEngine* engine, QJSEngine*) {
    QJSEngine::setObjectOwnership(&of(*engine), QJSEngine::CppOwnership);
    return &of(*engine);
}

const CardSetPtr& Services::cardSet(GameId game) const {
    return cardSets()[static_cast<std::size_t>(game)];
}

std::span<const CardSetPtr> Services::cardSets() const {
    return sets_->activeSets();
}

std::shared_ptr<const ai::Net> Services::netFor(const CardSet& set) const {
    return sets_->netFor(set);
}

CardData Services::card(Game::Id game, const QString& id) const {
    return {cardSet(Game::id(game)), id.toStdString()};
}

QStringList Services::kindsOf(GameId game) const {
    QStringList kinds;
    for (const CardInfo& card : cardSet(game)->cards())
        kinds << qt(card.kind);
    kinds.removeDuplicates();
    return kinds;
}

} // namespace rr::app
