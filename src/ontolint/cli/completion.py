"""`ontolint completion SHELL`"""

import argparse

from ontolint.cli.main import COMMANDS, MODELS, fill
from ontolint.engine.session import Session
from ontolint.settings import REASONERS, SEVERITIES, Settings


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("shell", choices=("bash", "zsh", "tcsh"))


def run(args: argparse.Namespace) -> int:
    import shtab

    session = Session(Settings())
    rules = list(session.rules)
    choices = {"select": rules, "extend_select": rules, "ignore": rules, "format": list(session.reporters)}
    choices |= {"reasoner": list(REASONERS), "fail_on": [*SEVERITIES, "none"]}

    def offer(parser: argparse.ArgumentParser, command: str) -> None:
        fill(parser, command)
        for action in parser._actions:
            action.choices = choices.get(action.dest) if action.choices is None else action.choices
            if action.metavar in ("PATH", "FILE", "DIR"):
                vars(action)["complete"] = shtab.FILE

    parser = argparse.ArgumentParser("ontolint")
    commands = parser.add_subparsers()
    offer(parser, "lint")
    for name, about in COMMANDS.items():
        command = commands.add_parser(name, help=about)
        if name == "train":
            models = command.add_subparsers()
            for model, summary in MODELS.items():
                offer(models.add_parser(model, help=summary), f"train_{model}")
        else:
            offer(command, name)
    # The first word can be a file as well as a command.
    print(shtab.complete(parser, args.shell).replace("complete -o bashdefault", "complete -o bashdefault -o default"))
    return 0
