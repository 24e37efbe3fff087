#pragma once

#include "checks/Suite.h"
#include "checks/gate/Candidates.h"

class QTemporaryDir;

namespace labgate::review {

/// Where a change is written down. Exactly one of the folder and the revision is set.
struct Source {
    QString candidateFolder;
    CandidateMode mode = CandidateMode::Unsaid;
    /// The working tree is the change, and this git revision the baseline.
    QString revision;

    bool replaces() const { return mode == CandidateMode::Replace; }
    bool isEmpty() const { return candidateFolder.isEmpty() && revision.isEmpty(); }
};

struct Input {
    /// Relative to the topology's folder.
    QString name;
    QString sha256;
    bool isOfBaseline = false;
};

struct TextChange {
    QString title;
    /// Unified, and masked.
    QString diff;
};

/// A change as it is written: read and checked, with nothing booted.
struct Proposal {
    Source source;
    /// In words: "the configs in candidate/, merged in".
    QString description;
    GateFile baseline;
    /// With candidates, the same file as the baseline.
    GateFile changed;
    Candidates candidates;
    std::vector<Input> inputs;
    /// Of the inputs and of how they are applied. A sign-off holds for one digest.
    QString digest;
    /// How the user's own files differ.
    std::vector<TextChange> texts;
    /// Holds the baseline's files, if they came from git.
    std::shared_ptr<QTemporaryDir> checkout;

    /// The change is lines that are added to the running configs.
    bool merges() const { return !candidates.empty() && !source.replaces(); }
};

/// SHA-256 in hex. Empty for a file that cannot be read, on which its lab then fails.
QByteArray fileChecksum(const QString &path);

Result<Proposal> readProposal(const QString &topologyPath, const Source &source, const Kinds &kinds,
                              const std::stop_token &stop = {});

} // namespace labgate::review
