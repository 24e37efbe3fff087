
#include "Collecting.h"
#include "ConfigFolder.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "core/system/Process.h"
#include "device/testbed/Testbed.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>
#include <QTemporaryDir>
#include <QUrl>

#include <algorithm>

namespace labgate::compliance {
namespace {

/// One data source, ready to be read. A repository is cloned afresh, and gone with this object.
class OpenSource
{
public:
    Result<> open(const Rules &rules, const YamlNode &values, const RunContext &context)
    {
        const QString url = values["url"].text();
        QString root = QDir::cleanPath(QDir(rules.projectFolder).filePath(values["path"].text()));
        QDateTime savedAt;
        const QString below =
            QDir(QDir(rules.projectFolder).absolutePath()).relativeFilePath(QDir(root).absolutePath());
        m_label = Tr::tr("folder %1").arg(below.isEmpty() || below.startsWith(u"..") ? root : below);
        if (!url.isEmpty()) {
            const QString shown = url.contains("://") ? QUrl(url).toString(QUrl::RemoveUserInfo) : url;
            context.report(event::PhaseBegan{Tr::tr("Fetching %1").arg(shown)});
            const auto commit = clone(rules, values, context.stop);
            if (!commit)
                return commit.error().withContext(Tr::tr("Cannot fetch %1").arg(shown));
            m_label = Tr::tr("Git %1 at %2").arg(shown, commit->section(' ', 0, 0));
            savedAt = QDateTime::fromString(commit->section(' ', 1), Qt::ISODate).toUTC();
            root = m_clone->path() + '/' + values["path"].text();
            if (!liesWithin(root, m_clone->path()))
                return badInput(Tr::tr("%1 has no folder '%2'.").arg(shown, values["path"].text()));
        }
        if (!QFileInfo(root).isDir())
            return badInput(Tr::tr("There is no folder %1.").arg(root));
        if (!holdsSavedState(root)) {
            m_files.emplace(rules, values, root, savedAt);
            return {};
        }
        m_saved = LABGATE_GET(loadState(root));
        m_label = Tr::tr("%1, in %2").arg(m_saved.source, m_label);
        return {};
    }

    const QString &label() const { return m_label; }
    QStringList notes() const { return m_files ? m_files->notes() : m_saved.notes; }
    std::vector<Member> devices() const { return m_files ? m_files->devices() : m_saved.devices; }

    void read(Member &device) const
    {
        if (m_files) {
            m_files->read(device);
        } else if (const Member *saved = m_saved.find(device.name)) {
            device = {device.name, device.facts, saved->outputs, saved->collected, saved->unreachable};
        }
    }

private:
    /// Returns the commit and its time.
    Result<QString> clone(const Rules &rules, const YamlNode &values, const std::stop_token &stop)
    {
        m_clone.emplace();
        if (!m_clone->isValid())
            return Error{m_clone->errorString()};
        const QString url = values["url"].text();
        registerSecret(QUrl(url).password());
        QStringList arguments{"clone", "--quiet", "--depth=1"};
        if (values["branch"].exists())
            arguments << "--branch=" + values["branch"].text();
        LABGATE_TRY(runGit(rules.projectFolder, arguments << "--" << url << m_clone->path(), stop));
        return runGit(m_clone->path(), {"log", "-1", "--no-show-signature", "--format=%H %cI"}, stop);
    }

    QString m_label;
    std::optional<QTemporaryDir> m_clone;
    std::optional<ConfigFolder> m_files;
    Fleet m_saved;
};

Result<YamlNode> valuesOf(const Rules &rules, const QString &source)
{
    static const QRegularExpression gitUrl(R"(\A(\w+://|[\w.-]+@[\w.-]+:)|\.git/?\z)");
    if (const Rule *declared = source.isEmpty() ? defaultDataSource(rules) : rules.find(Section::DataSources, source))
        return declared->values;
    if (source.startsWith(u"s3:", Qt::CaseInsensitive))
        return badInput(Tr::tr("S3 is not supported. A data source is a folder or a Git URL."));
    const bool isFolder = !source.isEmpty() && QFileInfo(source).isDir();
    const Json place = json(isFolder ? QFileInfo(source).absoluteFilePath() : source);
    if (source.contains(gitUrl))
        return YamlNode::fromJson(JsonObject{{"url", place}});
    if (isFolder)
        return YamlNode::fromJson(JsonObject{{"path", place}});
    return badInput(Tr::tr("'%1' is neither a data source, a folder nor a Git URL.").arg(source) +
                    didYouMean(source, rules.names(Section::DataSources)));
}

/// The devices that the sources tell of. Those of a tenant's source belong to that tenant.
Fleet devicesIn(const std::vector<YamlNode> &values, const std::vector<OpenSource> &sources)
{
    Fleet fleet;
    QSet<QString> names;
    for (size_t i = sources.size(); i-- > 0;) {
        for (Member &device : sources[i].devices()) {
            if (names.contains(device.name))
                continue;
            names << device.name;
            if (i > 0 && device.aspect("tenant").isEmpty())
                device.describe(JsonObject{{"tenant", json(values[i]["tenants"].texts().front())}});
            fleet.devices.push_back(std::move(device));
        }
    }
    fleet.sort();
    return fleet;
}

} // namespace

const Rule *defaultDataSource(const Rules &rules)
{
    const std::vector<Rule> &sources = rules[Section::DataSources];
    const auto marked =
        std::ranges::find_if(sources, [](const Rule &rule) { return rule.values["default"].boolean(); });
    return marked != sources.end() ? &*marked : sources.size() == 1 ? &sources.front() : nullptr;
}

Result<Fleet> readDataSource(const Rules &rules, const QString &source, std::optional<Fleet> inventory,
                             const RunContext &context)
{
    const auto main = LABGATE_GET(valuesOf(rules, source));
    std::vector values{main};
    for (const Rule &other : rules[Section::DataSources]) {
        if (source.isEmpty() && &other != defaultDataSource(rules) && !other.values["tenants"].texts().isEmpty())
            values.push_back(other.values);
    }
    std::vector<OpenSource> sources(values.size());
    QStringList labels;
    for (size_t i = 0; i < values.size(); ++i) {
        LABGATE_TRY(sources[i].open(rules, values[i], context));
        labels << sources[i].label();
    }
    if (!inventory && main["testbed"].exists()) {
        const auto testbed =
            LABGATE_GET(loadTestbed(QDir::cleanPath(QDir(rules.projectFolder).filePath(main["testbed"].text()))));
        inventory = fleetOf(testbed);
    }
    Fleet fleet = inventory ? *inventory : devicesIn(values, sources);
    fleet.source =
        inventory ? Tr::tr("%1, for the devices of %2").arg(labels.join(", "), inventory->source) : labels.join(", ");
    if (fleet.devices.empty())
        return badInput(Tr::tr("No device's config was found in %1.").arg(fleet.source));
    fleet.notes = sources.front().notes();
    fleet.describe(rules);
    for (Member &device : fleet.devices) {
        size_t own = values.size() - 1;
        while (own > 0 && std::ranges::none_of(values[own]["tenants"].texts(),
                                               [&](const QString &tenant) { return device.has("tenant", tenant); }))
            --own;
        sources[own].read(device);
    }
    return fleet;
}

} // namespace labgate::compliance
