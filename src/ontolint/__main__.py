from ontolint.cli.main import run

run()
