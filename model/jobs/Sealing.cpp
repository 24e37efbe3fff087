#include "Sealing.h"

#include "core/Files.h"
#include "core/FreeWith.h"
#include "core/SecretReplacing.h"
#include "core/Secrets.h"
#include "core/Tr.h"
#include "core/UserFolders.h"
#include "report/Masked.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTemporaryFile>

#include <openssl/evp.h>

#include <array>
#include <span>

namespace labgate {
namespace {

constexpr std::string_view opening = "<sealed:";
constexpr int tagBytes = 16;
constexpr auto encoding = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;
/// The first byte of what is encrypted, so that a number comes back as one.
constexpr char textMark = 't';
constexpr char numberMark = 'n';

QString keyPath()
{
    return userStateFolder() + "/parameters.key";
}

/// Only its owner can read a temporary file, and renaming it never replaces a key that another run has just made.
void makeKey()
{
    std::array<quint32, 8> random{};
    QRandomGenerator::system()->generate(random.begin(), random.end());
    const QByteArray text = QByteArrayView(std::as_bytes(std::span(random))).toByteArray().toHex() + '\n';
    QDir().mkpath(userStateFolder());
    QTemporaryFile file(keyPath());
    if (file.open() && file.write(text) == text.size() && file.flush() && file.rename(keyPath()))
        file.setAutoRemove(false);
}

enum class Direction { Open, Seal };

Result<QByteArray> keyTo(Direction direction)
{
    Result<QByteArray> text = qgetenv("LABGATE_PARAMETERS_KEY");
    if (text->trimmed().isEmpty()) {
        if (direction == Direction::Seal && !QFile::exists(keyPath()))
            makeKey();
        text = readFile(keyPath());
    }
    LABGATE_TRY(text);
    if (text->trimmed().isEmpty())
        return Error{Tr::tr("%1 is empty.").arg(keyPath())};
    return QCryptographicHash::hash(text->trimmed(), QCryptographicHash::Sha512);
}

/// AES-SIV (RFC 5297) is the standard cipher that needs no nonce. What is sealed begins with its tag.
Result<QByteArray> crypt(Direction direction, const QByteArray &input)
{
    const auto key = keyTo(direction);
    LABGATE_TRY(key);
    const bool seals = direction == Direction::Seal;
    QByteArray tag = input.leftJustified(tagBytes, '\0', true);
    QByteArray text = seals ? input : input.mid(tagBytes);
    auto *bytes = reinterpret_cast<uchar *>(text.data());
    const Owned<EVP_CIPHER, EVP_CIPHER_free> cipher(EVP_CIPHER_fetch(nullptr, "AES-256-SIV", nullptr));
    const Owned<EVP_CIPHER_CTX, EVP_CIPHER_CTX_free> context(EVP_CIPHER_CTX_new());
    const auto passTag = [&](int way) { return EVP_CIPHER_CTX_ctrl(context.get(), way, tagBytes, tag.data()) == 1; };
    int length = 0;
    if (text.isEmpty() ||
        EVP_CipherInit_ex2(context.get(), cipher.get(), reinterpret_cast<const uchar *>(key->data()), nullptr,
                           seals ? 1 : 0, nullptr) != 1 ||
        !(seals || passTag(EVP_CTRL_AEAD_SET_TAG)) ||
        EVP_CipherUpdate(context.get(), bytes, &length, bytes, int(text.size())) != 1 ||
        EVP_CipherFinal_ex(context.get(), bytes, &length) != 1 || (seals && !passTag(EVP_CTRL_AEAD_GET_TAG)))
        return Error{"AES-256-SIV"};
    return seals ? QByteArray(tag + text) : text;
}

Result<QByteArray> seal(char mark, const QByteArray &secret)
{
    const auto sealed = crypt(Direction::Seal, mark + secret);
    if (!sealed)
        return sealed.error().withContext(Tr::tr("Cannot seal a secret"));
    return QByteArray(opening.data() + sealed->toBase64(encoding) + '>');
}

QByteArray bytesOf(std::string_view text)
{
    return {text.data(), qsizetype(text.size())};
}

Json textOf(const QByteArray &bytes)
{
    return Json(std::string_view(bytes.data(), size_t(bytes.size())));
}

using Conversion = std::function<Result<Json>(const Json &scalar, const QByteArray &key)>;

/// Converts every key and plain value. Editors find a device by its name, which the testbed shows anyway, so that
/// stays.
Result<Json> converted(const Json &value, const Conversion &convert, const QByteArray &key = {})
{
    if (const JsonObject *members = value.if_object()) {
        JsonObject object;
        for (const auto &member : *members) {
            const auto name = key == "devices" ? Json(member.key()) : convert(Json(member.key()), {});
            LABGATE_TRY(name);
            auto inner = converted(member.value(), convert, bytesOf(member.key()));
            LABGATE_TRY(inner);
            object[JsonView(*name).text().toStdString()] = *std::move(inner);
        }
        return Json(std::move(object));
    }
    if (const JsonArray *items = value.if_array()) {
        JsonArray array;
        for (const Json &item : *items) {
            auto inner = converted(item, convert, key);
            LABGATE_TRY(inner);
            array.push_back(*std::move(inner));
        }
        return Json(std::move(array));
    }
    return convert(value, key);
}

bool isSealed(const Json &scalar)
{
    return scalar.is_string() && std::string_view(scalar.get_string()).find(opening) != std::string_view::npos;
}

Result<Json> unsealedScalar(const Json &stored, const QByteArray &)
{
    static const QRegularExpression token("<sealed:([^>]*)>");
    if (!isSealed(stored))
        return stored;
    const QString text = JsonView(stored).text();
    QByteArray plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : token.globalMatch(text)) {
        const auto secret = crypt(Direction::Open, QByteArray::fromBase64(match.captured(1).toLatin1(), encoding));
        if (!secret) {
            return Error{Tr::tr("It holds a secret that your key does not open. Set LABGATE_PARAMETERS_KEY to the key "
                                "of whoever learned it, or delete the file and learn again."),
                         ErrorKind::Invalid};
        }
        if (secret->startsWith(numberMark) && match.capturedLength() == text.size())
            return parseJson(secret->sliced(1));
        plain += text.sliced(done, match.capturedStart() - done).toUtf8() + secret->sliced(1);
        done = match.capturedEnd();
    }
    return textOf(plain + text.sliced(done).toUtf8());
}

} // namespace

void Sealer::noteReply(const QByteArray &output)
{
    const QByteArrayList secrets = secretsIn(output);
    const std::lock_guard lock(m_mutex);
    for (const QByteArray &secret : secrets)
        m_secrets << secret << QByteArray(secret).replace('"', "");
}

void Sealer::noteStored(const Json &stored)
{
    const std::lock_guard lock(m_mutex);
    std::ignore = converted(stored, [this](const Json &scalar, const QByteArray &) -> Result<Json> {
        if (const auto plain = isSealed(scalar) ? unsealedScalar(scalar, {}) : Error(); plain && plain->is_string())
            m_stored.insert(bytesOf(plain->get_string()), bytesOf(scalar.get_string()));
        return scalar;
    });
}

Result<Json> Sealer::sealed(const Json &plain) const
{
    const std::lock_guard lock(m_mutex);
    return converted(plain, [this](const Json &scalar, const QByteArray &key) -> Result<Json> {
        const bool isWritten = scalar.is_number() || (scalar.is_string() && scalar != "" && scalar != "__exists__");
        const bool isSecret = isWritten && !key.isEmpty() && namesSecret(key);
        if (!isSecret && !scalar.is_string())
            return scalar;
        const QByteArray text = scalar.is_string() ? bytesOf(scalar.get_string()) : compactJson(scalar);
        const auto stored = isSecret ? seal(scalar.is_string() ? textMark : numberMark, text) : sealedText(text);
        LABGATE_TRY(stored);
        return textOf(*stored);
    });
}

void Sealer::mask(PlanTestResult &result) const
{
    // Shorter ones would hide parts of addresses and counters.
    constexpr qsizetype shortest = 4;
    const std::lock_guard lock(m_mutex);
    QStringList secrets;
    for (const QByteArray &secret : m_secrets)
        secrets << QString::fromUtf8(secret);
    for (const auto &[plain, stored] : m_stored.asKeyValueRange()) {
        if (stored.lastIndexOf(opening.data()) == 0 && stored.endsWith('>'))
            secrets << QString::fromUtf8(plain);
    }
    secrets.removeIf([](const QString &secret) { return secret.size() < shortest; });
    if (secrets.isEmpty())
        return;
    std::ranges::sort(secrets, std::greater(), &QString::size);
    const auto hide = [&](QString &text) {
        for (const QString &secret : secrets)
            text.replace(secret, "********");
    };
    hide(result.error);
    hide(result.traceback);
    for (PlanCheck &check : result.checks)
        std::ranges::for_each(std::array{std::ref(check.message), std::ref(check.expected), std::ref(check.observed)},
                              hide);
    for (MetadataSection &section : result.sections)
        hide(section.content);
    for (CommandExecution &command : result.commands) {
        command.parsed = *converted(command.parsed, [this](const Json &scalar, const QByteArray &) -> Result<Json> {
            return scalar.is_string() && m_secrets.contains(bytesOf(scalar.get_string())) ? Json("********") : scalar;
        });
    }
}

Result<QByteArray> Sealer::sealedText(const QByteArray &plain) const
{
    if (const auto stored = m_stored.find(plain); stored != m_stored.end())
        return *stored;
    if (!plain.isEmpty() && m_secrets.contains(plain))
        return seal(textMark, plain);
    Result<> outcome;
    QByteArray text = replaceSecrets(plain, [&](const QByteArray &secret) {
        const auto sealed = seal(textMark, secret);
        if (!sealed)
            outcome = sealed.error();
        return sealed ? *sealed : QByteArray();
    });
    LABGATE_TRY(outcome);
    return text;
}

Result<Json> unsealed(const Json &stored)
{
    return converted(stored, unsealedScalar);
}

bool mayHoldSealed(const QByteArray &text)
{
    return text.contains(opening.substr(1).data());
}

} // namespace labgate
