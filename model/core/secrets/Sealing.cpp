#include "Sealing.h"

#include "MaskedJson.h"
#include "Secrets.h"
#include "core/Tr.h"
#include "core/json/JsonFile.h"
#include "core/system/Descriptor.h"
#include "core/system/Files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRandomGenerator>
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
    const auto key = LABGATE_GET(keyTo(direction));
    const bool seals = direction == Direction::Seal;
    QByteArray tag = input.leftJustified(tagBytes, '\0', true);
    QByteArray text = seals ? input : input.mid(tagBytes);
    auto *bytes = reinterpret_cast<uchar *>(text.data());
    const Owned<EVP_CIPHER, EVP_CIPHER_free> cipher(EVP_CIPHER_fetch(nullptr, "AES-256-SIV", nullptr));
    const Owned<EVP_CIPHER_CTX, EVP_CIPHER_CTX_free> context(EVP_CIPHER_CTX_new());
    const auto passTag = [&](int way) { return EVP_CIPHER_CTX_ctrl(context.get(), way, tagBytes, tag.data()) == 1; };
    int length = 0;
    if (text.isEmpty() ||
        EVP_CipherInit_ex2(context.get(), cipher.get(), reinterpret_cast<const uchar *>(key.data()), nullptr,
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
            const auto name = LABGATE_GET(key == "devices" ? Json(member.key()) : convert(Json(member.key()), {}));
            auto inner = LABGATE_GET(converted(member.value(), convert, memberKey(key, bytesOf(member.key()))));
            object[name.get_string()] = std::move(inner);
        }
        return Json(std::move(object));
    }
    if (const JsonArray *items = value.if_array()) {
        JsonArray array;
        for (const Json &item : *items) {
            auto inner = LABGATE_GET(converted(item, convert, key));
            array.push_back(std::move(inner));
        }
        return Json(std::move(array));
    }
    return convert(value, key);
}

bool isSealed(const Json &scalar)
{
    return scalar.is_string() && std::string_view(scalar.get_string()).find(opening) != std::string_view::npos;
}

struct Opened {
    Json plain;
    /// The parts of its text that were sealed.
    SecretSpans spans;
};

Result<Opened> opened(const Json &stored)
{
    if (!isSealed(stored))
        return Opened{stored, {}};
    const QByteArray text = bytesOf(stored.get_string());
    QByteArray plain;
    SecretSpans spans;
    qsizetype done = 0;
    for (qsizetype from = 0, to = 0;
         (from = text.indexOf(opening.data(), done)) >= 0 && (to = text.indexOf('>', from)) >= 0; done = to + 1) {
        const QByteArray token = text.sliced(from, to - from).sliced(qsizetype(opening.size()));
        const auto secret = crypt(Direction::Open, QByteArray::fromBase64(token, encoding));
        if (!secret) {
            return badInput(
                Tr::tr("It holds a secret that your key does not open. Set LABGATE_PARAMETERS_KEY to the key "
                       "of whoever wrote it, or write the file afresh."));
        }
        if (secret->startsWith(numberMark) && from == 0 && to + 1 == text.size()) {
            auto number = LABGATE_GET(parseJson(secret->sliced(1)));
            makeNumbersExact(number, secret->sliced(1));
            return Opened{number, {}};
        }
        plain += text.sliced(done, from - done);
        spans.push_back({plain.size(), plain.size() + secret->size() - 1});
        plain += secret->sliced(1);
    }
    return Opened{textOf(plain + text.sliced(done)), spans};
}

Result<Json> unsealedScalar(const Json &stored, const QByteArray &)
{
    auto open = LABGATE_GET(opened(stored));
    return std::move(open.plain);
}

Result<Json> withSpansSealed(const QByteArray &plain, SecretSpans spans)
{
    // Text that merely looks sealed must come back as it is.
    for (qsizetype at = 0; (at = plain.indexOf(opening.data(), at)) >= 0; ++at)
        spans.push_back({at, at + qsizetype(opening.size())});
    Result<> outcome;
    const QByteArray text = replaceSpans(plain, std::move(spans), [&](const SecretSpan &span) {
        const auto sealed = seal(textMark, plain.sliced(span.from, span.to - span.from));
        if (!sealed)
            outcome = sealed.error();
        return sealed ? *sealed : QByteArray();
    });
    LABGATE_TRY(outcome);
    return textOf(text);
}

} // namespace

void Sealer::noteReply(const QByteArray &output)
{
    const QByteArrayList secrets = secretsIn(output);
    const std::lock_guard lock(m_mutex);
    m_replied.addFound(secrets);
    m_known.addFound(secrets);
}

void Sealer::noteStored(const Json &stored)
{
    const std::lock_guard lock(m_mutex);
    std::ignore = converted(stored, [this](const Json &scalar, const QByteArray &) -> Result<Json> {
        if (const auto open = isSealed(scalar) ? opened(scalar) : Error(); open && open->plain.is_string()) {
            const QByteArray text = bytesOf(open->plain.get_string());
            m_stored.insert(text, open->spans);
            for (const SecretSpan &span : open->spans)
                m_known.addFound({text.sliced(span.from, span.to - span.from)});
        }
        return scalar;
    });
}

void Sealer::imitate(const Json &stored)
{
    noteStored(stored);
    const std::lock_guard lock(m_mutex);
    std::ignore = converted(stored, [this](const Json &scalar, const QByteArray &key) -> Result<Json> {
        if (const auto open = opened(scalar))
            m_imitated[{key, compactJson(open->plain)}] = scalar;
        return scalar;
    });
}

Result<Json> Sealer::sealed(const Json &plain) const
{
    const std::lock_guard lock(m_mutex);
    return converted(plain, [this](const Json &scalar, const QByteArray &key) -> Result<Json> {
        const auto stored = m_imitated.empty() ? m_imitated.end() : m_imitated.find({key, compactJson(scalar)});
        return stored != m_imitated.end() ? Result<Json>(stored->second) : sealedScalar(scalar, key);
    });
}

QString Sealer::masked(const QString &text) const
{
    const std::lock_guard lock(m_mutex);
    return m_known.masked(text);
}

Json Sealer::masked(const Json &data) const
{
    const std::lock_guard lock(m_mutex);
    return maskedData(data, {}, &m_known);
}

bool Sealer::knowsSecrets() const
{
    const std::lock_guard lock(m_mutex);
    return !m_known.isEmpty();
}

Result<Json> Sealer::sealedScalar(const Json &scalar, const QByteArray &key) const
{
    if (scalar.is_number()) {
        const QByteArray number = compactJson(scalar);
        if (!namesSecret(key) && m_replied.find(number).empty())
            return scalar;
        const auto stored = LABGATE_GET(seal(numberMark, number));
        return textOf(stored);
    }
    if (!scalar.is_string() || scalar == "" || scalar == "__exists__")
        return scalar;
    const QByteArray text = bytesOf(scalar.get_string());
    if (namesSecret(key) || m_replied.contains(text))
        return withSpansSealed(text, {{0, text.size()}});
    SecretSpans spans = findSecrets(text);
    std::ranges::copy(m_replied.find(text), std::back_inserter(spans));
    std::ranges::copy(m_stored.value(text), std::back_inserter(spans));
    return withSpansSealed(text, std::move(spans));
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
