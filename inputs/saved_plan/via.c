#include "inputs/saved_plan/via.h"

#include "core/disk.h"
#include "core/path.h"
#include "core/process.h"
#include "inputs/json/open.h"
#include "inputs/pairing/pairing.h"
#include "inputs/saved_plan/facts.h"
#include "inputs/saved_plan/find_secrets.h"
#include "inputs/secrets/secrets.h"
#include "inputs/source/source.h"

/* The JSON's reader, with what only the saved plan tells laid over it. */
struct overlay {
    struct input_reader reader; /* first, so that the input leads back here */
    const struct input_reader *json;
    struct saved_plan *plan;
};

static bool holds_source(struct arena *arena, struct str folder)
{
    struct diags ignored = {.arena = arena};
    struct str_list names;

    disk_list(arena, folder, &names, &ignored);
    for (size_t i = 0; i < names.count; i++)
        if (source_names_file(names.items[i]))
            return true;
    return false;
}

/* The tool looks for its providers, and OpenTofu for its keys, in the root module. */
static struct str root_module_folder(const struct input *input)
{
    struct str beside = path_folder(input->arena, input->path);

    if (input->options->source_folder.len)
        return str_copy(input->arena, input->options->source_folder);
    return holds_source(input->arena, beside) ? beside : STR(".");
}

static bool run_show(struct input *input, const char *copy, struct str *json)
{
    struct str via = input->options->via;
    bool is_path = str_contains(via, STR("/"));
    struct str absolute = is_path ? disk_real_path(input->arena, via) : STR("");
    const char *program = absolute.len ? absolute.ptr : str_copy(input->arena, via).ptr;
    struct process show = {
        .arguments = (const char *const[]){program, "show", "-json", copy, NULL},
        .folder = root_module_folder(input).ptr,
        .output = json,
        .discards_errors = true,
    };
    int status = 0;

    if (!process_run(input->arena, show, &status, input->diags))
        return false;
    if (status)
        diag_hint(input->diags,
                  diag_error_in(input->diags, input->path,
                                "`%.*s show -json` failed with status %d in the folder %s",
                                STR_ARG(via), status, show.folder),
                  "run it there to see why. It must be the version that made the plan, in the root "
                  "module after `init`; name that folder with --source");
    return !status;
}

static bool show_as_json(struct input *input, struct str bytes, struct str *json)
{
    struct private_folder *folder = private_folder_new(input->arena, input->diags);

    if (!folder)
        return false;
    struct str copy = private_folder_write(folder, "tfplan", bytes, input->diags);
    bool shown = copy.len && run_show(input, copy.ptr, json);
    private_folder_remove(folder);
    return shown;
}

static const struct value *overlay_plan(const struct overlay *overlay, const struct value *shown)
{
    static const char *const names[] = {"tool",     "mode",    "workspace", "errored",
                                        "targeted", "targets", "excludes"};
    struct input *input = overlay->plan->input;
    struct plan_facts facts = {0};
    struct member_list members = {0};

    facts_set_options(overlay->plan, &facts);
    const struct value *saved = plan_facts_value(input, &facts);
    for (size_t i = 0; i < value_count(shown); i++)
        LIST_PUSH(input->arena, &members, value_members(shown).at[i]);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        LIST_PUSH(input->arena, &members,
                  (struct member){str_of(names[i]), value_member(saved, str_of(names[i]))});
    return value_object(input->arena, &members);
}

static const struct value *read_fact(struct input *input, enum fact fact)
{
    const struct overlay *overlay = (const struct overlay *)input->reader;

    if (fact == FACT_BACKEND)
        return facts_backend(overlay->plan);
    const struct value *shown = overlay->json->fact(input, fact);
    return fact == FACT_PLAN ? overlay_plan(overlay, shown) : shown;
}

static struct source *embedded_source(struct input *input)
{
    return pair_with_files(((const struct overlay *)input->reader)->plan->root_source);
}

/* What cannot be read of the saved plan is no error here: it stays unknown, as in any JSON. */
static void add_overlay(struct input *input, struct str bytes)
{
    struct diags *diags = input->diags;
    struct overlay *overlay = NEW(input->arena, struct overlay);

    input->diags = arena_copy(input->arena, &(struct diags){.arena = input->arena}, sizeof *diags);
    *overlay = (struct overlay){*input->reader, input->reader, facts_open(input, bytes)};
    if (overlay->plan) {
        overlay->reader.fact = read_fact;
        input->planning_failed |= overlay->plan->envelope.wire->errored;
        input->reader = &overlay->reader;
        secrets_gather_with(input->secrets, gather_backend_secrets, overlay->plan);
    }
    if (overlay->plan && facts_source(overlay->plan)) {
        overlay->reader.source = embedded_source;
        input->offers |= OFFERS_SOURCE;
    }
    input->diags = diags;
}

bool saved_plan_open_via(struct input *input, struct str bytes)
{
    struct str json;

    if (!show_as_json(input, bytes, &json) || !open_json(input, json))
        return false;
    /* OpenTofu encrypts state in the same envelope. */
    if (input->kind == INPUT_PLAN_JSON) {
        input->kind = INPUT_SAVED_PLAN;
        add_overlay(input, bytes);
    }
    return true;
}
