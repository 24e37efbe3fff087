# Huawei VRP 5 and 8, for reading only. A firewall of a pair puts its role before the prompt.
version: 1
prompt: '(HRP_[A-Z])?(<[\w.:/@()-]{1,246}>|\[[~*]?[\w.:/@()-]{1,246}\])'
config_prompt: '.*\]'
password_prompt: '(.*\s)?password:'
question: '.*[\[(][Yy](es)?/[Nn]o?(/\w+)?[\])] ?(\[\w\])?:?'
pager: '-{2,4} More -{2,4}'
set_up: [screen-length 0 temporary, undo terminal monitor]
log_message: '^[A-Z][a-z]{2} [ \d]?\d \d{4} \d\d:\d\d:\d\d\S* (DST )?\S+ (%%\d\d)?[\w-]+/\d/\w+(\(\w\))?(\[\d+\])?:'
errors: 'Error ?:'
read_only:
  # `| refresh` never ends.
  - 'dis(p(l(ay?)?)?)? [^|]+(\| *(i|in|inc|include|e|ex|exc|exclude|b|be|begin|count|section|no-more)( [^|]*)?)*'
  - 'dir( [^|]+)?'
  - '(ping|tracert) [^|]+'
# `>` writes the answer to a file, and so does `display diagnostic-information`.
never_read_only: '>|^\S+\s+di(a\S*)?(\s|$)'
shows_log: '\S+ (log|trap)\w*( .*)?'
shows_free_text: '\S+ (cu|sa|conf|hist|th)\S*( .*)?'
# VRP wants a ping's source before the address, where it cannot be added.
ping:
  command: ping -c {count} -t {seconds}000 {address}
  command6: ping ipv6 -c {count} -t {seconds}000 {address}
  received: (\d+) packet\(s\) received
