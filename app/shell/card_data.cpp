#include "app/shell/card_data.h"

#include "app/shell/glossary.h"
#include "app/shell/qt_text.h"
#include "app/shell/services.h"
#include "app/shell/settings.h"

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

QVariantList CardData::glossaryWith(const QStringList& gained) const {
    QStringList words = QStringList{kind()} + keywords() + gained;
    words.removeDuplicates();
    QVariantList entries;
    for (const QString& word : words) {
        if (const QVariantMap entry = explain(word); !entry.isEmpty())
            entries << entry;
    }
    return entries;
}

QVariantMap CardData::explain(const QString& keyword) {
    return Glossary::entry(keyword);
}

const CardInfo& CardData::info() const {
    static const CardInfo blank;
    return info_ != nullptr ? *info_ : blank;
}

QString CardData::game() const {
    return set_ ? qt(nameOf(set_->game())) : QString();
}

QString CardData::kindName() const {
    return Services::kindName(kind());
}

QString CardData::costText() const {
    const QString least = QString::number(cost());
    return info().highestCost > cost() ? least + u'–' + QString::number(info().highestCost) : least;
}

QString CardData::familyName() const {
    return Services::familyName(family());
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
    const QString language = language_.isEmpty() ? Settings::instance().language() : language_;
    return qt(text.in(language.toStdString()));
}

} // namespace rr::app
