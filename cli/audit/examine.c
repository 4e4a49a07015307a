#include "cli/audit/examine.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "checker/project/selection.h"
#include "core/disk.h"
#include "inputs/open.h"
#include "inputs/same_plan.h"
#include "reports/verdict/history.h"

struct examined {
    struct input_result *result; /* NULL for the JSON of a saved plan that is judged too */
    struct diags diags;
};

struct examination {
    const struct gate *gate;
    const struct verification *terms;
    const struct audit_targets *found;
    struct examined *each;
    struct table history; /* see `history_index` */
};

static bool read_range(struct arena *arena, struct str path, const struct document_range *range,
                       struct str *bytes, struct diags *diags)
{
    size_t size = range->end - range->start;
    char *room = arena_bytes(arena, size);
    int descriptor = open(path.ptr, O_RDONLY | O_CLOEXEC);
    ssize_t got = descriptor < 0 ? -1 : pread(descriptor, room, size, (off_t)range->start);

    if (got != (ssize_t)size)
        diag_error_in(diags, path, "cannot read: %s",
                      got < 0 ? strerror(errno) : "the file changed during the audit");
    if (descriptor >= 0)
        close(descriptor);
    *bytes = (struct str){room, size};
    return got == (ssize_t)size;
}

static bool read_target(struct arena *arena, const struct target *target, struct str *bytes,
                        struct diags *diags)
{
    const struct document_range *range = target->range;
    struct str piped = target->item->probe.piped;

    if (piped.ptr) {
        *bytes = range ? str_slice(piped, range->start, range->end) : piped;
        return true;
    }
    return range ? read_range(arena, target->item->path, range, bytes, diags)
                 : disk_read(arena, target->item->path, bytes, diags);
}

/* Of several verdicts a valid one counts, or else the first. */
static struct attestation attest(struct arena *arena, const struct examination *examination,
                                 const struct target *target, const struct input *input,
                                 struct str bytes)
{
    struct str digest = str_of(input->digest.hex);
    const struct str_list *const places[] = {
        audit_targets_verdicts(arena, examination->found, target->item, digest),
        table_get(&examination->history, digest),
    };
    struct attestation found = {.status = "none"};

    for (size_t place = 0; place < COUNT_OF(places); place++) {
        for (size_t i = 0; places[place] && i < places[place]->count; i++) {
            struct str path = places[place]->items[i];
            struct str refusal =
                verification_refusal(arena, examination->terms, path, input->path, bytes);

            if (!refusal.len)
                return (struct attestation){.status = "valid", .path = path};
            if (!found.path.len)
                found = (struct attestation){"refused", path, refusal};
        }
    }
    return found;
}

/* NULL after an error. */
static struct input_result *assess(struct worker *worker, const struct examination *examination,
                                   const struct target *target, struct str path,
                                   struct diags *diags)
{
    struct arena *arena = worker->scratch;
    const struct input_options *options =
        gate_options_for(examination->gate, worker, target->item->deployment);
    struct input *input = NULL;
    struct str bytes = {0};

    if (target->item->is_stray)
        return stray_result(arena, path, examination->gate->settings.strict);
    if (target->item->is_folder || (target->item->is_named && input_is_source(arena, path)))
        input = input_open(arena, path, options, diags);
    else if (read_target(arena, target, &bytes, diags))
        input = input_open_bytes(arena, path, bytes, options, diags);
    struct input_result *result = input && !diags->errors
                                      ? gate_assess(examination->gate, arena, input,
                                                    &(struct placement){target->item->deployment})
                                      : NULL;

    if (result && (input->offers & OFFERS_PLAN))
        result->attestation = attest(arena, examination, target, input, bytes);
    return result;
}

/* One that is named, or that a verdict is about, is wanted for its own sake. */
static bool repeats_saved_plan(struct arena *scratch, const struct examination *examination,
                               const struct target *target)
{
    const struct audit_item *item = target->item;

    if (item->is_folder || item->is_stray || item->is_named || item->probe.is_saved_plan ||
        target->range)
        return false;
    struct str_list paths = audit_targets_saved_plans(scratch, examination->found, item);
    if (!paths.count)
        return false;
    struct arena *arena = arena_sibling(scratch);
    const struct input_options *options = &(struct input_options){0};
    struct input *json = input_open(arena, item->path, options, &(struct diags){.arena = arena});
    bool may_repeat =
        json &&
        !audit_targets_verdicts(arena, examination->found, item, str_of(json->digest.hex)) &&
        !table_get(&examination->history, str_of(json->digest.hex));
    bool repeats = false;

    for (size_t i = 0; may_repeat && !repeats && i < paths.count; i++) {
        struct diags ignored = {.arena = arena};
        struct input *saved = input_open(arena, paths.items[i], options, &ignored);

        repeats = saved && inputs_are_same_plan(saved, json);
    }
    arena_free(arena);
    return repeats;
}

static struct input_result *unreadable(struct arena *arena, struct str path,
                                       const struct diag *error)
{
    struct input_result *result = NEW(arena, struct input_result);

    *result = (struct input_result){
        .path = path, .kind = "unknown", .summary.unreadable = 1, .blocked = true};
    bool names_other_file =
        error->path.len && !error->position.line && !str_equal(error->path, path);

    result->problem.message =
        str_format(arena, "%.*s%s%.*s%s%.*s", STR_ARG(names_other_file ? error->path : STR("")),
                   names_other_file ? ": " : "", STR_ARG(error->message),
                   error->hint.len ? "; " : "", STR_ARG(error->hint));
    if (error->position.line && !str_equal(error->path, path))
        result->problem.location = (struct location){
            .file = error->path, .start = error->position, .end = error->position};
    return result;
}

static void examine(void *state, struct worker *worker, size_t index)
{
    const struct examination *examination = state;
    const struct target *target = &examination->found->targets.items[index];
    struct examined *examined = &examination->each[index];
    struct arena *arena = worker->scratch;
    struct diags diags = {.arena = arena};
    uint32_t line = target->range ? target->range->line : 0;
    struct str path =
        line ? str_format(arena, "%s:%u", target->item->path.ptr, line) : target->item->path;

    if (repeats_saved_plan(arena, examination, target))
        return;
    struct input_result *result = assess(worker, examination, target, path, &diags);
    if (!result)
        result = unreadable(arena, path, diags_first_error(&diags));
    if (result->summary.unreadable && target->item->deployment)
        result->scope.environment = target->item->deployment->environment;
    result->line = line;
    result->rank = target->rank;
    examined->result = keep_result(&worker->store, result);
    examined->diags.arena = worker->store.kept.arena;
    diags_append(&examined->diags, &diags);
}

void examine_targets(struct gate *gate, const struct verification *terms,
                     const struct audit_targets *found, const struct workers *workers)
{
    struct arena *arena = gate->context->arena;
    size_t count = found->targets.count;
    struct str history =
        flag_text_or(&gate->context->arguments, FLAG_HISTORY, gate->settings.verdicts.folder);
    struct examination examination = {gate, terms, found, NEW_ARRAY(arena, struct examined, count)};

    if (history.len && disk_kind(arena, history) == DISK_FOLDER)
        examination.history = history_index(arena, history, gate->context->diags);
    workers_run(arena, workers, (struct work){examine, &examination, count, "judging"});
    for (size_t i = 0; i < count; i++) {
        if (examination.each[i].result)
            LIST_PUSH(arena, &gate->results.inputs, examination.each[i].result);
        else
            gate->results.shard.repeats++;
        diags_append(gate->context->diags, &examination.each[i].diags);
    }
}
