#pragma once

#include "Descriptor.h"

#include <fcntl.h>
#include <sched.h>

#include <string>
#include <system_error>

/// What the lab host and the evaluator share. Neither links Qt. Everything here throws std::system_error.
namespace labgate {

/// Returns the result of a system call, or throws if that is negative.
inline int must(long result, const std::string &what)
{
    if (result < 0)
        throw std::system_error(errno, std::generic_category(), "cannot " + what);
    return int(result);
}

inline void writeTo(const std::string &path, const std::string &content, int flags = 0)
{
    const Descriptor file(must(open(path.c_str(), O_WRONLY | O_CLOEXEC | flags, 0644), "open " + path));
    must(write(file.get(), content.data(), content.size()), "write " + path);
}

/// Leaves the machine's namespaces, and has this user and group id in the new ones. The next child is their process 1.
inline void unshareAs(uid_t id)
{
    const std::string user = std::to_string(geteuid());
    const std::string group = std::to_string(getegid());
    must(unshare(CLONE_NEWUSER), "create a user namespace");
    writeTo("/proc/self/setgroups", "deny");
    writeTo("/proc/self/uid_map", std::to_string(id) + ' ' + user + " 1");
    writeTo("/proc/self/gid_map", std::to_string(id) + ' ' + group + " 1");
    must(unshare(CLONE_NEWPID | CLONE_NEWNS | CLONE_NEWNET | CLONE_NEWIPC | CLONE_NEWUTS), "create namespaces");
}

} // namespace labgate
