#include "app/builder/deck_outline.h"

#include "app/base/names.h"
#include "app/base/qt_text.h"
#include "app/base/services.h"
#include "app/base/settings.h"
#include "engine/core/unicode.h"

namespace rr::app {
namespace {

constexpr const char* kGroupingSetting = "builder.grouping";
constexpr const char* kRowOrderSetting = "builder.order";

} // namespace

DeckOutline::DeckOutline(QObject* parent) : RowList(DeckCard{}, parent) {
    connect(this, &DeckOutline::arranged, this, &DeckOutline::refresh);
}

void DeckOutline::setEditor(DeckEditor* editor) {
    if (std::exchange(editor_, editor) == editor || editor == nullptr)
        return;
    connect(editor, &DeckEditor::labelsChanged, this, &DeckOutline::refresh);
    connect(editor, &DeckEditor::opened, this, [this] {
        const bool held = std::exchange(holdsRows_, false);
        refresh();
        holdsRows_ = held;
    });
    emit arranged();
}

DeckOutline::Grouping DeckOutline::grouping() const {
    const int stored = settings().value(kGroupingSetting).toInt();
    return static_cast<Grouping>(std::clamp<int>(stored, Ungrouped, InCosts));
}

void DeckOutline::setGrouping(Grouping grouping) {
    settings().setValue(kGroupingSetting, static_cast<int>(grouping));
    emit arranged();
}

DeckOutline::Order DeckOutline::order() const {
    const int stored = settings().value(kRowOrderSetting).toInt();
    return static_cast<Order>(std::clamp<int>(stored, ByCost, ByCopies));
}

void DeckOutline::setOrder(Order order) {
    settings().setValue(kRowOrderSetting, static_cast<int>(order));
    emit arranged();
}

void DeckOutline::holdRows(bool holds) {
    if (std::exchange(holdsRows_, holds) != holds)
        refresh();
}

std::pair<int, QString> DeckOutline::groupOf(const DeckCard& row) const {
    if (row.maybe)
        return {INT_MAX, tr("Maybeboard")};
    if (grouping() == Ungrouped)
        return {};
    if (!row.card.valid())
        return {-1, tr("Unknown cards")};
    if (grouping() == InCosts)
        return {row.card.cost(), tr("Cost %1").arg(row.card.cost())};
    const QStringList kinds = services().kindsOf(Game::id(editor_->game()));
    return {static_cast<int>(kinds.indexOf(row.card.kind())), Names::kindPlural(row.card.kind())};
}

QList<DeckCard> DeckOutline::rowsOf(CardCounts cards, bool maybe) const {
    // The leader has a place of its own, above the list.
    if (const CardInfo* leader = leaderOf(*editor_->cardSet(), cards);
        leader != nullptr && !maybe && cards[leader->id] == 1)
        cards.erase(leader->id);
    const CardCounts held = cards;
    for (int index = 0; holdsRows_ && index < count(); ++index) {
        if (const auto row = rowAt<DeckCard>(index); row.maybe == maybe)
            cards.try_emplace(row.cardId.toStdString(), 1);
    }
    const DeckFacts facts = editor_->facts();
    const std::set<std::string> locked = editor_->lockedCards();
    QList<DeckCard> rows;
    for (const DeckEntry& entry : deckEntries(*editor_->cardSet(), cards)) {
        rows << DeckCard{.key = (maybe ? "maybe:" : "") + qt(entry.id),
                         .cardId = qt(entry.id),
                         .card = {editor_->cardSet(), entry.id},
                         .copies = held.contains(entry.id) ? entry.count : 0,
                         .atFault = !maybe && facts.isAtFault(entry.id),
                         .locked = !maybe && locked.contains(entry.id),
                         .maybe = maybe};
    }
    return rows;
}

void DeckOutline::putInOrder(QList<DeckCard>& rows) const {
    const auto sortBy = [&](const auto& keyOf) {
        std::stable_sort(rows.begin(), rows.end(), [&](const DeckCard& one, const DeckCard& other) {
            return keyOf(one) < keyOf(other);
        });
    };
    sortBy([](const DeckCard& row) { return row.card.valid() ? row.card.cost() : -1; });
    if (order() == ByName)
        sortBy([](const DeckCard& row) { return folded(row.card.name().toStdString()); });
    if (order() == ByCopies)
        sortBy([](const DeckCard& row) { return -row.copies; });
    // A row that is new goes last in its group.
    if (holdsRows_)
        sortBy([this](const DeckCard& row) { return static_cast<unsigned>(indexOf(row.key)); });
    QHash<QString, int> groups;
    for (const DeckCard& row : std::as_const(rows))
        groups[row.key] = groupOf(row).first;
    sortBy([&](const DeckCard& row) { return groups.value(row.key); });
}

void DeckOutline::refresh() {
    if (!editor_)
        return;
    QList<DeckCard> rows = rowsOf(editor_->cards(), false) + rowsOf(editor_->maybe().cards, true);
    putInOrder(rows);
    for (qsizetype first = 0, end = 0; first < rows.size(); first = end) {
        const std::pair<int, QString> group = groupOf(rows[first]);
        int copies = 0;
        for (; end < rows.size() && groupOf(rows[end]) == group; ++end)
            copies += rows[end].copies;
        if (!group.second.isEmpty())
            rows[first].heading = group.second + " · " + QString::number(copies);
    }
    setRows(rows);
}

} // namespace rr::app
