/* Which roots and environments the open documents reach, and judging them.
 *
 * The policy and the discovery of roots are kept between edits, so an edit costs only the judging
 * of its own roots. */
#include <time.h>

#include "core/disk.h"
#include "core/path.h"
#include "inputs/open.h"
#include "inputs/source/interpreter/assignments.h"
#include "inputs/source/source.h"
#include "lsp/server.h"

/* A project keeps a little for each input that it places, so it must not last for ever. */
enum { MOST_UPDATES = 200 };

static void free_judged(void *state)
{
    const struct judged *judged = state;

    arena_free(judged->arena);
    arena_free(judged->diags.arena);
}

static struct judged *judged_of(struct server *server, struct table *known,
                                const struct deployment *deployment)
{
    struct arena *arena = server->workspace;
    struct judged *judged = table_ensure(known,
                                         str_format(arena, "%.*s\n%.*s", STR_ARG(deployment->root),
                                                    STR_ARG(deployment->environment)),
                                         sizeof *judged);

    if (!judged->arena) {
        *judged = (struct judged){*deployment, true, arena_sibling(server->arena),
                                  .diags = {arena_sibling(server->arena)}};
        arena_defer(arena, free_judged, judged);
        LIST_PUSH(arena, &server->judged, judged);
    }
    return judged;
}

/* Outside git, the editor's folder is all the repository there is. */
static void enter_folder(const struct server *server, struct selection *selection, struct str path)
{
    for (size_t i = 0; i < server->folders.count; i++)
        if (path_is_within(server->folders.items[i].path, path))
            selection_repository(selection, server->folders.items[i].path);
}

static void find_reached(struct server *server, struct table *known, struct document *document)
{
    struct selection *shared = server->selection;
    struct arena *arena = server->workspace;
    struct str path = str_copy(arena, document->path);
    struct str folder = path_folder(arena, path);

    memset(&document->reached, 0, sizeof document->reached);
    if (!source_names_file(path) && !str_ends_with(path, STR(".hcl")))
        return;
    struct selection *own = selection_new(shared->project, shared->options, shared->diags);
    enter_folder(server, shared, path);
    selection_repository(shared, folder);
    for (size_t i = 0; i < shared->repositories.count; i++)
        LIST_PUSH(arena, &own->repositories, shared->repositories.items[i]);
    selection_add_changed(own, &(struct str_list){&path, 1, 1});
    /* A module that nothing calls, or a file that was never saved. */
    if (!own->deployments.count && source_names_file(path) && !file_name_is_variables(path) &&
        !selection_excludes(own, path) && !str_contains(path, STR("/.terra")))
        selection_add_root(own, selection_shown(own, folder));
    for (size_t i = 0; i < own->deployments.count; i++)
        LIST_PUSH(arena, &document->reached, judged_of(server, known, &own->deployments.items[i]));
}

static void rebuild(struct server *server)
{
    struct arena *arena = server->workspace;
    struct table known = {.arena = arena};

    arena_reset(arena);
    server->updates = 0;
    memset(&server->judged, 0, sizeof server->judged);
    documents_overlay(server, arena, true);
    /* Waivers expire while an editor stays open. */
    if (server->settings.overrides.now < time(NULL))
        server->settings.overrides.now = time(NULL);
    struct diags *unheard = NEW(arena, struct diags);
    unheard->arena = arena;
    server->selection =
        selection_new(project_new(arena, &server->settings), server->options, unheard);
    for (size_t i = 0; i < server->documents.count; i++)
        find_reached(server, &known, server->documents.items[i]);
}

struct input *workspace_open(const struct server *server, const struct judged *judged,
                             bool proposes_fixes, struct diags *diags)
{
    struct input_options options = *server->options;

    options.may_skip_all = true;
    options.proposes_fixes = proposes_fixes;
    struct input *input =
        input_open(diags->arena, judged->deployment.path,
                   deployment_options(diags->arena, &options, &judged->deployment), diags);
    return diags->errors ? NULL : input;
}

static void keep_result(const struct server *server, struct judged *judged, struct arena *arena,
                        const struct input_result *result)
{
    arena_free(judged->arena);
    judged->arena = arena;
    judged->result = result;
    judged->texts = (struct table){.arena = arena};
    for (size_t i = 0; i < server->documents.count; i++) {
        const struct document *document = server->documents.items[i];
        struct str path = str_copy(arena, document->path);

        for (size_t j = 0; j < document->reached.count; j++)
            if (document->reached.items[j] == judged)
                *table_slot(&judged->texts, path) =
                    file_new(arena, path, str_copy(arena, document->sound));
    }
}

/* When it cannot be judged, its errors are shown beside the findings that it had. */
void workspace_judge(struct server *server, struct judged *judged, bool proposes_fixes)
{
    struct arena *kept = arena_sibling(server->arena);
    struct diags diags = {.arena = arena_sibling(server->scratch)};
    struct placement placement = {&judged->deployment};
    struct input *input = workspace_open(server, judged, proposes_fixes, &diags);
    const struct input_result *result =
        input && project_place(server->selection->project, input, &placement)
            ? project_judge(kept, &placement, input)
            : NULL;

    if (result && !diags.errors)
        keep_result(server, judged, kept, result);
    else
        arena_free(kept);
    arena_reset(judged->diags.arena);
    judged->diags = (struct diags){.arena = judged->diags.arena};
    diags_append(&judged->diags, &diags);
    judged->is_stale = false;
    arena_free(diags.arena);
}

/* False when no document has changed. */
static bool read_changes(struct server *server)
{
    bool has_changes = false;

    for (size_t i = 0; i < server->documents.count; i++) {
        struct document *document = server->documents.items[i];

        if (!document->is_changed && (server->selection || !document_holds_rules(document)))
            continue;
        uint64_t links = document->links;

        has_changes = true;
        document->is_changed = false;
        if (document_holds_rules(document))
            rules_check(server, document);
        else
            document_parse(server, document);
        if (document->diags.errors)
            continue;
        if (document_holds_rules(document) || str_ends_with(document->path, STR(".yaml")) ||
            document->links != links)
            server->selection = NULL;
        for (size_t j = 0; server->selection && j < document->reached.count; j++)
            document->reached.items[j]->is_stale = true;
    }
    return has_changes;
}

void workspace_update(struct server *server)
{
    bool has_changes = read_changes(server) || !server->selection;
    bool shows_variables = false;

    documents_overlay(server, server->scratch, true);
    if (!server->selection || (has_changes && ++server->updates > MOST_UPDATES))
        rebuild(server);
    /* A fix tells which line of a file of variables a finding comes from. */
    for (size_t i = 0; i < server->documents.count; i++)
        shows_variables |= file_name_is_variables(server->documents.items[i]->path);
    for (size_t i = 0; i < server->judged.count; i++)
        if (server->judged.items[i]->is_stale)
            workspace_judge(server, server->judged.items[i], shows_variables);
    if (has_changes)
        diagnostics_publish(server);
}
