/* Where source writes a path, and what it gives it, from source alone and beside a plan. */
#include "core/show.h"
#include "inputs/open.h"
#include "inputs/source/interpreter/trace.h"
#include "tests/support/harness.h"
#include "tests/support/plans.h"

static struct instance *instance_at(struct input *input, const char *address)
{
    const struct instance_list *all = input_view(input, VIEW_RESOURCES);

    for (size_t i = 0; i < all->count; i++)
        if (str_is(all->items[i]->address, address))
            return all->items[i];
    cr_assert_fail("there is no %s", address);
    return NULL;
}

/* `path` is names and positions, with dots between them. */
static const struct place *place_in(struct input *input, const char *address, const char *path)
{
    const struct place *place = instance_place(instance_at(input, address));
    struct number number;

    for (struct str rest = str_of(path); rest.len;) {
        struct str step = str_take(&rest, '.');

        place = number_parse(test_arena(), step, &number)
                    ? place_item(test_arena(), place, (size_t)number_to_double(number))
                    : place_member(test_arena(), place, step);
    }
    return place;
}

/* The attribute that the value was read from, else the value, else "unset". */
static const char *traced(struct input *input, const struct place *place)
{
    const struct value *value = source_trace(input_source(input), place);

    if (!value || !value->place)
        return value ? show_text(test_arena(), value).ptr : "unset";
    return format("%.*s %s", STR_ARG(place_root_of(value->place)->name),
                  place_path(test_arena(), value->place).ptr);
}

static unsigned line_of(struct input *input, const struct place *place)
{
    struct source_site site;

    cr_assert(source_locate(input_source(input), place, &site));
    struct span span = site.expr ? site.expr->span : site.block->span;
    return file_position(span.file, span.start).line;
}

struct example {
    const char *address;
    const char *path;
    const char *traced;
    unsigned line;
};

static void assert_examples(struct input *input, const struct example *examples, size_t count)
{
    for (const struct example *example = examples; example < examples + count; example++) {
        const struct place *place = place_in(input, example->address, example->path);

        assert_text(traced(input, place), example->traced);
        cr_assert(line_of(input, place) == example->line, "%s: line %u", example->path,
                  line_of(input, place));
    }
}

Test(source_trace, in_source)
{
    static const struct example examples[] = {
        {"t_x.b", "through", "t_x.a[1] id", 4},
        {"t_x.b", "known", "t_x.a[0] name", 5},
        {"t_x.b", "nested.items.1", "t_x.a[0] arn", 7},
        {"t_x.b", "nested.absent", "unset", 6},
        {"t_x.b", "nested.items.2", "unset", 7},
        {"t_x.b", "through.deeper.0", "t_x.a[1] id.deeper[0]", 4},
        {"t_x.b", "one.k", "1", 9},
        {"t_x.b", "one.0.k", "1", 9},
        {"t_x.b", "one.1.k", "unset", 9},
        {"t_x.b", "one.other", "unset", 9},
        {"t_x.b", "many.1.k", "t_x.a[1] id", 12},
        {"t_x.b", "absent", "unset", 3},
    };

    scratch_write("main.tf", "locals { ids = { for i, a in t_x.a : \"k${i}\" => a.id } }\n"
                             "\n"
                             "resource \"t_x\" \"b\" {\n"
                             "  through = true ? local.ids.k1 : null\n"
                             "  known = t_x.a[0].name\n"
                             "  nested = {\n"
                             "    items = [1, t_x.a[0].arn]\n"
                             "  }\n"
                             "  one { k = 1 }\n"
                             "  dynamic \"many\" {\n"
                             "    for_each = t_x.a\n"
                             "    content { k = many.value.id }\n"
                             "  }\n"
                             "}\n"
                             "resource \"t_x\" \"a\" {\ncount = 2\nname = \"a\"\n}\n");
    assert_examples(opened(scratch_path("")), examples, COUNT_OF(examples));
}

/* The plan has the rules in the provider's order. */
Test(source_trace, finds_the_block_of_an_item_in_a_set)
{
    static const struct {
        int port;
        struct example example;
    } rules[] = {
        {9000, {NULL, "cidr_blocks.1", "\"10.1.0.0/16\"", 14}},
        {443, {NULL, "security_groups", "[(unknown)]", 23}},
        {22, {NULL, "to_port", "22", 29}},
    };
    struct input_options options = {.source_folder = STR("corpus/source/blocks")};
    struct input *inputs[] = {
        opened("corpus/source/blocks/tfplan"),
        input_open(test_arena(), STR("corpus/source/blocks/plan.json"), &options, test_diags())};

    for (size_t i = 0; i < COUNT_OF(inputs) * COUNT_OF(rules); i++) {
        struct input *input = inputs[i % COUNT_OF(inputs)];
        struct example example = rules[i / COUNT_OF(inputs)].example;
        const struct value *ingress =
            value_member(instance_part(instance_at(input, "aws_security_group.web"), PART_AFTER),
                         STR("ingress"));
        int port = rules[i / COUNT_OF(inputs)].port;
        size_t at = 0;

        while (number_to_double(value_member(value_child(ingress, at), STR("to_port"))->number) !=
               port)
            at++;
        example.address = "aws_security_group.web";
        example.path = format("ingress.%zu.%s", at, example.path);
        assert_examples(input, &example, 1);
    }
}

/* Only the plan knows what the file held. */
Test(source_trace, the_plan_decides_what_source_cannot)
{
    static const struct example chained = {"terraform_data.chained[\"a.b\"]", "input.id",
                                           "terraform_data.quoted[\"a.b\"] id", 7};
    const char *undeclared = "module.zone[\"a\"].terraform_data.host[1]";
    struct str archive = zip_with(read_whole("corpus/source/modules/tfplan"), "tfconfig/m-/main.tf",
                                  STR("resource \"terraform_data\" \"quoted\" {\n"
                                      "  for_each = toset(split(\" \", file(\"keys.txt\")))\n"
                                      "}\n"
                                      "\n"
                                      "resource \"terraform_data\" \"chained\" {\n"
                                      "  for_each = terraform_data.quoted\n"
                                      "  input    = { id = each.value.id }\n"
                                      "}\n"));
    struct input *plan = opened_bytes(test_arena(), archive, test_diags());
    struct source_site site;

    assert_examples(plan, &chained, 1);
    cr_assert(!source_locate(input_source(plan), place_in(plan, undeclared, ""), &site));
}
