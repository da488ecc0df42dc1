PYTHON ?= python3
UV ?= uv
BIN := .venv/bin
# Formats and lints the styles and scripts. Only `make lint` needs it, and so Node.js.
BIOME := npx --yes @biomejs/biome@2.6.11

.PHONY: run test lint bench lock

run: .venv/run.installed
	$(BIN)/craps

test: .venv/dev.installed
	$(BIN)/pytest

lint: .venv/dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/dev.installed
	$(BIN)/python -m benchmarks $(ONLY)

# Needs uv. The two smaller lock files take their versions from the largest.
COMPILE := $(UV) pip compile --quiet --universal --python-version 3.11 --generate-hashes \
	--no-annotate --custom-compile-command "make lock" pyproject.toml
lock:
	$(COMPILE) --extra postgres --group dev --upgrade -o requirements/dev.txt
	$(COMPILE) --extra postgres -c requirements/dev.txt -o requirements/image.txt
	$(COMPILE) -c requirements/dev.txt -o requirements/run.txt

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/%.installed: requirements/%.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --require-hashes -r $<
	$(BIN)/pip install --quiet --no-deps --editable .
	touch $@
