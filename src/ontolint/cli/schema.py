"""`ontolint schema`"""

import argparse
import json

from ontolint.engine.configuration import json_schema


def add_options(parser: argparse.ArgumentParser) -> None:
    pass


def run(args: argparse.Namespace) -> int:
    print(json.dumps(json_schema(), indent=2))
    return 0
