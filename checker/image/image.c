#include "checker/image/image.h"

#include "checker/image/walk.h"

static void walk_clause(struct tape *tape, void *field)
{
    struct clause *clause = tape_object(tape, field, sizeof *clause);

    TAPE_NUMBER(tape, clause->kind);
    walk_span(tape, &clause->span);
    walk_name(tape, &clause->key);
    walk_name(tape, &clause->name);
    walk_expr(tape, &clause->expr);
    TAPE_NUMBER(tape, clause->braced);
}

static void walk_declaration(struct tape *tape, const struct pack_declaration **field)
{
    struct pack_declaration *declaration = TAPE_OBJECT(tape, field);

    TAPE_NUMBER(tape, declaration->kind);
    walk_span(tape, &declaration->span);
    walk_name(tape, &declaration->name);
    walk_name(tape, &declaration->title);
    TAPE_LIST(tape, &declaration->parameters, walk_name);
    walk_expr(tape, &declaration->expr);
}

static void walk_definition_fields(struct tape *tape, void *object)
{
    struct definition *definition = object;

    walk_declaration(tape, &definition->declaration);
    TAPE_NUMBER(tape, definition->slot);
    TAPE_NUMBER(tape, definition->needs);
    TAPE_NUMBER(tape, definition->progress);
    tape_shared(tape, (void *)&definition->table, &file_form);
}

const struct form definition_form = {sizeof(struct definition), walk_definition_fields};

static void walk_step(struct tape *tape, void *object);

static const struct form step_form = {sizeof(struct step), walk_step};

static void walk_link(struct tape *tape, struct step_link *link)
{
    uint32_t track = tape_track(tape, (const void *)&link->step, &step_form);

    if (track && tape_plays(tape))
        *link = (struct step_link){.tape = tape, .track = track};
}

const struct step *step_from_tape(struct step_link link)
{
    return tape_play(link.tape, link.track, &step_form);
}

static void walk_part(struct tape *tape, struct part *part)
{
    walk_link(tape, &part->first);
    TAPE_NUMBER(tape, part->needs);
    TAPE_NUMBER(tape, part->number);
    walk_span(tape, &part->span);
}

static void walk_step(struct tape *tape, void *object)
{
    struct step *step = object;
    struct part *braces = TAPE_OBJECT(tape, &step->part);

    if (braces)
        walk_part(tape, braces);
    walk_clause(tape, (void *)&step->clause);
    walk_link(tape, &step->next);
    walk_narrowing(tape, &step->narrowing);
    TAPE_NUMBER(tape, step->checks_before);
    walk_expr(tape, (void *)&step->message);
    walk_expr(tape, (void *)&step->at);
    TAPE_LIST(tape, &step->details, walk_clause);
}

static void walk_rule(struct tape *tape, struct rule **field)
{
    struct rule *rule = TAPE_OBJECT(tape, field);

    tape_text(tape, &rule->info.id);
    tape_text(tape, &rule->info.title);
    tape_text(tape, &rule->info.help);
    walk_declaration(tape, &rule->declaration);
    walk_part(tape, &rule->body);
    TAPE_NUMBER(tape, rule->part_count);
    TAPE_NUMBER(tape, rule->check_count);
    TAPE_NUMBER(tape, rule->needs_of_braces);
    TAPE_NUMBER(tape, rule->severity);
    walk_expr(tape, (void *)&rule->severity_expr);
    TAPE_NUMBER(tape, rule->unknown_warns);
}

static void walk_digest(struct tape *tape, struct digest *digest)
{
    for (size_t i = 0; i < sizeof digest->hex; i++)
        digest->hex[i] = (char)tape_number(tape, (size_t)digest->hex[i]);
}

static void walk_definitions(struct tape *tape, void *object)
{
    struct definition_list *list = object;

    TAPE_LIST(tape, list, walk_definition);
}

static const struct form definitions_form = {sizeof(struct definition_list), walk_definitions};

const struct definition_list *pack_definitions(const struct pack *pack)
{
    return pack->tape ? tape_play(pack->tape, pack->definitions_track, &definitions_form)
                      : &pack->definitions;
}

static void walk_pack(struct tape *tape, void *object)
{
    struct pack *pack = object;

    tape_text(tape, &pack->name);
    TAPE_NUMBER(tape, pack->builtin);
    TAPE_LIST(tape, &pack->digests, walk_digest);
    TAPE_LIST(tape, &pack->parameters, walk_definition);
    TAPE_LIST(tape, &pack->rules, walk_rule);
    walk_expr(tape, (void *)&pack->when);
    TAPE_NUMBER(tape, pack->slot_count);
    pack->definitions_track = tape_track(tape, &(void *){&pack->definitions}, &definitions_form);
    if (!tape_plays(tape))
        return;
    pack->tape = tape;
    pack->params.arena = tape->arena;
    for (size_t i = 0; i < pack->parameters.count; i++)
        pack_index_definition(pack, pack->parameters.items[i]);
    for (size_t i = 0; i < pack->rules.count; i++)
        pack->rules.items[i]->pack = pack;
}

static const struct form pack_form = {sizeof(struct pack), walk_pack};

struct image image_of_pack(struct arena *arena, struct pack *pack)
{
    return tape_record(arena, pack, &pack_form);
}

struct pack *image_load(struct player *player, struct image image)
{
    return tape_play(tape_open(player, image), TAPE_FIRST_TRACK, &pack_form);
}
