#include "cli/statement_file.h"

#include <ctype.h>
#include <errno.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "cli/safe_target.h"
#include "cli/stale_outputs.h"
#include "core/disk_folder.h"
#include "core/path.h"
#include "reports/verdict/receipt.h"

enum { MOST_STAGE_BYTES = 60, NANOSECONDS_PER_MILLISECOND = 1000000 };

static bool is_receipt(struct arena *arena, struct str text)
{
    struct statement statement;
    const char *problem;

    return statement_read(arena, text, NULL, &statement, &problem) == VERDICT_READ &&
           statement_is_receipt(&statement);
}

static void withdraw(struct context *context, enum flag_id flag, struct str path)
{
    struct arena *arena = context->arena;
    struct str text;

    if (!path.len || str_is(path, "-") || disk_kind(arena, path) != DISK_FILE ||
        !disk_read(arena, path, &text, context->diags) || !verdict_is_claimed(text))
        return;
    if (is_receipt(arena, text) != (flag == FLAG_RECEIPT)) {
        diag_error_in(context->diags, path, "--%s will not write over a %s", flags[flag].name,
                      flag == FLAG_RECEIPT ? "verdict" : "receipt");
        return;
    }
    remove_output(context, path);
}

void withdraw_statements(struct context *context)
{
    withdraw(context, FLAG_VERDICT, flag_text(&context->arguments, FLAG_VERDICT));
    withdraw(context, FLAG_RECEIPT, flag_text(&context->arguments, FLAG_RECEIPT));
}

/* One file that the history's key did not sign would make every later run fail. */
static void check_fits_history(const struct statement_file *file)
{
    struct context *context = file->gate->context;
    struct arena *arena = context->arena;
    const struct verdict_settings *configured = &file->gate->settings.verdicts;
    struct str history = flag_text_or(&context->arguments, FLAG_HISTORY, configured->folder);
    struct str reference = flag_text_or(&context->arguments, FLAG_HISTORY_KEY, configured->key);
    struct str place = file->folder.len ? file->folder : file->path;

    if (!history.len || !reference.len || str_is(place, "-") ||
        !path_is_within(target_identity(arena, history), target_identity(arena, place)))
        return;
    const struct key *expected = key_load(arena, reference, KEY_PUBLIC, context->diags);
    if (!expected ||
        (file->key && str_equal(key_hint(arena, file->key), key_hint(arena, expected))))
        return;
    diag_hint(context->diags,
              diag_error_in(context->diags, place, "this history takes only %ss that are signed %s",
                            flags[file->flag].name,
                            file->key ? "with its own key" : "with its key"),
              "give the private half of that key as --sign, or as verdicts.sign in the "
              "configuration");
}

bool statement_file_open(struct statement_file *file, const struct gate *gate, enum flag_id flag,
                         struct str otherwise)
{
    struct context *context = gate->context;
    struct arena *arena = context->arena;
    struct str given = flag_text(&context->arguments, flag);
    struct str key = flag_text_or(&context->arguments, FLAG_SIGN, gate->settings.verdicts.sign);

    *file = (struct statement_file){.gate = gate, .flag = flag};
    if (!given.len)
        file->folder = otherwise;
    else if (str_ends_with(given, STR("/")) || disk_kind(arena, given) == DISK_FOLDER)
        file->folder = given;
    else
        file->path = given;
    if (!statement_file_is_wanted(file)) {
        if (flag_is_set(&context->arguments, FLAG_SIGN))
            diag_error_in(context->diags, STR(""), "--sign needs --%s FILE", flags[flag].name);
        return !context->diags->errors;
    }
    if (key.len && !(file->key = key_load(arena, key, KEY_PRIVATE, context->diags)))
        return false;
    if (flag == FLAG_VERDICT)
        gate_refuse_own_approval(gate, file->key);
    if (file->folder.len ? disk_make_folder(arena, file->folder, context->diags)
                         : str_is(file->path, "-") || target_is_safe(gate, flag, file->path))
        check_fits_history(file);
    return !context->diags->errors;
}

/* Such as 20270104T201036.123Z-converged-7a006d3b325e.verdict.json. Names sort by time, which also
 * puts verdicts of the same second in order. */
static struct str new_name(const struct statement_file *file, const struct digest *subject)
{
    struct buffer name = {.arena = file->gate->context->arena};
    struct str stage = file->gate->results.stage;
    struct timespec now;

    clock_gettime(CLOCK_REALTIME, &now);
    for (const char *at = time_text(name.arena, now.tv_sec).ptr; *at != 'Z'; at++)
        if (*at != '-' && *at != ':')
            buffer_add_char(&name, *at);
    buffer_format(&name, ".%03ldZ-", now.tv_nsec / NANOSECONDS_PER_MILLISECOND);
    for (size_t i = 0; i < stage.len && i < MOST_STAGE_BYTES; i++)
        buffer_add_char(&name, isalnum((unsigned char)stage.ptr[i]) ? stage.ptr[i] : (char)'-');
    buffer_format(&name, "%s%.12s.%s.json", stage.len ? "-" : "", subject->hex,
                  flags[file->flag].name);
    return buffer_text(&name);
}

bool statement_file_write(struct statement_file *file, struct str statement,
                          const struct digest *subject)
{
    struct arena *arena = file->gate->context->arena;
    struct diags *diags = file->gate->context->diags;
    struct str text = file->key ? bundle_seal(arena, statement, file->key, diags) : statement;

    while (!file->path.len) {
        struct str path = path_join(arena, file->folder, new_name(file, subject));

        if (disk_kind(arena, path) == DISK_MISSING)
            file->path = path;
    }
    return text.len && disk_write(arena, file->path, text, S_IRUSR | S_IWUSR, diags);
}

void statement_file_remove(const struct statement_file *file)
{
    withdraw(file->gate->context, file->flag, file->path);
}
