"""`ontolint rules [RULE]`"""

import argparse
import json

from ontolint.cli.output import destination
from ontolint.cli.per_file import chosen_format
from ontolint.engine.session import Session
from ontolint.report.rules import as_markdown, show_list, show_page


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.usage = "ontolint rules [RULE ...] [--format text|json|markdown] [options]"


def run(args: argparse.Namespace) -> int:
    session = Session(args.settings)
    selection = session.selection
    wanted = selection.named(args.paths or ["all"])
    rules = [rule for name, rule in session.rules.items() if name in wanted]
    levels = {rule.name: selection.level(rule) for rule in selection.rules}
    with destination(getattr(args, "output", None)) as stream:
        if getattr(args, "format", None) == ["markdown"]:
            stream.write(as_markdown(rules))
        elif chosen_format(args) == "json":
            entries = [
                {
                    "name": rule.name,
                    "severity": levels.get(rule.name, rule.severity),
                    "enabled": rule.name in levels,
                    "presets": rule.presets,
                    "summary": rule.summary,
                    "page": rule.page,
                }
                for rule in rules
            ]
            stream.write(json.dumps({"rules": entries}) + "\n")
        elif args.paths and len(rules) == 1:
            show_page(rules[0], stream)
        else:
            show_list(rules, levels, stream)
    return 0
