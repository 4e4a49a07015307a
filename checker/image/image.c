#include "checker/image/image.h"

#include "checker/image/walk.h"

static void walk_clause(struct tape *tape, void *field)
{
    struct clause *clause = tape_object(tape, field, sizeof *clause);

    if (!clause)
        return;
    TAPE_NUMBER(tape, clause->kind);
    walk_span(tape, &clause->span);
    walk_name(tape, &clause->key);
    walk_name(tape, &clause->name);
    walk_expr(tape, &clause->expr);
    TAPE_NUMBER(tape, clause->braced);
    TAPE_LIST(tape, &clause->body, walk_clause);
}

static void walk_test_step(struct tape *tape, struct test_step *step)
{
    walk_name(tape, &step->keyword);
    TAPE_LIST(tape, &step->operands, walk_expr);
    walk_expr(tape, &step->value);
    walk_span(tape, &step->span);
}

static void walk_declaration(struct tape *tape, void *field)
{
    struct pack_declaration *declaration = tape_object(tape, field, sizeof *declaration);

    if (!declaration)
        return;
    TAPE_NUMBER(tape, declaration->kind);
    walk_span(tape, &declaration->span);
    walk_name(tape, &declaration->name);
    walk_name(tape, &declaration->title);
    TAPE_LIST(tape, &declaration->parameters, walk_name);
    walk_expr(tape, &declaration->expr);
    TAPE_LIST(tape, &declaration->clauses, walk_clause);
    TAPE_LIST(tape, &declaration->steps, walk_test_step);
}

static void walk_rule_file(struct tape *tape, const struct rule_file **field)
{
    struct rule_file *tree = TAPE_OBJECT(tape, field);

    if (!tree)
        return;
    walk_file(tape, &tree->file);
    TAPE_LIST(tape, &tree->declarations, walk_declaration);
}

void walk_definition(struct tape *tape, void *field)
{
    struct definition *definition = tape_object(tape, field, sizeof *definition);

    if (!definition)
        return;
    walk_declaration(tape, (void *)&definition->declaration);
    TAPE_NUMBER(tape, definition->slot);
    TAPE_NUMBER(tape, definition->needs);
    TAPE_NUMBER(tape, definition->progress);
    walk_file(tape, &definition->table);
}

static void walk_part(struct tape *tape, struct part *part);

static void walk_steps(struct tape *tape, const struct step **first)
{
    for (struct step *step = TAPE_OBJECT(tape, first); step;
         step = TAPE_OBJECT(tape, &step->next)) {
        struct part *braces = TAPE_OBJECT(tape, &step->part);

        if (braces)
            walk_part(tape, braces);
        walk_clause(tape, (void *)&step->clause);
        walk_narrowing(tape, &step->narrowing);
        TAPE_NUMBER(tape, step->checks_before);
        walk_expr(tape, (void *)&step->message);
        walk_expr(tape, (void *)&step->at);
        TAPE_LIST(tape, &step->details, walk_clause);
    }
}

static void walk_part(struct tape *tape, struct part *part)
{
    walk_steps(tape, &part->first);
    TAPE_NUMBER(tape, part->needs);
    TAPE_NUMBER(tape, part->number);
    walk_span(tape, &part->span);
}

static void walk_pack(struct tape *tape, void *field);

static void walk_rule(struct tape *tape, struct rule **field)
{
    struct rule *rule = TAPE_OBJECT(tape, field);

    if (!rule)
        return;
    tape_text(tape, &rule->info.id);
    tape_text(tape, &rule->info.title);
    tape_text(tape, &rule->info.help);
    walk_pack(tape, (void *)&rule->pack);
    walk_declaration(tape, (void *)&rule->declaration);
    walk_part(tape, &rule->body);
    TAPE_NUMBER(tape, rule->part_count);
    TAPE_NUMBER(tape, rule->check_count);
    TAPE_NUMBER(tape, rule->severity);
    walk_expr(tape, (void *)&rule->severity_expr);
    TAPE_NUMBER(tape, rule->unknown_warns);
    TAPE_LIST(tape, &rule->types, walk_name);
}

static void walk_digest(struct tape *tape, struct digest *digest)
{
    struct str hex = str_of(digest->hex);

    tape_text(tape, &hex);
    memmove(digest->hex, hex.ptr, hex.len);
}

static void walk_pack(struct tape *tape, void *field)
{
    struct pack *pack = tape_object(tape, field, sizeof *pack);

    if (!pack)
        return;
    tape_text(tape, &pack->name);
    TAPE_NUMBER(tape, pack->builtin);
    TAPE_LIST(tape, &pack->files, walk_rule_file);
    TAPE_LIST(tape, &pack->digests, walk_digest);
    TAPE_LIST(tape, &pack->definitions, walk_definition);
    TAPE_LIST(tape, &pack->rules, walk_rule);
    TAPE_LIST(tape, &pack->tests, walk_declaration);
    walk_expr(tape, (void *)&pack->when);
    TAPE_NUMBER(tape, pack->slot_count);
}

struct image image_of_pack(struct arena *arena, struct pack *pack)
{
    struct tape tape = tape_to_record(arena);

    walk_pack(&tape, &pack);
    return tape_image(&tape);
}

struct pack *image_load(struct arena *arena, const struct image *image)
{
    struct tape tape = tape_to_play(arena, image);
    struct pack *pack = NULL;

    walk_pack(&tape, &pack);
    pack->names.arena = pack->params.arena = arena;
    for (size_t i = 0; i < pack->definitions.count; i++) {
        struct definition *definition = pack->definitions.items[i];
        const struct pack_declaration *declaration = definition->declaration;

        *table_slot(pack_table_for(pack, declaration), declaration->name.text) = definition;
    }
    return pack;
}
