#include "app/base/model.h"

#include "app/base/card_sets.h"
#include "app/base/navigation.h"
#include "app/base/problems.h"
#include "app/base/services.h"
#include "app/base/settings.h"

namespace rr::app {

void ServiceUser::attach(Services& services) {
    services_ = &services;
    begin();
}

void ServiceUser::classBegin() {
    attach(Services::of(*qmlEngine(dynamic_cast<QObject*>(this))));
}

Services& ServiceUser::services() const {
    if (services_ == nullptr)
        qFatal("A model asked for the services before begin()");
    return *services_;
}

db::Worker& ServiceUser::database() const {
    return services().database();
}

CardSets& ServiceUser::cardSets() const {
    return services().get<CardSets>();
}

Navigation& ServiceUser::navigation() const {
    return services().get<Navigation>();
}

Problems& ServiceUser::problems() const {
    return services().get<Problems>();
}

Settings& ServiceUser::settings() const {
    return services().get<Settings>();
}

std::stop_source ServiceUser::offThread(BackgroundWork work) {
    return startInBackground(
        dynamic_cast<QObject*>(this), std::move(work),
        [this](const std::exception& error) { problems().reportThrown(error); });
}

} // namespace rr::app
