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
	$(BIN)/python -m docs.pictures.take

rules: .venv/.play
	for game in $$($(BIN)/python -c 'from engine.registry import GAMES; print(*GAMES)'); do \
		LANGUAGE=en REGALIA_HOME=.venv/nobody $(BIN)/regalia rules $$game > docs/rules/$$game.md; \
	done

catalogues: .venv/.dev
	$(BIN)/python -m tui.update_catalogues
	$(BIN)/python hatch_build.py

# Installing also compiles the translations.
.venv/.play: pyproject.toml constraints.txt $(wildcard tui/text/locales/*/*/*.po)
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Regalia needs Python 3.11 or later: make PYTHON=python3.11")'
	@echo "Installing Regalia into .venv"
	@$(PYTHON) -m venv .venv
	@$(INSTALL) --editable .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | .venv/.play
	@echo "Installing the test tools into .venv"
	@$(INSTALL) --editable '.[dev]'
	@touch $@

.venv/.bench: pyproject.toml constraints.txt | .venv/.play
	@echo "Installing the benchmarks' yardstick into .venv"
	@$(INSTALL) --editable '.[bench]'
	@touch $@
