"""An ontolint plugin with a fixture, a rule and a format."""

from collections import Counter

import ontolint
from ontolint.owl import Literal
from ontolint.owl.vocabulary import COMMENT


@ontolint.fixture
def comments(ontology):
    return [each for each in ontology.annotations(COMMENT) if isinstance(each.value, Literal)]


@ontolint.rule(severity="warning")
def check_leftover_todo(comments):
    """A comment still says TODO.

    ## Bad
    ```turtle
    :Bicycle a owl:Class ; rdfs:comment "TODO" .
    ```

    ## Good
    ```turtle
    :Bicycle a owl:Class ; rdfs:comment "A vehicle with two wheels." .
    ```

    ## How to fix
    Finish the comment.
    """
    for comment in comments:
        if "TODO" in comment.value.lexical:
            yield ontolint.Finding(comment.subject, "has an unfinished comment", at=comment)


def write_tally(report, stream, pages):
    for rule, count in Counter(each.rule for each in report.diagnostics).most_common():
        print(count, rule, file=stream)


@ontolint.hookimpl
def ontolint_reporters():
    return [ontolint.Reporter("tally", write_tally)]
