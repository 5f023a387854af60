#include "app/words/word_help.h"

#include "app/base/language.h"
#include "app/base/services.h"
#include "app/base/settings.h"
#include "app/play/match_controller.h"

#include <QQuickWindow>

namespace rr::app {
namespace {

/// Long enough that a pointer on its way elsewhere raises nothing.
constexpr int kHoverMillis = 500;

} // namespace

WordHelp::WordHelp(QObject* parent) : RowList(Explanation{}, parent) {
    rest_.setSingleShot(true);
    rest_.setInterval(kHoverMillis);
    connect(&rest_, &QTimer::timeout, this, &WordHelp::look);
}

void WordHelp::setPage(QQuickItem* page) {
    page_ = page;
    if (page != nullptr && page->window() != nullptr)
        page->window()->installEventFilter(this);
    rest_.stop();
    sighting_ = {};
    emit changed();
}

bool WordHelp::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseMove: {
        const auto* move = static_cast<QMouseEvent*>(event);
        pointer_ = move->position();
        if (!sighting_.area.contains(pointer_))
            show({});
        move->buttons() == Qt::NoButton ? rest_.start() : rest_.stop();
        break;
    }
    case QEvent::MouseButtonPress:
    case QEvent::KeyPress:
    case QEvent::Wheel:
    case QEvent::Leave:
        rest_.stop();
        show({});
        break;
    default: break;
    }
    return false;
}

void WordHelp::look() {
    if (!page_ || page_->window() == nullptr)
        return;
    const std::optional<Sighting> found = sightingAt(front(), pointer_, lexicon());
    show(found.value_or(Sighting{}));
    // The text may change or scroll away under a pointer that keeps still.
    if (found)
        rest_.start();
}

void WordHelp::show(const Sighting& sighting) {
    if (sighting.explanation == sighting_.explanation && sighting.area == sighting_.area)
        return;
    sighting_ = sighting;
    emit changed();
}

QRectF WordHelp::prompt() const {
    const auto* bar = page_ ? page_->findChild<QQuickItem*>("prompt") : nullptr;
    return bar != nullptr && bar->isVisible() ? bar->mapRectToScene({{}, bar->size()}) : QRectF();
}

void WordHelp::gather() {
    if (page_)
        setRows(everythingInSight(front(), lexicon()));
}

QQuickItem* WordHelp::front() const {
    QQuickItem* root = page_->window()->contentItem();
    for (const QQuickItem* layer : root->childItems()) {
        if (layer->inherits("QQuickOverlay") && !layer->childItems().isEmpty())
            return layer->childItems().constLast();
    }
    return root;
}

const Lexicon& WordHelp::lexicon() {
    const auto* table = page_->findChild<QQuickItem*>("playTable");
    const auto* match =
        table != nullptr ? table->property("match").value<MatchController*>() : nullptr;
    CardSetPtr set = match != nullptr ? match->cardSet() : nullptr;
    // Away from a table, a sheet's "line" is more likely a line of a file than of the board.
    const bool withWords = set || front() == page_->window()->contentItem();
    if (!set) {
        const auto game = static_cast<Game::Id>(page_->property("game").toInt());
        set = services().cardSet(Game::id(game != Game::None ? game : settings().game()));
    }
    const std::tuple wanted(set, uiLanguage(), withWords);
    if (std::exchange(madeFor_, wanted) != wanted)
        lexicon_.emplace(set, withWords);
    return *lexicon_;
}

} // namespace rr::app
