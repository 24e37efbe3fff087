version: 1
archetype: change
description: Take links down or up through a controller's HTTP API. Copy this job and adapt its paths to yours.
setup: The target is the controller. `GET /links` lists objects with `id` and `state`.
procedure: Put the state "{state}" on each link, then ask the controller again for up to {timeout} s.
pass_criteria: The controller shows each link as "{state}".
gather:
  command: /links
  objects: 'map({key: (.id | tostring), value: {state, "label": (."label" // "")}}) | from_entries'
collection: links
noun: link
eligible: .state != $knobs.state
precondition: The link is not "{state}"
action: link
apply:
  http: |
    PUT /links/{id}
    {"state": {state:json}}
confirm: .after.state == $knobs.state
undo:
  http: |
    PUT /links/{id}
    {"state": {before.state:json}}
restored: .after.state == .before.state
knobs: {timeout: 30, interval: 0.2, state: down}
