# The style and the script of the HTML report, as the bytes of a C array.

$(call objects,reports/html/page.c): $(BUILD)/generated/reports/html/page.css.inc \
	$(BUILD)/generated/reports/html/page.js.inc

$(BUILD)/generated/%.inc: %
	@mkdir -p $(@D)
	@od -An -v -tu1 $< | sed 's/[0-9][0-9]*/&,/g' >$@

PYTHON ?= python3

.PHONY: check-formats
check-formats: $(BUILD)/tfverdict ## give each report to a real consumer; SARIF_SCHEMA=FILE adds SARIF
	$(PYTHON) tests/formats-in-consumers $< $(BUILD)/formats $(SARIF_SCHEMA)

.PHONY: test-browser
test-browser: $(BUILD)/tfverdict ## use the HTML report in Chromium; screenshots go to build/browser
	@rm -rf $(BUILD)/browser
	$(PYTHON) -B tests/browser/page_test.py $< $(BUILD)/browser
