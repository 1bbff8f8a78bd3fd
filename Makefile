PYTHON ?= python3
SCRIPTS := $(if $(filter Windows_NT,$(OS)),Scripts,bin)
BIN := .venv/$(SCRIPTS)
# Every core, with each file's tests on one of them, since they share builds and browsers.
PARALLEL := --numprocesses auto --dist loadfile

.PHONY: all test test-lowest lint references pictures site bench clean

all: .venv/installed
	$(BIN)/deckkit build --pdf

test: .venv/installed-dev
	$(BIN)/python -m pytest $(PARALLEL)

# pip cannot choose the lowest versions that pyproject.toml allows, and uv can.
test-lowest: .venv/installed
	$(BIN)/python -m pip install --quiet --disable-pip-version-check uv
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python .venv-lowest
	$(BIN)/uv pip install --quiet --python .venv-lowest --resolution lowest-direct --editable ".[dev]"
	.venv-lowest/$(SCRIPTS)/python -m pytest $(PARALLEL)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

references: .venv/installed-dev
	$(BIN)/python -m pytest tests/reference --renew-references

pictures: .venv/installed-dev
	$(BIN)/python docs/pictures/make.py
	$(BIN)/python docs/pictures/studio.py

site: .venv/installed
	$(BIN)/deckkit publish --out build/site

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
