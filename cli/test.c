#include "checker/config/layers.h"
#include "checker/testing/suite.h"
#include "cli/command.h"
#include "cli/safe_target.h"
#include "core/disk.h"
#include "core/text.h"
#include "reports/junit_xml.h"

static void add_line(struct buffer *out, const char *label, struct str text)
{
    buffer_add(out, str_of(label));
    text_add_printable(out, text);
    buffer_add_char(out, '\n');
}

static struct str name_of_check(struct arena *arena, const struct covered_check *check)
{
    struct span span = check->step->clause->span;

    return str_format(arena, "%.*s:%u: %.*s", STR_ARG(span.file->path),
                      file_position(span.file, span.start).line, STR_ARG(check->rule->info.id));
}

static void add_coverage(struct buffer *out, const struct coverage *coverage)
{
    size_t total = coverage->checks.count;
    size_t covered = coverage_count(coverage);

    for (size_t i = 0; i < total; i++) {
        const struct covered_check *check = coverage->checks.items[i];

        if (coverage_gap(check).len) {
            text_add_printable(out, name_of_check(out->arena, check));
            add_line(out, ": ", coverage_gap(check));
        }
    }
    buffer_format(out, "coverage: %zu%%, %zu of %zu checks\n", total ? covered * 100 / total : 100,
                  covered, total);
}

static size_t count_passed(const struct suite *suite)
{
    size_t count = 0;

    for (size_t i = 0; i < suite->results.count; i++)
        count += suite->results.items[i].state == TEST_PASSED;
    return count;
}

static struct str as_text(struct arena *arena, const struct suite *suite, bool verbose)
{
    struct buffer out = {.arena = arena};
    size_t passed = count_passed(suite);

    for (size_t i = 0; i < suite->results.count; i++) {
        const struct test_result *result = &suite->results.items[i];

        if (result->state == TEST_PASSED && !verbose)
            continue;
        add_line(&out, result->state == TEST_PASSED ? "ok   " : "FAIL ",
                 str_format(arena, "%.*s: %.*s", STR_ARG(result->pack), STR_ARG(result->title)));
        for (size_t j = 0; j < result->lines.count; j++)
            add_line(&out, "  ", result->lines.items[j]);
    }
    buffer_format(&out, "%zu passed, %zu failed\n", passed, suite->results.count - passed);
    if (suite->coverage)
        add_coverage(&out, suite->coverage);
    return buffer_text(&out);
}

static struct str as_junit(struct arena *arena, const struct suite *suite)
{
    static const enum junit_state states[] = {
        [TEST_PASSED] = JUNIT_PASSED, [TEST_FAILED] = JUNIT_FAILURE, [TEST_BROKEN] = JUNIT_ERROR};
    struct junit_suite tests = {STR("tests")};
    struct junit_suite checks = {STR("coverage")};
    struct junit_totals totals = {0};
    struct buffer out = {.arena = arena};

    for (size_t i = 0; i < suite->results.count; i++) {
        const struct test_result *result = &suite->results.items[i];

        LIST_PUSH(arena, &tests.cases,
                  (struct junit_case){result->pack, result->title, states[result->state],
                                      result->lines.count ? result->lines.items[0] : STR(""),
                                      result->lines});
    }
    for (size_t i = 0; suite->coverage && i < suite->coverage->checks.count; i++) {
        const struct covered_check *check = suite->coverage->checks.items[i];
        struct str gap = coverage_gap(check);

        LIST_PUSH(arena, &checks.cases,
                  (struct junit_case){check->rule->pack->name, name_of_check(arena, check),
                                      gap.len ? JUNIT_FAILURE : JUNIT_PASSED, gap});
    }
    junit_count(&totals, &tests);
    junit_count(&totals, &checks);
    junit_open(&out, &totals);
    junit_add_suite(&out, arena, &tests);
    if (suite->coverage)
        junit_add_suite(&out, arena, &checks);
    junit_close(&out);
    return buffer_text(&out);
}

static struct setting_list paths_to_test(struct context *context)
{
    struct arena *arena = context->arena;
    struct layer_list chain = {0};
    struct setting_list paths = {0};

    if (!context->arguments.operands.count)
        chain = layer_chain(arena, layers_of_folder(layers_new(arena, &(struct str_list){0}),
                                                    disk_real_path(arena, STR("."))));
    for (size_t i = 0; i < chain.count; i++) {
        const struct setting_list *policies = &chain.items[i]->config.settings.policies;

        diags_append(context->diags, &chain.items[i]->diags);
        for (size_t j = 0; j < policies->count; j++)
            LIST_PUSH(arena, &paths, policies->items[j]);
    }
    return paths.count ? paths : context_rule_paths(context);
}

static int run_test(struct context *context)
{
    struct arena *arena = context->arena;
    const struct arguments *arguments = &context->arguments;
    struct str format = flag_text(arguments, FLAG_TEST_FORMAT);
    struct str output = flag_text(arguments, FLAG_OUTPUT);
    struct setting_list paths = paths_to_test(context);
    const struct schema *schema = context_rule_schemas(context);
    struct suite suite = {0};

    if (format.len && !str_is(format, "text") && !str_is(format, "junit"))
        diag_error_in(context->diags, STR(""), "--format takes text or junit");
    if (output.len)
        target_is_safe_for_report(context, output);
    if (context->diags->errors || !suite_run(arena, &paths, flag_text(arguments, FLAG_FILTER),
                                             schema, &suite, context->diags))
        return EXIT_CANNOT_JUDGE;
    if (!flag_is_set(arguments, FLAG_COVERAGE))
        suite.coverage = NULL;

    struct str text = as_text(arena, &suite, flag_is_set(arguments, FLAG_TEST_VERBOSE));
    struct str report = str_is(format, "junit") ? as_junit(arena, &suite) : text;
    bool to_file = output.len && !str_is(output, "-");
    if (to_file)
        disk_write(arena, output, report, 0666, context->diags);
    context_print(context, to_file ? text : report);

    bool covered =
        !suite.coverage || coverage_count(suite.coverage) == suite.coverage->checks.count;
    return covered && count_passed(&suite) == suite.results.count ? EXIT_PASSED : EXIT_BLOCKED;
}

const struct command test_command = {
    .name = "test",
    .operands = "[PATH...]",
    .summary = "Run the tests in rule files",
    .run = run_test,
    .groups = FLAGS_TEST,
    .most_operands = SIZE_MAX,
};
