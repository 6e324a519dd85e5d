PYTHON ?= python$(shell cat .python-version)
BIN := .venv/bin

.PHONY: demo test test-slow

demo: .venv/.installed
	$(BIN)/keelsight demo

test: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy
	$(BIN)/pytest -n 2

test-slow: .venv/.installed-dev
	$(BIN)/pytest -m slow

.venv/.installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --editable .
	touch $@

.venv/.installed-dev: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --editable '.[dev]'
	touch $@ .venv/.installed
