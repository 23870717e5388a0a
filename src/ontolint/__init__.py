"""A pytest-style linter for OWL ontologies."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from ontolint.version import VERSION as __version__

if TYPE_CHECKING:
    from ontolint.api import Finding, Related, Rule, Summary, fixture, hookimpl, parametrize, rule, skip
    from ontolint.engine.lint import lint
    from ontolint.errors import LoadError, UsageError
    from ontolint.results import Diagnostic, Report, Reporter
    from ontolint.settings import Settings

__all__ = [
    "Diagnostic", "Finding", "LoadError", "Related", "Report", "Reporter", "Rule", "Settings", "Summary", "UsageError",
    "__version__", "fixture", "hookimpl", "lint", "parametrize", "rule", "skip",
]  # fmt: skip


def __getattr__(name: str) -> Any:
    """Import on first use, so that `--version` and a cached run load only what they need."""
    if name in __all__:
        for home in ("errors", "settings", "results", "api", "engine.lint"):
            if name in (members := vars(import_module(f"ontolint.{home}"))):
                return globals().setdefault(name, members[name])
    raise AttributeError(f"module 'ontolint' has no attribute '{name}'")
