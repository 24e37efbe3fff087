#include "Algorithms.h"

namespace labgate {

const Algorithms &sshAlgorithms()
{
    static const Algorithms algorithms{
        .keyExchange = {{"curve25519-sha256", "curve25519-sha256@libssh.org", "ecdh-sha2-nistp256",
                         "ecdh-sha2-nistp384", "ecdh-sha2-nistp521", "diffie-hellman-group-exchange-sha256",
                         "diffie-hellman-group16-sha512", "diffie-hellman-group18-sha512",
                         "diffie-hellman-group14-sha256"},
                        {"diffie-hellman-group14-sha1", "diffie-hellman-group-exchange-sha1",
                         "diffie-hellman-group1-sha1"}},
        .signature = {{"ssh-ed25519", "ecdsa-sha2-nistp256", "ecdsa-sha2-nistp384", "ecdsa-sha2-nistp521",
                       "rsa-sha2-512", "rsa-sha2-256"},
                      {"ssh-rsa"}},
        .cipher = {{"aes128-gcm@openssh.com", "aes256-gcm@openssh.com", "chacha20-poly1305@openssh.com", "aes128-ctr",
                    "aes192-ctr", "aes256-ctr"},
                   {"aes128-cbc", "aes192-cbc", "aes256-cbc", "3des-cbc"}},
        .mac = {{"hmac-sha2-256-etm@openssh.com", "hmac-sha2-512-etm@openssh.com", "hmac-sha2-256", "hmac-sha2-512"},
                {"hmac-sha1-etm@openssh.com", "hmac-sha1"}}};
    return algorithms;
}

} // namespace labgate
