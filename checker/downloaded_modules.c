#include "checker/downloaded_modules.h"

#include "checker/run/finding.h"
#include "inputs/source/config.h"

/* From the path of each downloaded file to the block that calls for it. */
static struct table calls_by_file(struct input *input, const struct source *source)
{
    struct arena *arena = input->arena;
    struct table by_file = {.arena = arena};
    struct span **blocks = NEW_ARRAY(arena, struct span *, source->calls.count);

    for (size_t i = 0; i < source->calls.count; i++) {
        const struct module_call *call = source->calls.items[i];

        if (!call->parent || !call->module)
            continue;
        blocks[i] = blocks[call->parent->number];
        if (!blocks[i] && call->source.len && !module_local_path(arena, call->source).len)
            blocks[i] = arena_copy(arena, &call->declaration->span, sizeof(struct span));
        for (size_t j = 0; blocks[i] && j < call->module->files.count; j++)
            *table_slot(&by_file, call->module->files.items[j]->path) = blocks[i];
    }
    return by_file;
}

void downloaded_modules_point_at_calls(struct arena *arena, struct input *input,
                                       struct input_result *result)
{
    /* A finding with a place has loaded the source. */
    if (!result->findings.count || !input->source)
        return;
    struct table by_file = calls_by_file(input, input->source);

    for (size_t i = 0; by_file.count && i < result->findings.count; i++) {
        struct finding *finding = &result->findings.items[i];
        const struct span *block = table_get(
            &by_file, finding->set_at.file.len ? finding->set_at.file : finding->location.file);

        if (block)
            finding->set_at = finding_place(arena, *block);
    }
}
