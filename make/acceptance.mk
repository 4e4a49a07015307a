# Runs against the real tools, which the tests of `make test` do without.

.PHONY: acceptance

acceptance: $(BUILD)/tfverdict stand-in ## go from plan to apply with Terraform, OpenTofu and cosign
	@scripts/acceptance "$(abspath $(BUILD)/tfverdict)"
	@$(WITH_STAND_IN) scripts/acceptance-lifecycle "$(abspath $(BUILD)/tfverdict)"
