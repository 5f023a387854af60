#include "app/workshop/user_picture.h"
#include "engine/cards/set_file.h"
#include "engine/core/json.h"
#include "files/card_set_file.h"
#include "tests/app/ui_test.h"
#include "tests/engine/support.h"

#include <QBuffer>
#include <QColorSpace>
#include <QRandomGenerator>
#include <QTemporaryDir>

namespace rr::app {
namespace {

class UserPictures : public testing::Test {
protected:
    static QImage filled(const QColor& colour, QImage::Format format = QImage::Format_RGB32) {
        QImage image(240, 200, format);
        image.fill(colour);
        return image;
    }
    static QByteArray saved(const QImage& image, const char* format) {
        QBuffer file;
        EXPECT_TRUE(image.save(&file, format)) << format;
        return file.data();
    }
    static QByteArray svg(const QString& body) {
        return (R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 6 5" )"
                R"(xmlns:xlink="http://www.w3.org/1999/xlink">)" +
                body + "</svg>")
            .toUtf8();
    }
    QString written(const QString& name, const QByteArray& bytes) const {
        QFile file(folder_.filePath(name));
        EXPECT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(bytes);
        return file.fileName();
    }
    UserPicture taken(const QByteArray& bytes) const {
        return UserPicture::read(QUrl::fromLocalFile(written("CAMERA.JPG", bytes)));
    }
    QImage shown(const QByteArray& bytes) const {
        const UserPicture picture = taken(bytes);
        EXPECT_EQ(picture.problem, "");
        return QImage::fromData(QByteArray::fromStdString(picture.bytes));
    }
    std::string objection(const QByteArray& bytes) const {
        return taken(bytes).problem.toStdString();
    }

private:
    QTemporaryDir folder_;
};

TEST_F(UserPictures, AreReadByTheirContents) {
    for (const char* format : {"JPEG", "PNG", "WEBP", "BMP", "TIFF"})
        EXPECT_GT(shown(saved(filled(Qt::green), format)).pixelColor(9, 9).green(), 245) << format;
    EXPECT_GT(shown(svg(R"(<rect width="6" height="5" fill="#0f0"/>)")).pixelColor(9, 9).green(),
              245);
}

TEST_F(UserPictures, MayHaveThirtySixMillionPixels) {
    QImage large(6000, 6000, QImage::Format_RGB32);
    large.fill(Qt::green);
    EXPECT_EQ(shown(saved(large, "PNG")).size(), QSize(720, 600));
}

TEST_F(UserPictures, AHeavyCutOutKeepsItsClearGround) {
    QImage noise(720, 600, QImage::Format_ARGB32);
    QRandomGenerator(1).fillRange(reinterpret_cast<quint32*>(noise.bits()), 720 * 600);
    for (int place = 0; place < 20 * 20; ++place)
        noise.setPixel(place % 20, place / 20, 0);
    EXPECT_LE(taken(saved(noise, "PNG")).bytes.size(), sets::kMaxPictureBytes);
    EXPECT_EQ(shown(saved(noise, "PNG")).pixelColor(3, 3).alpha(), 0);
}

TEST_F(UserPictures, WideColoursBecomeSrgb) {
    for (const QColorSpace::NamedColorSpace space :
         {QColorSpace::AdobeRgb, QColorSpace::ProPhotoRgb}) {
        QImage red = filled({200, 40, 40});
        red.setColorSpace(QColorSpace::SRgb);
        const QColor kept = shown(saved(red.convertedToColorSpace(space), "PNG")).pixelColor(9, 9);
        EXPECT_NEAR(kept.red(), 200, 4);
        EXPECT_NEAR(kept.green(), 40, 4);
    }
}

TEST_F(UserPictures, NameNoAuthor) {
    for (const char* format : {"PNG", "JPEG"}) {
        QImage autographed = filled(Qt::transparent, QImage::Format_ARGB32);
        autographed.setText("Author", "Private Person");
        const QByteArray bytes = saved(autographed, format);
        ASSERT_TRUE(bytes.contains("Private Person"));
        EXPECT_THAT(taken(bytes).bytes, testing::Not(testing::HasSubstr("Private Person")));
        // One that is stored with its author loses it on the way out.
        const CardSetPtr set = CardSet::builtIn(GameId::Ring);
        const Json file = parseJson(
            files::cardSetText(*set, {{set->cards().front().art, bytes.toStdString()}}, ""));
        const QByteArray exported =
            QByteArray::fromBase64(file.at("pictures").at(0).at("data").get<std::string>().c_str());
        EXPECT_FALSE(exported.contains("Private Person"));
        EXPECT_EQ(QImage::fromData(exported), QImage::fromData(bytes));
    }
}

TEST_F(UserPictures, OneThatIsCutOffIsRefused) {
    for (const char* format : {"JPEG", "PNG"}) {
        const QByteArray cut = saved(filled(Qt::green), format).chopped(40);
        EXPECT_THAT(objection(cut),
                    testing::HasSubstr("CAMERA.JPG cannot be used: the file is cut off"));
        EXPECT_THAT(test::refusal([&] { files::pictureFromBase64(cut.toBase64().toStdString()); }),
                    testing::HasSubstr("cut off"));
    }
}

TEST_F(UserPictures, AJpegMayHaveFillBytesAndATrailer) {
    const QByteArray padded = saved(filled(Qt::green), "JPEG").insert(2, "\xFF\xFF") + "trailer";
    EXPECT_GT(shown(padded).pixelColor(9, 9).green(), 245);
    const std::string kept = files::pictureFromBase64(padded.toBase64().toStdString());
    EXPECT_EQ(QImage::fromData(QByteArray::fromStdString(kept)).size(), QSize(240, 200));
}

TEST_F(UserPictures, AnSvgFollowsNoLinkAndIsNeverDrawnWrongly) {
    const QByteArray png = saved(filled(Qt::green), "PNG");
    const auto linking = [](const QString& link) {
        return svg(QString(R"(<image width="6" height="5" xlink:href="%1"/>)").arg(link));
    };
    const QByteArray local = linking(written("private.png", png));
    EXPECT_THAT(objection(local), testing::HasSubstr("links to another file"));
    EXPECT_THAT(objection(linking("data:image/svg+xml;base64," + local.toBase64())),
                testing::HasSubstr("links to another file"));
    EXPECT_GT(shown(linking("data:image/png;base64," + png.toBase64())).pixelColor(9, 9).green(),
              245);
    EXPECT_THAT(objection(svg(R"(<clipPath id="a"><circle r="1"/></clipPath>)")),
                testing::HasSubstr("clipping"));
}

TEST_F(UserPictures, OneFromABrowserSaysWhatToDo) {
    EXPECT_THAT(UserPicture::read(QUrl("https://localhost/cat.png")).problem.toStdString(),
                testing::HasSubstr("Save it first"));
}

} // namespace
} // namespace rr::app
