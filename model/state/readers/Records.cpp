#include "Records.h"

#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "core/system/Files.h"

namespace labgate::state {
namespace {

/// A list or a table of counts grows, and any other value stays.
void mergeField(JsonObject &record, std::string_view key, Json value)
{
    Json *known = record.if_contains(key);
    if (!known) {
        record.emplace(key, std::move(value));
    } else if (known->is_object()) {
        known->get_object().insert(value.get_object().begin(), value.get_object().end());
    } else if (JsonArray *list = known->if_array()) {
        for (Json &item : value.get_array()) {
            if (std::ranges::find(*list, item) == list->end())
                list->push_back(std::move(item));
        }
    }
}

} // namespace

Result<> Answer::understood() const
{
    if (unplaced.isEmpty())
        return {};
    return Error{Tr::tr("The output is not wholly understood, so it proves no absence:\n%1")
                     .arg(capped(unplaced, 3).join('\n'))};
}

Answer readOutput(const Way &way, const QByteArrayList &outputs, const QString &vrf)
{
    RecordList records(way, vrf);
    for (const QByteArray &output : outputs) {
        if (!way.steps.empty()) {
            readJson(way.steps, output, records);
            continue;
        }
        const QString text = unixText(QString::fromUtf8(output));
        readLines(way.lines, text, records);
        const QStringView whole = QStringView(text).trimmed();
        if (const QString last = whole.mid(whole.lastIndexOf('\n') + 1).toString();
            way.lastLine && !last.contains(*way.lastLine))
            records.notUnderstood(0, Tr::tr("The output seems cut short after: %1").arg(last));
    }
    return records.finish();
}

QString Draft::value(const QString &name) const
{
    const auto *found = findBy(m_texts, name, &NamedTexts::value_type::first);
    return found ? found->second : QString();
}

void Draft::replace(const QString &name, const QString &text)
{
    std::erase_if(m_texts, [&](const auto &entry) { return entry.first == name; });
    if (!text.isEmpty())
        m_texts.emplace_back(name, text);
}

void Draft::add(const QString &name, const QString &text)
{
    if (!text.isEmpty() && (gathersValues(name) || value(name).isEmpty()))
        m_texts.emplace_back(name, text);
}

QString Draft::filled(const QString &pattern) const
{
    return fillTemplate(pattern, [this](const QString &name) { return value(name); });
}

QString fillTemplate(const QString &pattern, const std::function<QString(const QString &)> &valueOf)
{
    QString text;
    qsizetype done = 0;
    for (qsizetype open = 0, close = 0;
         (open = pattern.indexOf('{', done)) >= 0 && (close = pattern.indexOf('}', open)) >= 0; done = close + 1) {
        const QString value = valueOf(pattern.sliced(open + 1, close - open - 1));
        if (value.isEmpty())
            return {};
        text += pattern.sliced(done, open - done) + value;
    }
    return text + pattern.sliced(done);
}

QString RecordList::translated(const QString &field, const QString &text) const
{
    if (field == u"prefixes" && text.contains('=')) {
        const QString family = translated("families", text.section('=', 0, -2).trimmed());
        return family.isEmpty() ? QString() : family + '=' + text.section('=', -1).trimmed();
    }
    if (const auto words = m_way.words.find(field); words != m_way.words.end()) {
        for (const auto &[pattern, meaning] : *words) {
            if (text.contains(pattern))
                return meaning;
        }
    }
    return text;
}

void RecordList::add(const Draft &draft, qsizetype line)
{
    const Topic &topic = *m_way.topic;
    JsonObject record;
    for (const auto &[field, written] : draft.texts()) {
        const QString text = topic.has(field) ? translated(field, written) : QString();
        if (text.isEmpty())
            continue;
        auto value = fieldValue(topic, field, text, m_way.interfaceNames);
        if (!value)
            return notUnderstood(line, Tr::tr("'%1' is no value for %2").arg(written, field));
        if (!value->is_null())
            mergeField(record, field.toStdString(), *std::move(value));
    }
    if (topic.has("vrf") && !m_vrf.isEmpty() && topic.name != u"vrfs")
        record.emplace("vrf", json(m_vrf));
    if (topic.has("selected"))
        record.emplace("selected", true);
    size_t position = m_answer.records.size();
    if (topic.identity) {
        std::string identity;
        for (const QString &field : *topic.identity) {
            const Json *value = record.if_contains(field.toStdString());
            identity += (value ? compactJson(*value).toStdString() : std::string()) + '\n';
        }
        position = m_positions.try_emplace(std::move(identity), position).first->second;
    }
    if (position == m_answer.records.size()) {
        m_answer.records.push_back(std::move(record));
        m_lines.push_back(line);
        return;
    }
    for (auto &entry : record)
        mergeField(m_answer.records[position].get_object(), entry.key(), std::move(entry.value()));
}

void RecordList::notUnderstood(qsizetype line, const QString &what)
{
    constexpr qsizetype mostKept = 1000;
    constexpr qsizetype longest = 200;
    if (m_answer.unplaced.size() >= mostKept)
        return;
    const QString text = maskSecrets(what.left(10 * longest)).left(longest);
    m_answer.unplaced << (line > 0 ? Tr::tr("line %1: %2").arg(QString::number(line), text) : text);
}

Answer RecordList::finish()
{
    JsonArray whole;
    for (size_t i = 0; i < m_answer.records.size(); ++i) {
        Json &record = m_answer.records[i];
        QStringList lacking = m_way.topic->required;
        lacking.removeIf([&](const QString &field) { return JsonView(record)[field].exists(); });
        if (lacking.isEmpty())
            whole.push_back(std::move(record));
        else
            notUnderstood(m_lines[i], Tr::tr("A record lacks %1: %2").arg(lacking.join(", "), JsonView(record).text()));
    }
    if (whole.empty() && m_way.topic->isNeverEmpty && m_answer.unplaced.isEmpty())
        notUnderstood(0, Tr::tr("The output does not show the topic %1.").arg(m_way.topic->name));
    m_answer.records = std::move(whole);
    return std::move(m_answer);
}

} // namespace labgate::state
