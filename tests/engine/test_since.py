from pathlib import Path

from support.teams import adopt_rule, classes, commit, found, git, header


def test_only_what_the_change_adds(project):
    adopt_rule(project)
    project.write("a.ttl", classes("A<Bad"))
    commit()
    assert found(project.lint(since="HEAD")) == []
    project.write("a.ttl", classes("B<Bad", "A<Bad"))
    project.write("new.ttl", classes("C<Bad"))
    report = project.lint(since="HEAD")
    assert found(report) == [("under-bad", "a.ttl", 2), ("under-bad", "new.ttl", 2)]
    assert (report.summary.unchanged, report.changed_lines["a.ttl"]) == (1, [(1, 2)])


def test_a_moved_file_brings_nothing_new(project):
    adopt_rule(project)
    project.write("a.ttl", classes("A<Bad"))
    commit()
    git("mv", "a.ttl", "b.ttl")
    assert found(project.lint(since="HEAD")) == found(project.lint("b.ttl", since="HEAD")) == []


def test_a_branch_is_compared_with_where_it_forked(project):
    adopt_rule(project)
    project.write("a.ttl", classes("A<Bad"))
    commit()
    git("branch", "topic")
    project.write("a.ttl", classes("A<Good"))
    commit()
    git("checkout", "-q", "topic")
    assert found(project.lint(since="main")) == []


def test_a_deleted_import_is_new_trouble_for_an_unchanged_root(project):
    project.write("a.ttl", header("a", "b"))
    project.write("b.ttl", header("b"))
    commit()
    Path("b.ttl").unlink()
    assert found(project.lint("a.ttl", since="HEAD")) == [("unresolved-import", "a.ttl", 1)]


def test_bad_revisions(project):
    project.write("a.ttl", classes("A<B"))
    assert "needs a git repository" in project.run("--since", "HEAD").stderr
    commit()
    for reference in ("nowhere", "--output=stolen"):
        assert "git knows no revision" in project.run(f"--since={reference}").stderr
