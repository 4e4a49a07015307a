# Each [section] of the list becomes an array of that name.
$(call objects,inputs/secret_names.c): $(BUILD)/generated/rules/secret-words.inc

$(BUILD)/generated/rules/secret-words.inc: rules/secret-words.txt
	@mkdir -p $(@D)
	@sed -E -e '/^#/d' -e '/^\[/!{s/[^ ]+/STR-INIT("&"),/g;y/_/ /;s/STR-INIT/STR_INIT/g;}' \
		-e 's/^\[(.*)\]/}; static const struct str \1[] = {/' $< | sed '1,/^};/s/^}; //' >$@
	@echo '};' >>$@
