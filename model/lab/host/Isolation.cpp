#include "Isolation.h"

#include "Message.h"

#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <array>
#include <csignal>

namespace labgate::host {
namespace {

constexpr std::array frrFolders{"/etc/frr", "/run/frr", "/var/log/frr", "/var/lib/frr"};

bool exists(const char *path)
{
    return access(path, F_OK) == 0;
}

void bind(const std::string &source, const char *target)
{
    must(mount(source.c_str(), target, nullptr, MS_BIND, nullptr), std::string("mount ") + target);
}

void replaceFile(const char *path, const std::string &name, const std::string &content)
{
    writeTo("/run/" + name, content, O_CREAT);
    bind("/run/" + name, path);
}

void mountLabFiles()
{
    must(mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr), "make the mounts private");
    // A config may name any path, as in "log file"; it must not be able to touch the user's files.
    mount_attr readOnly{.attr_set = MOUNT_ATTR_RDONLY};
    must(mount_setattr(AT_FDCWD, "/", AT_RECURSIVE, &readOnly, sizeof readOnly), "make the file system read-only");
    must(mount("proc", "/proc", "proc", MS_NOSUID | MS_NODEV | MS_NOEXEC, nullptr), "mount /proc");
    for (const char *folder : {"/run", "/tmp", "/var/tmp", "/var/log"})
        must(mount("tmpfs", folder, "tmpfs", MS_NOSUID | MS_NODEV, nullptr), std::string("mount ") + folder);
    for (const char *folder : {labFolder, "/run/frr", "/var/log/frr", "/var/log/quagga", "/var/log/zebra"})
        must(mkdir(folder, 0755), std::string("create ") + folder);
    // Only one id is mapped, so FRR's user and groups must all be that id.
    // With an 'x' for a password, vtysh's account check would complain that it cannot read /etc/shadow.
    replaceFile("/etc/passwd", "passwd", "root:*:0:0::/tmp:/bin/sh\nfrr:*:0:0::/tmp:/bin/sh\n");
    replaceFile("/etc/group", "group", "root:x:0:\nfrr:x:0:frr\nfrrvty:x:0:frr\n");
    // The lab writes its nodes' names here. No name server can be reached, so none is asked.
    if (exists("/etc/hosts"))
        replaceFile("/etc/hosts", std::string(labFolder).substr(std::string_view("/run/").size()) + "/.hosts",
                    "127.0.0.1 localhost\n");
    if (exists("/etc/nsswitch.conf"))
        replaceFile("/etc/nsswitch.conf", "nsswitch.conf", "hosts: files\n");
    // A config may name its log file by a relative path.
    must(chdir("/tmp"), "enter /tmp");
}

} // namespace

void becomeLabInit()
{
    unshareAs(0);

    std::array<int, 2> lifeline{};
    must(pipe2(lifeline.data(), O_CLOEXEC), "create a pipe");
    if (const pid_t init = must(fork(), "fork"); init > 0) {
        close(controlDescriptor);
        TEMP_FAILURE_RETRY(waitpid(init, nullptr, 0));
        _exit(0);
    }
    close(lifeline[1]);
    must(prctl(PR_SET_PDEATHSIG, SIGKILL), "follow the parent");
    // The parent may have been killed before that took hold.
    if (pollfd parent{lifeline[0]}; poll(&parent, 1, 0) != 0)
        _exit(1);
    close(lifeline[0]);
    mountLabFiles();
}

Descriptor createNetwork(std::span<const std::string> settings)
{
    must(unshare(CLONE_NEWNET), "create a network namespace");
    for (const std::string &setting : settings) {
        const size_t start = setting.starts_with('-') ? 1 : 0;
        const size_t equals = setting.find('=');
        const std::string path = "/proc/sys/" + setting.substr(start, equals - start);
        if (start == 0 || exists(path.c_str()))
            writeTo(path, setting.substr(equals + 1));
    }
    return Descriptor(must(open("/proc/self/ns/net", O_RDONLY | O_CLOEXEC), "keep a network namespace"));
}

void enterNodeView(const std::string &node, bool withSysfs)
{
    must(unshare(CLONE_NEWNS | CLONE_NEWUTS), "create namespaces");
    must(sethostname(node.data(), node.size()), "set the host name");
    for (const char *folder : frrFolders) {
        if (exists(folder))
            bind(std::string(labFolder) + '/' + node, folder);
    }
    // Containers may forbid this, and then /sys merely shows the wrong interfaces.
    if (withSysfs)
        mount("sysfs", "/sys", "sysfs", MS_RDONLY | MS_NOSUID | MS_NODEV | MS_NOEXEC, nullptr);
}

} // namespace labgate::host
