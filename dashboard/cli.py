from analyzer.cli.main import cli as main
