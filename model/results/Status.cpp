#include "Status.h"

#include "core/Tr.h"

#include <numeric>

namespace labgate {
namespace {

const QStringList statusKeys{
    "passed",  "waived",  "failed",  "error",   "rejected", "not_applicable", "lost_applicability",
    "skipped", "blocked", "learned", "not_run", "info"};

Status statusOf(Outcome outcome)
{
    return std::array{Status::NotRun, Status::Passed, Status::Failed, Status::Error}.at(size_t(outcome));
}

} // namespace

QString outcomeKey(Outcome outcome)
{
    return statusKey(statusOf(outcome));
}

QString outcomeLabel(Outcome outcome)
{
    return statusLabel(statusOf(outcome));
}

QString statusKey(Status status)
{
    return statusKeys.at(int(status));
}

std::optional<Status> statusFromKey(const QString &key)
{
    // Huginn's files, and so those of plans, have their own word for an error.
    const qsizetype index = statusKeys.indexOf(key == u"errored" ? QString("error") : key);
    return index < 0 ? std::nullopt : std::optional(Status(index));
}

QString statusLabel(Status status)
{
    return QStringList{Tr::tr("Passed"),
                       Tr::tr("Waived"),
                       Tr::tr("Failed"),
                       Tr::tr("Error"),
                       Tr::tr("Rejected"),
                       Tr::tr("Not applicable"),
                       Tr::tr("Lost applicability"),
                       Tr::tr("Skipped"),
                       Tr::tr("Blocked"),
                       Tr::tr("Learned"),
                       Tr::tr("Not run"),
                       Tr::tr("Note")}
        .at(int(status));
}

Outcome outcomeOf(Status status)
{
    using enum Status;
    if (status == Error || status == Rejected || status == LostApplicability)
        return Outcome::Error;
    return status == Passed ? Outcome::Passed : status == Failed ? Outcome::Failed : Outcome::NotRun;
}

void Tally::add(const Tally &other)
{
    std::ranges::transform(counts, other.counts, counts.begin(), std::plus());
    excused += other.excused;
}

int Tally::total() const
{
    return std::reduce(counts.begin(), counts.end());
}

int Tally::bad() const
{
    using enum Status;
    return count(Failed) + count(Error) + count(Rejected) + count(LostApplicability) + count(Blocked) - excused;
}

std::optional<Status> Tally::worst() const
{
    using enum Status;
    for (const Status status : {Failed, Rejected, Error, LostApplicability, Waived, Passed}) {
        if (count(status) > 0)
            return status;
    }
    return std::nullopt;
}

QString Tally::share() const
{
    return total() == 0 ? Tr::tr("not tested") : Tr::tr("%1%").arg(qint64(count(Status::Passed)) * 100 / total());
}

QString Tally::summary() const
{
    const QStringList forms{Tr::tr("%1 passed"),
                            Tr::tr("%1 waived"),
                            Tr::tr("%1 failed"),
                            count(Status::Error) == 1 ? Tr::tr("%1 error") : Tr::tr("%1 errors"),
                            Tr::tr("%1 rejected"),
                            Tr::tr("%1 not applicable"),
                            Tr::tr("%1 lost applicability"),
                            Tr::tr("%1 skipped"),
                            Tr::tr("%1 blocked"),
                            Tr::tr("%1 learned"),
                            Tr::tr("%1 not run")};
    QStringList parts;
    for (size_t i = 0; i < counts.size(); ++i) {
        if (counts[i] > 0)
            parts << forms[qsizetype(i)].arg(counts[i]);
    }
    return parts.isEmpty() ? Tr::tr("no results") : parts.join(", ");
}

} // namespace labgate
