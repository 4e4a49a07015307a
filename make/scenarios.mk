# Plans by real Terraform and OpenTofu, against the providers of tests/stand-in.

.PHONY: stand-in scenarios

MIRROR := $(abspath $(BUILD)/mirror)
WITH_STAND_IN := TF_CLI_CONFIG_FILE=$(MIRROR)/stand-in.tfrc

stand-in:
	@tests/stand-in/install $(MIRROR) >/dev/null

scenarios: stand-in ## plan corpus/scenarios again; SCENARIOS= names some
	@$(WITH_STAND_IN) scripts/make-scenarios $(SCENARIOS)
