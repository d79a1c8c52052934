PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: play test lint bench tournament snapshots pictures rules catalogues

play: .venv/.play
	@$(BIN)/regalia

test: .venv/.dev
	$(BIN)/pytest -q -n 4 --dist worksteal

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.bench
	$(BIN)/python -m benchmarks

tournament: .venv/.play
	$(BIN)/python -m benchmarks.tournament

snapshots: .venv/.dev
	$(BIN)/pytest -q -n auto tests/tui/test_snapshots.py tests/tui/host/test_snapshots.py --snapshot-update

pictures: .venv/.dev
	$(BIN)/python -m tests.tui.pictures docs/pictures

rules: .venv/.play
	for game in doges imperial law ming; do \
		LANGUAGE=en REGALIA_HOME=.venv/nobody $(BIN)/regalia rules $$game > docs/rules/$$game.md; \
	done

catalogues: .venv/.dev
	$(BIN)/python -m tests.catalogues

.venv/.play: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Regalia needs Python 3.11 or later: make PYTHON=python3.11")'
	@echo "Installing Regalia into .venv"
	@$(PYTHON) -m venv .venv
	@$(INSTALL) --editable .
	@touch $@

.venv/.dev: .venv/.play
	@echo "Installing the test tools into .venv"
	@$(INSTALL) --editable '.[dev]'
	@touch $@

.venv/.bench: .venv/.play
	@echo "Installing the benchmarks' yardstick into .venv"
	@$(INSTALL) --editable '.[bench]'
	@touch $@
