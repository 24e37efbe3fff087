#pragma once

#include "Reader.h"

namespace labgate::state {

/// What a device said about a topic.
struct Answer {
    JsonArray records;
    /// What was not understood, each with its place. While there is any, the records prove no absence.
    QStringList unplaced;
    /// What the device would not show, such as its IPv6 routes or the list of its VRFs.
    QStringList gaps;

    Result<> understood() const;
};

/// Reads the output of a way's commands. Records that name no VRF get `vrf`, unless that is empty.
Answer readOutput(const Way &way, const QByteArrayList &outputs, const QString &vrf);

/// The texts that have been found for a record so far.
class Draft
{
public:
    QString value(const QString &name) const;
    /// An empty text takes the name away.
    void replace(const QString &name, const QString &text);
    /// A list grows, and another field keeps its first value.
    void add(const QString &name, const QString &text);
    /// The template with each `{name}` filled in, or nothing if one of them is empty.
    QString filled(const QString &pattern) const;
    const NamedTexts &texts() const { return m_texts; }

private:
    NamedTexts m_texts;
};

/// The template with what `valueOf` gives for each `{name}`, or nothing if one of them is empty.
QString fillTemplate(const QString &pattern, const std::function<QString(const QString &)> &valueOf);

/// Turns drafts into records, and merges those that are about one object.
class RecordList
{
public:
    RecordList(const Way &way, QString vrf) : m_way(way), m_vrf(std::move(vrf)) {}

    /// The line is 0 in JSON.
    void add(const Draft &draft, qsizetype line = 0);
    void notUnderstood(qsizetype line, const QString &what);
    Answer finish();

private:
    QString translated(const QString &field, const QString &text) const;

    const Way &m_way;
    const QString m_vrf;
    Answer m_answer;
    std::vector<qsizetype> m_lines;
    std::unordered_map<std::string, size_t> m_positions;
};

void readLines(const std::vector<LineRule> &rules, const QString &text, RecordList &records);
void readJson(const std::vector<JsonStep> &steps, const QByteArray &text, RecordList &records);

} // namespace labgate::state
