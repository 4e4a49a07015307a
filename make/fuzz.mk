# libFuzzer under the sanitizers. docs/internals/reliability.md describes the targets.

FUZZ_SECONDS ?= 1200
FUZZ_CC ?= clang
FUZZ_TARGETS := rules hcl terragrunt plan-json saved-plan state schema config verdict receipt \
	approval lsp fix
FUZZ_BUILD := $(BUILD)/fuzz

.PHONY: fuzz fuzzer

fuzz: $(addprefix fuzz-,$(FUZZ_TARGETS)) ## fuzz each reader for FUZZ_SECONDS (1200); needs clang

fuzzer:
	@$(MAKE) --no-print-directory BUILD=$(FUZZ_BUILD) CC='$(FUZZ_CC)' HARDENING=-fPIE \
		CFLAGS='-O1 -gline-tables-only $(SANITIZERS) -fsanitize=fuzzer-no-link' $(FUZZ_BUILD)/fuzzer

# Short inputs run faster, but a real plan is not short.
FUZZ_BYTES := 16384
fuzz-rules fuzz-hcl fuzz-terragrunt fuzz-config fuzz-fix: FUZZ_BYTES := 3000

# What a run learns stays in the build folder for the next.
fuzz-%: fuzzer
	@rm -rf $(FUZZ_BUILD)/$*/scratch
	@mkdir -p $(FUZZ_BUILD)/$*/scratch/.git $(FUZZ_BUILD)/$*/learnt
	@scripts/fuzz-seeds $* $(FUZZ_BUILD)/$*/seeds
	FUZZ_TARGET=$* FUZZ_FOLDER=$(FUZZ_BUILD)/$*/scratch $(FUZZ_BUILD)/fuzzer \
		-max_total_time=$(FUZZ_SECONDS) -max_len=$(FUZZ_BYTES) -timeout=60 -rss_limit_mb=10000 \
		-entropic=0 -print_final_stats=1 -artifact_prefix=$(FUZZ_BUILD)/$*/ \
		$(FUZZ_FLAGS) $(FUZZ_BUILD)/$*/learnt $(FUZZ_BUILD)/$*/seeds

$(BUILD)/fuzzer: $(call objects,fuzz/driver.c fuzz/splice.c fuzz/targets.c) $(PACKS) \
		$(BUILD)/libtfverdict.a
	$(LINK) -fsanitize=fuzzer

OBJECTS += $(call objects,fuzz/driver.c fuzz/splice.c)
