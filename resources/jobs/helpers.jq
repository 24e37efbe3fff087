# The functions that every job's programs have; docs/jobs.md describes them.

def seconds:
  if type == "number" then .
  elif type != "string" then null
  else ascii_downcase
    | sub("^\\s*(?<d>\\d+)[:+](?<c>\\d+:\\d+:\\d+)"; .d + "d" + .c)
    | sub("(?<h>\\d+):(?<m>\\d+)(?<s>:\\d+|)\\s*$"; .h + "h" + .m + "m0" + ((.s // "") | ltrimstr(":")) + "s")
    | if test("^\\s*(\\d+\\s*(y(ears?)?|w(eeks?)?|d(ays?)?|h(ours?)?|m(inutes?)?|s(econds?)?)[,\\s]*)+$")
      then [scan("(\\d+)\\s*([a-z])")
            | (.[0] | tonumber) * {y: 31536000, w: 604800, d: 86400, h: 3600, m: 60, s: 1}[.[1]]] | add
      else null end
  end;

def config_paths:
  [foreach (split("\n")[] | rtrimstr("\r") | split("\t") | join(" ") | split(" ")
            | {depth: (map(. != "") | index(true)), words: map(select(. != ""))}
            | select((.words[0] // "!") | (startswith("!") or startswith("exit") or . == "end") | not)) as $line
     ([]; map(select(.depth < $line.depth)) + [$line]; map(.words | join(" ")))];

def config_lines: map(.[], (.[1:][] | "exit")) | join("\n");

# Looking a path up in an object keeps these linear, where `-` and `any` over a list are not.
def config_index: map({key: tojson, value: true}) | from_entries;
def config_among($paths): ($paths | config_index) as $known | map(select($known[tojson]));
def config_without($paths): ($paths | config_index) as $known | map(select($known[tojson] | not));
def config_below($paths):
  ($paths | config_index) as $known | map(select(. as $path | any(range(1; length); $known[$path[:.] | tojson])));

# FRR deletes a whole neighbour along with its remote-as or its group, and a group's members along with the group. An
# entry of a route map loses what is in it when it turns from permit to deny.
def config_tied($paths):
  def words: .[-1] | ltrimstr("no ") | split(" ");
  def group: words as $words | select($words[-2] == "peer-group") | [.[0], $words[-1]];
  def owner: (.[0] | split(" ")) as $top | words as $words
    | if $top[0] == "route-map" then [$top[0], $top[1], $top[3]]
      elif $words[0] == "neighbor" then [.[0], $words[1]] else group end;
  [$paths[] | select(length == 1 or (.[-1] | test("^neighbor \\S+ (remote-as|peer-group|interface)"))) | owner] as $owners
  | ($owners | config_index) as $named
  | ($owners + map(select($named[group | tojson]) | owner) | config_index) as $known
  | map(select($known[owner | tojson]));

# FRR cannot remove an interface or an address family, only what is in it. Any other section takes its lines with it.
def config_removal:
  map(select(.[-1] | startswith("interface ") or startswith("address-family ") | not))
  | config_without(config_below(.))
  | reverse
  | map(.[-1] |= if startswith("no ") then .[3:] elif startswith("description ") then "no description" else "no " + . end)
  | config_lines;

# ospfd answers for a VRF that it does not know as for one without neighbours.
def ospf_in($vrf):
  if has($vrf) then .[$vrf] elif $vrf == "default" then . else error("OSPF does not run in the VRF " + $vrf) end;

# An object from a list of records.
def keyed(key; value): map({key: key, value: value}) | from_entries;

def by_interface(key; value): group_by(.interface) | keyed(.[0].interface; keyed(key; value));

def interface_status: if .enabled | not then "administratively down" elif .up then "up" else "down" end;

# Some platforms show a BGP route's own next hop, and not the interface that it resolves to.
def route_paths:
  map(select(.selected and .prefix != "fe80::/64")) | group_by(.prefix)
  | keyed(.[0].prefix; (.[0].source // .[0].protocol) + " via "
      + (map(.vtep // .interface // .next_hop // if .discards then "blackhole" else empty end) | unique | join(", ")));
