#include "checker/project/files_read.h"

#include "checker/judge.h"
#include "core/disk.h"
#include "core/path.h"
#include "inputs/open.h"
#include "inputs/source/source.h"
#include "inputs/workspace/workspace.h"

static bool source_reads_change(struct input *input, const struct reach *reach)
{
    struct str_list paths = source_paths_read(input_source(input));

    for (size_t i = 0; i < paths.count; i++)
        if (reach_alters(reach, path_in_real_folder(input->arena, paths.items[i])))
            return true;
    return false;
}

/* Runs just the rules that can look at the files around an input. */
static bool rules_read_change(struct policy *policy, struct input *input, const struct reach *reach)
{
    struct rule_list rules = policy_rules_for(policy, input);
    struct rule_list looking = {0};
    struct input_result result = {0};

    for (size_t i = 0; i < rules.count; i++)
        if (rules.items[i]->may_need & OFFERS_WORKSPACE)
            LIST_PUSH(input->arena, &looking, rules.items[i]);
    judge_rules(&(struct rule_run){run_new(input), input->arena, &result}, &looking);
    for (size_t i = 0; i < result.findings.count; i++) {
        struct str file = result.findings.items[i].location.file;

        if (file.len && reach_alters(reach, path_in_real_folder(input->arena, file)))
            return true;
    }
    for (size_t i = 0; i < reach->files.count; i++)
        if (workspace_has_consulted(input, reach->files.items[i]))
            return true;
    return false;
}

bool deployment_reads_change(struct project *project, const struct deployment *deployment,
                             const struct input_options *options, const struct reach *reach)
{
    struct arena *arena = arena_sibling(project->arena);
    struct diags diags = {.arena = arena};
    struct placement placement = {deployment};
    struct input *input = input_open(arena, deployment->path, options, &diags);
    bool reads = !input || source_reads_change(input, reach) ||
                 !project_place(project, input, &placement) ||
                 rules_read_change(placement.layered->policy, input, reach) || diags.errors;

    arena_free(arena);
    return reads;
}
