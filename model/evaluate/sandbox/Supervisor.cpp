// The supervisor compiles expressions but runs none: forked workers do, and they cannot fork in turn. Expressions
// that can change nothing but their own copies of the devices share one worker. Any other gets a worker for each case,
// whose changes end with it.

#include "Server.h"

#include "Confinement.h"
#include "Interpreter.h"
#include "Jq.h"

#include <sys/socket.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace labgate::sandbox {
namespace {

using std::chrono::milliseconds;

/// An expression that hangs on this many devices in a row would otherwise cost its whole time on each of the rest.
constexpr int mostTimeOuts = 3;

Json runner(const char *function, const JsonArray &arguments = {})
{
    return python::call("labgate_runner", function, arguments);
}

class Worker
{
public:
    Worker(milliseconds time, const std::function<void(Wire &)> &work) : m_patience(time * waitingFactor)
    {
        std::array<int, 2> ends{};
        if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) < 0 || (m_process = python::fork()) < 0)
            throw Problem("cannot start a worker");
        if (m_process == 0) {
            close(controlDescriptor);
            close(ends[0]);
            Wire supervisor(ends[1]);
            replyOf([&] {
                forbidProcesses();
                takeNewJqPrograms();
                work(supervisor);
                return nullptr;
            });
            _exit(0);
        }
        close(ends[1]);
        m_wire.emplace(ends[0]);
    }
    ~Worker() { end(); }

    bool hasNews() const { return !m_wire->isDrained(); }
    bool hasEnded() const { return m_process == 0; }

    /// Its next message, or {"ended": exit code}.
    JsonObject next()
    {
        if (auto message = m_wire->receiveObject(m_patience))
            return *std::move(message);
        const int code = end();
        return {{"ended", m_wire->timedOut() ? outOfTime : code}};
    }

private:
    int end()
    {
        if (hasEnded())
            return 0;
        kill(m_process, SIGKILL);
        return reap(std::exchange(m_process, 0));
    }

    milliseconds m_patience;
    pid_t m_process = 0;
    std::optional<Wire> m_wire;
};

class Supervisor
{
public:
    Supervisor(Wire &client, milliseconds time) : m_client(client), m_time(time) {}

    JsonObject answer(const JsonObject &request)
    {
        const std::string function(request.at("do").as_string());
        const JsonArray &arguments = request.at("with").as_array();
        if (function == "evaluate")
            return replyOf([&] { return evaluate(arguments.at(0), arguments.at(1).as_array(), arguments.at(2)); });
        if (function == "state" || function == "members")
            return inWorker(function.c_str(), arguments);
        return replyOf([&] { return here(function.c_str(), arguments); });
    }

private:
    /// [number, expression, device, pair]
    using Case = const JsonArray *;

    Json here(const char *function, const JsonArray &arguments) const
    {
        const TimeLimit limit(std::max(m_time, milliseconds(10'000)));
        return runner(function, arguments);
    }

    JsonObject inWorker(const char *function, const JsonArray &arguments) const
    {
        return Worker(m_time,
                      [&](Wire &supervisor) {
                          const TimeLimit limit(m_time);
                          supervisor.send(replyOf([&] { return runner(function, arguments); }));
                      })
            .next();
    }

    Json evaluate(const Json &expressions, const JsonArray &cases, const Json &explain)
    {
        const JsonArray needsOwnWorker = here("prepare", {expressions, explain}).as_array();
        m_timeOuts.assign(needsOwnWorker.size(), 0);
        std::vector<Case> shared;
        std::vector<Case> single;
        for (const Json &entry : cases) {
            const bool isSingle = cases.size() == 1 || needsOwnWorker.at(entry.at(1).to_number<size_t>()).as_bool();
            (isSingle ? single : shared).push_back(&entry.as_array());
        }
        bool compilesAhead = true; // Only once, in case that is what ends the worker.
        while (!shared.empty()) {
            shared.erase(shared.begin(), shared.begin() + runShared(shared, std::exchange(compilesAhead, false)));
            std::erase_if(shared, [this](Case entry) { return givesUp(*entry); });
        }
        for (size_t i = 0; i < single.size(); ++i) {
            // A lone case comes from an editor, which is about to ask again.
            const bool deviceStays =
                cases.size() == 1 || (i + 1 < single.size() && single[i + 1]->at(2) == single[i]->at(2));
            if (!givesUp(*single[i]))
                runSingle(single[i], deviceStays);
        }
        return nullptr;
    }

    /// In a worker. The verdict goes out before it is explained, so that explaining cannot change it.
    void evaluateCase(const JsonArray &entry, Wire &supervisor) const
    {
        const TimeLimit limit(m_time);
        const Json verdict = runner("evaluate", {entry.at(1), entry.at(2), entry.at(3)});
        supervisor.send(verdict);
        if (verdict.as_object().contains("explaining"))
            supervisor.send(runner("explain"));
    }

    int &timeOutsOf(const JsonArray &entry) { return m_timeOuts.at(entry.at(1).to_number<size_t>()); }

    /// Reports the case if so.
    bool givesUp(const JsonArray &entry)
    {
        if (timeOutsOf(entry) < mostTimeOuts)
            return false;
        m_client.queueJson(JsonObject{{"case", entry.at(0)}, {"given up after", mostTimeOuts}});
        return true;
    }

    void report(const JsonArray &entry, Worker &worker)
    {
        JsonObject result = worker.next();
        const Json *ending = result.if_contains("ended");
        timeOutsOf(entry) = ending && *ending == outOfTime ? timeOutsOf(entry) + 1 : 0;
        if (result.contains("explaining"))
            result["explanation"] = worker.next();
        result["case"] = entry.at(0);
        m_client.queueJson(std::move(result));
    }

    /// Returns how many cases were dealt with before the worker ended.
    size_t runShared(std::span<const Case> cases, bool compilesAhead)
    {
        Worker worker(m_time, [&](Wire &supervisor) {
            if (compilesAhead) {
                const TimeLimit limit(m_time);
                supervisor.send(replyOf([] { return runner("compile_jq"); }));
            }
            for (const Case entry : cases)
                evaluateCase(*entry, supervisor);
        });
        if (compilesAhead)
            worker.next();
        size_t done = 0;
        while (done < cases.size() && !worker.hasEnded()) {
            if (!worker.hasNews()) {
                // Waking three processes for each result would cost more than the result.
                m_client.flush();
                std::this_thread::sleep_for(milliseconds(3));
            }
            report(*cases[done++], worker);
        }
        return done;
    }

    void runSingle(Case entry, bool deviceStays)
    {
        Worker worker(m_time, [&](Wire &supervisor) {
            evaluateCase(*entry, supervisor);
            const auto programs = takeNewJqPrograms();
            supervisor.send(
                {{"programs", JsonArray(programs.begin(), programs.end())}, {"items", runner("newly_parsed")}});
        });
        report(*entry, worker);
        m_client.flush();
        if (!worker.hasEnded())
            replyOf([&] { return repeatGroundwork(worker.next(), entry->at(2), deviceStays); });
    }

    /// Compiles and parses what a worker says that it had to, so that later workers inherit it. None of the worker's
    /// own data is taken over.
    Json repeatGroundwork(const JsonObject &work, const Json &device, bool deviceStays) const
    {
        for (const Json &program : work.at("programs").as_array()) {
            const TimeLimit limit(m_time);
            replyOf([&] {
                compileJq(std::string(program.as_string()));
                return nullptr;
            });
        }
        if (!deviceStays)
            return nullptr;
        here("visit", JsonArray(1, device));
        for (const Json &item : work.at("items").as_array()) {
            if (const JsonObject parsed = inWorker("state", item.as_array()); parsed.contains("value"))
                here("adopt", {item.at(0), item.at(1), parsed.at("value")});
        }
        return nullptr;
    }

    Wire &m_client;
    milliseconds m_time;
    /// By expression.
    std::vector<int> m_timeOuts;
};

} // namespace

void superviseExpressions(Wire &client, milliseconds time)
{
    Supervisor supervisor(client, time);
    while (const auto request = client.receiveObject())
        client.send(supervisor.answer(*request));
}

} // namespace labgate::sandbox
