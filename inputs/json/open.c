#include "inputs/json/open.h"

#include "inputs/plan_json/plan_json.h"
#include "inputs/sniff.h"
#include "inputs/state/state.h"

#define MAKE_A_PLAN                                                                            \
    "run `terraform plan -out=tfplan` and pass tfplan, or what `terraform show -json tfplan` " \
    "prints"

/* JSON that one of its top-level keys gives away. */
static const struct impostor {
    const char *key;
    const char *cause;
    const char *cure;
} impostors[] = {
    {"@level", "this is a stream of events from `plan -json` or `test -json`, not a plan",
     MAKE_A_PLAN},
    {"encrypted_data", "this plan or state is encrypted",
     "pass what `tofu show -json` prints for it, or pass a saved plan with `--via tofu`"},
    {"remote_plan_format", "this is the bookmark of a remote run, and holds no plan",
     "pass what `terraform show -json` prints for it, or add `--via terraform`"},
    {"plan_format_version",
     "this is HCP Terraform's redacted plan, which lacks the secrets, the variables and the state",
     "pass the plan's json-output, or what `terraform show -json` prints for a saved run; both "
     "need "
     "admin access to the workspace"},
    {"provider_schemas", "these are provider schemas, not a plan",
     "pass them with --schema, beside a plan"},
};

static bool has_key(struct json_reader *reader, const char *key)
{
    for (struct json_cursor at = reader_enter(reader, reader->document.root);
         at.named && json_next(&at);)
        if (str_is(reader_text(reader, at.key), key))
            return true;
    return false;
}

static bool refuse(struct json_reader *reader, size_t offset, const char *cause, const char *cure)
{
    return reader_fault(reader, offset, cure, "%s", cause);
}

static bool is_plan_text(struct str text)
{
    static const char *const signs[] = {
        "will perform the following actions", "used the selected providers",
        "Your infrastructure matches the configuration", "Changes to Outputs:", " to destroy."};

    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (str_contains(text, str_of(signs[i])))
            return true;
    return false;
}

static const char noise_cure[] =
    "keep only what `show -json` writes to standard output: set `terraform_wrapper: false` for "
    "setup-terraform, and do not merge standard error";

/* A whole value was read, and something follows it at `offset`. */
static bool refuse_rest(struct json_reader *reader, size_t offset)
{
    struct str text = reader->file.text;

    if (text.ptr[offset] == '{' && has_key(reader, "format_version"))
        return refuse(reader, offset, "a second document starts here: the file holds several plans",
                      "judge them all with `tfverdict audit`, or write each to a file of its own");
    return refuse(reader, offset, "invalid JSON: more text follows the document", noise_cure);
}

static bool refuse_text(struct json_reader *reader, struct json_error error)
{
    struct str bytes = reader->file.text;
    struct str text = str_trim(file_skip_bom(bytes));
    bool starts_well = str_starts_with(text, STR("{"));

    if (!text.len)
        return refuse(reader, 0, "the input is empty",
                      "check that the command that was to write it succeeded");
    if (sniff_is_utf16(bytes))
        return refuse(
            reader, 0, "the input is UTF-16, as Windows PowerShell's `>` writes it",
            "pass the saved plan itself, or write the JSON with `Out-File -Encoding utf8`");
    if (str_starts_with(bytes, STR("\x1F\x8B")))
        return refuse(reader, 0, "the input is compressed with gzip", "unpack it first");
    if (!starts_well && (sniff_embedded_json(text) != STR_NOT_FOUND ||
                         str_contains(text, STR("\"terraform_version\":"))))
        return refuse(reader, error.offset, "other output comes before the JSON", noise_cure);
    if (!starts_well && is_plan_text(text))
        return refuse(reader, 0, "this is a plan's text for people, which lacks most of its values",
                      MAKE_A_PLAN);
    if (!starts_well)
        return refuse(reader, error.offset, "this is neither a saved plan nor a plan's JSON",
                      MAKE_A_PLAN);
    if (reader->document.root.kind != NODE_ABSENT)
        return refuse_rest(reader, error.offset);
    if (error.offset == bytes.len)
        return refuse(reader, error.offset, "invalid JSON: the input is cut off",
                      "check that the command that wrote it ran to its end");
    return reader_fault(reader, error.offset, "pass the file as Terraform or OpenTofu made it",
                        "invalid JSON: %s", error.cause);
}

/* With no state at all, `show -json` prints nothing but the format's version. */
static bool is_shown_state(struct json_reader *reader)
{
    size_t members = 0;

    for (struct json_cursor at = reader_enter(reader, reader->document.root); json_next(&at);)
        members++;
    return has_key(reader, "format_version") && (members == 1 || has_key(reader, "values"));
}

static bool open_document(struct json_reader *reader)
{
    size_t start = reader->document.root.start;

    if (has_key(reader, "planned_values") || has_key(reader, "resource_changes"))
        return plan_json_open(reader);
    bool is_raw = has_key(reader, "lineage") && has_key(reader, "version");
    if (!is_raw && !is_shown_state(reader))
        return refuse(reader, start, "this JSON is not a plan: it lacks \"planned_values\"",
                      MAKE_A_PLAN);
    if (!reader->input->options->accepts_state)
        return refuse(reader, start, "this is state, not a plan",
                      is_raw ? "add --state to judge a state"
                             : "`terraform show -json` prints state unless it is given a saved "
                               "plan; to judge a state, add --state");
    return is_raw ? state_open_raw(reader) : state_open_shown(reader);
}

bool open_json(struct input *input, struct str bytes)
{
    struct json_reader *reader = reader_new(input, input->path, bytes);
    struct json_error error;
    bool is_valid = reader_scan(reader, &error);

    for (size_t i = 0; i < COUNT_OF(impostors); i++)
        if (has_key(reader, impostors[i].key) && !has_key(reader, "planned_values"))
            return refuse(reader, reader->document.root.start, impostors[i].cause,
                          impostors[i].cure);
    return is_valid ? open_document(reader) : refuse_text(reader, error);
}
