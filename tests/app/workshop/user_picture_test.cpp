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

class UserPictures : public QObject {
    Q_OBJECT

    static QImage filled(const QColor& colour, QImage::Format format = QImage::Format_RGB32) {
        QImage image(240, 200, format);
        image.fill(colour);
        return image;
    }
    static QByteArray saved(const QImage& image, const char* format) {
        QBuffer file;
        softVerify(image.save(&file, format), about(format));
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
        softVerify(file.open(QIODevice::WriteOnly), "file.open(QIODevice::WriteOnly)");
        file.write(bytes);
        return file.fileName();
    }
    struct Taken {
        std::string bytes;
        QString problem;
    };
    Taken taken(const QByteArray& bytes) const {
        const auto picture = UserPicture::read(QUrl::fromLocalFile(written("CAMERA.JPG", bytes)));
        return {picture.image.isNull() ? "" : picture.fileOf(picture.widestFrame()),
                picture.problem};
    }
    QImage shown(const QByteArray& bytes) const {
        const Taken picture = taken(bytes);
        softCompare(picture.problem, "");
        return QImage::fromData(QByteArray::fromStdString(picture.bytes));
    }
    std::string objection(const QByteArray& bytes) const {
        return taken(bytes).problem.toStdString();
    }

    QTemporaryDir folder_;

private slots:
    void cleanup() { folder_ = QTemporaryDir(); }

    void areReadByTheirContents() {
        for (const char* format : {"JPEG", "PNG", "WEBP", "BMP", "TIFF"}) {
            const FailureNote note(format);
            QCOMPARE_GT(shown(saved(filled(Qt::green), format)).pixelColor(9, 9).green(), 245);
        }
        QCOMPARE_GT(
            shown(svg(R"(<rect width="6" height="5" fill="#0f0"/>)")).pixelColor(9, 9).green(),
            245);
    }

    void mayHaveThirtySixMillionPixels() {
        QImage large(6000, 6000, QImage::Format_RGB32);
        large.fill(Qt::green);
        QCOMPARE(shown(saved(large, "PNG")).size(), QSize(720, 600));
    }

    void aHeavyCutOutKeepsItsClearGround() {
        QImage noise(720, 600, QImage::Format_ARGB32);
        QRandomGenerator(1).fillRange(reinterpret_cast<quint32*>(noise.bits()), 720 * 600);
        for (int place = 0; place < 20 * 20; ++place)
            noise.setPixel(place % 20, place / 20, 0);
        QCOMPARE_LE(taken(saved(noise, "PNG")).bytes.size(), sets::kMaxPictureBytes);
        QCOMPARE(shown(saved(noise, "PNG")).pixelColor(3, 3).alpha(), 0);
    }

    void wideColoursBecomeSrgb() {
        for (const QColorSpace::NamedColorSpace space :
             {QColorSpace::AdobeRgb, QColorSpace::ProPhotoRgb}) {
            QImage red = filled({200, 40, 40});
            red.setColorSpace(QColorSpace::SRgb);
            const QColor kept =
                shown(saved(red.convertedToColorSpace(space), "PNG")).pixelColor(9, 9);
            QVERIFY(isNear(kept.red(), 200, 4));
            QVERIFY(isNear(kept.green(), 40, 4));
        }
    }

    void nameNoAuthor() {
        for (const char* format : {"PNG", "JPEG"}) {
            QImage autographed = filled(Qt::transparent, QImage::Format_ARGB32);
            autographed.setText("Author", "Private Person");
            const QByteArray bytes = saved(autographed, format);
            QVERIFY(bytes.contains("Private Person"));
            QVERIFY(lacks(taken(bytes).bytes, "Private Person"));
            // One that is stored with its author loses it on the way out.
            const CardSetPtr set = CardSet::builtIn(GameId::Ring);
            const Json file = parseJson(
                files::cardSetText(*set, {{set->cards().front().art, bytes.toStdString()}}, ""));
            const QByteArray exported = QByteArray::fromBase64(
                file.at("pictures").at(0).at("data").get<std::string>().c_str());
            QVERIFY(!exported.contains("Private Person"));
            QCOMPARE(QImage::fromData(exported), QImage::fromData(bytes));
        }
    }

    void oneThatIsCutOffIsRefused() {
        for (const char* format : {"JPEG", "PNG"}) {
            const QByteArray cut = saved(filled(Qt::green), format).chopped(40);
            QVERIFY(contains(objection(cut), "CAMERA.JPG cannot be used: the file is cut off"));
            QVERIFY(contains(
                test::refusal([&] { files::pictureFromBase64(cut.toBase64().toStdString()); }),
                "cut off"));
        }
    }

    void aJpegMayHaveFillBytesAndATrailer() {
        const QByteArray padded =
            saved(filled(Qt::green), "JPEG").insert(2, "\xFF\xFF") + "trailer";
        QCOMPARE_GT(shown(padded).pixelColor(9, 9).green(), 245);
        const std::string kept = files::pictureFromBase64(padded.toBase64().toStdString());
        QCOMPARE(QImage::fromData(QByteArray::fromStdString(kept)).size(), QSize(240, 200));
    }

    void anSvgFollowsNoLinkAndIsNeverDrawnWrongly() {
        const QByteArray png = saved(filled(Qt::green), "PNG");
        const auto linking = [](const QString& link) {
            return svg(QString(R"(<image width="6" height="5" xlink:href="%1"/>)").arg(link));
        };
        const QByteArray local = linking(written("private.png", png));
        QVERIFY(contains(objection(local), "links to another file"));
        QVERIFY(contains(objection(linking("data:image/svg+xml;base64," + local.toBase64())),
                         "links to another file"));
        QCOMPARE_GT(
            shown(linking("data:image/png;base64," + png.toBase64())).pixelColor(9, 9).green(),
            245);
        QVERIFY(
            contains(objection(svg(R"(<clipPath id="a"><circle r="1"/></clipPath>)")), "clipping"));
    }

    void oneFromABrowserSaysWhatToDo() {
        QVERIFY(contains(UserPicture::read(QUrl("https://localhost/cat.png")).problem,
                         "Save it first"));
    }
};
RR_TEST_CLASS(UserPictures);

} // namespace
} // namespace rr::app

#include "user_picture_test.moc"
