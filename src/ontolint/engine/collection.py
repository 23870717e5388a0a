"""Gathering rules and fixtures from the plugins."""

from collections.abc import Callable, Iterator
from types import FunctionType
from typing import Any

import pluggy

from ontolint.api import Rule, rules_of
from ontolint.engine.plugins import modules_of
from ontolint.errors import UsageError
from ontolint.settings import SEVERITIES, Settings


def _functions(plugins: pluggy.PluginManager) -> Iterator[tuple[str, str, FunctionType]]:
    for module in modules_of(plugins):
        for name, member in vars(module).items():
            if isinstance(member, FunctionType):
                yield module.__name__, name, member


def collect_fixtures(plugins: pluggy.PluginManager) -> dict[str, Callable[..., Any]]:
    """A later plugin's fixture replaces an earlier one of the same name."""
    return {
        name: function for _, _, function in _functions(plugins) if (name := vars(function).get("ontolint_fixture"))
    }


def collect_rules(plugins: pluggy.PluginManager, settings: Settings) -> dict[str, Rule]:
    found: list[Rule] = []
    for module, name, function in _functions(plugins):
        # A `check_*` helper that was merely imported is no rule.
        if name.startswith("check_") and (function.__module__ == module or "ontolint_rules" in vars(function)):
            found += rules_of(function)
    for made in plugins.hook.ontolint_rules(settings=settings):
        found += made
    rules: dict[str, Rule] = {}
    for rule in sorted(found, key=lambda rule: rule.name):
        if rules.setdefault(rule.name, rule).check is not rule.check:
            raise UsageError(f"two rules are named '{rule.name}'; rename one")
        if rule.severity not in SEVERITIES:
            raise UsageError(f"the severity of '{rule.name}' must be one of {', '.join(SEVERITIES)}")
    return rules
