# MikroTik RouterOS 6 and 7, for reading only. Log in as NAME+ct511w, which turns off colours and the terminal's probing.
# A command that starts with a slash may be taken for the path of an HTTP request, so those here have none.
version: 1
prompt: '\[[^@\s\]]{1,64}@[^\]]{1,64}\] (/[\w /-]* ?)?(>|<SAFE>)'
enter_key: cr
password_prompt: '(.*\s)?password[:>]'
question: '.*\[[yY]/[nN]\]:?'
# A marker that offers `C-z pause` belongs to a live view, which no key ends.
pager: '-- \[Q quit\|D dump(\|(up|down|left|right))*\]'
log_message: '^(\d\d:\d\d:\d\d )?echo: [a-z-]+(,[a-z-]+)+ '
errors:
  - '.*\(line \d+ column \d+\)'
  - '(failure:|no such item|not enough permissions|input does not match|invalid value|ambiguous value|action timed out)'
read_only:
  # The menus are named, since `/interface disable print` would disable an interface that is called "print".
  - >-
    (?x) /? (?: certificate | file | log | radius | snmp ([ /] community)? | user ([ /] (active|group|aaa|ssh-keys))?
      | interface ([ /] (ethernet|vlan|bonding|vrrp|vxlan|gre|eoip|ipip|list ([ /] member)?|wireguard ([ /] peers)?
                        |bridge ([ /] (port|vlan|host|settings))?|(wireless|wifi) ([ /] registration-table)?))?
      | ip(v6)? [ /] (address|route|arp|neighbor|pool|dns|service|settings|ssh|vrf|dhcp-client
                     |dhcp-server ([ /] (lease|network))?|ipsec [ /] (policy|peer|active-peers|installed-sa)
                     |firewall [ /] (filter|nat|mangle|raw|address-list|connection))
      | routing [ /] (route|table|rule|filter ([ /] rule)?|bfd [ /] (session|neighbor)
                     |bgp [ /] (peer|session|connection|instance|template|network|advertisements)
                     |ospf [ /] (neighbor|interface|interface-template|instance|area|lsa))
      | system [ /] (resource|identity|clock|health|routerboard|package|license|logging|history|note|scheduler|script
                    |ntp [ /] (client|server))
      | queue [ /] (simple|tree) | ppp [ /] (active|profile) )
    [ /] print
    ([ ] (detail|brief|terse|status|stats|stats-detail|value-list|count-only|without-paging|show-ids|proplist=[\w.,-]+))*
    ([ ] where ([ ] !?[\w.-]+ ((!?=|[~<>]) ([\w.:/,*-]+|"[^"]*"))?)+)?
  - '/?((interface|ip|ipv6|routing|system|user|snmp|queue|ppp)[ /])?export( (terse|compact|verbose|(hide|show)-sensitive))*'
  # Without a count, these never end.
  - '/?(ping|tool[ /]traceroute) (?=.*\bcount=[1-9])(address=)?[\w.:-]+( (count|size|src-address|interface|vrf|routing-table)=[\w.:-]+)+'
# Brackets and `$` run commands even inside quotes, and `file=`, however short, writes one.
never_read_only: '[][$;{}\\]|\s(f|fi|fil|file)=|\s(append|follow\S*|interval\S*)(\s|$)'
shows_log: '/?log.*'
shows_free_text: '(.*[ /])?(export|script|note|history|file)\b.*'
config: {syntax: routeros, show: export}
ping:
  command: ping {address} count={count}
  from_address: src-address={source}
  from_interface: interface={source}
  # A long ping prints several sums, of which the last counts.
  received: (?s).*\breceived=(\d+)
