#include "checker/waivers/baseline.h"

#include "checker/waivers/baseline_file.h"
#include "checker/waivers/hidden_tag.h"
#include "core/disk.h"
#include "core/path.h"
#include "inputs/repository/deployment.h"

struct home {
    struct str folder;     /* the baseline's, as a real path */
    struct str repository; /* that holds it; or empty */
};

struct baseline {
    struct str path;
    struct home home;
    struct table tags; /* by a line's key without its tag, the tags that it has; "" for none */
    struct str_list rules;
    struct digest digest;
};

static struct home home_of(struct arena *arena, struct str path)
{
    struct str folder = disk_real_path(arena, path_folder(arena, path));

    return (struct home){folder, disk_repository(arena, folder)};
}

static struct str root_of(struct arena *arena, struct home home, const struct input_result *result)
{
    return path_relative(arena, home.folder, result->scope.real_root);
}

/* Version 1 took the folder that holds a plan for its root, whatever else was known. A plan that is
 * piped in, or kept outside the repository, belonged to the working folder. */
static struct str root_in_version_1(struct arena *arena, struct home home, struct str input)
{
    enum disk_kind kind = disk_kind(arena, input);
    struct str root =
        disk_real_path(arena, kind == DISK_FOLDER ? input : path_folder(arena, input));
    bool is_outside = home.repository.len && !path_is_within(home.repository, root);

    if (kind != DISK_FOLDER && (kind != DISK_FILE || is_outside))
        root = disk_real_path(arena, STR("."));
    return path_relative(arena, home.folder, root);
}

static struct baseline_line line_of(struct str root, const struct input_result *result,
                                    const struct finding *finding)
{
    return (struct baseline_line){root,
                                  finding->rule->id,
                                  finding->address,
                                  str_of(outcome_name(finding->outcome)),
                                  finding->fingerprint.shown,
                                  environment_name(result->scope.environment)};
}

static struct str tag_of(struct table *cache, struct str salt, struct baseline_line line,
                         const struct finding *finding)
{
    /* A line that says `fail` covers an `unknown` too. */
    line.outcome = STR("");
    line.fingerprint = finding->fingerprint.shown;
    return hidden_tag(cache, salt, finding->fingerprint.hidden,
                      baseline_line_key(cache->arena, line));
}

struct baseline *baseline_read(struct arena *arena, struct str path, struct diags *diags)
{
    struct baseline *baseline = NEW(arena, struct baseline);
    struct baseline_lines lines = {0};
    struct str_list keys = {0};

    if (!baseline_file_read(arena, path, &lines, diags))
        return NULL;
    *baseline = (struct baseline){path, home_of(arena, path), .tags = {.arena = arena}};
    for (size_t i = 0; i < lines.count; i++) {
        struct baseline_line line = lines.items[i];

        LIST_PUSH(arena, &keys, baseline_line_key(arena, line));
        LIST_PUSH(arena, &baseline->rules, line.rule);
        line.hidden = STR("");
        struct str_list *tags =
            table_ensure(&baseline->tags, baseline_line_key(arena, line), sizeof *tags);
        LIST_PUSH(arena, tags, lines.items[i].hidden);
    }
    str_list_sort_unique(&baseline->rules);
    str_list_sort_unique(&keys);
    baseline->digest = digest_of(str_join(arena, &keys, STR("\n")));
    return baseline;
}

struct digest baseline_digest(const struct baseline *baseline)
{
    return baseline->digest;
}

const struct str_list *baseline_rules(const struct baseline *baseline)
{
    return &baseline->rules;
}

/* The tags of the lines that match this one, or that differ only by covering more. */
static struct str_list tags_for(struct arena *arena, const struct baseline *baseline,
                                struct baseline_line line)
{
    const struct str outcomes[] = {line.outcome, str_of(outcome_name(OUTCOME_FAIL))};
    const struct str environments[] = {line.environment, STR_INIT("")};
    struct str_list all = {0};

    for (size_t i = str_equal(outcomes[0], outcomes[1]); i < COUNT_OF(outcomes); i++) {
        for (size_t j = 0; j < COUNT_OF(environments); j++) {
            line.outcome = outcomes[i];
            line.environment = environments[j];
            const struct str_list *tags =
                table_get(&baseline->tags, baseline_line_key(arena, line));
            for (size_t k = 0; tags && k < tags->count; k++)
                LIST_PUSH(arena, &all, tags->items[k]);
        }
    }
    return all;
}

enum listing { NOT_LISTED, LISTED, LISTED_WITHOUT_TAG };

static enum listing listing_of(struct table *cache, const struct baseline *baseline,
                               struct baseline_line line, const struct finding *finding)
{
    struct str_list tags = {0};

    if (finding->fingerprint.hidden.len)
        tags = tags_for(cache->arena, baseline, line);
    line.fingerprint = finding->fingerprint.revealed;
    struct str_list as_shown = tags_for(cache->arena, baseline, line);
    if (str_list_has(&as_shown, STR("")))
        return LISTED;
    for (size_t i = 0; i < tags.count; i++)
        if (tags.items[i].len &&
            str_equal(tags.items[i], tag_of(cache, hidden_tag_salt(tags.items[i]), line, finding)))
            return LISTED;
    return str_list_has(&tags, STR("")) ? LISTED_WITHOUT_TAG : NOT_LISTED;
}

void baseline_apply(struct arena *arena, const struct baseline *baseline,
                    const struct waiver *waiver, struct input_result *result, struct diags *diags)
{
    struct str root = root_of(arena, baseline->home, result);
    struct str earlier_root = root_in_version_1(arena, baseline->home, result->path);
    struct table cache = {.arena = arena};

    for (size_t i = 0; i < result->findings.count; i++) {
        struct finding *finding = &result->findings.items[i];
        enum listing listing =
            finding_is_waivable(finding)
                ? listing_of(&cache, baseline, line_of(root, result, finding), finding)
                : NOT_LISTED;

        if (listing == NOT_LISTED && finding_is_waivable(finding) &&
            !str_equal(root, earlier_root)) {
            struct baseline_line line = line_of(earlier_root, result, finding);

            line.environment = STR("");
            listing = listing_of(&cache, baseline, line, finding);
        }
        if (listing == LISTED)
            finding_waive(finding, waiver);
        else if (listing == LISTED_WITHOUT_TAG)
            diag_warning(diags, (struct span){0},
                         "%.*s lists %.*s of %.*s without telling which hidden value it had, so it "
                         "does not cover it; review the finding and write the baseline again",
                         STR_ARG(baseline->path), STR_ARG(finding->rule->id),
                         STR_ARG(finding->address));
    }
}

struct rewrite {
    struct arena *arena;
    struct home home;
    struct baseline_lines lines;
    struct str salt;
    struct table cache;
    struct table judged; /* by root and environment, the rules that were skipped there: a table */
};

static struct str place_key(struct arena *arena, struct str root, struct str environment)
{
    return str_format(arena, "%zu:%.*s%.*s", root.len, STR_ARG(root), STR_ARG(environment));
}

/* A rule counts as skipped only if it was for every input of that root and environment. */
static void note_judged(struct rewrite *rewrite, struct str key, const struct input_result *result)
{
    const struct table *earlier = table_get(&rewrite->judged, key);
    struct table *skipped = NEW(rewrite->arena, struct table);

    skipped->arena = rewrite->arena;
    for (size_t i = 0; i < result->skipped.count; i++) {
        const struct skip *skip = &result->skipped.items[i];

        if (!skip->partly && (!earlier || table_get(earlier, skip->rule->id)))
            table_add(skipped, skip->rule->id);
    }
    *table_slot(&rewrite->judged, key) = skipped;
}

/* False when a hidden value cannot be tagged. */
static bool add_lines(struct rewrite *rewrite, const struct input_result *result)
{
    struct arena *arena = rewrite->arena;
    struct str root = root_of(arena, rewrite->home, result);

    note_judged(rewrite, place_key(arena, root, environment_name(result->scope.environment)),
                result);
    if (result->scope.with_all_environments)
        note_judged(rewrite, place_key(arena, root, STR("")), result);
    for (size_t i = 0; i < result->findings.count; i++) {
        const struct finding *finding = &result->findings.items[i];
        struct baseline_line line = line_of(root, result, finding);

        if (!finding_is_waivable(finding))
            continue;
        if (finding->fingerprint.hidden.len) {
            rewrite->salt = rewrite->salt.len ? rewrite->salt : hidden_tag_new_salt(arena);
            line.hidden = tag_of(&rewrite->cache, rewrite->salt, line, finding);
            if (!line.hidden.len)
                return false;
        }
        LIST_PUSH(arena, &rewrite->lines, line);
    }
    return true;
}

/* Source skips the rules about plans, so their lines outlast a baseline that is written from it. */
static bool outlasts(struct rewrite *rewrite, const struct baseline_line *line)
{
    struct arena *arena = rewrite->arena;
    const struct table *skipped =
        table_get(&rewrite->judged, place_key(arena, line->root, line->environment));

    return !skipped || table_get(skipped, line->rule);
}

bool baseline_write(struct arena *arena, struct str path, const struct results *results,
                    size_t *count, struct diags *diags)
{
    struct rewrite rewrite = {arena, home_of(arena, path), .cache = {.arena = arena},
                              .judged = {.arena = arena}};
    struct baseline_lines earlier = {0};

    if (!baseline_file_read_earlier(arena, path, &earlier, diags))
        return false;
    /* With the same salt, a line that has not changed is written the same. */
    for (size_t i = 0; i < earlier.count && !rewrite.salt.len; i++)
        if (earlier.items[i].hidden.len)
            rewrite.salt = hidden_tag_salt(earlier.items[i].hidden);
    for (size_t i = 0; i < results->inputs.count; i++) {
        const struct input_result *result = results->inputs.items[i];

        if (!result->summary.unreadable && !add_lines(&rewrite, result)) {
            diag_error_in(diags, path, "cannot digest the hidden values of findings");
            return false;
        }
    }
    for (size_t i = 0; i < earlier.count; i++)
        if (outlasts(&rewrite, &earlier.items[i]))
            LIST_PUSH(arena, &rewrite.lines, earlier.items[i]);
    return baseline_file_write(arena, path, &rewrite.lines, count, diags);
}
