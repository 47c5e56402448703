# `make run` plays the demo; `make run SOURCE=drive.mp4` plays your own.
PYTHON ?= python3
SOURCE ?= demo
BIN := .venv/bin

.PHONY: run test lint

run: .venv/.runtime
	@$(BIN)/python main.py "$$SOURCE" $(ARGS)
export SOURCE

test: .venv/.dev
	$(BIN)/python -m pytest

lint: .venv/.train
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 14) and "Roadsight needs Python 3.14 or later; name one with make PYTHON=...")'
	$(PYTHON) -m venv .venv

.venv/.runtime: requirements.txt pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r requirements.txt -e .
	@touch $@

.venv/.dev: requirements-dev.txt .venv/.runtime
	$(BIN)/python -m pip install --quiet -r $<
	@touch $@

.venv/.train: requirements-train.txt .venv/.dev
	$(BIN)/python -m pip install --quiet -r $<
	@touch $@
