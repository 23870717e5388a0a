from ontolint_example import check_leftover_todo

from ontolint.api import rules_of

pytest_plugins = ["ontolint.testing"]


def test_the_finding_stands_at_the_comment(project):
    project.write("a.ttl", ':Bicycle a owl:Class ;\n    rdfs:comment "TODO" .')
    assert [(each.rule, each.line) for each in project.lint().diagnostics] == [("leftover-todo", 2)]


def test_the_examples_on_the_page(project):
    (rule,) = rules_of(check_leftover_todo)
    assert project.lint_example(rule, "Bad").diagnostics
    assert not project.lint_example(rule, "Good").diagnostics
