"""The options that stand for settings, derived from `Settings`."""

import argparse
from collections.abc import Collection
from typing import Any

from ontolint.engine.configuration import FIELDS, load_settings
from ontolint.errors import UsageError
from ontolint.settings import Settings


def add_settings(parser: argparse.ArgumentParser, leave_out: Collection[str] = ()) -> None:
    """Options in `leave_out` are hidden but accepted, so that a script can pass the same ones to every command."""
    parser.add_argument("paths", nargs="*", metavar="PATH", help="files, folders, URLs, or - (default: this folder)")
    parser.add_argument("--config", metavar="FILE", help="read the settings from this file")
    for field in FIELDS.values():
        if field.traits.get("only") in ("file", "internal"):
            continue
        details: dict[str, Any] = {"action": "store_true"}
        if field.type is not bool:
            number = field.type if field.type in (int, float) else str
            details = {
                "action": "append" if field.repeats else "store",
                "type": number,
                "metavar": field.traits["metavar"],
            }
        flags = filter(None, (field.traits.get("short"), f"--{field.key}"))
        description = argparse.SUPPRESS if field.name in leave_out else field.description
        parser.add_argument(*flags, dest=field.name, default=argparse.SUPPRESS, help=description, **details)


def settings_from(args: argparse.Namespace) -> Settings:
    options = {name: value for name, value in vars(args).items() if name in FIELDS}
    if "severity" in options:
        for pair in options["severity"]:
            if "=" not in pair:
                raise UsageError(f"--severity takes RULE=error|warning|info|off, not '{pair}'")
        options["severity"] = dict(pair.rsplit("=", 1) for pair in options["severity"])
    return load_settings(options, args.config)
