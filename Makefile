PYTHON ?= python3
PIP ?= pip
VENV ?= .venv
BIN := $(abspath $(VENV))/bin

.PHONY: serve demo test lint

serve: $(VENV)/.installed
	"$(BIN)/hpm-reid" serve $(ARGS)

demo: $(VENV)/.installed
	"$(BIN)/hpm-reid" serve --demo $(ARGS)

# The tests run many small jobs, between which idle numerical threads would spin.
test: $(VENV)/.installed $(VENV)/milvus/.installed
	OMP_NUM_THREADS=1 "$(BIN)/pytest" -n auto --maxprocesses 4 --dist worksteal $(ARGS)

# The four folders are one package only under the name hpm_reid, so mypy gets a link of that name.
lint: $(VENV)/.installed
	"$(BIN)/ruff" check .
	"$(BIN)/ruff" format --check .
	mkdir -p $(VENV)/mypy && ln -sfn "$(CURDIR)" $(VENV)/mypy/hpm_reid
	cd $(VENV)/mypy && "$(BIN)/mypy" --config-file hpm_reid/pyproject.toml \
		$(addprefix -p hpm_reid.,index migrations model service benchmarks)

$(VENV)/.installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	. "$(BIN)/activate" && $(PIP) install --editable '.[dev]'
	touch $@

# Milvus Lite requires faiss-cpu, which cannot share an environment with faiss-gpu.
$(VENV)/milvus/.installed: | $(VENV)/.installed
	$(PYTHON) -m venv $(VENV)/milvus
	. "$(VENV)/milvus/bin/activate" && $(PIP) install 'milvus-lite>=3.2' 'pymilvus>=3'
	touch $@
