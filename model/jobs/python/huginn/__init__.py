"""The names that a Huginn job imports. Connections, the cache, parameters and results stay in Labgate."""
from .brokers import BrokerError, CommandResult
from .context import Context
from .enums import BrokerType, ConnectionProtocol, ExecutionMode, ResultStatus
from .models import Device, Testbed
from .testcase import CommandSupportResult, LearningTestCase, TestCase
from .utils import is_command_unsupported, parse_duration_seconds
from .volatile import Observation, OperatorVolatileLearningTestCase, VolatileLearningTestCase

__all__ = [
    "BrokerError", "BrokerType", "CommandResult", "CommandSupportResult", "ConnectionProtocol", "Context", "Device",
    "ExecutionMode", "LearningTestCase", "Observation", "OperatorVolatileLearningTestCase", "ResultStatus", "TestCase",
    "Testbed", "VolatileLearningTestCase", "is_command_unsupported", "parse_duration_seconds",
]
