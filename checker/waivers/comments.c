#include "checker/waivers/comments.h"

#include "inputs/address.h"
#include "inputs/secrets/secrets.h"
#include "inputs/source/config.h"
#include "lexer/comments.h"

#define MARKER "tfverdict:ignore"

struct comment {
    struct waiver *waiver;
    struct span span;
    uint32_t first_line; /* of its block */
    uint32_t last_line;
    bool was_refused;
};

struct comment_list LIST(struct comment *);

struct comment_scan {
    struct arena *results_arena;
    struct input *input;
    const struct setting_list *allowed;
    struct input_result *result;
    struct table by_file;
    struct table by_call; /* those on `module` blocks, by the call's address */

    const struct module *module;
    const struct file *file;
    size_t next_block; /* of the module; comments come in the order of its blocks */
};

static void file_under(struct table *table, struct str key, struct comment *comment)
{
    struct comment_list *list = table_ensure(table, key, sizeof *list);

    LIST_PUSH(table->arena, list, comment);
}

static uint32_t line_of(const struct file *file, size_t offset)
{
    return file_position(file, offset).line;
}

/* The first block of the file that does not end above the comment. */
static const struct block *block_of(struct comment_scan *scan, size_t offset)
{
    const struct block_list *blocks = &scan->module->blocks;

    for (; scan->next_block < blocks->count; scan->next_block++) {
        const struct block *block = blocks->items[scan->next_block];

        if (block->span.file == scan->file &&
            line_of(scan->file, block->span.end) >= line_of(scan->file, offset))
            return block;
    }
    return NULL;
}

static void file_under_calls(struct comment_scan *scan, const struct block *block,
                             struct comment *comment)
{
    const struct source *source = scan->input->source;

    for (size_t i = 0; str_is(block->type.text, "module") && i < source->calls.count; i++) {
        const struct module_call *call = source->calls.items[i];

        if (call->declaration && call->declaration->block == block)
            file_under(&scan->by_call, call->address, comment);
    }
}

/* `text` is what follows the `#` or `//`. */
static void read_comment(struct comment_scan *scan, struct str text)
{
    struct arena *arena = scan->results_arena;
    uint32_t start = (uint32_t)(text.ptr - scan->file->text.ptr);
    struct span span = {scan->file, start, start + (uint32_t)text.len};

    if (!str_is(str_take_word(&text), MARKER))
        return;
    struct str rule = str_take_word(&text);
    const struct block *block = block_of(scan, start);
    if (!text.len || !block) {
        diag_warning(scan->input->diags, span, "this comment waives nothing: %s",
                     block ? "write " MARKER " RULE reason" : "it belongs in or above a block");
        return;
    }
    struct comment *comment = NEW(scan->input->arena, struct comment);
    *comment =
        (struct comment){NEW(arena, struct waiver), span, line_of(scan->file, block->span.start),
                         line_of(scan->file, block->span.end), false};
    *comment->waiver =
        (struct waiver){.rule = str_copy(arena, rule),
                        .address = block_address(arena, block),
                        .reason = str_copy(arena, secrets_scrub(scan->input->secrets, arena, text)),
                        .origin = STR("source")};
    if (scan->allowed->count)
        LIST_PUSH(arena, &scan->result->comments, comment->waiver);
    file_under(&scan->by_file, scan->file->path, comment);
    file_under_calls(scan, block, comment);
}

static void read_file(struct comment_scan *scan, const struct file *file)
{
    if (str_ends_with(file->path, STR(".json")) || !str_contains(file->text, STR(MARKER)))
        return;
    struct str_list comments = lexer_comments(scan->input->arena, file->text);

    scan->file = file;
    scan->next_block = 0;
    for (size_t i = 0; i < comments.count; i++)
        if (str_skip(&comments.items[i], STR("#")) || str_skip(&comments.items[i], STR("//")))
            read_comment(scan, comments.items[i]);
}

static void offer(const struct comment_scan *scan, struct comment *comment, struct finding *finding)
{
    struct diags *diags = scan->input->diags;
    struct str rule = finding->rule->id;

    if (!finding_is_waivable(finding) || !str_glob(comment->waiver->rule, rule))
        return;
    if (settings_match(scan->allowed, rule)) {
        finding_waive(finding, comment->waiver);
    } else if (!comment->was_refused) {
        comment->was_refused = true;
        diag_hint(diags,
                  diag_warning(diags, comment->span, "a comment may not waive %.*s", STR_ARG(rule)),
                  "to allow it, list the rule under source_waivers in the configuration");
    }
}

static void offer_all(const struct comment_scan *scan, struct finding *finding)
{
    const struct comment_list *comments = table_get(&scan->by_file, finding->location.file);
    uint32_t line = finding->location.start.line;

    for (size_t i = 0; comments && i < comments->count; i++)
        if (comments->items[i]->first_line <= line && line <= comments->items[i]->last_line)
            offer(scan, comments->items[i], finding);
    if (!scan->by_call.count)
        return;
    struct str address = address_without_keys(scan->input->arena, finding->address);
    for (size_t end = 0; end < address.len; end++) {
        comments =
            address.ptr[end] == '.' ? table_get(&scan->by_call, str_slice(address, 0, end)) : NULL;
        for (size_t i = 0; comments && i < comments->count; i++)
            offer(scan, comments->items[i], finding);
    }
}

void waiver_comments_apply(struct arena *arena, const struct setting_list *allowed,
                           struct input *input, struct input_result *result)
{
    /* Where none may count, it is not worth loading the source only to say so. */
    const struct source *source = allowed->count           ? input_source(input)
                                  : result->findings.count ? input->source
                                                           : NULL;
    struct comment_scan scan = {.results_arena = arena,
                                .input = input,
                                .allowed = allowed,
                                .result = result,
                                .by_file = {.arena = input->arena},
                                .by_call = {.arena = input->arena}};

    for (size_t i = 0; source && i < source->modules.count; i++) {
        scan.module = source->modules.items[i];
        for (size_t j = 0; j < scan.module->files.count; j++)
            read_file(&scan, scan.module->files.items[j]);
    }
    for (size_t i = 0; scan.by_file.count && i < result->findings.count; i++)
        offer_all(&scan, &result->findings.items[i]);
}

struct str block_address(struct arena *arena, const struct block *block)
{
    struct str_list parts = {0};

    if (!str_is(block->type.text, "resource"))
        LIST_PUSH(arena, &parts, block->type.text);
    for (size_t i = 0; i < block->labels.count; i++)
        LIST_PUSH(arena, &parts, block->labels.items[i].text);
    return str_join(arena, &parts, STR("."));
}
