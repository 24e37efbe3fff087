#include "Server.h"

#include "Isolation.h"
#include "Message.h"
#include "Timekeeper.h"

#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <map>

namespace labgate::host {
namespace {

using Words = std::vector<std::string>;

struct Child {
    std::string node;
    /// Empty for a command.
    std::string daemon;
    /// Who waits for its end: the caller of a command, or whoever asked to kill a daemon.
    Descriptor waiter;
    /// The client that had it killed.
    int killer = -1;
};

/// True if a thread runs or waits for a core, so that input may still be unread.
bool hasWork(pid_t pid)
{
    std::error_code gone;
    for (const auto &task : std::filesystem::directory_iterator("/proc/" + std::to_string(pid) + "/task", gone)) {
        std::string line;
        std::getline(std::ifstream(task.path() / "stat"), line);
        if (const size_t name = line.rfind(") "); name != std::string::npos && line[name + 2] != 'S')
            return true;
    }
    return false;
}

class Server
{
public:
    Server()
    {
        getrlimit(RLIMIT_NOFILE, &m_fileLimit);
        m_fileLimit.rlim_cur = m_fileLimit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &m_fileLimit);
        sigset_t childEnded;
        sigemptyset(&childEnded);
        sigaddset(&childEnded, SIGCHLD);
        sigprocmask(SIG_SETMASK, &childEnded, nullptr);
        m_signals = Descriptor(must(signalfd(-1, &childEnded, SFD_CLOEXEC | SFD_NONBLOCK), "watch children"));
        m_networks[""] = createNetwork(Words{"-net/ipv6/conf/default/disable_ipv6=1"});
    }

    void serve()
    {
        m_clients.emplace_back(controlDescriptor);
        while (!m_clients.empty() || m_listener)
            step();
    }

private:
    void step()
    {
        std::vector<pollfd> watched{{m_signals.get(), POLLIN}, {m_listener.get(), POLLIN}};
        for (const Descriptor &client : m_clients)
            watched.push_back({client.get(), POLLIN});
        std::vector<pid_t> commands;
        for (const auto &[pid, child] : m_children) {
            if (child.daemon.empty() && child.waiter) {
                watched.push_back({child.waiter.get(), POLLIN});
                commands.push_back(pid);
            }
        }
        timespec untilTick{};
        if (m_timekeeper) {
            untilTick = toTimespec(m_timekeeper->tick());
            m_timekeeper->addSockets(watched);
        }
        if (ppoll(watched.data(), watched.size(), m_timekeeper ? &untilTick : nullptr, nullptr) <= 0)
            return;

        const size_t clientCount = m_clients.size();
        for (size_t i = 0; i < commands.size(); ++i) {
            if (watched[2 + clientCount + i].revents) {
                ::kill(-commands[i], SIGKILL);
                ::kill(commands[i], SIGKILL);
                m_children[commands[i]].waiter = {};
            }
        }
        reap();
        for (size_t i = 0; i < clientCount; ++i) {
            if (!watched[2 + i].revents)
                continue;
            if (auto request = receive(m_clients[i].get()))
                handle(*request, m_clients[i].get());
            else
                dismiss(m_clients[i]);
        }
        if (watched[1].revents)
            m_clients.emplace_back(accept4(m_listener.get(), nullptr, nullptr, SOCK_CLOEXEC));
        std::erase_if(m_clients, [](const Descriptor &client) { return !client; });
    }

    /// Only the client that stopped a daemon would start it again. To any other, it has died.
    void dismiss(Descriptor &client)
    {
        for (const auto &[daemon, killer] : m_stopped) {
            if (killer == client.get())
                m_dead[daemon] = std::to_string(128 + SIGKILL);
        }
        std::erase_if(m_stopped, [&](const auto &entry) { return entry.second == client.get(); });
        client = {};
    }

    void reap()
    {
        for (signalfd_siginfo ignored; read(m_signals.get(), &ignored, sizeof ignored) > 0;) {
        }
        int status = 0;
        for (pid_t pid = 0; (pid = waitpid(-1, &status, WNOHANG)) > 0;) {
            const auto ended = m_children.extract(pid);
            if (!ended)
                continue;
            const Child &child = ended.mapped();
            const std::string code = std::to_string(WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status));
            if (child.waiter)
                send(child.waiter.get(), {"ok", code});
            if (child.killer >= 0)
                m_stopped[child.node + ' ' + child.daemon] = child.killer;
            else if (!child.daemon.empty())
                m_dead[child.node + ' ' + child.daemon] = code;
        }
    }

    void handle(Message &request, int client)
    {
        if (request.descriptors.empty())
            return;
        const int reply = request.descriptors.front().get();
        try {
            dispatch(request, reply, client);
        } catch (const std::exception &problem) {
            send(reply, {"error", problem.what()});
        }
    }

    void dispatch(Message &request, int reply, int client)
    {
        const Words &words = request.words;
        const std::string &verb = words.front();
        if (verb == "hello") {
            if (words.at(1) != protocolVersion)
                throw std::runtime_error("the lab was started by another version of Labgate");
            const Descriptor folder(must(open(labFolder, O_PATH | O_CLOEXEC), "open the lab's folder"));
            send(reply, {"ok"}, {folder.get()});
        } else if (verb == "node") {
            must(mkdir((std::string(labFolder) + '/' + words.at(1)).c_str(), 0755), "create the node's folder");
            const Descriptor &network = m_networks[words[1]] = createNetwork(std::span(words).subspan(2));
            send(reply, {"ok", "/proc/1/fd/" + std::to_string(network.get())});
        } else if (verb == "run") {
            run(request);
        } else if (verb == "socket") {
            enterNetwork(words.at(1));
            const int type = std::stoi(words.at(3)) | SOCK_CLOEXEC;
            const Descriptor made(must(socket(std::stoi(words.at(2)), type, std::stoi(words.at(4))), "open a socket"));
            send(reply, {"ok"}, {made.get()});
        } else if (verb == "kill") {
            killDaemon(request, client);
        } else if (verb == "keep") {
            m_kept[words.at(1)] = std::move(request.descriptors.at(1));
            send(reply, {"ok"});
        } else if (verb == "persist") {
            m_listener = std::move(request.descriptors.at(1));
            send(reply, {"ok"});
        } else if (verb == "speed") {
            m_timekeeper.emplace(std::stoi(words.at(1)));
            m_preloads = installPreloads(LabTime::FastForward);
            send(reply, {"ok"});
        } else if (verb == "quit") {
            endLab();
        } else if (!m_timekeeper || !dispatchToClock(request)) {
            send(reply, listing(words));
        }
    }

    bool dispatchToClock(Message &request)
    {
        const std::string &verb = request.words.front();
        Descriptor &reply = request.descriptors.front();
        if (verb == "hold") {
            m_timekeeper->hold(std::move(reply));
        } else if (verb == "real") {
            m_timekeeper->keepRealTime(std::move(reply), request.words.size() > 1
                                                             ? Nanoseconds(std::stoll(request.words[1]))
                                                             : SharedClock::never);
        } else if (verb == "reader") {
            m_timekeeper->awaitReader(std::move(reply), std::move(request.descriptors.at(1)));
        } else if (verb == "wait") {
            m_timekeeper->wait(std::move(reply), Nanoseconds(std::stoll(request.words.at(1))),
                               request.words.back() == "unlimited" ? Timekeeper::Pace::Unlimited
                                                                   : Timekeeper::Pace::AtSpeed);
        } else if (verb == "change") {
            m_timekeeper->noteChange();
        } else if (verb == "paces") {
            send(reply.get(), {"ok", m_timekeeper->paces(daemonNamedBy(request.words)->first) ? "yes" : "no"});
        } else if (verb == "laggard") {
            const auto found = m_children.find(m_timekeeper->laggard());
            send(reply.get(), {"ok", found == m_children.end() ? "" : found->second.node + '/' + found->second.daemon});
        } else {
            return false;
        }
        return true;
    }

    /// As process 1, this reaches exactly the lab's processes.
    [[noreturn]] static void endLab()
    {
        if (getpid() == 1)
            ::kill(-1, SIGKILL);
        while (wait(nullptr) > 0) {
        }
        _exit(0);
    }

    Words listing(const Words &words) const
    {
        Words answer{"ok"};
        if (words.front() == "dead") {
            for (const auto &[daemon, status] : m_dead)
                answer.push_back(daemon + ' ' + status);
            return answer;
        }
        for (const auto &[pid, child] : m_children) {
            if (child.daemon.empty())
                continue;
            if (words.front() == "daemons") {
                if (child.node == words.at(1))
                    answer.push_back(child.daemon);
            } else if (const std::string name = child.node + '/' + child.daemon;
                       (words.size() == 1 || std::ranges::find(words, name) != words.end()) && hasWork(pid)) {
                answer.push_back(name);
            }
        }
        return answer;
    }

    void enterNetwork(const std::string &node) const
    {
        must(setns(m_networks.at(node).get(), CLONE_NEWNET), "enter " + node);
    }

    std::map<pid_t, Child>::iterator daemonNamedBy(const Words &words)
    {
        const auto found = std::ranges::find_if(m_children, [&](const auto &entry) {
            return entry.second.node == words.at(1) && entry.second.daemon == words.at(2);
        });
        if (found == m_children.end())
            throw std::runtime_error(words.at(2) + " is not running");
        return found;
    }

    void killDaemon(Message &request, int client)
    {
        const auto found = daemonNamedBy(request.words);
        found->second.waiter = std::move(request.descriptors.front());
        found->second.killer = client;
        ::kill(found->first, SIGKILL);
    }

    void run(Message &request)
    {
        const Words &words = request.words;
        Child child{words.at(1)};
        const std::filesystem::path program = words.at(3);
        if (request.descriptors.size() != 4)
            throw std::runtime_error("out of file descriptors");
        enterNetwork(child.node);
        const pid_t pid = must(fork(), "start " + program.string());
        if (pid == 0)
            becomeProgram(request);
        if (words[2] == "daemon") {
            child.daemon = program.filename();
            m_dead.erase(child.node + ' ' + child.daemon);
            m_stopped.erase(child.node + ' ' + child.daemon);
            send(request.descriptors.front().get(), {"ok"});
        } else {
            child.waiter = std::move(request.descriptors.front());
        }
        m_children.emplace(pid, std::move(child));
    }

    [[noreturn]] void becomeProgram(Message &request) const
    {
        for (int stream = 0; stream < 3; ++stream)
            dup2(request.descriptors[size_t(stream) + 1].get(), stream);
        try {
            const bool isShell = request.words[2] == "shell";
            setsid();
            if (isShell && isatty(0))
                ioctl(0, TIOCSCTTY, 0);
            if (!request.words[1].empty())
                enterNodeView(request.words[1], isShell);
            sigset_t none;
            sigemptyset(&none);
            sigprocmask(SIG_SETMASK, &none, nullptr);
            // FRR sizes its tables by this limit.
            const rlimit files{std::min<rlim_t>(m_fileLimit.rlim_max, 4096), m_fileLimit.rlim_max};
            setrlimit(RLIMIT_NOFILE, &files);
            if (request.words[2] == "daemon")
                setenv("LD_PRELOAD", m_preloads.c_str(), 1);
            std::vector<char *> arguments;
            for (std::string &word : std::span(request.words).subspan(3))
                arguments.push_back(word.data());
            arguments.push_back(nullptr);
            must(execvp(arguments.front(), arguments.data()), "run " + request.words[3]);
        } catch (const std::exception &problem) {
            dprintf(2, "%s\n", problem.what());
        }
        _exit(127);
    }

    rlimit m_fileLimit{};
    std::string m_preloads = installPreloads(LabTime::Real);
    std::optional<Timekeeper> m_timekeeper;
    Descriptor m_signals;
    Descriptor m_listener;
    std::vector<Descriptor> m_clients;
    std::map<std::string, Descriptor> m_networks;
    std::map<std::string, Descriptor> m_kept;
    std::map<pid_t, Child> m_children;
    /// Exit status by "node daemon".
    std::map<std::string, std::string> m_dead;
    /// The client that stopped it, by "node daemon".
    std::map<std::string, int> m_stopped;
};

} // namespace

int serveLab()
{
    try {
        must(fcntl(controlDescriptor, F_SETFD, FD_CLOEXEC),
             "find the control socket; only Labgate starts this program");
        becomeLabInit();
        Server().serve();
        return 0;
    } catch (const std::exception &problem) {
        if (const auto request = receive(controlDescriptor); request && !request->descriptors.empty())
            send(request->descriptors.front().get(), {"error", problem.what()});
        dprintf(2, "%s\n", problem.what());
        return 1;
    }
}

} // namespace labgate::host
