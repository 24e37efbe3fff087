#pragma once

#include "ChangeOutcome.h"
#include "JournalEntry.h"

#include <QFile>

#include <deque>
#include <mutex>

namespace labgate {

/// The one record of what a run has changed, on disk before anything is sent: one JSON object a line in
/// `.labgate/journal/`, which only the user can read. The file is made with the first entry, and locked while its run
/// lives. Any thread may call it.
class Journal
{
public:
    enum class Target { Lab, RealDevices };
    enum class Access { Read, Continue };
    enum class Closing { Undone, Restored, Kept };

    Journal(const QString &project, const QString &target, Target kind);
    /// Takes up the journal of a run that has ended. Fails while that run lives, and if it is no journal that this
    /// version reads.
    static Result<std::unique_ptr<Journal>> open(const QString &path, Access access);
    ~Journal();

    /// Newest first.
    static QStringList paths(const QString &project);
    /// Whether the file's name says that its run crashed, ended badly or is still going.
    static bool isUnfinished(const QString &path);
    /// What a person calls the run: the file's name without its endings.
    static QString idOf(const QString &path);
    /// For a journal that cannot be read, once a person has dealt with its devices.
    static Result<> setAside(const QString &path);

    QString id() const { return idOf(m_file.fileName()); }
    const QString &target() const { return m_target; }
    const QDateTime &started() const { return m_started; }
    /// Says which line could not be read, if there is one. What that line held is then missing.
    const QString &damage() const { return m_damage; }

    /// Before anything is sent for it. `before` is kept in a file of its own until the entry is read back.
    Result<const JournalEntry *> begin(const JournalEntry &entry, const QString &before = {});
    /// Returns the number with which to mark it. Until then its lines count as unknown.
    Result<int> sending(const QString &test, const ChangeStep &step, bool isUndo);
    void mark(int sent, const std::vector<LineFate> &fates);
    void noteAnswered(const JournalEntry &entry, bool touchesOnlyConfig);
    Result<ConfigTree> configBefore(const JournalEntry &entry) const;
    enum class Reading { Final, Provisional };
    void noteReading(const JournalEntry &entry, const ConfigChange &difference, const ConfigChange &doubtful,
                     Reading reading);
    void noteSaved(const QString &device);
    void close(const JournalEntry &entry, Closing why);

    JournalEntries entries(const std::function<bool(const JournalEntry &)> &isMeant) const;
    /// Of all scenarios if none is named.
    JournalEntries openEntries(const QString &scenario = {}) const;
    /// The open and the kept ones: all, or those with these numbers.
    JournalEntries entriesInPlace(const QList<int> &numbers = {}) const;
    /// What is in place, by device. It contacts nothing.
    std::vector<StillChanged> stillChanged() const;
    /// The same, with one item for each test on a device.
    std::vector<StillChanged> stillChangedByTest() const;

private:
    explicit Journal(const QString &path);
    QString readingPath(int entry) const;
    Result<> hideFromGit() const;
    Result<> append(const JsonObject &record);
    /// Writes the record, and does to the entries what reading it back later will do.
    Result<> write(const JsonObject &record);
    /// False if the record makes no sense.
    bool replay(JsonView record);
    bool replayOpening(JsonView record);
    void replayClosing(JournalEntry &entry, const QString &why);
    void dropConfigStepsOfJobUndo(const JournalEntry &reading);

    mutable std::recursive_mutex m_mutex;
    QFile m_file;
    QString m_target;
    QDateTime m_started;
    QString m_damage;
    Target m_kind = Target::RealDevices;
    int m_version = 0;
    std::vector<std::shared_ptr<const Json>> m_jobs;
    std::map<std::shared_ptr<const Json>, qsizetype> m_jobNumbers;
    std::deque<JournalEntry> m_entries;
    /// Devices whose saved config still holds a change that was undone.
    QSet<QString> m_unsavedUndos;
    int m_sent = 0;
};

} // namespace labgate
