# Plans by real Terraform and OpenTofu, against the providers of tests/stand-in.

.PHONY: stand-in scenarios rewrites rewrites-sample

MIRROR := $(abspath $(BUILD)/mirror)
WITH_STAND_IN := TF_CLI_CONFIG_FILE=$(MIRROR)/stand-in.tfrc

stand-in:
	@tests/stand-in/install $(MIRROR) >/dev/null

scenarios: stand-in ## plan corpus/scenarios again; SCENARIOS= names some
	@$(WITH_STAND_IN) scripts/make-scenarios $(SCENARIOS)

REWRITE := $(WITH_STAND_IN) python3 -B tests/rewrites/compare.py $(BUILD)/tfverdict

rewrites: stand-in $(BUILD)/tfverdict ## plan the scenarios under other names and shapes, and compare
	@$(REWRITE) $(REWRITES_FLAGS)

rewrites-sample: stand-in $(BUILD)/tfverdict ## record some of those plans again, for make test
	@$(REWRITE) --record corpus/rewrites
