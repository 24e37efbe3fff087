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

# FRR cannot remove an interface or an address family, only what is in it. Any other section takes its lines with it.
def config_removal:
  map(select(.[-1] | test("^(interface|address-family) ") | not)) as $removed
  | $removed | map(select(. as $path | any($removed[]; length < ($path | length) and $path[:length] == .) | not))
  | reverse
  | map(.[-1] |= if startswith("no ") then .[3:] elif startswith("description ") then "no description" else "no " + . end)
  | config_lines;
