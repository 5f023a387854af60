#include "app/workshop/picture_crop.h"

#include "app/art/art_files.h"
#include "app/base/card_sets.h"
#include "app/base/problems.h"
#include "app/base/qt_text.h"
#include "app/workshop/field_rows.h"

namespace rr::app {

void PictureCrop::open(const QUrl& file) {
    offThread(
        [file] {
            const UserPicture picture = UserPicture::read(file);
            return std::pair(picture, picture.preview());
        },
        [this, id = editor_->cardId().toStdString()](const std::pair<UserPicture, QUrl>& read) {
            if (!read.first.problem.isEmpty())
                return problems().report(read.first.problem);
            std::tie(picture_, preview_) = read;
            cardId_ = id;
            zoom_ = 1;
            frameAt(picture_.widestFrame().center());
            emit opened();
        });
}

QRectF PictureCrop::placement() const {
    if (frame_.isEmpty())
        return {};
    return {-frame_.x() / frame_.width(), -frame_.y() / frame_.height(),
            picture_.image.width() / frame_.width(), picture_.image.height() / frame_.height()};
}

void PictureCrop::setZoom(qreal zoom) {
    zoom_ = std::max(1.0, zoom);
    frameAt(frame_.center());
}

void PictureCrop::slide(qreal right, qreal down) {
    frameAt(frame_.center() - QPointF(right * frame_.width(), down * frame_.height()));
}

void PictureCrop::frameAt(QPointF centre) {
    // The frame stays within the picture or, where it is the larger, round it.
    const auto within = [](qreal middle, qreal length, qreal whole) {
        const qreal play = std::abs(whole - length) / 2;
        return std::clamp(middle, whole / 2 - play, whole / 2 + play);
    };
    frame_.setSize(picture_.widestFrame().size() / zoom_);
    frame_.moveCenter({within(centre.x(), frame_.width(), picture_.image.width()),
                       within(centre.y(), frame_.height(), picture_.image.height())});
    emit moved();
}

void PictureCrop::accept() {
    if (picture_.image.isNull())
        return;
    offThread([picture = picture_, frame = frame_] { return picture.fileOf(frame); },
              [this, id = cardId_](const std::string& bytes) {
                  std::size_t total = bytes.size();
                  for (const auto& kept : art::picturesOf(*editor_->set()))
                      total += kept.second.size();
                  if (total > sets::kMaxPicturesBytes)
                      return problems().report(tr("A set’s pictures may take %1 MB in all.")
                                                   .arg(sets::kMaxPicturesBytes >> 20));
                  const std::string name = sets::pictureName(bytes);
                  cardSets().keepPictures({{name, bytes}});
                  editor_->edit(
                      {}, [&] { return withCardValue(*editor_->set(), id, "art", qt(name)); });
              });
}

} // namespace rr::app
