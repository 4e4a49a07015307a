#include "checker/waivers/comments.h"

#include "inputs/address.h"
#include "inputs/secrets.h"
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

struct survey {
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
static const struct block *block_of(struct survey *survey, size_t offset)
{
    const struct block_list *blocks = &survey->module->blocks;

    for (; survey->next_block < blocks->count; survey->next_block++) {
        const struct block *block = blocks->items[survey->next_block];

        if (block->span.file == survey->file &&
            line_of(survey->file, block->span.end) >= line_of(survey->file, offset))
            return block;
    }
    return NULL;
}

static void file_under_calls(struct survey *survey, const struct block *block,
                             struct comment *comment)
{
    const struct source *source = survey->input->source;

    for (size_t i = 0; str_is(block->type.text, "module") && i < source->calls.count; i++) {
        const struct module_call *call = source->calls.items[i];

        if (call->declaration && call->declaration->block == block)
            file_under(&survey->by_call, call->address, comment);
    }
}

/* `text` is what follows the `#` or `//`. */
static void read_comment(struct survey *survey, struct str text)
{
    struct arena *arena = survey->results_arena;
    uint32_t start = (uint32_t)(text.ptr - survey->file->text.ptr);
    struct span span = {survey->file, start, start + (uint32_t)text.len};

    if (!str_is(str_take_word(&text), MARKER))
        return;
    struct str rule = str_take_word(&text);
    const struct block *block = block_of(survey, start);
    if (!text.len || !block) {
        diag_warning(survey->input->diags, span, "this comment waives nothing: %s",
                     block ? "write " MARKER " RULE reason" : "it belongs in or above a block");
        return;
    }
    struct comment *comment = NEW(survey->input->arena, struct comment);
    *comment =
        (struct comment){NEW(arena, struct waiver), span, line_of(survey->file, block->span.start),
                         line_of(survey->file, block->span.end), false};
    *comment->waiver = (struct waiver){
        .rule = str_copy(arena, rule),
        .address = block_address(arena, block),
        .reason = str_copy(arena, secrets_scrub(survey->input->secrets, arena, text)),
        .origin = STR("source")};
    if (survey->allowed->count)
        LIST_PUSH(arena, &survey->result->comments, comment->waiver);
    file_under(&survey->by_file, survey->file->path, comment);
    file_under_calls(survey, block, comment);
}

static void read_file(struct survey *survey, const struct file *file)
{
    if (str_ends_with(file->path, STR(".json")) ||
        str_find(file->text, STR(MARKER)) == STR_NOT_FOUND)
        return;
    struct str_list comments = lexer_comments(survey->input->arena, file->text);

    survey->file = file;
    survey->next_block = 0;
    for (size_t i = 0; i < comments.count; i++)
        if (str_skip(&comments.items[i], STR("#")) || str_skip(&comments.items[i], STR("//")))
            read_comment(survey, comments.items[i]);
}

static void offer(const struct survey *survey, struct comment *comment, struct finding *finding)
{
    struct diags *diags = survey->input->diags;
    struct str rule = finding->rule->id;

    if (!finding_is_waivable(finding) || !str_glob(comment->waiver->rule, rule))
        return;
    if (settings_match(survey->allowed, rule)) {
        finding_waive(finding, comment->waiver);
    } else if (!comment->was_refused) {
        comment->was_refused = true;
        diag_hint(diags,
                  diag_warning(diags, comment->span, "a comment may not waive %.*s", STR_ARG(rule)),
                  "to allow it, list the rule under source_waivers in the configuration");
    }
}

static void offer_all(const struct survey *survey, struct finding *finding)
{
    const struct comment_list *comments = table_get(&survey->by_file, finding->location.file);
    uint32_t line = finding->location.start.line;

    for (size_t i = 0; comments && i < comments->count; i++)
        if (comments->items[i]->first_line <= line && line <= comments->items[i]->last_line)
            offer(survey, comments->items[i], finding);
    if (!survey->by_call.count)
        return;
    struct str address = address_without_keys(survey->input->arena, finding->address);
    for (size_t end = 0; end < address.len; end++) {
        comments = address.ptr[end] == '.' ? table_get(&survey->by_call, str_slice(address, 0, end))
                                           : NULL;
        for (size_t i = 0; comments && i < comments->count; i++)
            offer(survey, comments->items[i], finding);
    }
}

void waiver_comments_apply(struct arena *arena, const struct setting_list *allowed,
                           struct input *input, struct input_result *result)
{
    /* Where none may count, it is not worth loading the source only to say so. */
    const struct source *source = allowed->count           ? input_source(input)
                                  : result->findings.count ? input->source
                                                           : NULL;
    struct survey survey = {.results_arena = arena,
                            .input = input,
                            .allowed = allowed,
                            .result = result,
                            .by_file = {.arena = input->arena},
                            .by_call = {.arena = input->arena}};

    for (size_t i = 0; source && i < source->modules.count; i++) {
        survey.module = source->modules.items[i];
        for (size_t j = 0; j < survey.module->files.count; j++)
            read_file(&survey, survey.module->files.items[j]);
    }
    for (size_t i = 0; survey.by_file.count && i < result->findings.count; i++)
        offer_all(&survey, &result->findings.items[i]);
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
