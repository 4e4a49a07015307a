# The files of rules/catalogues as the bytes of one C array (see checker/catalogues.c).

CATALOGUE_FILES := $(sort $(wildcard rules/catalogues/*.controls rules/catalogues/*.left-out))

$(call objects,checker/catalogues.c): $(BUILD)/generated/rules/catalogues.inc

# The folder changes when a file is removed.
$(BUILD)/generated/rules/catalogues.inc: $(CATALOGUE_FILES) $(wildcard rules/catalogues)
	@mkdir -p $(@D)
	@for file in $(CATALOGUE_FILES); do printf '\n@%s\n' "$${file##*/}"; cat "$$file"; done | \
		od -An -v -tu1 | sed 's/[0-9][0-9]*/&,/g' >$@
