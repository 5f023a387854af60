#pragma once

#include "app/base/game.h"

#include <QLocale>
#include <QQmlEngine>
#include <QVariantMap>

namespace rr::db {
class Worker;
}

namespace rr::app {

/// The user's preferences: read once at start, and written to the database as they change.
class Settings : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// "en" or "fr", whether chosen or the system's.
    Q_PROPERTY(QString language READ language NOTIFY languageChanged)
    /// "system", "en" or "fr".
    Q_PROPERTY(QString languageChoice READ languageChoice WRITE setLanguageChoice NOTIFY
                   languageChoiceChanged)
    Q_PROPERTY(qreal textScale READ textScale WRITE setTextScale NOTIFY textScaleChanged)
    Q_PROPERTY(qreal speed READ speed WRITE setSpeed NOTIFY speedChanged)
    Q_PROPERTY(
        bool reducedMotion READ reducedMotion WRITE setReducedMotion NOTIFY reducedMotionChanged)
    Q_PROPERTY(qreal volume READ volume WRITE setVolume NOTIFY volumeChanged)
    Q_PROPERTY(bool muted READ muted WRITE setMuted NOTIFY mutedChanged)
    /// The game that was last looked at.
    Q_PROPERTY(rr::app::Game::Id game READ game WRITE setGame NOTIFY gameChanged)

public:
    /// `overrides` hold for this run only, each until the user sets that key.
    Settings(db::Worker& database, QVariantMap overrides);
    static Settings* create(QQmlEngine*, QJSEngine*);

    /// The first of the system's preferred languages that the app speaks, or English.
    static QString languageAmong(const QStringList& preferred);

    [[nodiscard]] QString language() const { return language_; }
    [[nodiscard]] QString languageChoice() const;
    [[nodiscard]] qreal textScale() const { return number("textScale", 1, 1, 1.3); }
    [[nodiscard]] qreal speed() const { return number("speed", 1, 0.5, 3); }
    [[nodiscard]] bool reducedMotion() const { return value("reducedMotion").toBool(); }
    [[nodiscard]] qreal volume() const { return number("volume", 0.7, 0, 1); }
    [[nodiscard]] bool muted() const { return value("muted").toBool(); }
    [[nodiscard]] Game::Id game() const;

    void setLanguageChoice(const QString& choice) { setValue("language", choice); }
    void setTextScale(qreal scale) { setValue("textScale", scale); }
    void setSpeed(qreal speed) { setValue("speed", speed); }
    void setReducedMotion(bool reduced) { setValue("reducedMotion", reduced); }
    void setVolume(qreal volume) { setValue("volume", volume); }
    void setMuted(bool muted) { setValue("muted", muted); }
    void setGame(Game::Id game) { setValue("game", Game::key(game)); }

    Q_INVOKABLE QVariant value(const QString& key, const QVariant& fallback = {}) const;
    /// The value may be anything that JSON can hold.
    Q_INVOKABLE void setValue(const QString& key, const QVariant& value);

signals:
    void languageChoiceChanged();
    void textScaleChanged();
    void speedChanged();
    void reducedMotionChanged();
    void volumeChanged();
    void mutedChanged();
    void gameChanged();
    /// The new translations are installed by then.
    void languageChanged();

private:
    [[nodiscard]] qreal number(const QString& key, qreal fallback, qreal least, qreal most) const;
    void applyLanguage();

    db::Worker& database_;
    QVariantMap values_;
    QVariantMap overrides_;
    QString language_;
};

} // namespace rr::app
