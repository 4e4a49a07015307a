$(call objects,inputs/unknowns/computed.c): $(BUILD)/generated/rules/computed.hcl.inc \
	$(BUILD)/generated/rules/planned.hcl.inc
