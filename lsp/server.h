/* What the files of lsp/ share. A function that gives JSON gives a new reference. */
#ifndef LSP_SERVER_H
#define LSP_SERVER_H

#include "checker/project/selection.h"
#include "core/json/write.h"
#include "core/overlay.h"
#include "lsp/lsp.h"

/* A root in an environment, and the latest that is known of it. */
struct judged {
    struct deployment deployment;
    bool is_stale;
    struct arena *arena;               /* of the result */
    const struct input_result *result; /* the latest that could be had; may be NULL */
    struct table texts;                /* by path, the open files as that result saw them */
    struct diags diags;                /* of the latest attempt, in an arena of their own */
};

struct document {
    struct arena *arena;
    struct str uri;
    struct str path; /* from `overlay_path` */
    struct file *file;
    struct str sound; /* the latest text without a syntax error */
    struct diags diags;
    uint64_t links; /* a digest of the modules and files that it names */
    bool is_changed;
    struct LIST(struct judged *) reached; /* in the workspace's arena */
};

/* What was last published for a file. */
struct published {
    struct str path;
    uint64_t digest; /* of its findings; zero for none, and another value while it is open */
    uint64_t next;   /* the same, of those that are about to be published */
};

/* A folder that the editor has open. */
struct editor_folder {
    struct str path; /* with links resolved */
    struct str uri;  /* as the editor names it, without a slash at the end */
};

struct server {
    struct arena *arena;
    struct arena *scratch; /* for one message; its overlay holds the `sound` texts */
    struct project_settings settings;
    const struct input_options *options;
    enum lsp_state state;
    struct buffer pending;
    struct buffer *out;
    struct LIST(struct editor_folder) folders;
    bool may_create_files;
    bool may_watch_files;
    struct LIST(struct document *) documents;
    struct LIST(struct published *) published;
    struct table published_by_path;

    /* The workspace, which is made anew when the disk or the policy may have changed. */
    struct arena *workspace;
    struct selection *selection; /* NULL when it is out of date */
    struct LIST(struct judged *) judged;
    size_t updates; /* since it was made */
};

/* A finding at one place in a file. */
struct mark {
    struct str path;
    struct span span;
    const struct finding *finding;
    const struct judged *judged;
};

struct mark_list LIST(struct mark);

/* lsp.c */

void server_notify(struct server *server, const char *method, json_t *params);

/* positions.c. The protocol counts lines from 0, and columns in UTF-16 units. */

struct str text_of_json(const json_t *object, const char *key);
size_t offset_of_json(const struct file *file, const json_t *position);
size_t offset_of_position(const struct file *file, struct position position);
json_t *json_of_span(struct arena *arena, struct span span);
json_t *json_of_edit(struct arena *arena, struct span span, struct str text);
json_t *json_of_hover(struct arena *arena, struct str markdown);

/* Where a span of an earlier text is now. */
struct span span_moved(struct span span, const struct file *now);

/* Empty for what is no file on this machine. */
struct str path_of_uri(struct arena *arena, struct str uri);

/* documents.c */

struct document *document_at(const struct server *server, struct str path);
struct document *document_named(const struct server *server, const json_t *params);
bool document_holds_rules(const struct document *document);
json_t *json_of_uri(const struct server *server, struct str path);

/* A workspace edit of one file, and one more file in it. They take over `edits`. */
json_t *json_of_changes(const struct server *server, struct str path, json_t *edits);
void changes_add(const struct server *server, json_t *changes, struct str path, json_t *edits);

void document_open(struct server *server, const json_t *params);
void document_change(struct server *server, const json_t *params);
void document_close(struct server *server, const json_t *params);

/* Fills in `sound`, `links` and `diags` of a document of source or of variables. */
void document_parse(struct server *server, struct document *document);

/* Lets an arena read the documents: their `sound` texts, or else those that the editor shows. */
void documents_overlay(const struct server *server, struct arena *arena, bool sound);

/* workspace.c */

/* Judges what has changed, and publishes the diagnostics that differ. */
void workspace_update(struct server *server);

/* NULL after an error. */
struct input *workspace_open(const struct server *server, const struct judged *judged,
                             bool proposes_fixes, struct diags *diags);
void workspace_judge(struct server *server, struct judged *judged, bool proposes_fixes);

/* diagnostics.c */

struct mark_list marks_of(struct server *server);
json_t *json_of_mark(struct arena *arena, const struct mark *mark, struct str environments);
void diagnostics_publish(struct server *server);

/* Tells it from the others in view; empty when there is nothing to tell. */
struct str deployment_label(struct arena *arena, const struct server *server,
                            const struct deployment *deployment);

/* The answers to requests; NULL for null. */

json_t *source_hover(struct server *server, struct document *document, const json_t *params);

/* actions.c */

json_t *source_actions(struct server *server, struct document *document, const json_t *params);

/* waiving.c */

bool waiver_may_be_comment(struct server *server, const struct mark *mark);
json_t *waiver_as_comment(struct server *server, const struct mark *mark);

/* The configuration in which a waiver of the finding takes effect; empty when there is none. It
 * judges the root to find out. */
struct str waiver_home(struct server *server, const struct mark *mark);
json_t *waiver_in_config(struct server *server, const struct mark *mark, struct str home);

/* rules.c and completion.c */

void rules_check(struct server *server, struct document *document);

/* The compiled pack that the document is part of; NULL when it names none. */
struct pack *rules_pack(struct server *server, const struct document *document,
                        struct diags *diags);

json_t *rules_hover(struct server *server, struct document *document, const json_t *params);
json_t *rules_definition(struct server *server, struct document *document, const json_t *params);
json_t *rules_formatting(struct server *server, struct document *document, const json_t *params);
json_t *rules_completion(struct server *server, struct document *document, const json_t *params);

#endif
