#include "checker/fix/suggest.h"

#include "checker/fix/repair.h"
#include "core/disk.h"
#include "core/path.h"

/* Each costs a pass over its file, and no review has room for more. */
enum { MOST_SUGGESTIONS = 200 };

struct suggester {
    struct arena *arena; /* of the results */
    struct arena *scratch;
    struct str working_folder;
    struct table files;      /* by path */
    struct table by_edits;   /* `struct suggestion` */
    struct table by_finding; /* the same */
};

static struct str key_of(struct arena *arena, struct str root, struct str environment,
                         const struct finding *finding)
{
    return str_format(arena, "%.*s\n%.*s\n%.*s\n%.*s\n%.*s", STR_ARG(root),
                      STR_ARG(environment_name(environment)), STR_ARG(finding->rule->id),
                      STR_ARG(finding->address), STR_ARG(finding->message));
}

static void fill(const struct suggester *suggester, struct suggestion *suggestion,
                 const struct repaired_file *file, const struct edit_list *edits)
{
    struct arena *arena = suggester->arena;
    struct arena *scratch = arena_sibling(arena);
    struct revision revision = revision_edit(scratch, revision_of(scratch, file->original), edits);
    struct hunk_list hunks = revision_hunks(scratch, file->original, revision);
    struct str top = disk_repository(scratch, path_folder(scratch, file->path));
    bool is_secret = false;

    suggestion->path = path_relative(arena, top.len ? top : suggester->working_folder, file->path);
    for (size_t i = 0; i < hunks.count; i++) {
        struct hunk hunk = hunks.items[i];
        struct span old = file_lines(file->original, hunk.old_start, hunk.old_end);
        struct span new = file_lines(revision.file, hunk.new_start, hunk.new_end);

        for (size_t line = hunk.old_start; line < hunk.old_end; line++)
            is_secret |= file->secret_lines[line];
        LIST_PUSH(arena, &suggestion->replacements,
                  (struct replacement){file_position(old.file, old.start),
                                       file_position(old.file, old.end),
                                       str_copy(arena, file_skip_bom(span_text(old))),
                                       str_copy(arena, file_skip_bom(span_text(new)))});
    }
    if (is_secret)
        suggestion->replacements.count = 0;
    arena_free(scratch);
}

/* From the fixes of one finding that edit the same file as its first. */
static void suggest(struct suggester *suggester, const struct repair_item *items, size_t count)
{
    struct arena *scratch = suggester->scratch;
    struct edit_list edits = {0};
    struct str_list keys = {0};
    struct str_list summaries = {0};

    for (size_t i = 0; i < count; i++) {
        const struct proposal *fix = items[i].proposal;
        struct str key = proposal_key(scratch, fix);

        if (!str_equal(fix->path, items->proposal->path) || str_list_has(&keys, key))
            continue;
        LIST_PUSH(scratch, &keys, key);
        LIST_PUSH(scratch, &summaries, fix->summary);
        for (size_t j = 0; j < fix->edits.count; j++)
            LIST_PUSH(scratch, &edits, fix->edits.items[j]);
    }
    struct str key = str_join(scratch, &keys, STR("\n"));
    struct suggestion *suggestion = table_get(&suggester->by_edits, key);
    if (!suggestion && suggester->by_edits.count < MOST_SUGGESTIONS) {
        *table_slot(&suggester->by_edits, key) = suggestion =
            NEW(suggester->arena, struct suggestion);
        str_list_sort_unique(&summaries);
        suggestion->summary = str_join(suggester->arena, &summaries, STR(", "));
        fill(suggester, suggestion, table_get(&suggester->files, items->proposal->path), &edits);
    }
    if (suggestion && suggestion->replacements.count)
        *table_slot(&suggester->by_finding,
                    key_of(scratch, items->deployment->root, items->deployment->environment,
                           items->finding)) = suggestion;
}

static bool has_fixable_failure(const struct results *results)
{
    for (size_t i = 0; i < results->inputs.count; i++) {
        const struct input_result *input = results->inputs.items[i];

        for (size_t j = 0; j < input->findings.count; j++)
            if (input->findings.items[j].outcome == OUTCOME_FAIL && input->findings.items[j].fix)
                return true;
    }
    return false;
}

void suggest_fixes(struct arena *arena, const struct selection *selection, struct results *results)
{
    if (!has_fixable_failure(results))
        return;
    struct arena *scratch = arena_sibling(arena);
    struct suggester suggester = {arena,     scratch,   selection->project->working_folder,
                                  {scratch}, {scratch}, {scratch}};
    const struct repair *repair = repair_run(
        scratch, &(struct repair_request){selection, selection->deployments, .is_one_round = true},
        &(struct diags){scratch});

    for (size_t i = 0; repair && i < repair->files.count; i++)
        *table_slot(&suggester.files, repair->files.items[i]->path) = repair->files.items[i];
    for (size_t first = 0, end = 0; repair && first < repair->items.count; first = end) {
        const struct repair_item *items = repair->items.items;

        if (items[first].refusal.len)
            break;
        while (end < repair->items.count && items[end].finding == items[first].finding &&
               !items[end].refusal.len)
            end++;
        suggest(&suggester, items + first, end - first);
    }
    for (size_t i = 0; i < results->inputs.count; i++) {
        struct input_result *input = results->inputs.items[i];

        for (struct finding *finding = input->findings.items;
             finding && finding < input->findings.items + input->findings.count; finding++)
            if (finding->fix)
                finding->suggestion =
                    table_get(&suggester.by_finding, key_of(scratch, input->scope.real_root,
                                                            input->scope.environment, finding));
    }
    arena_free(scratch);
}
