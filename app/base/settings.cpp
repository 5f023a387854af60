#include "app/base/settings.h"

#include "app/base/qt_text.h"
#include "app/base/services.h"
#include "database/worker.h"

#include <QDir>
#include <QLibraryInfo>
#include <QTranslator>

namespace rr::app {
namespace {

bool isSpoken(const QString& language) {
    return language == "en" || language == "fr";
}

} // namespace

Settings::Settings(db::Worker& database, QVariantMap overrides)
    : database_(database), overrides_(std::move(overrides)) {
    database_.run(
        this, [](db::Database& stored) { return stored.settings().all(); },
        [this](QVariantMap values) { values_ = std::move(values); });
    // The first frame needs the language, and there is no window yet to keep responsive.
    database_.finish();
    applyLanguage();
}

Settings* Settings::create(QQmlEngine* engine, QJSEngine*) {
    return lentToQml<Settings>(engine);
}

QString Settings::languageAmong(const QStringList& preferred) {
    for (const QString& name : preferred) {
        if (QString language = name.section('-', 0, 0); isSpoken(language))
            return language;
    }
    return "en";
}

QString Settings::languageChoice() const {
    const QString choice = value("language").toString();
    return isSpoken(choice) ? choice : "system";
}

Game::Id Settings::game() const {
    return Game::withKey(value("game").toString());
}

QVariant Settings::value(const QString& key, const QVariant& fallback) const {
    return overrides_.value(key, values_.value(key, fallback));
}

void Settings::setValue(const QString& key, const QVariant& value) {
    const bool fromScript = value.metaType() == QMetaType::fromType<QJSValue>();
    const QVariant plain = fromScript ? value.value<QJSValue>().toVariant() : value;
    if (overrides_.remove(key) == 0 && values_.value(key) == plain)
        return;
    values_[key] = plain;
    database_.post([key, plain](db::Database& stored) { stored.settings().set(key, plain); });
    applyLanguage();
    static const QHash<QString, void (Settings::*)()> announcers{
        {"language", &Settings::languageChoiceChanged},
        {"textScale", &Settings::textScaleChanged},
        {"speed", &Settings::speedChanged},
        {"reducedMotion", &Settings::reducedMotionChanged},
        {"volume", &Settings::volumeChanged},
        {"muted", &Settings::mutedChanged},
        {"game", &Settings::gameChanged}};
    if (const auto announce = announcers.value(key))
        (this->*announce)();
}

qreal Settings::number(const QString& key, qreal fallback, qreal least, qreal most) const {
    bool isNumber = false;
    const qreal stored = value(key).toReal(&isNumber);
    return isNumber && qIsFinite(stored) ? std::clamp(stored, least, most) : fallback;
}

void Settings::applyLanguage() {
    const QString choice = languageChoice();
    const QString language =
        isSpoken(choice) ? choice : languageAmong(QLocale::system().uiLanguages());
    if (language == language_)
        return;
    language_ = language;

    qDeleteAll(findChildren<QTranslator*>());
    const auto install = [this](const QString& name, const QString& folder) {
        auto* translator = new QTranslator(this);
        if (translator->load(name, folder))
            QCoreApplication::installTranslator(translator);
    };
    // Qt's own strings, for its file dialog, where they are installed.
    for (const char* module : {"qtbase_", "qtdeclarative_"})
        install(module + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    for (const QString& name : QDir(":/i18n").entryList({"*_" + language + ".qm"}))
        install(name, ":/i18n");

    emit languageChanged();
}

} // namespace rr::app
