#pragma once

#include "core/yaml/YamlNode.h"
#include "device/Device.h"
#include "device/Pinger.h"

#include <QRegularExpression>

namespace labgate {

/// Whether a command for an FRR router is one of vtysh's own, such as `show ...` or `clear ...`, and not a program.
bool isVtyshLine(const QString &command);

/// How one platform is spoken to, read from a file. docs/profiles.md describes the keys.
/// A pattern that the file leaves out matches nothing.
struct Profile {
    QString name;
    /// Programs that a Unix shell runs; empty for a platform that has only its own command line.
    QStringList programs;

    /// These match a whole unfinished line.
    QRegularExpression prompt;
    QRegularExpression unprivilegedPrompt;
    QRegularExpression configPrompt;
    QRegularExpression passwordPrompt;
    QRegularExpression question;
    QRegularExpression pager;
    /// That of a Unix shell, in which some logins land.
    QRegularExpression shellPrompt;
    /// A whole line that comes with every prompt or answer, such as a time stamp.
    QRegularExpression decoration;
    /// From anywhere in a line to its end.
    QRegularExpression logMessage;
    /// A whole line of a text.
    QRegularExpression error;
    /// These match the start of a line.
    QRegularExpression nothingThere;
    QRegularExpression harmless;
    QRegularExpression nothingToCommit;
    QRegularExpression multiLineConfig;
    /// These match a whole command, in any letter case.
    QRegularExpression readOnly;
    QRegularExpression showsLog;
    QRegularExpression showsFreeText;
    /// Anywhere in a command.
    QRegularExpression neverReadOnly;

    char enterKey = '\n';
    QString enable;
    QStringList setUp;
    QString leaveShell;

    /// The commands around a config change.
    struct ConfigMode {
        QStringList enter;
        QStringList commit;
        QStringList leave;
        QStringList abort;
        /// Must be found in the answer to `commit` or, for a timer without one, to `enter`. The pattern may be empty.
        QRegularExpression confirmation;
        /// Shows the config with the lines typed so far, without leaving configuration mode.
        QString readBack;
        /// These stop the rollback timer.
        QStringList confirm;
        /// Must be found in their answer. With an empty pattern, the device must answer nothing.
        QRegularExpression confirmed;
        bool confirmsInSession = false;
    };
    ConfigMode configure;
    ConfigMode timedRollback;
    ConfigAccess access;
    YamlNode ping;

    bool hasVtysh() const { return programs.contains(u"vtysh"); }

    /// A check that was written for the lab says `vtysh -c "show ..."`, where a vendor's router needs `show ...`.
    QString inOwnWords(const QString &command) const;
    Result<> checkReadOnly(const QString &command) const;
    /// On a platform with programs: the one that the command runs, then its arguments.
    Result<QStringList> programWords(const QString &command) const;
    /// Tells an answer from a rejection or a complaint, and moves a warning that stands before JSON to `errors`.
    Reply judged(Reply reply) const;
    /// The first line that reports an error, or nothing.
    QString errorIn(const QByteArray &output) const;
    /// All of an answer to a config line that is not known to be harmless.
    QString remarkIn(const QByteArray &output) const;

    Result<QString> pingCommand(const PingRequest &request) const;
    std::optional<int> pingAnswers(const QByteArray &output) const;
};

/// Where a user keeps profiles. A project cannot bring its own, since a profile decides what counts as read-only.
QString userProfileFolder();

QStringList profileNames();

/// The user's `<name>.yaml`, or else the built-in one. The name matches in any letter case.
Result<Profile> loadProfile(const QString &name);

} // namespace labgate
