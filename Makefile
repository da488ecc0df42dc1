PYTHON ?= python3
UV ?= uv
VENV ?= .venv
BIN := $(VENV)/bin
PYTEST := $(BIN)/pytest --numprocesses logical --dist worksteal
# Formats and lints the styles and scripts. Only `make lint` needs it, and so Node.js.
BIOME := npx --yes @biomejs/biome@2.6.11

# Many tests start a new Python, which would otherwise compile the whole app each time.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-external lint bench lock

run: $(VENV)/run.installed
	$(BIN)/craps

# The tests that need only Python.
test: $(VENV)/dev.installed
	$(PYTEST) -m "not external"

# The tests that need another program, such as a browser, and those that put gunicorn under faults.
test-external: $(VENV)/dev.installed
	$(PYTEST) -m external

lint: $(VENV)/dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIOME) ci

bench: $(VENV)/dev.installed
	$(BIN)/python -m benchmarks $(ONLY)

# Needs uv. The smaller lock files take their versions from the largest.
COMPILE := $(UV) pip compile --quiet --universal --python-version 3.11 --generate-hashes \
	--no-annotate --custom-compile-command "make lock"
lock:
	$(COMPILE) pyproject.toml --extra postgres --group dev --upgrade -o requirements/dev.txt
	$(COMPILE) pyproject.toml --extra postgres -c requirements/dev.txt -o requirements/image.txt
	$(COMPILE) pyproject.toml -c requirements/dev.txt -o requirements/run.txt
	$(COMPILE) --group build -c requirements/dev.txt -o requirements/build.txt

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/%.installed: requirements/%.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --no-compile --require-hashes -r $<
	$(BIN)/pip install --quiet --no-deps --editable .
	touch $@
