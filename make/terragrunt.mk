# The differential test against Terragrunt, which must be on PATH with Terraform.

.PHONY: conformance-terragrunt

conformance-terragrunt: ## record Terragrunt's answers again, and compare
	python3 -B tests/conformance/terragrunt.py
	@$(MAKE) --no-print-directory test TEST_FLAGS="--filter 'terragrunt/agrees*'"
