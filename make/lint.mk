# Checks on the hand-written code. A stamp for each file lets them run in parallel, and again
# only for what changed.

HAND_WRITTEN := $(call find,$(LAYERS) cli tests fuzz bench,-name '*.[ch]')
TIDY_STAMPS := $(patsubst %.c,$(BUILD)/tidy/%.ok,$(filter %.c,$(HAND_WRITTEN)))

# With its default budget of paths for each function, the analyzer alone would outlast CI.
ANALYZER_BUDGET := -Xclang -analyzer-config -Xclang max-nodes=15000

.PHONY: format lint lint-format lint-tidy lint-scripts lint-layers lint-rules

format: ## lay out the C files
	@clang-format -i $(HAND_WRITTEN)

lint: lint-format lint-layers lint-rules lint-scripts lint-tidy ## run every linter

lint-format:
	@clang-format --dry-run --Werror $(HAND_WRITTEN)

lint-layers:
	@scripts/check-layers $(LAYERS) cli

lint-rules: $(BUILD)/tfverdict
	@$< lint rules
	@$< fmt --check rules

lint-scripts:
	@scripts/check-scripts

lint-tidy: $(TIDY_STAMPS)

# The object stands in for the headers that the file includes.
$(BUILD)/tidy/%.ok: %.c $(BUILD)/objects/%.o .clang-tidy
	@mkdir -p $(@D)
	@clang-tidy --quiet $< -- $(PREPROCESS) -fno-caret-diagnostics $(ANALYZER_BUDGET)
	@touch $@
