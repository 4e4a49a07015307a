# What is true of providers is data under rules/, which the files that need it include.
$(call objects,inputs/secrets/names.c): $(BUILD)/generated/rules/secret-words.inc
$(call objects,inputs/join/identity.c): $(BUILD)/generated/rules/identity-words.inc
$(call objects,inputs/unknowns/computed.c): $(BUILD)/generated/rules/computed.hcl.inc \
	$(BUILD)/generated/rules/planned.hcl.inc

# Each [section] of a list becomes an array of that name.
$(BUILD)/generated/rules/%-words.inc: rules/%-words.txt
	@mkdir -p $(@D)
	@sed -E -e '/^#/d' -e '/^\[/!{s/[^ ]+/STR_INIT("&"),/g;y/~/ /;}' \
		-e 's/^\[(.*)\]/}; static const struct str \1[] = {/' $< | sed '1,/^};/s/^}; //' >$@
	@echo '};' >>$@
