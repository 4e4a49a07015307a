/* `aws.policy_widened` and `aws.access_gained` on random edits of random policies, against a
 * brute-force evaluator. */
#include "tests/access/iam.h"
#include "tests/support/harness.h"
#include "tests/support/random.h"

enum { PAIRS = 400, REQUESTS = 1200 };

#define BUCKET "arn:aws:s3:::"
#define OURS "arn:aws:iam::111122223333:"

static const char *const actions[] = {"*",
                                      "s3:*",
                                      "s3:Get*",
                                      "S3:get*",
                                      "s3:*Object",
                                      "s3:GetObject",
                                      "s3:PutObject",
                                      "s3:???Object",
                                      "s3:GetObject*",
                                      "s3:List*",
                                      "*:Get*",
                                      "sqs:*",
                                      "sqs:SendMessage",
                                      NULL};
static const char *const resources[] = {"*",
                                        BUCKET "*",
                                        BUCKET "logs/*",
                                        BUCKET "logs/a*",
                                        BUCKET "logs/*.gz",
                                        BUCKET "log?/*",
                                        BUCKET "*/a.gz",
                                        BUCKET "home/*",
                                        BUCKET "home/${aws:username}/*",
                                        BUCKET "home/ana/*",
                                        NULL};
static const char *const principals[] = {
    "*", "111122223333", OURS "root", OURS "role/app", OURS "user/ana", "444455556666", NULL};

/* For each key: the operators, the values that policies test for, and those that requests have. */
static const struct condition_key {
    const char *name;
    const char *const *operators;
    const char *const *tested;
    const char *const *given;
} keys[] = {
    {"aws:sourceip", WORDS("IpAddress", "NotIpAddress", "IpAddressIfExists"),
     WORDS("10.0.0.0/8", "10.0.0.0/9", "10.128.0.0/9", "10.1.0.0/16"),
     WORDS("10.0.0.1", "10.1.0.1", "10.200.0.1", "8.8.8.8")},
    {"aws:securetransport", WORDS("Bool", "BoolIfExists", "Null"), WORDS("true", "false"),
     WORDS("true", "false")},
    {"s3:max-keys", WORDS("NumericLessThan", "NumericGreaterThanEquals"), WORDS("10", "100"),
     WORDS("5", "10", "100")},
    {"aws:currenttime", WORDS("DateGreaterThan"),
     WORDS("2030-01-01T00:00:00Z", "2031-01-01T00:00:00Z"),
     WORDS("2030-06-01T00:00:00Z", "2032-01-01T00:00:00Z")},
    {"aws:principaltag/team",
     WORDS("StringEquals", "StringNotEquals", "StringLike", "StringNotLikeIfExists",
           "StringEqualsIgnoreCase"),
     WORDS("web", "Web", "w*", "data"), WORDS("web", "Web", "WEB", "w*", "work", "data", "other")},
    {"aws:tagkeys",
     WORDS("ForAllValues:StringEquals", "ForAnyValue:StringEquals", "ForAnyValue:StringNotLike",
           "ForAllValues:StringNotEquals"),
     WORDS("a", "b"), WORDS("a", "b", "c")},
};

static json_t *one_or_two(const char *const *texts)
{
    return random_below(2) ? json_string(random_text(texts))
                           : json_pack("[ss]", random_text(texts), random_text(texts));
}

static void set_element(json_t *statement, const char *name, json_t *value)
{
    const char *negated = format("Not%s", name);

    json_object_del(statement, name);
    json_object_del(statement, negated);
    json_object_set_new(statement, random_below(7) ? name : negated, value);
}

static void add_condition(json_t *statement)
{
    const struct condition_key *key = &keys[random_below(COUNT_OF(keys))];

    if (!json_object_get(statement, "Condition"))
        json_object_set_new(statement, "Condition", json_object());
    json_object_set_new(json_object_get(statement, "Condition"), random_text(key->operators),
                        json_pack("{so}", key->name, one_or_two(key->tested)));
}

static json_t *random_statement(bool has_principals)
{
    json_t *statement = json_pack("{ss}", "Effect", random_below(4) ? "Allow" : "Deny");

    set_element(statement, "Action", one_or_two(actions));
    set_element(statement, "Resource", one_or_two(resources));
    if (has_principals)
        set_element(statement, "Principal", json_pack("{so}", "AWS", one_or_two(principals)));
    while (!random_below(3))
        add_condition(statement);
    return statement;
}

static void split(json_t *statements, json_t *statement, const char *element)
{
    json_t *items = json_object_get(statement, element);

    if (json_array_size(items) < 2)
        return;
    json_t *other = json_deep_copy(statement);
    json_array_remove(items, 0);
    json_array_remove(json_object_get(other, element), 1);
    json_array_append_new(statements, other);
}

static void edit(json_t *statements, bool has_principals)
{
    size_t at = random_below(json_array_size(statements));
    json_t *statement = json_array_get(statements, at);

    switch (random_below(9)) {
    case 0:
        json_array_append(statements, statement);
        json_array_remove(statements, at);
        break;
    case 1:
        split(statements, statement, random_text(WORDS("Action", "Resource")));
        break;
    case 2:
        json_array_append_new(statements, random_statement(has_principals));
        break;
    case 3:
        if (json_array_size(statements) > 1)
            json_array_remove(statements, at);
        break;
    case 4:
        set_element(statement, "Action", one_or_two(actions));
        break;
    case 5:
        set_element(statement, "Resource", one_or_two(resources));
        break;
    case 6:
        add_condition(statement);
        break;
    case 7:
        json_object_del(statement, "Condition");
        break;
    default:
        if (has_principals)
            set_element(statement, "Principal", json_pack("{so}", "AWS", one_or_two(principals)));
    }
}

static json_t *random_request(void)
{
    json_t *request = json_pack(
        "{ss ss ss ss}", "Action",
        random_text(WORDS("s3:GetObject", "s3:PutObject", "s3:DeleteObject", "s3:GetObjectAcl",
                          "s3:GetBucketAcl", "s3:ListBucket", "s3:CreateBucket", "sqs:SendMessage",
                          "sqs:GetQueueUrl", "sqs:PurgeQueue", "ec2:GetConsoleOutput",
                          "ec2:RunInstances")),
        "Resource",
        random_text(WORDS(BUCKET "logs/a.gz", BUCKET "logs/a", BUCKET "logs/b.gz", BUCKET "logs/b",
                          BUCKET "logo/a.gz", BUCKET "logo/b", BUCKET "home/ana/x",
                          BUCKET "home/bo/x", BUCKET "home/ana/a.gz", BUCKET "home/a.gz",
                          BUCKET "web/a.gz", BUCKET "web",
                          "arn:aws:sqs:eu-west-1:111122223333:jobs")),
        "Principal",
        random_text(WORDS(OURS "role/app", OURS "role/other", OURS "user/ana",
                          "arn:aws:iam::444455556666:role/app", "arn:aws:iam::777788889999:root")),
        "aws:username", random_text(WORDS("ana", "bo")));

    for (const struct condition_key *key = keys; key < keys + COUNT_OF(keys); key++)
        if (random_below(4))
            json_object_set_new(request, key->name,
                                strstr(key->name, "keys") && strstr(key->name, "tag")
                                    ? one_or_two(key->given)
                                    : json_string(random_text(key->given)));
    return request;
}

struct pair {
    json_t *before;
    json_t *after;
    bool is_reported;
};

static struct pair random_pair(bool has_principals)
{
    json_t *statements = json_array();

    for (size_t left = 1 + random_below(4); left; left--)
        json_array_append_new(statements, random_statement(has_principals));
    struct pair pair = {json_pack("{so}", "Statement", statements)};
    pair.after = json_deep_copy(pair.before);
    for (size_t left = 1 + random_below(2); left; left--)
        edit(json_object_get(pair.after, "Statement"), has_principals);
    return pair;
}

static const char *text_of(const json_t *json)
{
    char *dumped = json_dumps(json, JSON_COMPACT);
    const char *text = format("%s", dumped);

    free(dumped);
    return text;
}

static bool is_new(const struct pair *pair, const json_t *request)
{
    return iam_allows(pair->after, request) && !iam_allows(pair->before, request);
}

/* How a pair of policies stands in a plan, and which rule is to compare them. */
struct setting {
    const char *rule;
    const char *type;
    bool has_principals;
};

/* Each policy is named after its pair, and so is the user who holds it. */
static const char *plan_of(struct setting setting, const struct pair *pairs, size_t count)
{
    json_t *changes = json_array();
    json_t *prior = json_array();

    for (size_t i = 0; i < count; i++) {
        const char *name = format("pair%zu", i);
        json_t *instance =
            json_pack("{ss ss ss ss ss}", "address", format("%s.%s", setting.type, name), "mode",
                      "managed", "type", setting.type, "name", name, "provider_name",
                      "registry.terraform.io/hashicorp/aws");
        json_t *change = json_copy(instance);
        json_t *before = json_pack("{ss ss}", "user", name, "policy", text_of(pairs[i].before));

        json_object_set_new(change, "change",
                            json_pack("{s[s] s{} s{} sO s{ss ss}}", "actions", "update",
                                      "before_sensitive", "after_sensitive", "before", before,
                                      "after", "user", name, "policy", text_of(pairs[i].after)));
        json_object_set_new(instance, "values", before);
        json_object_set_new(instance, "sensitive_values", json_object());
        json_array_append_new(changes, change);
        json_array_append_new(prior, instance);
    }
    json_t *plan = json_pack("{ss ss s{} s{} so s{ss s{s{so}}}}", "format_version", "1.2",
                             "terraform_version", "1.15.5", "planned_values", "configuration",
                             "resource_changes", changes, "prior_state", "format_version", "1.0",
                             "values", "root_module", "resources", prior);
    const char *path = scratch_write("plan.json", text_of(plan));

    json_decref(plan);
    return path;
}

static void check_examples(struct setting setting, struct pair *pairs, const char *plan)
{
    struct ending ending = TFVERDICT("check", plan, "--rule", setting.rule, "--format", "json");

    assert_status(ending, 0);
    const json_t *findings = json_object_get(parse_json(ending.out), "findings");
    for (size_t i = 0; i < json_array_size(findings); i++) {
        const json_t *finding = json_array_get(findings, i);
        const char *name = strchr(json_string_value(json_object_get(finding, "address")), '.') + 1;
        struct pair *pair = &pairs[strtoul(name + strlen("pair"), NULL, 10)];
        json_t *example = json_object_get(json_object_get(finding, "details"), "example");

        /* An example shows a variable as it is written, unless it says what the variable is. */
        if (!json_object_get(example, "aws:username"))
            json_object_set_new(
                example, "aws:username",
                json_string(strstr(setting.rule, "gained") ? name : "${aws:username}"));
        cr_assert(json_is_object(example) && is_new(pair, example), "%s\nfrom %s\nto   %s",
                  text_of(finding), text_of(pair->before), text_of(pair->after));
        pair->is_reported = true;
    }
}

static void compare_with_brute_force(struct setting setting)
{
    size_t count = scaled(PAIRS);
    struct pair *pairs = NEW_ARRAY(test_arena(), struct pair, count);
    json_t *requests = json_array();
    size_t no_wider = 0;
    size_t reported_no_wider = 0;

    for (size_t i = 0; i < count; i++)
        pairs[i] = random_pair(setting.has_principals);
    for (size_t i = 0; i < REQUESTS; i++)
        json_array_append_new(requests, random_request());
    check_examples(setting, pairs, plan_of(setting, pairs, count));
    for (size_t i = 0; i < count; i++) {
        json_t *gained = NULL;

        for (size_t j = 0; j < REQUESTS && !gained; j++) {
            json_t *request = json_array_get(requests, j);

            if (strcmp(setting.type, "aws_iam_user_policy") == 0)
                json_object_set_new(request, "aws:username", json_string(format("pair%zu", i)));
            gained = is_new(&pairs[i], request) ? request : NULL;
        }
        cr_assert(!gained || pairs[i].is_reported, "missed %s\nfrom %s\nto   %s", text_of(gained),
                  text_of(pairs[i].before), text_of(pairs[i].after));
        no_wider += !gained;
        reported_no_wider += !gained && pairs[i].is_reported;
        json_decref(pairs[i].before);
        json_decref(pairs[i].after);
    }
    json_decref(requests);
    /* Those that are reported have a real example, which the sample lacks. */
    cr_log_info("%zu pairs, %zu no wider on the sample, %zu of those reported", count, no_wider,
                reported_no_wider);
    cr_assert(no_wider > count / 4 && no_wider < count * 4 / 5, "%zu of %zu are no wider", no_wider,
              count);
    cr_assert(reported_no_wider * 20 < no_wider, "%zu of %zu", reported_no_wider, no_wider);
}

Test(widening, of_a_managed_policy)
{
    compare_with_brute_force((struct setting){"aws.policy_widened", "aws_iam_policy"});
}

Test(widening, of_a_bucket_policy)
{
    compare_with_brute_force((struct setting){"aws.policy_widened", "aws_s3_bucket_policy", true});
}

Test(widening, of_what_a_user_may_do)
{
    compare_with_brute_force((struct setting){"aws.access_gained", "aws_iam_user_policy"});
}
