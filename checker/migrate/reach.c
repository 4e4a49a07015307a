#include "checker/migrate/reach.h"

#include "checker/meta.h"
#include "checker/waivers/comments.h"

struct called_comment called_comment_of(struct arena *arena, const struct module_call *call,
                                        const struct suppression *comment)
{
    struct str address = block_address(arena, comment->block);

    if (call->address.len)
        address = str_format(arena, "%.*s.%.*s", STR_ARG(call->address), STR_ARG(address));
    return (struct called_comment){comment, call, address,
                                   str_is(comment->block->type.text, "module")};
}

static bool lies_in(const struct finding *finding, const struct block *block)
{
    const struct file *file = block->span.file;
    uint32_t line = finding->location.start.line;

    return file && str_equal(finding->location.file, file->path) &&
           file_position(file, block->span.start).line <= line &&
           line <= file_position(file, block->span.end).line;
}

/* As in the second `ingress` of a group whose first has the comment. */
static bool lies_in_sibling(const struct finding *finding, const struct suppression *comment)
{
    for (size_t i = 0; comment->nested && i < comment->block->body.blocks.count; i++) {
        const struct block *other = comment->block->body.blocks.items[i];

        if (other != comment->nested && str_equal(block_kind(other), block_kind(comment->nested)) &&
            lies_in(finding, other))
            return true;
    }
    return false;
}

static bool only_hands_on(const struct declaration *declaration)
{
    return declaration->kind == DECLARES_LOCAL ||
           (declaration->kind == DECLARES_RESOURCE && declaration->mode == MODE_DATA);
}

struct search {
    const struct block *block;
    const struct finding *finding;
    struct table seen;
    bool reads_block;
    bool lies_in_another;
};

/* Directly, or through locals and data sources. */
static void follow_references(struct search *search, const struct declaration *start)
{
    struct LIST(const struct declaration *) waiting = {0};

    LIST_PUSH(search->seen.arena, &waiting, start);
    while (waiting.count) {
        const struct declaration *from = waiting.items[--waiting.count];

        for (size_t i = 0; i < from->references.count; i++) {
            const struct declaration *target = from->references.items[i]->target;

            if (!target || !table_add(&search->seen, target->address))
                continue;
            search->reads_block |= target->block == search->block;
            if (target->block == search->block || !only_hands_on(target))
                continue;
            search->lies_in_another |=
                target->kind != DECLARES_LOCAL && lies_in(search->finding, target->block);
            LIST_PUSH(search->seen.arena, &waiting, target);
        }
    }
}

/* Other tools report a policy at its document, and some settings at the resource that they are
 * for. We report both at the resource that holds them. */
static enum comment_reach reach_through_reference(struct arena *arena,
                                                  const struct called_comment *called,
                                                  const struct finding *finding, struct str address)
{
    const struct block *block = called->comment->block;
    struct str_list types = meta_words(arena, finding->rule, "alias_types");
    struct search search = {block, finding, {.arena = arena}};

    if (!str_is(block->type.text, "data") &&
        !(block->labels.count && str_list_has(&types, block->labels.items[0].text)))
        return REACH_NONE;
    if (called->call->address.len &&
        !(str_skip(&address, called->call->address) && str_skip(&address, STR("."))))
        return REACH_NONE;
    const struct declaration *subject = module_declaration(called->call->module, address);
    if (subject)
        follow_references(&search, subject);
    if (!search.reads_block)
        return REACH_NONE;
    return search.lies_in_another ? REACH_BESIDE : REACH_COVERS;
}

static bool is_below(struct str address, struct str call)
{
    return !call.len || (str_skip(&address, call) && str_starts_with(address, STR(".")));
}

enum comment_reach comment_reach(struct arena *arena, const struct called_comment *called,
                                 const struct finding *finding, struct str address)
{
    if (called->is_on_call)
        return is_below(address, called->address) ? REACH_COVERS : REACH_NONE;
    if (str_equal(address, called->address) ||
        (lies_in(finding, called->comment->block) && is_below(address, called->call->address)))
        return lies_in_sibling(finding, called->comment) ? REACH_BESIDE : REACH_COVERS;
    return reach_through_reference(arena, called, finding, address);
}
