PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test test-extras lint docs

demo: .venv/.ready
	$(BIN)/fqg-gen new --domain enterprise --complexity medium --offline --out build/demo
	$(BIN)/fqg-gen check build/demo

test: .venv/.ready
	$(BIN)/pytest -n auto -m "not extra"

test-extras: .venv/.ready
	$(BIN)/pytest -m extra

lint: .venv/.ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: .venv/.ready
	$(BIN)/python docs/generate.py

.venv/.ready: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@
