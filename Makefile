PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile
HOST_TESTS := tests/host tests/web $(wildcard $(addprefix tests/cli/test_,serve* admin* backup*))

# The tests start many processes, which must not each compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test test-slow test-postgres lint format benchmark freeze screenshot maps constraints

play: $(VENV)/.play
	$(BIN)/grognard $(ARGS)

test: $(VENV)/.test
	$(PYTEST) -m 'not slow' $(ARGS)

test-slow: $(VENV)/.test
	$(PYTEST) -m slow $(ARGS)

# The host's tests again, slow ones too, on a cluster that is thrown away afterwards.
test-postgres: $(VENV)/.test
	$(BIN)/python -m tools.postgres $(PYTEST) $(HOST_TESTS) $(ARGS)

# The client's checks and `make maps` need Node.js. Nothing else does.
lint: $(VENV)/.lint node_modules/.installed
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx --no-install biome ci --error-on-warnings
	npx --no-install tsc

format: $(VENV)/.lint node_modules/.installed
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .
	npx --no-install biome check --write

# The peer is under the GPL, so it gets an environment of its own.
benchmark: $(VENV)/.play $(VENV)/peers/.installed
	$(BIN)/python -m benchmarks --peer-python $(subst $(VENV),$(VENV)/peers,$(BIN))/python $(ARGS)

# At a release that changes what is stored: make freeze ARGS=format-2
freeze: $(VENV)/.test
	$(BIN)/python -m tests.frozen.freeze $(ARGS)

screenshot: $(VENV)/.test
	$(BIN)/python -m tools.screenshot docs/table.png

# The coastlines are Natural Earth's, which are in the public domain, from npm's world-atlas.
maps: $(VENV)/.test node_modules/.installed
	$(BIN)/python -m tools.maps $(ARGS)

constraints: $(VENV)/.lint
	$(BIN)/python -m pip freeze --exclude-editable > constraints.txt

$(VENV)/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Grognard needs Python 3.11 or newer. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV) || { rm -rf $(VENV); exit 1; }

$(VENV)/.play: pyproject.toml constraints.txt | $(VENV)/pyvenv.cfg
	$(INSTALL) --editable .
	@touch $@

$(VENV)/.test: $(VENV)/.play
	$(INSTALL) --editable '.[test]'
	@touch $@

$(VENV)/.lint: $(VENV)/.test
	$(INSTALL) --editable '.[lint]'
	@touch $@

$(VENV)/peers/.installed: benchmarks/peers.txt | $(VENV)/pyvenv.cfg
	$(PYTHON) -m venv $(@D)
	$(subst $(VENV),$(@D),$(BIN))/python -m pip install --quiet --requirement $<
	@touch $@

node_modules/.installed: package.json
	npm install --no-package-lock --no-audit --no-fund
	@touch $@
