#include "inputs/saved_plan/envelope.h"

#include <stdlib.h>

#include "inputs/saved_plan/refuse.h"
#include "parser/parse.h"

/* The format's number has not changed since 0.12, though the format has. */
enum { FORMAT = 3, OLDEST_MINOR_VERSION = 3 };

#define LOCK_FILE ".terraform.lock.hcl"

static bool require_member(struct input *input, const struct plan_envelope *envelope,
                           const char *name)
{
    return archive_member(&envelope->archive, str_of(name)).ptr ||
           refuse_damaged(input, "the zip archive has no member \"%s\"", name);
}

static bool check_age(struct input *input, uint64_t format, struct str version,
                      struct plan_envelope *envelope)
{
    if (format != FORMAT)
        return refuse_unfamiliar(input, "its format is %ju, not %d", (uintmax_t)format, FORMAT);
    if (str_starts_with(version, STR("1.")))
        envelope->minor_version = strtoul(str_copy(input->arena, version).ptr + 2, NULL, 10);
    return envelope->minor_version >= OLDEST_MINOR_VERSION ||
           refuse_unfamiliar(input, "it is from version %s, and only 1.%d and later 1.x are known",
                             refuse_quote(input, version), OLDEST_MINOR_VERSION);
}

static bool unpack_plan(struct input *input, struct plan_envelope *envelope)
{
    struct str bytes = archive_member(&envelope->archive, STR("tfplan"));
    const Wire__Plan *wire = message_unpack(input->arena, &wire__plan__descriptor, bytes);

    envelope->wire = wire;
    if (wire && envelope_backend(envelope))
        return check_age(input, wire->format, message_text(wire->tool_version), envelope);
    const Wire__Header *header = message_unpack(input->arena, &wire__header__descriptor, bytes);
    if (!header || !header->has_tool_version)
        return refuse_damaged(input, "the member \"tfplan\" holds no plan");
    return check_age(input, header->format, message_text(header->tool_version), envelope) &&
           refuse_unfamiliar(input, "its messages have a structure that is not known");
}

static bool has_terraform_fields(const Wire__Plan *wire)
{
    return wire->has_applyable || wire->has_complete || wire->n_deferred ||
           wire->n_apply_time_variables || wire->state_store || wire->n_invocations ||
           wire->n_deferred_invocations || wire->n_ignored_invoke_flags;
}

/* Only the comment that starts the lock file names the tool. Each tool writes that file afresh
 * for the plan, and the fields that only the other one writes must be absent. */
static bool tell_tool(struct input *input, struct plan_envelope *envelope)
{
    struct str lock_file = archive_member(&envelope->archive, STR(LOCK_FILE));
    struct str comment = str_take(&lock_file, '\n');
    const Wire__Plan *wire = envelope->wire;

    if (str_contains(comment, STR("\"terraform init\"")))
        envelope->tool = TOOL_TERRAFORM;
    else if (str_contains(comment, STR("\"tofu init\"")))
        envelope->tool = TOOL_OPENTOFU;
    else
        return refuse_unfamiliar(input, "it does not say whether Terraform or OpenTofu made it");
    if (envelope->tool == TOOL_OPENTOFU ? has_terraform_fields(wire)
                                        : wire->n_excludes || wire->has_ignored_destroying)
        return refuse_unfamiliar(input, "it holds a field that its tool is not known to write");
    return true;
}

bool envelope_open(struct input *input, struct str bytes, struct plan_envelope *envelope)
{
    *envelope = (struct plan_envelope){0};
    return archive_unpack(input, bytes, &envelope->archive) &&
           require_member(input, envelope, "tfplan") && unpack_plan(input, envelope) &&
           require_member(input, envelope, "tfstate") &&
           require_member(input, envelope, "tfstate-prev") &&
           require_member(input, envelope, "tfconfig/modules.json") &&
           require_member(input, envelope, LOCK_FILE) && tell_tool(input, envelope);
}

static bool is_known_member(struct str name)
{
    static const char *const patterns[] = {
        "tfplan",    "tfstate", "tfstate-prev",   "tfconfig/modules.json",
        "tfschemas", LOCK_FILE, "tfconfig/m-*/*",
    };

    for (size_t i = 0; i < COUNT_OF(patterns); i++)
        if (str_glob(str_of(patterns[i]), name))
            return true;
    return false;
}

bool envelope_check_familiar(struct input *input, const struct plan_envelope *envelope)
{
    const struct str_list *names = &envelope->archive.names;
    struct unknown_field field = message_find_unknown(&envelope->wire->base);

    for (size_t i = 0; i < names->count; i++)
        if (!is_known_member(names->items[i]))
            return refuse_unfamiliar(input, "its member %s is not known",
                                     refuse_quote(input, names->items[i]));
    if (field.message)
        return refuse_unfamiliar(input, "field %u of the message %s is not known",
                                 (unsigned)field.number, field.message);
    /* protobuf-c merges a field that stands twice otherwise than Terraform does, and forgets what
     * was unknown in the first. The tools never write one, and it makes the message longer. */
    if (protobuf_c_message_get_packed_size(&envelope->wire->base) !=
        archive_member(&envelope->archive, STR("tfplan")).len)
        return refuse_damaged(input, "the member \"tfplan\" can be read in more than one way");
    return envelope_mode(envelope).len ||
           refuse_unfamiliar(input, "its mode %ju is not known", (uintmax_t)envelope->wire->mode);
}

struct str envelope_mode(const struct plan_envelope *envelope)
{
    static const char *const modes[] = {"normal", "destroy", "refresh-only"};

    return str_of(envelope->wire->mode < COUNT_OF(modes) ? modes[envelope->wire->mode] : NULL);
}

const Wire__Backend *envelope_backend(const struct plan_envelope *envelope)
{
    const Wire__Plan *wire = envelope->wire;

    return wire->state_store ? wire->state_store : wire->backend;
}

const struct body *envelope_lock(struct input *input, const struct plan_envelope *envelope)
{
    struct str text = archive_member(&envelope->archive, STR(LOCK_FILE));

    return parse_body(input->arena, file_new(input->arena, STR(LOCK_FILE), text), input->diags);
}
