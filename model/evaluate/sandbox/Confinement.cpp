#include "Confinement.h"

#include "Wire.h"

#include "core/system/Descriptor.h"
#include "core/system/Namespaces.h"

#include <fcntl.h>
#include <linux/capability.h>
#include <poll.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/mount.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <filesystem>

namespace labgate::sandbox {
namespace {

using Filter = Owned<void, seccomp_release>;

constexpr std::array computingCalls{"access",
                                    "brk",
                                    "clock_getres",
                                    "clock_gettime",
                                    "clock_nanosleep",
                                    "close",
                                    "exit",
                                    "exit_group",
                                    "faccessat",
                                    "faccessat2",
                                    "fstat",
                                    "futex",
                                    "getcwd",
                                    "getdents64",
                                    "getegid",
                                    "geteuid",
                                    "getgid",
                                    "getpid",
                                    "getrandom",
                                    "gettid",
                                    "gettimeofday",
                                    "getuid",
                                    "lseek",
                                    "madvise",
                                    "mmap",
                                    "mprotect",
                                    "mremap",
                                    "munmap",
                                    "newfstatat",
                                    "poll",
                                    "ppoll",
                                    "pread64",
                                    "read",
                                    "readlink",
                                    "readlinkat",
                                    "restart_syscall",
                                    "rt_sigaction",
                                    "rt_sigprocmask",
                                    "rt_sigreturn",
                                    "sched_yield",
                                    "sendto",
                                    "set_robust_list",
                                    "setitimer",
                                    "statx",
                                    "sysinfo",
                                    "uname",
                                    "write",
                                    "writev"};
constexpr std::array supervisingCalls{"clone", "kill", "prctl", "seccomp", "socketpair", "wait4"};

/// libseccomp returns the error number.
void mustFilter(int result)
{
    errno = -result;
    must(result, "filter system calls");
}

[[noreturn]] void watch(pid_t child)
{
    std::array<pollfd, 2> ends{{{controlDescriptor, POLLRDHUP}, {int(syscall(SYS_pidfd_open, child, 0)), POLLIN}}};
    if (ends[1].fd >= 0)
        TEMP_FAILURE_RETRY(poll(ends.data(), ends.size(), -1));
    kill(child, SIGKILL);
    _exit(reap(child));
}

void replaceRoot(const std::vector<VisibleFolder> &folders)
{
    must(mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr), "make the mounts private");
    // All are taken first, because the new root is about to cover /tmp.
    std::vector<std::pair<Descriptor, std::string>> trees;
    for (const auto &[source, target] : folders) {
        if (access(source.c_str(), X_OK) == 0)
            trees.emplace_back(
                must(open_tree(AT_FDCWD, source.c_str(), OPEN_TREE_CLONE | AT_RECURSIVE), "show " + source),
                "." + target);
    }
    must(mount("tmpfs", "/tmp", "tmpfs", 0, "size=64k"), "make an empty root");
    must(chdir("/tmp"), "enter the empty root");
    for (const auto &[tree, target] : trees) {
        std::filesystem::create_directories(target);
        must(move_mount(tree.get(), "", AT_FDCWD, target.c_str(), MOVE_MOUNT_F_EMPTY_PATH), "mount " + target);
    }
    must(syscall(SYS_pivot_root, ".", "."), "change the root");
    must(umount2(".", MNT_DETACH), "leave the old root");
    must(chdir("/"), "enter the new root");
    mount_attr readOnly{.attr_set = MOUNT_ATTR_RDONLY | MOUNT_ATTR_NOSUID | MOUNT_ATTR_NODEV};
    must(mount_setattr(AT_FDCWD, "/", AT_RECURSIVE, &readOnly, sizeof readOnly), "make the root read-only");
}

void dropCapabilities()
{
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, 2> none{};
    must(syscall(SYS_capset, &header, none.data()), "drop capabilities");
}

void setLimit(int resource, rlim_t value)
{
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = limit.rlim_max = std::min(value, limit.rlim_max);
    must(setrlimit(resource, &limit), "set a resource limit");
}

void addRule(const Filter &filter, uint32_t action, const char *call, std::optional<scmp_arg_cmp> condition = {})
{
    mustFilter(seccomp_rule_add_array(filter.get(), action, seccomp_syscall_resolve_name(call), condition ? 1 : 0,
                                      condition ? &*condition : nullptr));
}

/// Built once, for all workers.
const Filter &processBan()
{
    static const Filter ban = [] {
        Filter filter(seccomp_init(SCMP_ACT_ALLOW));
        for (const char *call : supervisingCalls)
            addRule(filter, SCMP_ACT_ERRNO(EPERM), call);
        return filter;
    }();
    return ban;
}

void setTimer(std::chrono::milliseconds time)
{
    const itimerval timer{.it_value = {time.count() / 1000, time.count() % 1000 * 1000}};
    setitimer(ITIMER_PROF, &timer, nullptr);
}

} // namespace

void enterNamespaces(const std::vector<VisibleFolder> &folders)
{
    constexpr uid_t nobody = 65534;
    unshareAs(nobody);
    if (const pid_t child = must(fork(), "fork"); child > 0)
        watch(child);

    must(prctl(PR_SET_PDEATHSIG, SIGKILL), "follow the parent");
    constexpr std::string_view hostName = "sandbox";
    must(sethostname(hostName.data(), hostName.size()), "set the host name");
    replaceRoot(folders);
    dropCapabilities();
    // A crash must not leave the devices' configs in a core file.
    must(prctl(PR_SET_DUMPABLE, 0), "forbid core files");
    setLimit(RLIMIT_NOFILE, 64);
    // Process 1 ignores a signal that it has no handler for.
    std::signal(SIGPROF, [](int) { _exit(outOfTime); });
}

void limitMemory(size_t bytes)
{
    setLimit(RLIMIT_AS, bytes);
}

void restrictSystemCalls()
{
    const Filter filter(seccomp_init(SCMP_ACT_ERRNO(EPERM)));
    for (const char *call : computingCalls)
        addRule(filter, SCMP_ACT_ALLOW, call);
    for (const char *call : supervisingCalls)
        addRule(filter, SCMP_ACT_ALLOW, call);
    addRule(filter, SCMP_ACT_ALLOW, "openat", {{2, SCMP_CMP_MASKED_EQ, O_ACCMODE | O_CREAT | O_TRUNC, O_RDONLY}});
    addRule(filter, SCMP_ACT_ALLOW, "prlimit64", {{2, SCMP_CMP_EQ, 0}});
    // The other commands can send signals and take locks.
    for (const scmp_datum_t command : {F_GETFD, F_SETFD, F_GETFL})
        addRule(filter, SCMP_ACT_ALLOW, "fcntl", {{1, SCMP_CMP_EQ, command}});
    processBan();
    mustFilter(seccomp_load(filter.get()));
}

void forbidProcesses()
{
    mustFilter(seccomp_load(processBan().get()));
}

TimeLimit::TimeLimit(std::chrono::milliseconds time)
{
    setTimer(time);
}

TimeLimit::~TimeLimit()
{
    setTimer({});
}

} // namespace labgate::sandbox
