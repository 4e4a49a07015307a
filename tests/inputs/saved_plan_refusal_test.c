/* Protobuf reads joined messages as one, so these tests append fields to real plans. */
#include "core/limits.h"
#include "core/show.h"
#include "tests/support/harness.h"
#include "tests/support/plans.h"

#define TERRAFORM "corpus/plans/empty/tfplan"
#define OPENTOFU "corpus/plans/empty-tofu/tfplan"
#define OBJECT(value) STR("\x81\xa1v" value)

static void add_varint(struct buffer *out, uint64_t number)
{
    for (; number >= 0x80; number >>= 7)
        buffer_add_char(out, (char)(number | 0x80));
    buffer_add_char(out, (char)number);
}

static struct str number_field(uint64_t field, uint64_t number)
{
    struct buffer out = {.arena = test_arena()};

    add_varint(&out, field << 3);
    add_varint(&out, number);
    return buffer_text(&out);
}

static struct str field(uint64_t number, struct str content)
{
    struct buffer out = {.arena = test_arena()};

    add_varint(&out, number << 3 | 2);
    add_varint(&out, content.len);
    buffer_add(&out, content);
    return buffer_text(&out);
}

static struct str both(struct str first, struct str second)
{
    struct buffer out = {.arena = test_arena()};

    buffer_add(&out, first);
    buffer_add(&out, second);
    return buffer_text(&out);
}

static struct str change(uint64_t action, size_t value_count, struct str value)
{
    struct str fields = number_field(1, action);

    for (size_t i = 0; i < value_count; i++)
        fields = both(fields, field(2, field(1, value)));
    return fields;
}

static struct str resource(const char *address, struct str change_fields)
{
    return both(both(field(13, str_of(address)), field(8, STR("provider[\"h/n/t\"]"))),
                field(9, change_fields));
}

static struct str creation(struct str value)
{
    return field(3, resource("t.n", change(1, 1, value)));
}

static struct str with_fields(const char *path, struct str fields)
{
    struct str archive = read_whole(path);

    return zip_with(archive, "tfplan", both(zip_member(archive, "tfplan"), fields));
}

static struct input *accepted(struct str bytes)
{
    struct diags *diags = test_diags();
    struct input *input = opened_bytes(test_arena(), bytes, diags);

    cr_assert(input, "%s", rendered(diags));
    return input;
}

static const char *refusal(struct str bytes)
{
    struct diags *diags = test_diags();

    cr_assert(!opened_bytes(test_arena(), bytes, diags), "the plan was accepted");
    return rendered(diags);
}

static const struct value *only_change(struct input *input)
{
    cr_assert(input_view(input, VIEW_CHANGES)->count == 1);
    return instance_as_change(input_view(input, VIEW_CHANGES)->items[0]);
}

static const char *shown(const struct value *object, const char *name)
{
    return show_text(test_arena(), value_member(object, str_of(name))).ptr;
}

static struct str nested(size_t depth)
{
    struct buffer out = {.arena = test_arena()};

    buffer_add(&out, OBJECT(""));
    buffer_repeat(&out, '\x91', depth - 1);
    buffer_add_char(&out, 0);
    return buffer_text(&out);
}

Test(saved_plan_refusal, what_is_not_known_names_its_cause_and_the_way_out)
{
    struct str object = OBJECT("\xc0");
    struct str create = change(1, 1, object);
    const struct {
        const char *plan;
        struct str fields;
        const char *cause;
    } cases[] = {
        {TERRAFORM, number_field(1, 4), "its format is 4"},
        {TERRAFORM, field(14, STR("1.2.9")), "version \"1.2.9\""},
        {TERRAFORM, field(14, STR("2.4.0")), "version \"2.4.0\""},
        {TERRAFORM, both(field(14, STR("0.14.11")), field(3, STR(""))), "version \"0.14.11\""},
        {TERRAFORM, field(3, STR("")), "structure that is not known"},
        {TERRAFORM, number_field(17, 3), "mode 3"},
        {TERRAFORM, field(33, STR("work")), "field 33 of the message Plan"},
        {OPENTOFU, field(500000000, STR("graph")), "field 500000000"},
        {TERRAFORM, field(6, STR("t.n")), "its tool is not known to write"},
        {OPENTOFU, number_field(26, 1), "its tool is not known to write"},
        {TERRAFORM, field(3, resource("t.n", both(create, number_field(9, 1)))),
         "field 9 of the message Change"},
        {TERRAFORM, field(3, resource("t.n", change(4, 2, object))), "action 4"},
        {TERRAFORM, field(3, resource("t.n", change(10, 2, object))), "action 10"},
        {OPENTOFU, field(3, resource("t.n", change(9, 2, object))), "action 9 with 2 values"},
        {TERRAFORM, field(18, resource("t.n", change(3, 1, object))), "action 3 with 1 values"},
        {TERRAFORM, field(4, both(field(1, STR("o")), field(2, change(11, 1, object)))),
         "action 11"},
        {TERRAFORM, field(3, both(resource("t.n", create), number_field(12, 14))), "reason 14"},
        {OPENTOFU, field(3, both(resource("t.n", create), number_field(12, 17))), "reason 17"},
        {TERRAFORM, field(3, resource("list.t.n", create)), "an address"},
        {TERRAFORM, field(3, resource("t.n", change(2, 2, object))), "does not fit"},
        {OPENTOFU, field(3, resource("t.n", both(create, field(5, number_field(3, 1))))), "import"},
        {TERRAFORM, field(19, both(number_field(1, 5), field(2, STR("t.n")))), "a check"},
        {TERRAFORM, creation(STR("\xc0")), "lacks the attributes"},
        {TERRAFORM, creation(OBJECT("\xd4\x07\0")), "extension"},
        {TERRAFORM, creation(OBJECT("\xc1")), "not one MessagePack value"},
        {TERRAFORM, creation(OBJECT("\xc0\xc0")), "not one MessagePack value"},
        {TERRAFORM, creation(OBJECT("\xdd\xff\xff\xff\xff")), "not one MessagePack value"},
        {TERRAFORM, creation(STR("\xdf\xff\xff\xff\xff")), "cut short"},
        {TERRAFORM, creation(STR("\x82\xa1v\xc2\xa1v\xc3")), "repeated"},
        {TERRAFORM, creation(STR("\x81\x01\xc2")), "a map of a kind"},
        {TERRAFORM, creation(STR("\x81\xa0\xc2")), "without a name"},
        {TERRAFORM, creation(OBJECT("\x91\xc4\x01x")), "a type without a value"},
        {TERRAFORM, creation(OBJECT("\xcb\x7f\xf8\0\0\0\0\0\0")), "a number that is not one"},
        {TERRAFORM, creation(nested(LIMIT_NESTING + 1)), "limit of 1000"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *message = refusal(with_fields(cases[i].plan, cases[i].fields));

        assert_contains(message, cases[i].cause);
        assert_contains(message, "--via");
    }
}

Test(saved_plan_refusal, a_value_that_is_found_wrong_late_is_an_error_and_unknown)
{
    const struct str values[] = {OBJECT("\xa1\xff"), OBJECT("\x81\xa1\xff\xc0"),
                                 OBJECT("\x92\xc4\x01x\xc0"),
                                 OBJECT("\x92\xc4\x08\"number\"\xa1x")};

    for (size_t i = 0; i < COUNT_OF(values); i++) {
        struct input *input = accepted(with_fields(TERRAFORM, creation(values[i])));

        assert_text(shown(value_member(only_change(input), STR("after")), "v"), "(unknown)");
        cr_assert(input->diags->errors == 1);
    }
}

Test(saved_plan_refusal, numbers_that_the_tools_use_differently_follow_the_tool)
{
    struct str object = OBJECT("\xc0");
    struct str identity = field(1, OBJECT("\x07"));
    struct str keep = change(0, 1, object);
    const struct {
        const char *plan;
        struct str resource;
        const char *member, *expected;
    } cases[] = {
        {TERRAFORM, resource("t.n", change(9, 2, object)), "actions", "[\"create\", \"forget\"]"},
        {OPENTOFU, resource("t.n", change(10, 2, object)), "actions", "[\"forget\", \"create\"]"},
        {OPENTOFU, both(resource("t.n", change(8, 1, object)), number_field(12, 16)), "reason",
         "\"forgot_because_lifecycle_destroy_in_config\""},
        {TERRAFORM, resource("t.n", both(keep, field(5, number_field(2, 1)))), "importing",
         "{id = (unknown)}"},
        {TERRAFORM, resource("t.n", both(keep, field(5, field(3, identity)))), "importing",
         "{id = null, identity = {v = 7}}"},
        {OPENTOFU, resource("t.n", both(keep, field(5, field(2, identity)))), "importing",
         "{id = null, identity = {v = 7}}"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct input *input = accepted(with_fields(cases[i].plan, field(3, cases[i].resource)));

        assert_text(shown(only_change(input), cases[i].member), cases[i].expected);
    }
}

Test(saved_plan_refusal, deferred_work_is_seen_with_its_strings_hidden)
{
    struct str invocation =
        both(both(field(1, STR("action.t.n")), field(2, STR("provider[\"p\"]"))),
             field(4, field(1, OBJECT("\xa1x"))));
    const struct str cases[] = {
        field(27, field(2, resource("t.n[*]", change(1, 1, OBJECT("\xa1x"))))),
        field(31, field(2, invocation)),
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct input *input = accepted(with_fields(TERRAFORM, cases[i]));

        assert_text(shown(only_change(input), "after"), "{v = (hidden)}");
        cr_assert(input->notices.count == 1);
    }
}

Test(saved_plan_refusal, nesting_up_to_the_limit_is_read)
{
    struct input *input = accepted(with_fields(TERRAFORM, creation(nested(LIMIT_NESTING))));

    cr_assert(value_is_wholly_known(only_change(input)) && !input->diags->errors);
}

/* A copy with each `from` overwritten, in the members' own headers and in the directory. */
static struct str patched(struct str bytes, struct str from, struct str to)
{
    char *copy = arena_copy(test_arena(), bytes.ptr, bytes.len);

    cr_assert(str_contains(bytes, from));
    for (size_t i = 0; i + from.len <= bytes.len; i++)
        if (memcmp(copy + i, from.ptr, from.len) == 0)
            memcpy(copy + i, to.ptr, to.len);
    return (struct str){copy, bytes.len};
}

/* The directory's first entry is that of `tfplan`. So is the first data descriptor, which newer
 * releases of libzip compare with it. */
static struct str with_declared(struct str archive, size_t offset, uint32_t number)
{
    enum { EARLIER_IN_DESCRIPTOR = 12 };
    char *copy = arena_copy(test_arena(), archive.ptr, archive.len);
    char *entry = copy + str_find(archive, STR("PK\1\2")) + offset;
    char *descriptor = copy + str_find(archive, STR("PK\7\10")) + offset - EARLIER_IN_DESCRIPTOR;

    for (size_t i = 0; i < sizeof number; i++)
        entry[i] = descriptor[i] = (char)(number >> 8 * i);
    return (struct str){copy, archive.len};
}

Test(saved_plan_refusal, a_damaged_archive_is_named_as_such)
{
    enum { CHECKSUM = 16, UNPACKED_SIZE = 24 };
    struct str plan = read_whole(TERRAFORM);
    struct str none = {0};
    struct str commented = both(str_slice(plan, 0, plan.len - 2), STR("\1\0x"));
    const struct {
        struct str bytes;
        const char *cause;
    } cases[] = {
        {str_slice(plan, 0, plan.len - 1), "cut short or damaged"},
        {both(plan, STR("\n")), "cut short or damaged"},
        {read_whole("corpus/saved/made-renamed.tfplan"), "more than one way"},
        {read_whole("corpus/saved/tf0.13.tfplan"), "version \"0.13.7\""},
        {commented, "more than one way"},
        {with_declared(plan, CHECKSUM, 1), "\"tfplan\" does not match its size or checksum"},
        {with_declared(plan, UNPACKED_SIZE, 10), "\"tfplan\" does not match"},
        {with_declared(plan, UNPACKED_SIZE, 5000), "\"tfplan\" does not match"},
        {with_declared(plan, UNPACKED_SIZE, 1U << 30), "impossible sizes"},
        {with_declared(plan, UNPACKED_SIZE, 3U << 30), "limit of 2 GiB"},
        {patched(zip_with(plan, "second", STR("x")), STR("second"), STR("tfplan")), "twice"},
        {zip_with(plan, "tfplan", none), "no member \"tfplan\""},
        {zip_with(plan, "tfstate", none), "no member \"tfstate\""},
        {zip_with(plan, "tfconfig/modules.json", none), "no member \"tfconfig/modules.json\""},
        {zip_with(plan, "tfplan", STR("")), "holds no plan"},
        {zip_with(plan, "tfstate", STR("{")), "invalid JSON"},
        {zip_with(plan, "tfhooks", STR("x")), "member \"tfhooks\" is not known"},
        {zip_with(plan, ".terraform.lock.hcl", STR("")), "whether Terraform or OpenTofu"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(refusal(cases[i].bytes), cases[i].cause);
}

Test(saved_plan_refusal, a_field_that_stands_twice_is_refused)
{
    struct str create = change(1, 1, OBJECT("\xc0"));
    const struct str cases[] = {
        field(13, field(3, STR(""))),
        field(3, both(resource("t.n", both(create, number_field(9, 1))), field(9, STR("")))),
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(refusal(with_fields(TERRAFORM, cases[i])), "more than one way");
}
