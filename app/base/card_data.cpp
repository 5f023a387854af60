#include "app/base/card_data.h"

#include "app/base/language.h"
#include "app/base/names.h"
#include "app/base/qt_text.h"

#include <QFile>

namespace rr::app {
namespace {

QStringList stringList(const std::vector<std::string>& words) {
    QStringList list;
    for (const std::string& word : words)
        list << qt(word);
    return list;
}

} // namespace

SchoolData schoolData(const School* school, const QString& language) {
    const QColor none(0xC9, 0xB6, 0xCF);
    if (school == nullptr)
        return {.color = none};
    const std::string code = (language.isEmpty() ? uiLanguage() : language).toStdString();
    const QString art = "schools/" + qt(school->id);
    return {qt(school->id), qt(school->name.in(code)), qt(school->flavour.in(code)),
            school->colour.empty() ? none : QColor(qt(school->colour)),
            QFile::exists(":/art/" + art + ".svg") ? art : QString()};
}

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
    if (!info().school.empty())
        words << "school";
    if (std::ranges::count(info().effects, "next-punch") > 0)
        words << "next-punch";
    if (std::ranges::count(info().effects, "summon") > 0)
        words << "token";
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

SchoolData CardData::school() const {
    return schoolData(set_ ? set_->school(info().school) : nullptr, language_);
}

bool CardData::hasCost() const {
    const bool isPlayed = !info().effects.empty() && info().triggers.empty();
    return info().kind != "token" &&
           (!info().startsFaceUp() || cost() > 0 || (isPlayed && game() == Game::Affinage));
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
    const QString sort = info().school.empty() ? kindName() : kindName() + ", " + school().name;
    return hasCost() ? Glossary::tr("%1, %2, cost %3. %4").arg(name(), sort, costText(), text())
                     : QString("%1, %2. %3").arg(name(), sort, text());
}

QString CardData::worded(const Text& text) const {
    const QString language = language_.isEmpty() ? uiLanguage() : language_;
    return qt(text.in(language.toStdString()));
}

} // namespace rr::app
