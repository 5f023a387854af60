#include "app/progress/outfit.h"

#include "app/base/qt_text.h"
#include "app/base/settings.h"
#include "engine/remote/terms.h"

namespace rr::app {
namespace {

QString settingOfLook(progress::LookKind kind) {
    return std::array{"player.avatar", "player.gloves", "player.back"}[static_cast<int>(kind)];
}

} // namespace

Outfit outfitOf(const Settings& settings) {
    return {.name = qt(remote::tidyName(settings.value(kPlayerName).toString().toStdString())),
            .face = faceOfAvatar(wornLook(settings, progress::LookKind::Avatar).id),
            .gloves = qt(wornLook(settings, progress::LookKind::Gloves).id)};
}

progress::Look wornLook(const Settings& settings, progress::LookKind kind) {
    return progress::lookNamed(kind, settings.value(settingOfLook(kind)).toString().toStdString());
}

void wearLook(Settings& settings, const progress::Look& look) {
    settings.setValue(settingOfLook(look.kind), qt(look.id));
}

QString faceOfAvatar(std::string_view id) {
    const progress::Look avatar = progress::lookNamed(progress::LookKind::Avatar, id);
    return avatar.id.empty() ? QString() : "portraits/mouse-" + qt(avatar.id);
}

} // namespace rr::app
