/* Tells a report that we wrote from any other file, by how it begins or ends. */
#include "reports/report.h"

/* Each format has said what it is by then. */
enum { TELLING_BYTES = 4096 };

static bool matches_any(const char *const *globs, struct str text)
{
    while (*globs && !str_glob(str_of(*globs), text))
        globs++;
    return *globs;
}

static struct str last_line(struct str text)
{
    size_t start = text.len ? text.len - 1 : 0;

    while (start && text.ptr[start - 1] != '\n')
        start--;
    return str_slice(text, start, text.len);
}

bool report_is_ours(struct str text)
{
    static const char *const beginnings[] = {
        "{\n  \"result\": \"*\",\n*  \"inputs\": [*",
        "{\"$schema\":\"*sarif*\"driver\":{\"name\":\"tfverdict\"*",
        "<?xml *?>\n<testsuites name=\"tfverdict\"*",
        "## tfverdict: *",
        "<!doctype html>*<title>tfverdict: *",
        "[]\n",
        NULL,
    };
    static const char *const endings[] = {
        "PASSED *  sha256:*\n",
        "BLOCKED *  sha256:*\n",
        "PASSED * input*\n",
        "BLOCKED * input*\n",
        "tfverdict PASSED*\n",
        "tfverdict BLOCKED*\n",
        "*{\"description\":*,\"check_name\":*,\"fingerprint\":*}]\n",
        "* passed, * failed\n",
        "coverage: * checks\n",
        NULL,
    };

    return matches_any(beginnings,
                       str_slice(text, 0, text.len < TELLING_BYTES ? text.len : TELLING_BYTES)) ||
           matches_any(endings, last_line(text));
}
