PYTHON ?= python3
BIN := .venv/bin
# The extras bring torch, so they have an environment of their own, which `make test` never needs.
FULL := .venv-extras/bin
TORCH ?= torch==2.13.0

.PHONY: demo test test-extras test-trainers test-install test-each-extra lint docs check-starter bench

demo: .venv/.ready
	$(BIN)/fqg-gen new --domain enterprise --complexity medium --offline --out build/demo
	$(BIN)/fqg-gen check build/demo

# Without bytecode, each process that a test starts would compile the package again. Workers
# that take long runs of neighbouring tests build the samples that these share only once.
test: .venv/.ready
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -n logical --dist worksteal -m "not extra"

test-extras: .venv-extras/.ready
	$(FULL)/pytest -m extra

# verifiers and OpenEnv cannot be installed together, or beside the other extras.
test-trainers: trainer-verifiers trainer-openenv

# Bytecode is written as modules are imported, which is far less work than compiling them all.
trainer-%: .venv-%/.ready
	PYTHONDONTWRITEBYTECODE= .venv-$*/bin/pytest tests/adapters/test_$*.py

test-install: .venv/.ready
	PYTHON="$(PYTHON)" .ci/try-install

test-each-extra: .venv/.ready
	PYTHON="$(PYTHON)" TORCH="$(TORCH)" .ci/try-extras

lint: .venv-extras/.ready
	$(FULL)/ruff check .
	$(FULL)/ruff format --check .
	$(FULL)/mypy
	$(FULL)/lint-imports

docs: .venv/.ready
	$(BIN)/python docs/generate.py

check-starter: .venv/.ready
	$(BIN)/fqg-gen pack build generated/starter/pack.yaml --check
	$(BIN)/fqg-gen check $$(grep -l "^kind: casework" generated/starter/blueprints/*.yaml) \
		examples/own-agent/world.yaml

bench: .venv-extras/.ready
	$(FULL)/python -m benchmarks

.venv/.ready: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@

.venv-verifiers/.ready .venv-openenv/.ready: .venv-%/.ready: pyproject.toml
	$(PYTHON) -m venv .venv-$*
	.venv-$*/bin/pip install --quiet --no-compile --editable ".[$*]" "pytest>=8.3,<10"
	touch $@

.venv-extras/.ready: pyproject.toml .ci/install-fqg
	$(PYTHON) -m venv .venv-extras
	$(FULL)/pip install --quiet "$(TORCH)"
	$(FULL)/pip install --quiet --editable ".[dev,dask,gym,inspect,mcp,ppo,torchrl,trl]"
	.ci/install-fqg
	touch $@
