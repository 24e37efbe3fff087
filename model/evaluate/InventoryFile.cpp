#include "InventoryFile.h"

#include "ConfigData.h"
#include "SandboxProcess.h"

#include "core/Tr.h"

#include <fcntl.h>
#include <sys/mman.h>

#include <algorithm>

namespace labgate {

InventoryFile::InventoryFile(const std::vector<Subject> &subjects)
{
    m_file.open(memfd_create("inventory", MFD_CLOEXEC | MFD_ALLOW_SEALING), QIODevice::WriteOnly,
                QFile::AutoCloseHandle);
    append({}); // An empty file cannot be mapped.
    for (const Subject &subject : subjects) {
        JsonArray items;
        QByteArrayList &texts = m_texts[subject.name];
        for (const StateItem &item : subject.state)
            items.push_back(store(item, texts));
        JsonObject facts = subject.facts;
        facts.emplace("id", m_places.size() + 1);
        texts << compactJson(facts);
        m_places[subject.name.toStdString()] = append(compactJson(JsonArray{std::move(facts), std::move(items)}));
    }
    m_isWhole = m_isWhole && m_file.flush() &&
                fcntl(m_file.handle(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_SEAL) == 0;
}

Result<int> InventoryFile::descriptor() const
{
    if (!m_isWhole)
        return Error{Tr::tr("Cannot hand the devices to the evaluator: %1").arg(m_file.errorString())};
    return m_file.handle();
}

JsonArray InventoryFile::serializers() const
{
    return mapped<JsonArray>(m_serializers, [&](const Serializer &serializer) { return toJson(serializer); });
}

QByteArray InventoryFile::textOf(const QString &device) const
{
    return m_texts.value(device).join('\n');
}

Json InventoryFile::append(const QByteArray &bytes)
{
    m_isWhole = m_isWhole && m_file.write(bytes) == bytes.size() && m_file.putChar('\n');
    return JsonArray{std::exchange(m_size, m_size + bytes.size() + 1), bytes.size()};
}

JsonObject InventoryFile::store(const StateItem &item, QByteArrayList &texts)
{
    JsonObject entry{{"label", json(item.label)}, {"fallback", json(item.fallback)}};
    if (const auto *failure = std::get_if<Error>(&item.content)) {
        entry["error"] = json(failure->message);
        return entry;
    }
    const auto *data = std::get_if<Json>(&item.content);
    const RawState raw = data ? RawState{compactJson(*data)} : std::get<RawState>(item.content);
    texts << raw.text;
    const auto input = sandboxInputOf(raw);
    if (!input) {
        entry["error"] = json(input.error().message);
        return entry;
    }
    const auto index = size_t(std::ranges::find(m_serializers, raw.serializer) - m_serializers.begin());
    if (index == m_serializers.size())
        m_serializers.push_back(raw.serializer);
    entry["serializer"] = index;
    entry["at"] = append(input->bytes);
    entry["redactions"] = input->redactions;
    entry["is_junos"] = input->isJunos;
    entry["undecided"] = json(input->undecided.join(' '));
    return entry;
}

} // namespace labgate
