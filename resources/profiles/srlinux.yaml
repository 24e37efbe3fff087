# Nokia SR Linux, for reading only. The prompt has two lines, of which the first names the mode.
version: 1
prompt: '[A-D]:([\w.-]{1,64}@)?[\w.-]{1,64}#'
decoration: '--\{ .* \}--\[.*\]--'
password_prompt: '(.*\s)?password:'
pager: '--More--(\(\d+%\))?'
# The basic engine has no tool bar, and does not redraw the line. Both settings end with the session.
set_up: [environment complete-on-space false, environment cli-engine type basic]
errors: '(Parsing error|Error|Server error)( in [^:]+)?:'
read_only:
  - '(show|info)( [^|]+)?(\| *(as (json|yaml|xml|table|text)|(grep|head|wc|filter)( [^|]*)?|tail( -n \d+)?) *)*'
  # A ping without a count never ends.
  - 'ping6? (?=.*-c \d)[\w.:%-]+( (network-instance|(?-i:-[cIsW])) [\w.:/-]+)+'
  - 'traceroute6? [\w.:%-]+( network-instance [\w.-]+)?'
# `>` writes the answer to a file, and `;` starts another command.
never_read_only: '[;&<>`\\]|\$[({]'
shows_log: 'show system logging.*'
shows_free_text: 'info.*'
ping:
  command: ping {address} network-instance default -c {count} -W {seconds}
  command6: ping6 {address} network-instance default -c {count} -W {seconds}
  from_address: -I {source}
  from_interface: -I {source}
  received: (\d+) (?:packets )?received
  no_route: 'connect: Network is unreachable'
