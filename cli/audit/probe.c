#include "cli/audit/probe.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>
#include <zip.h>

#include "core/disk.h"
#include "core/json/scan.h"
#include "core/path.h"
#include "inputs/sniff.h"
#include "inputs/source/store.h"
#include "reports/verdict/verdict.h"

enum {
    HEAD_SIZE = 4 << 10,
    PIECE_SIZE = 64 << 10,
    LONGEST_SIGN = 64,
    SHORTER_THAN_SIGNS = 128, /* a plan or state that is cut off here has only its first keys */
    ZIP_NAME_LENGTH_AT = 26,
    ZIP_NAME_AT = 30,
};

#define OPENING "{\"format_version\":\""

/* As `show -json` starts. Schemas and the output of `validate` lack the second key. */
static bool opens_plan_or_state(struct str text)
{
    if (!str_skip(&text, STR(OPENING)))
        return false;
    str_take(&text, '"');
    return str_starts_with(text, STR(",\"terraform_version\":"));
}

/* Of JSON that is not valid. */
static bool is_damaged_input(struct str text)
{
    return input_sniff(text) != LOOKS_UNRELATED || opens_plan_or_state(text) ||
           (str_contains(text, STR("\"format_version\"")) &&
            str_contains(text, STR("\"terraform_version\""))) ||
           (text.len < SHORTER_THAN_SIGNS &&
            (str_contains(text, STR("\"format_v")) || str_contains(text, STR("\"terraform_v")))) ||
           str_starts_with(text, STR("{\"meta\":{\"key_provider."));
}

/* Only the top level counts, so a document that merely quotes a plan is none. */
static bool has_keys_of_input(struct arena *arena, const struct json_document *document)
{
    static const char *const signs[][2] = {
        {"format_version", "planned_values"},     {"format_version", "resource_changes"},
        {"format_version", "terraform_version"},  {"lineage", "serial"},
        {"encrypted_data", "encryption_version"}, {"remote_plan_format", "run_id"},
    };
    bool has[COUNT_OF(signs)][2] = {0};

    for (struct json_cursor at = json_enter(document, document->root);
         at.named && json_next(&at);) {
        struct str key = json_text(arena, document, at.key);

        for (size_t i = 0; i < COUNT_OF(signs); i++) {
            has[i][0] |= str_is(key, signs[i][0]);
            has[i][1] |= str_is(key, signs[i][1]);
            if (has[i][0] && has[i][1])
                return true;
        }
    }
    return false;
}

enum reading { READ_AS_UNRELATED, READ_AS_INPUT, READ_AS_SEVERAL };

/* `text` starts with a brace. */
static enum reading read_object(struct arena *arena, struct str text)
{
    struct json_document document;
    struct json_error error;

    if (!json_scan(arena, text, 0, &document, &error))
        return READ_AS_SEVERAL;
    return has_keys_of_input(arena, &document) ? READ_AS_INPUT : READ_AS_UNRELATED;
}

/* Where a plan starts in a line or in an indented document; STR_NOT_FOUND if none does. */
static size_t plan_within(struct arena *arena, struct str text)
{
    if (str_starts_with(text, STR("{"))) {
        enum reading reading = opens_plan_or_state(text) ? READ_AS_INPUT : read_object(arena, text);

        return reading == READ_AS_INPUT || (reading == READ_AS_SEVERAL && is_damaged_input(text))
                   ? 0
                   : STR_NOT_FOUND;
    }
    size_t start = sniff_embedded_json(text);

    /* After a quote it is a string in a program. setup-terraform echoes the plan as `::debug::`. */
    if (start == STR_NOT_FOUND || strchr("\"'`", text.ptr[start - 1]) ||
        str_starts_with(text, STR("::debug::")) ||
        !opens_plan_or_state(str_slice(text, start, text.len)))
        return STR_NOT_FOUND;
    return start;
}

/* The same in a file that is known to hold plans, where none may go unread: whatever is broken JSON
 * or speaks of a plan is an input too. Lines that start with `::` are setup-terraform's echoes. */
static size_t suspect_within(struct arena *arena, struct str text)
{
    size_t start = plan_within(arena, text);
    size_t brace = str_find(text, STR("{"));

    if (start != STR_NOT_FOUND || str_starts_with(text, STR("::")))
        return start;
    if (str_contains(text, STR("\"format_version")))
        return brace == STR_NOT_FOUND ? 0 : brace;
    return !brace && read_object(arena, text) == READ_AS_SEVERAL ? 0 : STR_NOT_FOUND;
}

static size_t end_of_line(struct str bytes, size_t offset)
{
    size_t length = str_find(str_slice(bytes, offset, bytes.len), STR("\n"));

    return length == STR_NOT_FOUND ? bytes.len : offset + length + 1;
}

/* Terragrunt prints a plan a line, among log lines or behind a prefix. `jq` indents each, and
 * then ends it with a brace at the start of a line. If the probe has ranges, it looks again,
 * with more suspicion. */
static void find_ranges(struct arena *scratch, struct arena *kept, struct str bytes,
                        struct probe *probe)
{
    size_t start = bytes.len - file_skip_bom(bytes).len;
    bool holds_plans = probe->ranges.count;
    bool may_indent = holds_plans || str_starts_with(str_trim(file_skip_bom(bytes)), STR("{"));

    probe->ranges.count = 0;
    for (uint32_t line = 1; start < bytes.len;) {
        size_t end = end_of_line(bytes, start);
        uint32_t lines = 1;

        if (may_indent && bytes.ptr[start] == '{' &&
            str_is(str_trim(str_slice(bytes, start, end)), "{"))
            for (bool is_closed = false; !is_closed && end < bytes.len; lines++) {
                is_closed = bytes.ptr[end] == '}';
                end = end_of_line(bytes, end);
            }
        size_t offset =
            (holds_plans ? suspect_within : plan_within)(scratch, str_slice(bytes, start, end));
        if (offset != STR_NOT_FOUND)
            LIST_PUSH(kept, &probe->ranges, (struct document_range){line, start + offset, end});
        line += lines;
        start = end;
    }
}

static void probe_text(struct arena *scratch, struct result_store *store, struct str bytes,
                       struct probe *probe)
{
    struct str text = str_trim(file_skip_bom(bytes));
    bool is_object = str_starts_with(text, STR("{"));
    bool is_one_plan = opens_plan_or_state(text) && !str_contains(text, STR("\n"));
    enum reading reading = is_one_plan ? READ_AS_INPUT
                           : is_object ? read_object(scratch, text)
                                       : READ_AS_SEVERAL;
    struct verdict verdict;
    const char *problem;

    if (reading == READ_AS_UNRELATED && verdict_is_claimed(text) &&
        verdict_read(scratch, bytes, NULL, &verdict, &problem) == VERDICT_READ)
        probe->subject = keep_text(store, verdict.subject);
    if (reading == READ_AS_SEVERAL)
        find_ranges(scratch, store->kept.arena, bytes, probe);
    if (probe->ranges.count)
        find_ranges(scratch, store->kept.arena, bytes, probe);
    probe->is_input = reading == READ_AS_INPUT || probe->ranges.count;
    /* One damaged document keeps the name of its file. */
    if (probe->ranges.count == 1 &&
        str_trim(str_slice(bytes, probe->ranges.items[0].start, probe->ranges.items[0].end)).len ==
            text.len)
        probe->ranges.count = 0;
}

static struct str read_piece(int descriptor, char *into, size_t size, off_t offset, bool *failed)
{
    ssize_t got = pread(descriptor, into, size, offset);

    *failed |= got < 0;
    return (struct str){into, got < 0 ? 0 : (size_t)got};
}

/* A search in pieces, so that a large log or table costs no memory. */
static bool has_a_sign(struct arena *scratch, int descriptor)
{
    static const char *const signs[] = {
        "\"format_v",         "\"terraform_v",          "\"lineage\"",  "\"key_provider.",
        "\"encrypted_data\"", "\"remote_plan_format\"", STATEMENT_TYPE, "\"dsseEnvelope\""};
    char *room = arena_bytes(scratch, PIECE_SIZE);
    bool failed = false;

    for (off_t offset = 0;; offset += PIECE_SIZE - LONGEST_SIGN) {
        struct str piece = read_piece(descriptor, room, PIECE_SIZE, offset, &failed);

        for (size_t i = 0; i < COUNT_OF(signs); i++)
            if (str_contains(piece, str_of(signs[i])))
                return true;
        if (piece.len < PIECE_SIZE)
            return failed;
    }
}

/* Terraform writes `tfplan` first, which also tells a plan whose end is cut off. */
static bool is_saved_plan(struct str path, struct str head)
{
    if (head.len <= ZIP_NAME_AT ||
        (head.ptr[ZIP_NAME_LENGTH_AT] == sizeof "tfplan" - 1 &&
         str_starts_with(str_slice(head, ZIP_NAME_AT, head.len), STR("tfplan"))))
        return true;
    zip_t *archive = zip_open(path.ptr, ZIP_RDONLY, NULL);
    if (!archive)
        return str_contains(head, STR("tfstate")) || str_contains(head, STR("tfconfig/"));
    bool has_plan = zip_name_locate(archive, "tfplan", 0) >= 0;
    zip_discard(archive);
    return has_plan;
}

/* Whether all of the file must be read; otherwise `is_input` is set. */
static bool head_leaves_open(struct arena *scratch, struct str path, int descriptor,
                             bool wants_ranges, struct probe *probe)
{
    struct str head =
        read_piece(descriptor, arena_bytes(scratch, HEAD_SIZE), HEAD_SIZE, 0, &probe->is_input);

    if (sniff_is_zip(head)) {
        probe->is_input = probe->is_saved_plan = is_saved_plan(path, head);
    } else if (sniff_is_utf16(head)) {
        probe->is_input = input_sniff(head) != LOOKS_UNRELATED;
    } else if (opens_plan_or_state(file_skip_bom(head))) {
        probe->is_input = true;
        return wants_ranges;
    } else if (!probe->is_input && (!file_name_is_source(path) || file_name_is_json(path))) {
        bool is_binary = head.len && head.ptr[0] != '{' && str_contains(head, STR("\0"));

        return !is_binary && has_a_sign(scratch, descriptor);
    }
    return false;
}

/* A command that fails leaves an empty file, or its complaint, where a plan was expected. Nothing
 * in that tells what it was meant to be, so here alone the name counts. */
static bool has_name_of_input(struct str path)
{
    static const char *const names[] = {"tfplan",      "*.tfplan",    "*tfplan.json", "plan.json",
                                        "*.plan.json", "*-plan.json", "*_plan.json",  "*.tfstate"};

    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (str_glob(str_of(names[i]), path_name(path)))
            return true;
    return false;
}

/* Whether a file with such a name has a reason to hold no input: it is other JSON, a script, or the
 * empty state that Terraform leaves when it moves to a backend. */
static bool is_something_else(struct arena *arena, struct str path, struct str bytes)
{
    struct str text = str_trim(file_skip_bom(bytes));
    struct json_document document;
    struct json_error error;

    if (!text.len)
        return str_ends_with(path, STR(".tfstate"));
    return str_starts_with(text, STR("#!")) ||
           (!str_is(text, "{}") && json_scan(arena, text, 0, &document, &error));
}

void probe_file(struct arena *scratch, struct result_store *store, struct str path,
                bool wants_ranges, struct probe *probe)
{
    struct diags ignored = {.arena = scratch};
    struct str bytes = probe->piped;

    if (!bytes.ptr) {
        int descriptor = open(path.ptr, O_RDONLY | O_CLOEXEC);

        if (descriptor < 0) {
            /* One that is gone since it was listed may be the draft of another shard's report. */
            probe->is_input = errno != ENOENT;
            return;
        }
        bool needs_all = head_leaves_open(scratch, path, descriptor, wants_ranges, probe);
        close(descriptor);
        if (!needs_all && (probe->is_input || !has_name_of_input(path)))
            return;
        probe->is_input = !disk_read(scratch, path, &bytes, &ignored);
    }
    if (!probe->is_input && !sniff_is_zip(bytes))
        probe_text(scratch, store, bytes, probe);
    if (!probe->is_input && has_name_of_input(path))
        probe->is_input = !is_something_else(scratch, path, bytes);
}
