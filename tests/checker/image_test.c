/* A pack that is loaded from its image does what its files do. */
#include "checker/policy/builtin.h"
#include "checker/policy/packs.h"
#include "checker/testing/rule_test.h"
#include "eval/equality.h"
#include "tests/support/harness.h"

static struct pack_list compiled(const char *path)
{
    struct diags *diags = test_diags();
    struct setting setting = {str_of(path)};
    struct pack_list packs = packs_read(test_arena(), &(struct setting_list){&setting, 1}, diags);

    for (size_t i = 0; i < packs.count; i++)
        pack_compile(test_arena(), packs.items[i], diags);
    cr_assert(packs.count && !diags->errors, "%s", rendered(diags));
    return packs;
}

static struct pack *through_image(struct pack *pack)
{
    return image_load(player_new(test_arena()), image_of_pack(test_arena(), pack));
}

Test(image, every_rule_test_passes_on_it)
{
    struct pack_list packs = compiled("rules");

    for (size_t i = 0; i < packs.count; i++) {
        struct pack *pack = through_image(packs.items[i]);

        cr_assert(packs.items[i]->tests.count);
        for (size_t j = 0; j < packs.items[i]->tests.count; j++) {
            struct test_result result = rule_test_run(
                test_arena(), pack, packs.items[i]->tests.items[j], NULL, test_diags());

            cr_expect(result.state == TEST_PASSED, "%s: %s", pack->name.ptr, result.title.ptr);
        }
    }
}

static void assert_same_expr(const struct expr *written, const struct expr *loaded)
{
    cr_assert(!written == !loaded);
    if (!written)
        return;
    cr_assert(written != loaded && written->kind == loaded->kind);
    cr_assert(written->memo == loaded->memo && written->height == loaded->height);
    cr_assert(str_equal(span_text(written->span), span_text(loaded->span)));
    if (written->kind == EXPR_LITERAL)
        cr_assert(written->literal->kind == loaded->literal->kind &&
                  equal_in_content(test_arena(), written->literal, loaded->literal) == TRUTH_TRUE);
    if (written->kind == EXPR_FOR)
        cr_assert(!written->loop->narrowing == !loaded->loop->narrowing);
    if (written->kind == EXPR_CALL)
        cr_assert(written->call->function == loaded->call->function);
    for (size_t i = 0; expr_child(written, i) || expr_child(loaded, i); i++)
        assert_same_expr(expr_child(written, i), expr_child(loaded, i));
}

static void assert_same_part(const struct part *written, const struct part *loaded)
{
    const struct step *copy = step_at(loaded->first);

    cr_assert(written->needs == loaded->needs && written->number == loaded->number);
    for (const struct step *step = step_at(written->first); step;
         step = step_at(step->next), copy = step_at(copy->next)) {
        cr_assert(copy && !step->narrowing == !copy->narrowing && !step->part == !copy->part);
        assert_same_expr(step->clause->expr, copy->clause->expr);
        assert_same_expr(step->message, copy->message);
        assert_same_expr(step->at, copy->at);
        if (step->part)
            assert_same_part(step->part, copy->part);
    }
    cr_assert(!copy);
}

/* Kept values and joins change no result, so no rule test would miss them. */
Test(image, a_built_in_pack_is_as_its_files_compile)
{
    struct pack_list packs = compiled("rules");

    for (size_t i = 0; i < packs.count; i++) {
        const struct pack *written = packs.items[i];

        cr_assert(str_equal(builtin_packs[i].name, written->name));
        const struct pack *loaded = image_load(player_new(test_arena()), builtin_packs[i].whole);
        cr_assert(loaded->builtin && loaded->rules.count == written->rules.count);
        cr_assert(pack_definitions(loaded)->count == written->definitions.count);
        for (size_t j = 0; j < written->rules.count; j++) {
            const struct rule *rule = written->rules.items[j];
            const struct rule *copy = loaded->rules.items[j];

            cr_assert(str_equal(rule->info.id, copy->info.id) &&
                      str_equal(rule->info.title, copy->info.title) &&
                      str_equal(rule->info.help, copy->info.help));
            cr_assert(rule->severity == copy->severity &&
                      rule->unknown_warns == copy->unknown_warns);
            cr_assert(rule->needs_of_braces == copy->needs_of_braces &&
                      rule->check_count == copy->check_count);
            assert_same_expr(rule->severity_expr, copy->severity_expr);
            assert_same_part(&rule->body, &copy->body);
        }
        for (size_t j = 0; j < written->definitions.count; j++)
            assert_same_expr(written->definitions.items[j]->declaration->expr,
                             pack_definitions(loaded)->items[j]->declaration->expr);
        assert_same_expr(written->when, loaded->when);
    }
}

Test(image, numbers_and_positions_keep_every_bit)
{
    struct buffer text = {.arena = test_arena()};

    buffer_add(&text, STR("pack far\n#"));
    buffer_repeat(&text, '-', UINT16_MAX);
    buffer_add(&text,
               STR("\nrule exact {\n"
                   "  require 0.1 + 0.2 == 0.3 == (tonumber(\"0.1\") + tonumber(\"0.2\") == "
                   "tonumber(\"0.3\"))\n"
                   "  require 18446744073709551617 % 2 == 1\n"
                   "  require tostring(1 / 3) == tostring(tonumber(\"1\") / tonumber(\"3\"))\n"
                   "}\n"
                   "test \"holds\" {\n  source \"locals {}\"\n  expect pass exact\n}\n"));
    struct pack *written = compiled(scratch_write("far.rules", buffer_text(&text).ptr)).items[0];
    struct pack *loaded = through_image(written);

    assert_same_part(&written->rules.items[0]->body, &loaded->rules.items[0]->body);
    cr_assert(
        rule_test_run(test_arena(), loaded, written->tests.items[0], NULL, test_diags()).state ==
        TEST_PASSED);
}
