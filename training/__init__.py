"""Training, export and evaluation. Run `python -m training --help`."""
