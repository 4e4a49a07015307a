# One file to copy to other machines, and the notices that must go with it.

# The C library stays shared: glibc loads its character sets and name services at run time anyway.
STATIC_FLAGS = $(filter-out -lm -ldl -lpthread,$(filter -l%,$(shell pkg-config --static --libs $(PACKAGES))))
archive_of = $(firstword $(wildcard $(addsuffix /$(1:-l%=lib%.a),$(ARCHIVE_DIRS))) \
	$(filter /%,$(shell $(CC) -print-file-name=$(1:-l%=lib%.a))))
STATIC_LIBRARIES = $(foreach flag,$(STATIC_FLAGS),$(or $(call archive_of,$(flag)),$(flag)))
STILL_SHARED = $(filter -l%,$(STATIC_LIBRARIES))
# Libraries of which only the headers are used are compiled in all the same.
COMPILED_IN = $(foreach header,xxhash.h msgpack.h, \
	$(firstword $(filter %/$(header),$(shell $(CC) $(PREPROCESS) -M -x c -include $(header) /dev/null))))

.PHONY: static

static: $(BUILD)/static/tfverdict $(BUILD)/static/NOTICES ## link the libraries in, as build/static/tfverdict with NOTICES
	@$(if $(STILL_SHARED),echo 'It still needs $(STILL_SHARED:-l%=lib%) as a shared library; docs/guides/install.md says how to link that in.')

$(BUILD)/static/tfverdict: $(call objects,$(CLI_SOURCES)) $(PACKS) $(BUILD)/libtfverdict.a FORCE
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LINK_HARDENING) $(LDFLAGS) -o $@ $(filter-out FORCE,$^) \
		$(STATIC_LIBRARIES) $(SYSTEM_LIBRARIES) $(LDLIBS)

$(BUILD)/static/NOTICES: FORCE
	@mkdir -p $(@D)
	scripts/licence-notices $(sort $(filter %.a,$(STATIC_LIBRARIES))) $(COMPILED_IN) >$@
