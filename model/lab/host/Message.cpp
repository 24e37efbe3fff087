#include "Message.h"

#include <sys/socket.h>

#include <array>
#include <cerrno>
#include <cstring>

namespace labgate::host {
namespace {

constexpr size_t maxDescriptors = 4;

struct alignas(cmsghdr) Control {
    std::array<char, CMSG_SPACE(maxDescriptors * sizeof(int))> bytes{};
};

} // namespace

bool send(int socket, const std::vector<std::string> &words, const std::vector<int> &descriptors)
{
    std::string packet;
    for (const std::string &word : words)
        packet.append(word.c_str()).push_back('\0');
    iovec content{packet.data(), packet.size()};
    msghdr header{.msg_iov = &content, .msg_iovlen = 1};
    Control control;
    if (!descriptors.empty()) {
        const size_t size = descriptors.size() * sizeof(int);
        header.msg_control = control.bytes.data();
        header.msg_controllen = CMSG_SPACE(size);
        cmsghdr *rights = CMSG_FIRSTHDR(&header);
        rights->cmsg_level = SOL_SOCKET;
        rights->cmsg_type = SCM_RIGHTS;
        rights->cmsg_len = CMSG_LEN(size);
        std::memcpy(CMSG_DATA(rights), descriptors.data(), size);
    }
    return TEMP_FAILURE_RETRY(sendmsg(socket, &header, MSG_NOSIGNAL)) > 0;
}

std::optional<Message> receive(int socket)
{
    const ssize_t size = TEMP_FAILURE_RETRY(recv(socket, nullptr, 0, MSG_PEEK | MSG_TRUNC));
    if (size <= 0)
        return std::nullopt;
    std::string packet(size_t(size), '\0');
    iovec content{packet.data(), packet.size()};
    Control control;
    msghdr header{.msg_iov = &content,
                  .msg_iovlen = 1,
                  .msg_control = control.bytes.data(),
                  .msg_controllen = control.bytes.size()};
    if (TEMP_FAILURE_RETRY(recvmsg(socket, &header, MSG_CMSG_CLOEXEC)) != size)
        return std::nullopt;

    Message message;
    for (size_t start = 0; start < packet.size(); start += message.words.back().size() + 1)
        message.words.emplace_back(packet.c_str() + start);
    if (const cmsghdr *rights = CMSG_FIRSTHDR(&header)) {
        for (size_t offset = 0; CMSG_LEN(offset) < rights->cmsg_len; offset += sizeof(int)) {
            int number = -1;
            std::memcpy(&number, CMSG_DATA(rights) + offset, sizeof(int));
            message.descriptors.emplace_back(number);
        }
    }
    return message;
}

} // namespace labgate::host
