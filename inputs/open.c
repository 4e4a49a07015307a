#include "inputs/open.h"

#include "core/disk.h"
#include "core/path.h"
#include "core/thread_pool.h"
#include "inputs/json/open.h"
#include "inputs/pairing/pairing.h"
#include "inputs/saved_plan/saved_plan.h"
#include "inputs/saved_plan/via.h"
#include "inputs/schema/conform.h"
#include "inputs/schema/selection.h"
#include "inputs/sniff.h"
#include "inputs/source/source.h"
#include "inputs/terragrunt/terragrunt.h"

/* Below this, starting a thread takes about as long as hashing. */
enum { SMALLEST_HASHED_ASIDE = 256 << 10 };

static bool open_by_content(struct input *input, struct str bytes)
{
    bool is_zip = sniff_is_zip(bytes);
    bool is_via = input->options->via.len && (is_zip || input_sniff(bytes) == LOOKS_UNREADABLE);

    if (!schema_find_committed(input) || !(is_via   ? saved_plan_open_via
                                           : is_zip ? saved_plan_open
                                                    : open_json)(input, bytes))
        return false;
    schema_gather_secrets(input);
    schema_offer_if_complete(input);
    return true;
}

struct opening {
    struct input *input;
    struct str bytes;
    bool is_open;
    struct digest digest;
};

static void open_or_hash(void *state, size_t thread, size_t piece)
{
    struct opening *opening = state;

    (void)thread;
    if (piece == 0)
        opening->is_open = open_by_content(opening->input, opening->bytes);
    else
        opening->digest = digest_of(opening->bytes);
}

struct input *input_open_bytes(struct arena *arena, struct str path, struct str bytes,
                               const struct input_options *options, struct diags *diags)
{
    struct input *input = input_new(arena, path, options, diags);
    struct opening opening = {input, bytes};

    thread_pool_run(arena, bytes.len < SMALLEST_HASHED_ASIDE ? 1 : thread_pool_cores(2),
                    (struct job){open_or_hash, &opening, 2, .is_brief = true});
    input->digest = opening.digest;
    session_allow_for_bytes(input->session, arena_size(arena));
    if (!str_is(path, "-") && disk_kind(arena, path) == DISK_FILE)
        input->offers |= OFFERS_WORKSPACE;
    return opening.is_open && pair_with_source(input) ? input : NULL;
}

/* `terraform plan -out=plan.tf` makes a plan all the same. */
static bool holds_plan_or_state(struct arena *arena, struct str path)
{
    struct diags ignored = {.arena = arena};
    struct str bytes;

    if (disk_kind(arena, path) != DISK_FILE || !disk_read(arena, path, &bytes, &ignored))
        return false;
    enum file_guess looks = input_sniff(bytes);
    return looks != LOOKS_UNRELATED && looks != LOOKS_UNREADABLE;
}

bool input_is_source(struct arena *arena, struct str path)
{
    return disk_kind(arena, path) == DISK_FOLDER || terragrunt_is_unit(arena, path) ||
           terragrunt_names_file(path) ||
           (source_names_file(path) && !holds_plan_or_state(arena, path));
}

struct input *input_open(struct arena *arena, struct str path, const struct input_options *options,
                         struct diags *diags)
{
    struct str bytes;
    struct str folder =
        terragrunt_names_file(path) || (source_names_file(path) && input_is_source(arena, path) &&
                                        disk_kind(arena, path) != DISK_FOLDER)
            ? path_folder(arena, path)
            : path;

    if (terragrunt_is_unit(arena, folder))
        return terragrunt_open(arena, folder, options, diags);
    if (input_is_source(arena, path))
        return source_open(arena, path, options, diags);
    if (!disk_read(arena, path, &bytes, diags))
        return NULL;
    return input_open_bytes(arena, path, bytes, options, diags);
}
