#pragma once

#include "jobs/Job.h"

#include <QSet>

namespace labgate {

/// What the devices show now.
struct CurrentState {
    /// In the shape of a parameter file, with only the devices that were read.
    Json state = JsonObject();
    /// For a change job: by device, the objects whose precondition does not hold.
    QHash<QString, QSet<QString>> ineligible;
    /// By device, why it could not be read.
    QMap<QString, QString> unread;
};

/// All in the shape of a parameter file. Any may be null.
struct ParameterSources {
    std::shared_ptr<const Json> file;
    /// What the file has held since it was opened, so that unticking loses nothing.
    std::shared_ptr<const Json> remembered;
    std::shared_ptr<const Json> learned;
    /// The file and the candidates as they were before a learning that has just ended.
    std::shared_ptr<const Json> earlier;
    std::shared_ptr<const CurrentState> current;
    std::optional<Archetype> archetype;
};

/// One entry that can be ticked: a record, a value, or an item of a list. Each pointer is null where it is absent.
struct ParameterRow {
    /// Keys from the root. An item of a list has its own text as its last.
    QStringList path;
    bool isItem = false;
    const Json *inFile = nullptr;
    const Json *remembered = nullptr;
    const Json *learned = nullptr;
    const Json *earlier = nullptr;
    const Json *current = nullptr;

    const Json &value() const { return inFile ? *inFile : remembered ? *remembered : *learned; }
    /// Empty for what stands beside `devices`.
    QString device() const { return path.size() > 1 && path.first() == u"devices" ? path[1] : QString(); }
};

/// How a row stands against the devices, or against the learning before.
struct Standing {
    enum class Kind { Unknown, Same, New, Gone, Different, Ineligible };

    Kind kind = Kind::Unknown;
    QString text;
    /// The row no longer fits the network, so that a run would fail on it.
    bool isStale = false;
};

/// A parameter file of any shape and its candidates, as rows and columns.
class ParameterTable
{
public:
    ParameterTable() = default;
    explicit ParameterTable(ParameterSources sources);

    const ParameterSources &sources() const { return m_sources; }
    const std::vector<ParameterRow> &rows() const { return m_rows; }
    /// The keys of the records. An empty one stands for a row's whole value.
    const QStringList &fields() const { return m_fields; }
    int tickedCount() const { return m_ticked; }

    struct Counts {
        /// Of the ticked rows.
        int stale = 0;
        int added = 0;
        int gone = 0;
        int different = 0;
    };
    Counts counts() const;

    /// "10.0.0.1", or "Gi1 › 192.0.2.9" at two levels.
    QString object(const ParameterRow &row) const;
    /// Null if the row has none.
    static const Json *cell(const ParameterRow &row, const QString &field);
    Standing now(const ParameterRow &row) const;
    Standing lastLearning(const ParameterRow &row) const;

private:
    void walk(ParameterRow &place);
    void walkItems(const ParameterRow &place);
    void addRow(const ParameterRow &row);
    bool isRecord(const ParameterRow &place) const;

    ParameterSources m_sources;
    std::vector<ParameterRow> m_rows;
    QStringList m_fields;
    std::vector<std::string> m_fieldKeys;
    QSet<QString> m_collections;
    int m_ticked = 0;
};

/// The text as a value of the same type as `like`, which may be null.
Result<Json> typedLike(const QString &text, const Json *like);

} // namespace labgate
