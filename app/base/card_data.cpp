#include "app/base/card_data.h"

#include "app/base/language.h"
#include "app/base/names.h"
#include "app/base/qt_text.h"

namespace rr::app {
namespace {

QStringList stringList(const std::vector<std::string>& words) {
    QStringList list;
    for (const std::string& word : words)
        list << qt(word);
    return list;
}

} // namespace

CardData CardData::inLanguage(const QString& language) const {
    CardData copy = *this;
    if (!pinned_)
        copy.language_ = language;
    return copy;
}

CardData CardData::pinnedTo(const QString& language) const {
    CardData copy = inLanguage(language);
    copy.pinned_ = true;
    return copy;
}

QList<GlossaryTerm> CardData::glossaryWith(const QStringList& gained) const {
    QStringList words = QStringList{kind()} + keywords() + gained;
    if (info().highestCost > cost())
        words << "chief-cost";
    words.removeDuplicates();
    QList<GlossaryTerm> entries;
    for (const QString& word : words) {
        if (const GlossaryTerm entry = Glossary::entry(word); !entry.term.isEmpty())
            entries << entry;
    }
    return entries;
}

const CardInfo& CardData::info() const {
    static const CardInfo blank;
    return info_ != nullptr ? *info_ : blank;
}

Game::Id CardData::game() const {
    return set_ ? Game::of(set_->game()) : Game::None;
}

QString CardData::kindName() const {
    return Names::kindName(kind());
}

QString CardData::costText() const {
    const QString least = QString::number(cost());
    return info().highestCost > cost() ? least + u'–' + QString::number(info().highestCost) : least;
}

QString CardData::familyName() const {
    return Names::familyName(family());
}

QStringList CardData::stops() const {
    return stringList(info().stops);
}

QStringList CardData::keywords() const {
    return stringList(info().keywords);
}

QString CardData::spoken() const {
    if (!valid())
        return {};
    return Glossary::tr("%1, %2, cost %3. %4").arg(name(), kindName(), costText(), text());
}

QString CardData::worded(const Text& text) const {
    const QString language = language_.isEmpty() ? uiLanguage() : language_;
    return qt(text.in(language.toStdString()));
}

} // namespace rr::app
