import pytest

from ontolint.engine.session import Session
from ontolint.settings import Settings

RULES = Session(Settings()).rules


@pytest.mark.parametrize("name", RULES)
@pytest.mark.parametrize("section", ["Bad", "Good"])
def test_example(project, name, section):
    report = project.lint_example(RULES[name], section)
    (result,) = (each for each in report.rules if each.name == name)
    if result.outcome == "skipped" and result.reason and not RULES[name].cacheable:
        pytest.skip(result.reason)
    assert result.outcome == ("failed" if section == "Bad" else "passed"), report.diagnostics
    if RULES[name].scope != "run":
        assert {each.rule for each in report.diagnostics} <= {name}
    assert all(each.help for each in report.diagnostics)


@pytest.mark.parametrize("name", RULES)
def test_page_has_a_summary_and_a_fix(name):
    assert RULES[name].summary.endswith(".")
    assert RULES[name].fix
