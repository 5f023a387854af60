#include "app/base/glossary.h"

#include "app/base/language.h"
#include "engine/core/embedded.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace rr::app {
namespace {

struct GlossaryFile {
    QStringList ids; ///< In the file's order.
    QHash<QString, QJsonObject> words;
};

const GlossaryFile& glossaryFile() {
    static const GlossaryFile file = [] {
        const std::string_view text = embeddedFile("cards/glossary.json");
        const QJsonArray words =
            QJsonDocument::fromJson(QByteArrayView(text).toByteArray())["words"].toArray();
        GlossaryFile read;
        for (const QJsonValue word : words) {
            read.ids << word["id"].toString();
            read.words[read.ids.back()] = word.toObject();
        }
        return read;
    }();
    return file;
}

QJsonValue spokenForm(const QJsonValue& byLanguage) {
    const QJsonValue own = byLanguage[uiLanguage()];
    return own.isUndefined() ? byLanguage["en"] : own;
}

} // namespace

GlossaryTerm Glossary::entry(const QString& id) {
    const QJsonObject word = glossaryFile().words.value(id);
    return {.id = word["id"].toString(),
            .icon = word["icon"].toString(),
            .term = spokenForm(word["term"]).toString(),
            .meaning = spokenForm(word["meaning"]).toString()};
}

QStringList Glossary::ids(GameId game) {
    const QString name = QString::fromUtf8(nameOf(game));
    QStringList ids = glossaryFile().ids;
    ids.removeIf([&](const QString& id) {
        return glossaryFile().words[id].value("game").toString(name) != name;
    });
    return ids;
}

QStringList Glossary::forms(const QString& id) {
    return spokenForm(glossaryFile().words.value(id).value("forms")).toVariant().toStringList();
}

} // namespace rr::app
