# The built-in rules about access, on generated configurations that Terraform plans.

.PHONY: spellings spellings-sample

SPELLINGS := $(BUILD)/spellings
PLAN_SPELLINGS := python3 -B tests/spellings/plan.py
SPELLINGS_GENERATOR := $(filter-out %/judge.py,$(wildcard tests/spellings/*.py))

spellings: $(BUILD)/tfverdict $(SPELLINGS)/planned ## judge unsafe and safe spellings of each access rule
	python3 -B tests/spellings/judge.py $< $(SPELLINGS) --list

$(SPELLINGS)/planned: $(SPELLINGS_GENERATOR) | stand-in
	$(PLAN_SPELLINGS) $(@D)
	@touch $@

spellings-sample: stand-in ## plan the sample of them again, for make test
	$(PLAN_SPELLINGS) $(SPELLINGS)-sample --spellings 5 --seed 2
	tar -cJf corpus/spellings.tar.xz -C $(SPELLINGS)-sample --owner=0 --group=0 --sort=name .
