#include "inputs/terragrunt/cache.h"

#include <ctype.h>
#include <openssl/sha.h>

#include "core/base64.h"
#include "core/disk.h"
#include "core/path.h"
#include "inputs/terragrunt/reader.h"

enum { LONGEST_VERSION_FILE = 100, LONGEST_MANIFEST = 16 << 20 };

/* As Go escapes a part of a URL: all but letters, digits and `kept`. */
static void add_escaped(struct buffer *out, struct str text, const char *kept)
{
    for (size_t i = 0; i < text.len; i++) {
        unsigned char byte = (unsigned char)text.ptr[i];

        if (isalnum(byte) || strchr(kept, byte))
            buffer_add_char(out, (char)byte);
        else
            buffer_format(out, "%%%02X", byte);
    }
}

/* Takes off the `//SUBFOLDER`, which is not the `//` that follows a scheme. */
static struct str take_subfolder(struct str *url)
{
    size_t scheme = str_find(*url, STR("://"));
    size_t start = scheme == STR_NOT_FOUND ? 0 : scheme + strlen("://");
    size_t found = str_find(str_slice(*url, start, url->len), STR("//"));

    if (found == STR_NOT_FOUND)
        return STR("");
    struct str subfolder = str_slice(*url, start + found + 2, url->len);
    url->len = start + found;
    return subfolder;
}

/* `github.com/owner/name` and the like, after which a single slash starts the subfolder too. */
static bool expand_hosted(struct arena *arena, struct str url, struct source_address *address)
{
    if (!str_skip(&url, STR("https://")))
        str_skip(&url, STR("http://"));
    struct str host = str_take(&url, '/');

    if (!str_is(host, "github.com") && !str_is(host, "gitlab.com") &&
        !str_is(host, "bitbucket.org"))
        return false;
    struct str owner = str_take(&url, '/');
    struct str name = str_take(&url, '/');
    address->url = str_format(arena, "git::https://%.*s/%.*s/%.*s%s", STR_ARG(host), STR_ARG(owner),
                              STR_ARG(name), str_ends_with(name, STR(".git")) ? "" : ".git");
    if (url.len)
        address->subfolder = path_join(arena, url, address->subfolder);
    return true;
}

/* `git@host:owner/name`. */
static bool expand_scp(struct arena *arena, struct str url, struct source_address *address)
{
    str_skip(&url, STR("git::"));
    if (!str_starts_with(url, STR("git@")))
        return false;
    struct str host = str_take(&url, ':');
    str_skip(&url, STR("/"));
    address->url = str_format(arena, "git::ssh://%.*s/%.*s", STR_ARG(host), STR_ARG(url));
    return true;
}

static bool is_remote(struct str url)
{
    static const char *const signs[] = {"::", "://", ".amazonaws.com/", "googleapis.com/"};

    for (size_t i = 0; url.len && !strchr("./", url.ptr[0]) && i < COUNT_OF(signs); i++)
        if (str_contains(url, str_of(signs[i])))
            return true;
    return false;
}

struct source_address source_address(struct arena *arena, struct str written, struct str unit)
{
    struct source_address address = {.query = written};
    struct str url = str_take(&address.query, '?');
    struct buffer local = {.arena = arena};

    address.subfolder = take_subfolder(&url);
    address.url = url;
    if (expand_hosted(arena, url, &address) || expand_scp(arena, url, &address) ||
        (!str_skip(&url, STR("file://")) && is_remote(url)))
        return address;
    struct str folder = path_join(arena, unit, url);
    buffer_add(&local, STR("file://"));
    add_escaped(&local, folder, "-_.~$&+,/:;=@");
    address.url = buffer_text(&local);
    address.local =
        path_clean(arena, str_format(arena, "%s/%.*s", folder.ptr, STR_ARG(address.subfolder)));
    return address;
}

/* SHA-1 in the base64 of URLs, unpadded. */
static struct str name_for(struct arena *arena, struct str text)
{
    unsigned char digest[SHA_DIGEST_LENGTH];
    struct buffer name = {.arena = arena};

    SHA1((const unsigned char *)(text.ptr ? text.ptr : ""), text.len, digest);
    struct str spelt = base64_encode(arena, (struct str){(const char *)digest, sizeof digest});
    for (size_t i = 0; i < spelt.len && spelt.ptr[i] != '='; i++)
        buffer_add(&name, spelt.ptr[i] == '+'   ? STR("-")
                          : spelt.ptr[i] == '/' ? STR("_")
                                                : str_slice(spelt, i, i + 1));
    return buffer_text(&name);
}

static struct str sorted_query(struct arena *arena, struct str query)
{
    struct str_list parameters = {0};

    while (query.len) {
        struct buffer parameter = {.arena = arena};

        add_escaped(&parameter, str_take(&query, '&'), "-_.~=%+");
        LIST_PUSH(arena, &parameters, buffer_text(&parameter));
    }
    str_list_sort_unique(&parameters);
    return str_join(arena, &parameters, STR("&"));
}

static struct str copy_in(struct arena *arena, struct str folder,
                          const struct source_address *address)
{
    struct str copy = path_join(arena, folder, name_for(arena, address->url));
    struct str version = disk_read_head(
        arena, path_join(arena, copy, STR(".terragrunt-source-version")), LONGEST_VERSION_FILE);

    /* Of a local source only the installed modules are used, and those have their own versions. */
    if (!address->local.len &&
        !str_equal(version, name_for(arena, sorted_query(arena, address->query))))
        return STR("");
    struct str module =
        disk_real_path(arena, str_format(arena, "%s/%.*s", copy.ptr, STR_ARG(address->subfolder)));
    return module.len && disk_kind(arena, module) == DISK_FOLDER ? module : STR("");
}

struct str cache_find(struct arena *arena, struct str cache, struct str unit,
                      const struct source_address *address)
{
    struct str_list others = {0};

    if (disk_kind(arena, cache) != DISK_FOLDER)
        return STR("");
    struct str found = copy_in(arena, path_join(arena, cache, name_for(arena, unit)), address);

    /* A unit's own cache may have been filled under another path, as in a container. */
    if (!found.len && str_equal(cache, path_join(arena, unit, STR(CACHE_FOLDER))))
        disk_list(arena, cache, &others, &(struct diags){.arena = arena});
    for (size_t i = 0; i < others.count && !found.len; i++)
        found = copy_in(arena, path_join(arena, cache, others.items[i]), address);
    return found;
}

struct str cache_copied_files(struct arena *arena, struct str folder)
{
    struct str path = path_join(arena, folder, STR(".terragrunt-module-manifest"));

    return disk_kind(arena, path) == DISK_FILE ? disk_read_head(arena, path, LONGEST_MANIFEST)
                                               : STR("");
}

/* The list is in Go's gob format, where an absolute path is followed by the NUL that ends its
 * record. Only its last two names are compared, as the cache may have moved. */
bool cache_was_copied(struct arena *arena, struct str copied, struct str path)
{
    struct str tail = str_format(arena, "/%.*s/%.*s", STR_ARG(path_name(path_folder(arena, path))),
                                 STR_ARG(path_name(path)));

    tail.len++;
    return str_contains(copied, tail);
}
