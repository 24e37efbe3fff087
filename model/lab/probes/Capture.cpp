#include "Capture.h"

#include "core/Tr.h"
#include "core/system/Descriptor.h"
#include "lab/Lab.h"
#include "lab/LabHost.h"
#include "lab/Polling.h"

#include <linux/filter.h>
#include <linux/if_ether.h>
#include <linux/if_packet.h>
#include <linux/sockios.h>
#include <net/if.h>
#include <pcap/pcap.h>
#include <sys/ioctl.h>

#include <thread>

namespace labgate {
namespace {

Result<std::vector<sock_filter>> compileFilter(const QString &filter)
{
    const Owned<pcap_t, pcap_close> compiler(pcap_open_dead(DLT_EN10MB, CaptureOptions().snapLength));
    bpf_program program{};
    if (pcap_compile(compiler.get(), &program, filter.toUtf8().constData(), 1, PCAP_NETMASK_UNKNOWN) != 0)
        return badInput(Tr::tr("Not a capture filter: %1.").arg(QString::fromUtf8(pcap_geterr(compiler.get()))));
    std::vector<sock_filter> code;
    for (const bpf_insn &instruction : std::span(program.bf_insns, program.bf_len))
        code.push_back({instruction.code, instruction.jt, instruction.jf, instruction.k});
    pcap_freecode(&program);
    return code;
}

template <typename Record>
void appendRecord(QByteArray &file, const Record &record)
{
    file.append(reinterpret_cast<const char *>(&record), sizeof record);
}

class SocketCapture : public Capture
{
public:
    SocketCapture(Descriptor socket, const CaptureOptions &options) : m_socket(std::move(socket)), m_options(options)
    {
        appendRecord(m_captured.file, pcap_file_header{0xa1b2c3d4, PCAP_VERSION_MAJOR, PCAP_VERSION_MINOR, 0, 0,
                                                       bpf_u_int32(options.snapLength), DLT_EN10MB});
        m_thread = std::jthread([this](const std::stop_token &stop) { record(stop); });
    }

    CapturedPackets finish() override
    {
        m_thread = {};
        tpacket_stats statistics{};
        socklen_t size = sizeof statistics;
        getsockopt(m_socket.get(), SOL_PACKET, PACKET_STATISTICS, &statistics, &size);
        m_captured.truncated |= statistics.tp_drops > 0;
        return std::move(m_captured);
    }

private:
    void record(const std::stop_token &stop)
    {
        const auto deadline = Clock::now() + (m_options.maxSeconds > 0 ? std::chrono::seconds(m_options.maxSeconds)
                                                                       : std::chrono::hours(24 * 365));
        for (bool last = false; !last && !m_captured.truncated;) {
            last = !awaitEvent(m_socket.get(), POLLIN, deadline, stop);
            m_captured.truncated = Clock::now() >= deadline;
            while (!m_captured.truncated && takePacket()) {
            }
        }
    }

    bool takePacket()
    {
        const ssize_t length = recv(m_socket.get(), m_packet.data(), size_t(m_packet.size()), MSG_TRUNC);
        if (length < 0)
            return false;
        timeval time{};
        ioctl(m_socket.get(), SIOCGSTAMP, &time);
        const qsizetype kept = std::min<qsizetype>(length, m_packet.size());
        const std::array header{quint32(time.tv_sec), quint32(time.tv_usec), quint32(kept), quint32(length)};
        m_captured.truncated = m_captured.file.size() + qsizetype(sizeof header) + kept > m_options.maxBytes;
        if (!m_captured.truncated) {
            const qsizetype start = m_captured.file.size();
            appendRecord(m_captured.file, header);
            m_captured.file.append(m_packet.constData(), kept);
            ++m_captured.packets;
            if (m_options.onPacket)
                m_options.onPacket(QByteArrayView(m_captured.file).sliced(start));
        }
        return true;
    }

    Descriptor m_socket;
    CaptureOptions m_options;
    QByteArray m_packet{m_options.snapLength, Qt::Uninitialized};
    CapturedPackets m_captured;
    std::jthread m_thread;
};

} // namespace

Result<> checkCaptureFilter(const QString &filter)
{
    LABGATE_TRY(compileFilter(filter));
    return {};
}

Result<PacketFilter> PacketFilter::compile(const QString &filter)
{
    PacketFilter compiled;
    for (const sock_filter &instruction : LABGATE_GET(compileFilter(filter)))
        appendRecord(compiled.m_code, bpf_insn{instruction.code, instruction.jt, instruction.jf, instruction.k});
    return compiled;
}

bool PacketFilter::takes(QByteArrayView packet) const
{
    return m_code.isEmpty() ||
           bpf_filter(reinterpret_cast<const bpf_insn *>(m_code.constData()),
                      reinterpret_cast<const u_char *>(packet.data()), u_int(packet.size()), u_int(packet.size())) != 0;
}

Result<std::unique_ptr<Capture>> Capture::start(Lab &lab, const Port &port, const CaptureOptions &options)
{
    auto code = LABGATE_GET(compileFilter(options.filter));
    // With protocol 0 it hears nothing until it is bound, and by then the filter is in place.
    auto socket = LABGATE_GET(lab.host().socket(port.node, AF_PACKET, SOCK_RAW | SOCK_NONBLOCK, 0));
    const sock_fprog program{ushort(code.size()), code.data()};
    ifreq interface{};
    qstrncpy(interface.ifr_name, port.interface.toLatin1().constData(), IFNAMSIZ);
    if (setsockopt(socket.get(), SOL_SOCKET, SO_ATTACH_FILTER, &program, sizeof program) != 0 ||
        ioctl(socket.get(), SIOCGIFINDEX, &interface) != 0)
        return systemError(Tr::tr("Cannot capture on %1").arg(port.endpoint()));
    // The first request turns time stamps on.
    timeval unused{};
    ioctl(socket.get(), SIOCGSTAMP, &unused);
    const sockaddr_ll address{AF_PACKET, htons(ETH_P_ALL), interface.ifr_ifindex};
    if (bind(socket.get(), reinterpret_cast<const sockaddr *>(&address), sizeof address) != 0)
        return systemError(Tr::tr("Cannot capture on %1").arg(port.endpoint()));
    return std::unique_ptr<Capture>(std::make_unique<SocketCapture>(std::move(socket), options));
}

} // namespace labgate
