PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: all test lint pictures bench clean

all: .venv/installed
	$(BIN)/deckkit build --pdf

test: .venv/installed-dev
	$(BIN)/python -m pytest

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

pictures: .venv/installed
	$(BIN)/python docs/pictures/make.py

bench: .venv/installed
	$(BIN)/python -m pip install --quiet --disable-pip-version-check typst
	$(BIN)/python benchmarks/compare.py

clean:
	rm -rf build/*

.venv/installed: pyproject.toml
	@$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 11) and 'deckkit needs Python 3.11 or later: try make PYTHON=python3.11')"
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	@touch $@
