#pragma once

#include <chrono>
#include <string>
#include <vector>

/// The safety boundary. Each step throws a Problem if it cannot be taken.
namespace labgate::sandbox {

/// A folder of the machine, and where it shows in the sandbox.
struct VisibleFolder {
    std::string source;
    std::string target;
};

/// Returns in a child that is process 1 of new namespaces: it has no network, and sees only these folders, read-only.
/// The parent stays outside, and ends the child when the control socket closes.
void enterNamespaces(const std::vector<VisibleFolder> &folders);

void limitMemory(size_t bytes);

/// From now on every system call fails but those for computing, reading files and running forked workers.
void restrictSystemCalls();

/// Takes away what running workers needs. No user's code runs before this.
void forbidProcesses();

/// Ends the process with `outOfTime` if it uses more processor time than this before the object goes.
class TimeLimit
{
public:
    explicit TimeLimit(std::chrono::milliseconds time);
    TimeLimit(const TimeLimit &) = delete;
    TimeLimit &operator=(const TimeLimit &) = delete;
    ~TimeLimit();
};

} // namespace labgate::sandbox
