#include "inputs/repository/placing.h"

#include "core/disk.h"
#include "core/path.h"
#include "inputs/repository/repository.h"
#include "inputs/searched_folders.h"
#include "inputs/source/source.h"
#include "inputs/terragrunt/terragrunt.h"

static struct input_home root_at(struct arena *arena, struct str folder)
{
    struct str real = disk_real_path(arena, folder);

    return (struct input_home){real.len ? real : path_in_real_folder(arena, folder), true};
}

struct input_home home_of_input(struct arena *arena, struct str path,
                                const struct input_options *options)
{
    enum disk_kind kind = str_is(path, "-") ? DISK_OTHER : disk_kind(arena, path);

    if (kind == DISK_FOLDER || (kind == DISK_MISSING && terragrunt_is_unit(arena, path)))
        return root_at(arena, path);
    if (options->source_folder.len || options->working_folder.len)
        return root_at(arena, options->source_folder.len ? options->source_folder
                                                         : options->working_folder);
    struct str folder = disk_real_path(arena, path_folder(arena, path));
    struct str unit = terragrunt_unit_of(arena, folder);

    if (kind == DISK_OTHER || !folder.len)
        return root_at(arena, STR("."));
    if (unit.len)
        return root_at(arena, unit);
    if ((folder_may_hold_source(arena, options->searched, folder) &&
         folder_holds_source(arena, folder)) ||
        terragrunt_is_unit(arena, folder))
        return (struct input_home){folder, true};
    struct str repository = disk_repository(arena, STR("."));
    if (repository.len && !path_is_within(repository, folder) &&
        !disk_repository(arena, folder).len)
        return root_at(arena, STR("."));
    return (struct input_home){folder, false};
}

struct str workspace_of_input(struct input *input)
{
    if (input->kind == INPUT_SOURCE)
        return source_workspace(input_source(input));
    return input->offers & OFFERS_PLAN
               ? value_member_text(input_fact(input, FACT_PLAN), STR("workspace"))
               : STR("");
}
