#include "files/card_set_file.h"

#include "files/picture_file.h"

namespace rr::files {

sets::SetReading readCardSet(const TextFile& file, std::span<const CardSetPtr> bases,
                             const sets::EarlierVersion& earlier) {
    sets::SetReading reading = sets::readSetFile(file.text, bases, earlier, pictureFromBase64);
    if (file.note)
        reading.notes.insert(reading.notes.begin(), *file.note);
    return reading;
}

std::string cardSetText(const CardSet& set, sets::Pictures pictures, std::string_view identity) {
    for (auto& [art, bytes] : pictures) {
        const std::optional<PictureFile> file = PictureFile::read(bytes);
        bytes = QByteArray::fromStdString(file ? file->withoutMetadata : bytes)
                    .toBase64()
                    .toStdString();
    }
    return sets::setFileText(set, pictures, identity);
}

std::string pictureFromBase64(std::string_view text) {
    if (text.starts_with("data:"))
        text.remove_prefix(text.find(',') + 1);
    QByteArray symbols = QByteArrayView(text).toByteArray();
    symbols.removeIf([](char byte) { return QByteArrayView("= \r\n").contains(byte); });
    const auto bytes =
        QByteArray::fromBase64Encoding(symbols, QByteArray::AbortOnBase64DecodingErrors);
    if (!bytes)
        throw InputError(phrase("picture.not-base-64"));
    if (std::cmp_greater(bytes.decoded.size(), sets::kMaxPictureBytes))
        throw InputError(phrase("picture.heavy", sets::kMaxPictureBytes >> 20));
    std::optional<PictureFile> file = PictureFile::read(bytes.decoded.toStdString());
    if (file && !file->isWhole)
        throw InputError(phrase("picture.cut-off"));
    if (!file || file->longestSide == 0)
        throw InputError(phrase("picture.other-kind"));
    if (file->longestSide > sets::kMaxPictureSide)
        throw InputError(phrase("picture.wide", sets::kMaxPictureSide));
    return std::move(file->withoutMetadata);
}

} // namespace rr::files
