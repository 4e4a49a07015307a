#include "core/path.h"

#include "core/buffer.h"

static bool is_absolute(struct str path)
{
    return str_starts_with(path, STR("/"));
}

/* Adds the names of a path to one that is clean, or empty. */
static void descend(struct buffer *out, struct str path)
{
    while (path.len) {
        struct str name = str_take(&path, '/');
        struct str so_far = {out->ptr, out->len};
        struct str last = str_is(name, "..") ? path_name(so_far) : STR("");

        if (last.len && !str_is(last, "..")) {
            out->len -= last.len;
            out->len -= out->len > 1;
        } else if (name.len && !str_is(name, ".") && !(str_is(name, "..") && is_absolute(so_far))) {
            if (out->len && !str_is(so_far, "/"))
                buffer_add_char(out, '/');
            buffer_add(out, name);
        }
    }
}

struct str path_clean(struct arena *arena, struct str path)
{
    return path_join(arena, STR(""), path);
}

struct str path_join(struct arena *arena, struct str folder, struct str name)
{
    struct buffer out = {.arena = arena};

    if (is_absolute(name))
        folder = STR("/");
    buffer_reserve(&out, folder.len + 1 + name.len);
    if (is_absolute(folder))
        buffer_add_char(&out, '/');
    descend(&out, folder);
    descend(&out, name);
    return out.len ? buffer_text(&out) : STR(".");
}

struct str path_name(struct str path)
{
    size_t start = path.len;

    while (start && path.ptr[start - 1] != '/')
        start--;
    return str_slice(path, start, path.len);
}

struct str path_folder(struct arena *arena, struct str path)
{
    return path_clean(arena, str_slice(path, 0, path.len - path_name(path).len));
}

bool path_is_within(struct str folder, struct str path)
{
    return str_starts_with(path, folder) &&
           (path.len == folder.len || path.ptr[folder.len] == '/' || str_is(folder, "/"));
}

struct str path_relative(struct arena *arena, struct str folder, struct str path)
{
    struct buffer way = {.arena = arena};

    buffer_add_char(&way, '.');
    for (; is_absolute(folder) && folder.len > 1 && !path_is_within(folder, path);
         folder = path_folder(arena, folder))
        buffer_add(&way, STR("/.."));
    buffer_add_char(&way, '/');
    buffer_add(&way, str_slice(path, folder.len < path.len ? folder.len : path.len, path.len));
    return path_clean(arena, buffer_text(&way));
}
