PYTHON ?= python3
VENV ?= .venv
BIN := $(abspath $(VENV))/bin

.PHONY: all-cards corrected-cards site test-site test-browsers crawl test-drills notebooks index run lab test lint test-deployment bench stress fuzz

run: $(VENV)/has-app
	"$(BIN)/digimon-tutor" serve $(ARGS)

lab: $(VENV)/has-app
	"$(BIN)/digimon-tutor" lab $(ARGS)

SITE ?= dist/site
site: $(VENV)/has-app
	"$(BIN)/digimon-tutor" site "$(SITE)" $(ARGS)

# Reordered by their number of tests, the slow browser files would come last, on one core.
test: $(VENV)/has-test
	"$(BIN)/pytest" -n auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder $(ARGS)

notebooks: $(VENV)/has-app
	"$(BIN)/python" -m tutor.learn.lessons.notebooks

index: $(VENV)/has-test
	"$(BIN)/python" -m tutor.rulebook.indexing

# The lines that the last release had for the cards that have changed since. Its saves need them.
corrected-cards:
	git diff 5ab0aa9 -- tutor/cards/shipped/sets | sed -n 's/^-{/{/p' \
		> tutor/cards/shipped/earlier_releases/corrected.jsonl

lint: $(VENV)/has-lint node_modules/.package-lock.json
	"$(BIN)/ruff" check .
	"$(BIN)/ruff" format --check .
	"$(BIN)/mypy" --strict tutor
	"$(BIN)/lint-imports"
	node_modules/.bin/biome ci --error-on-warnings
	node_modules/.bin/tsc

bench: $(VENV)/has-test $(VENV)/has-bench
	"$(BIN)/python" -m benchmarks $(ARGS)

GAMES ?= 2000
stress: $(VENV)/has-test
	"$(BIN)/python" -m benchmarks.stress $(GAMES)

# Needs ../shared, for the tournament decks.
all-cards: $(VENV)/has-test
	"$(BIN)/python" -m benchmarks.all_cards $(ARGS)

EXAMPLES_EACH ?= 2000
fuzz: $(VENV)/has-test
	EXAMPLES=$(EXAMPLES_EACH) "$(BIN)/pytest" -n auto -m hypothesis $(ARGS)

crawl: $(VENV)/has-test
	CRAWL_DEEP=1 "$(BIN)/pytest" -n auto tests/ui/crawl $(ARGS)

test-drills: $(VENV)/has-test
	DRILLS=10000 "$(BIN)/pytest" -s tests/learn/drills/test_questions.py -k one_right_option

# The pages' browser tests once more, against the static site.
ON_BOTH_HOSTS := lessons play sandbox rules table cards puzzles drills deck coach ultimate paper
test-site: $(VENV)/has-test
	TUTOR_HOST=site "$(BIN)/pytest" $(ON_BOTH_HOSTS:%=tests/browser/test_%.py) $(ARGS)

# Needs firefox-esr, geckodriver, webkit2gtk-driver and xvfb.
test-browsers: $(VENV)/has-test $(VENV)/has-browsers
	"$(BIN)/pytest" tests/browser -m other_browsers $(ARGS)

# Binder, nginx and JupyterHub, for real. Needs Chromium, nginx and npm.
test-deployment: $(VENV)/has-test $(VENV)/has-hub
	npm install --prefix "$(VENV)" --no-save configurable-http-proxy@5
	PATH="$(BIN)/../node_modules/.bin:$$PATH:/usr/sbin" "$(BIN)/pytest" -m deployment $(ARGS)

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund

$(VENV)/bin/pip:
	@$(PYTHON) -c 'import sys; sys.version_info < (3, 11) and sys.exit("This needs Python 3.11 or later. Name yours, as in: make run PYTHON=python3.12")'
	$(PYTHON) -m venv "$(VENV)"

$(VENV)/has-app: pyproject.toml | $(VENV)/bin/pip
	"$(BIN)/python" -m pip install -e .
	@touch "$@"

# One stamp for each extra in pyproject.toml.
$(VENV)/has-%: pyproject.toml | $(VENV)/bin/pip
	"$(BIN)/python" -m pip install -e ".[$*]"
	@touch "$@"
