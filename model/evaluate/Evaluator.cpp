#include "Evaluator.h"

#include "ConfigData.h"
#include "SandboxProcess.h"

#include "core/Tr.h"

#include <boost/json/serialize.hpp>

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace labgate {

/// Each process has its own cache, so a further one starts only while all others are busy.
class Evaluator::Pool
{
public:
    explicit Pool(const SandboxLimits &limits) : m_limits(limits) {}

    Result<Json> ask(const Json &request, std::string_view input, const std::stop_token &stop)
    {
        if (qint64(input.size()) > limits::outputBytes)
            return Error{Tr::tr("The input is larger than %1 MB.").arg(limits::outputBytes / limits::megabyte)};
        std::unique_lock lock(m_mutex);
        if (stop.stop_requested() || !m_returned.wait(lock, stop, [this] { return !m_idle.empty(); }))
            return cancelled();
        auto process = std::move(m_idle.back());
        m_idle.pop_back();
        lock.unlock();

        auto reply = exchange(process, request, input, stop);
        lock.lock();
        m_idle.push_back(std::move(process));
        m_returned.notify_one();
        lock.unlock();
        return valueOf(std::move(reply), m_limits);
    }

private:
    using Slot = std::unique_ptr<SandboxProcess>;

    Result<JsonObject> exchange(Slot &process, const Json &request, std::string_view input, const std::stop_token &stop)
    {
        if (!process || !process->isRunning()) {
            process = LABGATE_GET(SandboxProcess::start(m_limits, std::nullopt, stop));
        }
        process->wire().queueJson(request);
        process->wire().queue(input);
        return process->receive(stop, m_limits.time * sandbox::waitingFactor);
    }

    const SandboxLimits m_limits;
    std::mutex m_mutex;
    std::condition_variable_any m_returned;
    std::vector<Slot> m_idle = std::vector<Slot>(std::clamp(std::thread::hardware_concurrency(), 2U, 4U));
};

Evaluator::Evaluator(const SandboxLimits &limits) : m_pool(std::make_unique<Pool>(limits)) {}

Evaluator::~Evaluator() = default;

Result<JsonArray> Evaluator::jq(const QString &program, const Json &input, const JsonObject &variables,
                                const std::stop_token &stop)
{
    auto outputs = LABGATE_GET(m_pool->ask({{"do", "jq"}, {"program", json(program)}, {"variables", variables}},
                                           boost::json::serialize(input), stop));
    return outputs.is_array() ? std::move(outputs.get_array()) : JsonArray();
}

Result<> Evaluator::checkJq(const QString &program, const QStringList &variables, const std::stop_token &stop)
{
    JsonObject names;
    for (const QString &name : variables)
        names[name.toStdString()] = nullptr;
    LABGATE_TRY(m_pool->ask({{"do", "check jq"}, {"program", json(program)}, {"variables", names}}, {}, stop));
    return {};
}

Result<Json> Evaluator::serialize(const QString &text, const Serializer &serializer, const std::stop_token &stop)
{
    const auto input = LABGATE_GET(sandboxInputOf({text.toUtf8(), serializer}));
    return m_pool->ask({{"do", "serialize"}, {"serializer", toJson(serializer)}}, input.bytes.toStdString(), stop);
}

Result<> Evaluator::checkSerializer(const Serializer &serializer, const std::stop_token &stop)
{
    LABGATE_TRY(m_pool->ask({{"do", "check serializer"}, {"serializer", toJson(serializer)}}, {}, stop));
    return {};
}

} // namespace labgate
