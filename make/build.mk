# The binary and its tests.

VERSION := 0.1.0
BUILD ?= build
CFLAGS ?= -O2 -g
# Where SARIF sends readers for a built-in rule. Name your own copy of that page if you publish one.
RULES_URL ?= file:///usr/local/share/doc/tfverdict/docs/reference/rules.md
LAYERS := core lexer parser eval inputs checker reports lsp
PACKAGES := jansson libcrypto libpcre2-8 libutf8proc mpfr yaml-0.1
PACKAGES += libzip libdeflate libprotobuf-c

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wundef -Wvla \
	-Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wcast-qual -Wimplicit-fallthrough \
	-Wno-missing-field-initializers
HARDENING := -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2 -fstack-protector-strong -fPIE
ifeq ($(shell uname -s),Linux)
HARDENING += -fstack-clash-protection
LINK_HARDENING := -pie -Wl,-z,relro,-z,now,-z,noexecstack,--as-needed
endif

# Of these only the headers are used. msgpack's name changed with version 6.
HEADER_PACKAGES := libxxhash $(shell pkg-config --exists msgpack-c 2>/dev/null && echo msgpack-c || echo msgpack)
PACKAGE_FLAGS := $(patsubst -I%,-isystem %, \
	$(shell pkg-config --cflags $(PACKAGES) $(HEADER_PACKAGES) 2>/dev/null))
PACKAGE_LIBRARIES := $(shell pkg-config --libs $(PACKAGES) 2>/dev/null)
SYSTEM_LIBRARIES := -lm -pthread
ifeq ($(shell uname -s),Darwin)
SYSTEM_LIBRARIES += -liconv
endif

LIBRARIES := $(PACKAGE_LIBRARIES) $(SYSTEM_LIBRARIES)

PREPROCESS := -std=c11 -D_GNU_SOURCE -DTFVERDICT_VERSION='"$(VERSION)"' -I. \
	-DTFVERDICT_RULES_URL='"$(RULES_URL)"' \
	-I$(BUILD)/generated $(PACKAGE_FLAGS) $(CPPFLAGS)
COMPILE = $(CC) $(PREPROCESS) $(HARDENING) $(CFLAGS) -MMD -MP -c -o $@ $<
LINK = $(CC) $(CFLAGS) $(LINK_HARDENING) $(LDFLAGS) -o $@ $^ $(LIBRARIES) $(LDLIBS)

find = $(if $(wildcard $(1)),$(sort $(shell find $(wildcard $(1)) -type f $(2))))
objects = $(patsubst %.c,$(BUILD)/objects/%.o,$(1))

LIBRARY_SOURCES := $(call find,$(LAYERS),-name '*.c')
CLI_SOURCES := $(call find,cli,-name '*.c')
TEST_SOURCES := $(call find,tests,-name '*.c') fuzz/targets.c
SCANNERS := $(call find,lexer,-name '*.l')
GRAMMARS := $(call find,parser,-name '*.y')
MESSAGES := $(call find,inputs,-name '*.proto')
PACK_FILES := $(call find,rules,-path 'rules/*/*' ! -path 'rules/catalogues/*' \
	! -name '*_test.rules' ! -name '*.md')

GENERATED_HEADERS := $(patsubst %.l,$(BUILD)/generated/%.lex.h,$(SCANNERS)) \
	$(patsubst %.y,$(BUILD)/generated/%.tab.h,$(GRAMMARS)) \
	$(patsubst %.proto,$(BUILD)/generated/%.pb-c.h,$(MESSAGES))
GENERATED_OBJECTS := $(GENERATED_HEADERS:.h=.o)
PACKS := $(BUILD)/generated/packs.o
OBJECTS := $(call objects,$(LIBRARY_SOURCES) $(CLI_SOURCES) $(TEST_SOURCES)) \
	$(GENERATED_OBJECTS) $(PACKS)

.PHONY: all help prerequisites test sanitize sanitize-threads demo clean FORCE
.DELETE_ON_ERROR:
.SECONDARY:
.SUFFIXES:

all: $(BUILD)/tfverdict ## build the binary

help: ## list the targets
	@sed -n 's/^\([a-z-]*\):.*## /\1	/p' $(filter-out %.d,$(MAKEFILE_LIST)) | expand -t 14

prerequisites:
	@scripts/prerequisites check

$(BUILD)/tfverdict: $(call objects,$(CLI_SOURCES)) $(PACKS) $(BUILD)/libtfverdict.a
	$(LINK)

$(BUILD)/tests: LIBRARIES += $(shell pkg-config --libs criterion)
$(BUILD)/tests: $(call objects,$(TEST_SOURCES)) $(PACKS) $(BUILD)/libtfverdict.a
	$(LINK)

$(BUILD)/libtfverdict.a: $(call objects,$(LIBRARY_SOURCES)) $(GENERATED_OBJECTS)
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/objects/%.o: %.c | $(GENERATED_HEADERS) prerequisites
	@mkdir -p $(@D)
	@echo "compile $<"
	@$(COMPILE) $(WARNINGS) $(WERROR)

# What flex, bison and protoc-c write is not held to the conversion and qualifier warnings.
$(BUILD)/generated/%.o: $(BUILD)/generated/%.c | $(GENERATED_HEADERS)
	@echo "compile $<"
	@$(COMPILE) -Wall $(WERROR)

$(BUILD)/generated/%.lex.c $(BUILD)/generated/%.lex.h: %.l | prerequisites
	@mkdir -p $(@D)
	flex --header-file=$(BUILD)/generated/$*.lex.h -o $(BUILD)/generated/$*.lex.c $<

$(BUILD)/generated/%.tab.c $(BUILD)/generated/%.tab.h: %.y | prerequisites
	@mkdir -p $(@D)
	bison -Wall $(WERROR) -d -o $(BUILD)/generated/$*.tab.c $<

$(BUILD)/generated/%.pb-c.c $(BUILD)/generated/%.pb-c.h: %.proto | prerequisites
	@mkdir -p $(@D)
	protoc-c --c_out=$(BUILD)/generated $<

# Rewritten only when it differs, so that removing a rule file also rebuilds the packs.
$(BUILD)/generated/packs.list: FORCE
	@mkdir -p $(@D)
	@echo '$(PACK_FILES)' | cmp -s - $@ || echo '$(PACK_FILES)' >$@

$(BUILD)/generated/packs.c: scripts/embed-packs $(PACK_FILES) $(BUILD)/generated/packs.list \
		| prerequisites
	@scripts/embed-packs $(PACK_FILES) >$@

test: $(BUILD)/tfverdict $(BUILD)/tests ## run the unit, end-to-end and rule tests
	TFVERDICT="$(abspath $(BUILD)/tfverdict)" $(BUILD)/tests --timeout 120 $(TEST_FLAGS)
	$(if $(TEST_FLAGS),,$(BUILD)/tfverdict test rules --coverage)

SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all
sanitize: ## run the tests under AddressSanitizer and UndefinedBehaviorSanitizer
	$(MAKE) BUILD=$(BUILD)/sanitize CFLAGS='-O1 -g $(SANITIZERS)' HARDENING=-fPIE test

# Only the binary starts threads, so the tests themselves are built as usual.
sanitize-threads: $(BUILD)/tests ## run the tests that start threads under ThreadSanitizer
	$(MAKE) BUILD=$(BUILD)/threads CFLAGS='-O1 -g -fsanitize=thread' HARDENING=-fPIE
	TFVERDICT="$(abspath $(BUILD)/threads/tfverdict)" TSAN_OPTIONS=halt_on_error=1 \
		$< --timeout 300 --filter '@(threads|audit|merge|estate|wrapper)/*'

demo: $(BUILD)/tfverdict ## judge two real plans and verify a verdict
	@scripts/demo $(BUILD)/tfverdict

clean: ## remove what was built
	rm -rf $(BUILD)

include $(filter-out make/build.mk,$(wildcard make/*.mk))
-include $(OBJECTS:.o=.d)
