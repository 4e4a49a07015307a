# Installing, and the source and Debian packages.

PREFIX ?= /usr/local
MAINTAINER ?= tfverdict maintainers <maintainers@tfverdict.invalid>

TREE = $(DESTDIR)$(PREFIX)
MANUAL = $(TREE)/share/doc/tfverdict
MAN_PAGE := share/man/man1/tfverdict.1
BASH_COMPLETION := share/bash-completion/completions/tfverdict
ZSH_FUNCTIONS ?= share/zsh/site-functions
ZSH_COMPLETION = $(ZSH_FUNCTIONS)/_tfverdict

# $(call put,MODE,FILE,PATH BELOW THE PREFIX). BSD's install has no -D.
put = install -d "$(TREE)/$(dir $(3))" && install -m $(1) $(2) "$(TREE)/$(3)"

.PHONY: install install-manual uninstall dist deb check-recipes check-rego check-fleet

$(BUILD)/tfverdict.1: $(BUILD)/tfverdict
	$< manual >$@

$(BUILD)/completion.%: $(BUILD)/tfverdict
	$< completion $* >$@

INSTALLED := $(addprefix $(BUILD)/,tfverdict tfverdict.1 completion.bash completion.zsh)

install: $(INSTALLED) install-manual ## install below PREFIX (/usr/local), within DESTDIR
	$(call put,755,$(BUILD)/tfverdict,bin/tfverdict)
	$(call put,644,$(BUILD)/tfverdict.1,$(MAN_PAGE))
	$(call put,644,$(BUILD)/completion.bash,$(BASH_COMPLETION))
	$(call put,644,$(BUILD)/completion.zsh,$(ZSH_COMPLETION))

# The pages, the files that they link to, and the plans that the guides' commands read. They keep
# their places, so the same links work in the repository and in the installed copy.
MANUAL_FILES = $(wildcard *.md rules/*.hcl rules/*.txt rules/catalogues/*) action.yml \
	bench/README.md corpus/README.md tests/stand-in/README.md tests/conformance/grammar.txt \
	$(call find,docs examples corpus/shop corpus/lifecycle)

install-manual:
	@for file in $(MANUAL_FILES); do \
		install -d "$(MANUAL)/$$(dirname $$file)" && install -m 644 $$file "$(MANUAL)/$$file" || exit; \
	done

uninstall: ## remove what install put there
	rm -f "$(TREE)/bin/tfverdict" "$(TREE)/$(MAN_PAGE)" "$(TREE)/$(BASH_COMPLETION)" \
		"$(TREE)/$(ZSH_COMPLETION)"
	rm -rf "$(MANUAL)"

dist: ## pack the last commit as build/tfverdict-VERSION.tar.gz
	@mkdir -p $(BUILD)
	git archive --prefix=tfverdict-$(VERSION)/ -o $(BUILD)/tfverdict-$(VERSION).tar.gz HEAD

deb: $(INSTALLED) ## make a Debian package in build/
	rm -rf $(BUILD)/deb
	$(MAKE) --no-print-directory install DESTDIR=$(BUILD)/deb/debian/tfverdict PREFIX=/usr \
		ZSH_FUNCTIONS=share/zsh/vendor-completions
	scripts/make-deb $(BUILD)/deb $(VERSION) "$(MAINTAINER)"

check-recipes: $(BUILD)/tfverdict ## run the shell steps of the CI recipes with Terraform
	$(PYTHON) tests/run-recipes "$(abspath $<)"

check-rego: ## run the Rego of docs/guides/conftest.md with conftest
	$(PYTHON) tests/run-rego

check-fleet: $(BUILD)/tfverdict ## audit 2,000 inputs whole, in shards and one by one
	$(PYTHON) tests/run-fleet "$(abspath $<)"
