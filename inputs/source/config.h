/* Terraform source as it is written: modules, what they declare, and the tree of their calls.
 *
 * A folder is parsed once, however often it is called. Override files are merged in, JSON syntax
 * has become the same trees as native syntax, and every expression is resolved. All of it lives
 * in the input's arena and does not change after `source_complete` (inputs/source/source.h). */
#ifndef INPUTS_SOURCE_CONFIG_H
#define INPUTS_SOURCE_CONFIG_H

#include "inputs/input.h"
#include "parser/body.h"

enum declaration_kind {
    DECLARES_VARIABLE,
    DECLARES_LOCAL,
    DECLARES_OUTPUT,
    DECLARES_RESOURCE, /* of any mode */
    DECLARES_CALL,
    DECLARES_PROVIDER,
};

/* A name in an expression that no `for` or `dynamic` binds, with what is read from it at once. */
struct reference {
    /* `var.x`, `local.x`, `module.m`, `aws_vpc.main`, `data.aws_ami.a`, `each.key`, `path.root`,
     * `self`; for anything malformed, the bare name. */
    struct str address;
    const struct declaration *target; /* NULL when the module declares no such thing */
    const struct expr *key;           /* the index that follows the address, or NULL */
    struct str attribute;             /* the attribute after that, or after a splat; may be empty */
    bool splats;                      /* `[*]` or `.*` follows the address */
    bool hidden;                      /* it stands under a secret-like name */
    struct str_list steps;            /* the attributes within the address, as written */
    const struct expr *whole;         /* from the name to the last attribute, index or splat */
};

struct reference_list LIST(const struct reference *);
struct block_list LIST(struct block *);

struct declaration {
    enum declaration_kind kind;
    enum resource_mode mode;
    struct str
        address;     /* as in a reference; also `output.o`, `provider.aws`, `provider.aws.alias` */
    struct str type; /* of a resource */
    struct str name;
    struct block *block;             /* for a local, its `locals` block */
    const struct argument *argument; /* of a local */
    struct span span;                /* its header, or a local's name */
    size_t slot;                     /* its position in the module's `declarations` */

    /* All in its body, with `depends_on`; not those of a variable's `validation`. */
    struct reference_list references;
    bool reads_files;
    bool holds_secrets; /* by a secret-like name in it, or by `sensitive` */

    const struct expr *count;
    const struct expr *for_each;
    const struct expr *enabled; /* OpenTofu's, from `lifecycle` */
    struct str provider;        /* the source address, of a resource or a provider */
    struct str provider_name;   /* the configuration that a resource names: `aws` or `aws.west` */
    struct table arguments;     /* of a call, by name: `struct argument` */
    const struct block_shape *shape; /* a resource's or provider's body without meta-arguments */

    /* Of a variable or an output. `ephemeral` counts as sensitive. */
    bool sensitive;
    bool ephemeral;
    bool nullable;
    bool has_foreign_type;         /* from a library of symbols, which is not read */
    const struct type *constraint; /* NULL when no type is given */
    const struct value *fallback;  /* the converted default, or NULL */
};

/* An entry of `required_providers`. */
struct requirement {
    struct str name;
    struct str source;  /* in full, such as registry.terraform.io/hashicorp/aws */
    struct str version; /* the constraint; may be empty */
    struct span span;
};

struct module {
    struct str folder; /* from the root module, which is "." */
    struct LIST(const struct file *) files;
    struct block_list blocks; /* every top-level block, by file name and then in source order */
    struct LIST(struct declaration *) declarations;
    struct table by_address;
    struct table outputs; /* by name */
    struct LIST(struct requirement) requirements;
    size_t weight; /* the declarations in it and in the local modules below it, once counted */
};

/* A module as reached by one chain of `module` blocks. */
struct module_call {
    struct str key;     /* `a.b`, as in modules.json; empty for the root */
    struct str address; /* `module.a.module.b`; empty for the root */
    struct str source;  /* as its block gives it; empty when that cannot be told */
    struct str version; /* the same */
    struct module_call *parent;
    const struct declaration *declaration; /* the `module` block in the parent */
    const struct module *module;           /* NULL when it is not installed */
    struct module_call **children;         /* by the slot of their declarations */
    size_t first_node;                     /* where its declarations start in the graph */
    size_t number;                         /* its position in the source's `calls` */
};

struct source {
    struct input *input;
    struct module_call *root;
    struct LIST(struct module_call *) calls; /* all, parents first */
    struct LIST(struct module *) modules;    /* each once, the root first */
    const struct body *lock;                 /* .terraform.lock.hcl, or NULL */
    struct str registry;                     /* the host of a provider source that names none */

    /* The own state of inputs/source/. */
    struct store *store;
    struct graph *graph;
    struct interpreter *interpreter;
};

/* NULL when the body has none of that name. Of several blocks, the first. */
const struct argument *body_argument(const struct body *body, struct str name);
struct block *body_block(const struct body *body, struct str type);

/* The expression of an argument, or NULL. */
struct expr *body_expr(const struct body *body, const char *name);

/* The text of a string literal, whatever its marks; empty for anything else, and for NULL. */
struct str expr_literal_text(const struct expr *expr);

/* A nested block's type; for a `dynamic`, that of the blocks it makes. */
struct str block_kind(const struct block *block);

/* The name that a `dynamic` block binds. */
struct str dynamic_iterator(const struct block *dynamic);

/* From a block's type to its last label. */
struct span block_header(const struct block *block);

/* `aws_vpc.main` or `data.aws_ami.a`. */
struct str resource_address(struct arena *arena, enum resource_mode mode, struct str type,
                            struct str name);

/* NULL when there is none. */
const struct declaration *module_declaration(const struct module *module, struct str address);
const struct declaration *module_variable(struct arena *arena, const struct module *module,
                                          struct str name);

/* The path that a module's `source` gives; empty when it is not local. */
struct str module_local_path(struct arena *arena, struct str source);

/* A provider's source address in full, from `aws`, `hashicorp/aws` or itself. */
struct str provider_address(const struct source *source, struct str written);

/* The source address of the provider that the module knows by this local name. */
struct str module_provider(const struct source *source, const struct module *module,
                           struct str name);

/* Adds the references in an expression of a module, in source order. What names no value, such
 * as a variable's `type`, `provider = aws.west` or `ignore_changes`, has none. */
void expr_references(struct arena *arena, const struct expr *expr, struct reference_list *list);

/* `address` as seen from the root module. `call` may be NULL. */
struct str address_in_call(struct arena *arena, const struct module_call *call, struct str address);

/* Whether a reference with this address reads the name of the workspace. */
static inline bool address_is_workspace(struct str address)
{
    return str_is(address, "terraform.workspace") || str_is(address, "tofu.workspace");
}

/* A file in native syntax. NULL after recording an error. */
struct body *source_parse(struct input *input, const struct file *file);

/* Tells the user of something that rules cannot see. The message lives as long as the input. */
void source_notice(const struct source *source, struct span span, struct str message);

#endif
