from enum import Enum


class _Word(str, Enum):
    def __str__(self) -> str:
        return str(self.value)


class ResultStatus(_Word):
    PASSED = "passed"
    FAILED = "failed"
    ERRORED = "errored"
    LOST_APPLICABILITY = "lost_applicability"
    NOT_APPLICABLE = "not_applicable"
    SKIPPED = "skipped"
    BLOCKED = "blocked"
    INFO = "info"


class ExecutionMode(_Word):
    LEARNING = "learning"
    TESTING = "testing"


class BrokerType(_Word):
    SSH = "ssh"
    HTTP = "http"
    NETCONF = "netconf"


class ConnectionProtocol(_Word):
    SSH = "ssh"
    NETCONF = "netconf"
    HTTP = "http"
    HTTPS = "https"
    REST = "rest"
