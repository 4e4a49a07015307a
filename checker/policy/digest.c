#include "checker/policy/digest.h"

#include "checker/policy/loader.h"
#include "core/show.h"

/* A labelled group of fields whose order and repeats mean nothing. */
static void add_set(struct hasher *hasher, struct arena *arena, const char *label,
                    struct str_list fields)
{
    str_list_sort_unique(&fields);
    hasher_add_field(hasher, str_format(arena, "%s %zu", label, fields.count));
    for (size_t i = 0; i < fields.count; i++)
        hasher_add_field(hasher, fields.items[i]);
}

static struct str_list texts_of(struct arena *arena, const struct setting_list *settings)
{
    struct str_list texts = {0};

    for (size_t i = 0; i < settings->count; i++)
        LIST_PUSH(arena, &texts, settings->items[i].text);
    return texts;
}

static struct str_list files_of(struct arena *arena, const struct pack *pack)
{
    struct str_list files = {0};

    for (size_t i = 0; i < pack->digests.count; i++)
        LIST_PUSH(arena, &files, str_of(pack->digests.items[i].hex));
    return files;
}

static struct str_list params_of(struct arena *arena, const struct pack *pack)
{
    struct str_list params = {0};

    for (size_t i = 0; i < pack->parameters.count; i++) {
        const struct definition *definition = pack->parameters.items[i];
        struct buffer field = {.arena = arena};

        if (!definition->given)
            continue;
        buffer_format(&field, "%.*s=", STR_ARG(definition->declaration->name.text));
        show_json(&field, definition->given, SHOW_SECRETS);
        LIST_PUSH(arena, &params, buffer_text(&field));
    }
    return params;
}

static void add_pack(struct hasher *hasher, struct arena *arena, const struct pack *pack)
{
    hasher_add_field(hasher, pack->name);
    add_set(hasher, arena, "files", files_of(arena, pack));
    add_set(hasher, arena, "params", params_of(arena, pack));
}

/* The packs that run no rules here, but whose funcs, lets and tables others may use. */
static void add_imports(struct hasher *hasher, struct arena *arena, const struct pack_list *packs)
{
    struct pack_list all = packs_with_imports(arena, packs);
    struct str_list digests = {0};

    for (size_t i = packs->count; i < all.count; i++) {
        struct hasher *own = hasher_new(arena);

        add_pack(own, arena, all.items[i]);
        struct digest digest = hasher_finish(own);
        LIST_PUSH(arena, &digests, str_copy(arena, str_of(digest.hex)));
    }
    if (digests.count)
        add_set(hasher, arena, "imports", digests);
}

struct digest digest_pack_text(struct arena *arena, const struct pack *pack)
{
    struct pack_list imports = pack_imports(arena, pack);
    struct hasher *hasher = hasher_new(arena);

    for (size_t i = 0; i <= imports.count; i++) {
        const struct pack *each = i ? imports.items[i - 1] : pack;

        hasher_add_field(hasher, each->name);
        add_set(hasher, arena, each->builtin ? "built in" : "files", files_of(arena, each));
    }
    return hasher_finish(hasher);
}

/* Of the settings that match a rule the last one wins. Order therefore counts up to the last
 * pattern; the exact ids after it count only by the severity that they end with. */
static void add_severities(struct hasher *hasher, struct arena *arena,
                           const struct settings *settings)
{
    struct table seen = {.arena = arena};
    struct str_list fields = {0};
    bool ordered = false;

    for (size_t i = settings->severities.count; i-- > 0;) {
        const struct severity_setting *each = &settings->severities.items[i];

        ordered = ordered || str_contains(each->rule.text, STR("*"));
        if (table_add(&seen, each->rule.text))
            LIST_PUSH(arena, &fields,
                      str_format(arena, "%zu %s %.*s", ordered ? fields.count + 1 : 0,
                                 severity_name(each->severity), STR_ARG(each->rule.text)));
    }
    add_set(hasher, arena, "severities", fields);
}

struct digest digest_policy(struct arena *arena, const struct pack_list *packs,
                            const struct settings *settings)
{
    struct hasher *hasher = hasher_new(arena);
    bool named = settings->policies.count || settings->packs.count;
    struct str selection = named ? STR("named packs") : STR("packs that switch on");

    hasher_add_field(hasher, selection);
    if (settings->keeps_default_packs)
        add_set(hasher, arena, "beside those that switch on", texts_of(arena, &settings->packs));
    for (size_t i = 0; i < packs->count; i++)
        add_pack(hasher, arena, packs->items[i]);
    add_imports(hasher, arena, packs);
    add_set(hasher, arena, "rules", texts_of(arena, &settings->rules));
    if (settings->controls.count)
        add_set(hasher, arena, "controls", texts_of(arena, &settings->controls));
    add_set(hasher, arena, "required", texts_of(arena, &settings->required));
    add_severities(hasher, arena, settings);
    hasher_add_field(hasher, settings->stage);
    hasher_add_field(hasher, str_of(severity_name(settings->fail_on)));
    if (settings->strict)
        hasher_add_field(hasher, STR("strict"));
    /* Whoever could change these unnoticed could supply a history of their own making. */
    if (settings->verdicts.folder_pin.len || settings->verdicts.key_pin.len) {
        hasher_add_field(hasher, STR("verdicts"));
        hasher_add_field(hasher, settings->verdicts.folder_pin);
        hasher_add_field(hasher, settings->verdicts.key_pin);
    }
    return hasher_finish(hasher);
}

static void add_part(struct arena *arena, struct named_digest_list *parts, struct str name,
                     struct str_list fields)
{
    struct hasher *hasher = hasher_new(arena);

    add_set(hasher, arena, "", fields);
    if (fields.count)
        LIST_PUSH(arena, parts, (struct named_digest){name, hasher_finish(hasher)});
}

struct named_digest_list digest_policy_parts(struct arena *arena, const struct pack_list *packs,
                                             const struct settings *settings)
{
    struct pack_list all = packs_with_imports(arena, packs);
    struct hasher *severities = hasher_new(arena);
    struct named_digest_list parts = {0};

    for (size_t i = 0; i < all.count; i++) {
        const struct pack *pack = all.items[i];

        add_part(arena, &parts, str_format(arena, "pack %.*s", STR_ARG(pack->name)),
                 files_of(arena, pack));
        add_part(arena, &parts, str_format(arena, "parameters of %.*s", STR_ARG(pack->name)),
                 params_of(arena, pack));
    }
    add_part(arena, &parts, STR("selection of rules"), texts_of(arena, &settings->rules));
    add_part(arena, &parts, STR("selection of controls"), texts_of(arena, &settings->controls));
    add_part(arena, &parts, STR("required rules"), texts_of(arena, &settings->required));
    add_severities(severities, arena, settings);
    LIST_PUSH(arena, &parts, (struct named_digest){STR("severities"), hasher_finish(severities)});
    LIST_PUSH(
        arena, &parts,
        (struct named_digest){STR("fail_on"), digest_of(str_of(severity_name(settings->fail_on)))});
    return parts;
}
