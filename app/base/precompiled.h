#pragma once

// No project header belongs here: a change to it would rebuild the whole app.
#include <QAbstractListModel>
#include <QColor>
#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QGuiApplication>
#include <QObject>
#include <QPointer>
#include <QQmlEngine>
#include <QRegularExpression>
#include <QTimer>
#include <QUrl>
#include <QVariant>
