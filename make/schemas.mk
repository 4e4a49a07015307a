SCHEMA_FILES := $(sort $(wildcard schemas/*.schema))

$(call objects,inputs/schema/builtin.c) $(BUILD)/tidy/inputs/schema/builtin.ok: \
	$(BUILD)/generated/schemas.inc

$(BUILD)/generated/schemas.inc: scripts/embed-schemas $(SCHEMA_FILES)
	@mkdir -p $(@D)
	@scripts/embed-schemas $(SCHEMA_FILES) >$@
