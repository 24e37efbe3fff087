#include "InventoryFile.h"

#include "SandboxProcess.h"

#include "core/Tr.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>

namespace labgate {

InventoryFile::InventoryFile(const std::vector<Subject> &subjects)
{
    m_file.open(memfd_create("inventory", MFD_CLOEXEC | MFD_ALLOW_SEALING), QIODevice::WriteOnly,
                QFile::AutoCloseHandle);
    append({}); // An empty file cannot be mapped.
    for (const Subject &subject : subjects) {
        const qint64 start = m_size;
        JsonArray items;
        for (const StateItem &item : subject.state)
            items.push_back(store(item));
        JsonObject facts = subject.facts;
        facts.emplace("id", m_places.size() + 1);
        m_places[subject.name.toStdString()] = append(compactJson(JsonArray{std::move(facts), std::move(items)}));
        m_extents[subject.name] = {start, m_size - start};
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
    JsonArray all;
    for (const Serializer &serializer : m_serializers)
        all.push_back(toJson(serializer));
    return all;
}

QByteArray InventoryFile::textOf(const QString &device) const
{
    const auto [start, size] = m_extents.value(device);
    QByteArray text(size, Qt::Uninitialized);
    text.truncate(pread(m_file.handle(), text.data(), size_t(size), start));
    return text;
}

Json InventoryFile::append(const QByteArray &bytes)
{
    m_isWhole = m_isWhole && m_file.write(bytes) == bytes.size() && m_file.putChar('\n');
    return JsonArray{std::exchange(m_size, m_size + bytes.size() + 1), bytes.size()};
}

JsonObject InventoryFile::store(const StateItem &item)
{
    JsonObject entry{{"label", json(item.label)}, {"fallback", json(item.fallback)}};
    if (const auto *failure = std::get_if<Error>(&item.content)) {
        entry["error"] = json(failure->message);
        return entry;
    }
    const auto *data = std::get_if<Json>(&item.content);
    const RawState raw = data ? RawState{compactJson(*data)} : std::get<RawState>(item.content);
    const auto index = size_t(std::ranges::find(m_serializers, raw.serializer) - m_serializers.begin());
    if (index == m_serializers.size())
        m_serializers.push_back(raw.serializer);
    entry["serializer"] = index;
    entry["at"] = append(raw.text);
    return entry;
}

} // namespace labgate
