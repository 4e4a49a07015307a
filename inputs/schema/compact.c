#include "inputs/schema/compact.h"

/* Real types nest about thirty deep. The limit also ends an object that holds itself. */
enum { DEEPEST = 100 };

static const char kind_letters[TYPE_OBJECT + 1] = {
    [TYPE_ANY] = 'A',  [TYPE_BOOL] = 'T', [TYPE_NUMBER] = 'N',
    [TYPE_LIST] = 'L', [TYPE_SET] = 'S',  [TYPE_MAP] = 'M',
};

char compact_kind_letter(enum type_kind kind)
{
    return kind_letters[kind];
}

static struct str take_line(struct str *rest)
{
    struct str line = str_take(rest, '\n');

    line.len -= line.len && line.ptr[line.len - 1] == '\r';
    return line;
}

static void fault_at(const struct file *file, const char *at, const char *cause,
                     struct diags *diags)
{
    schema_fault(file, at ? (size_t)(at - file->text.ptr) : file->text.len, cause, diags);
}

static bool take_mode(struct str *rest, enum resource_mode *mode)
{
    struct str word = str_take(rest, ' ');
    size_t position = word.len == 1 ? str_find(STR(COMPACT_MODES), word) : STR_NOT_FOUND;

    *mode = (enum resource_mode)position;
    return position != STR_NOT_FOUND;
}

/* Takes a provider's lines, and its `@end`. The result is what is wrong with them, or NULL. */
static const char *take_lines(struct str *rest, struct schema_provider *provider, struct str *line)
{
    struct str last = {0};
    enum resource_mode mode;

    for (provider->lines.ptr = rest->ptr; rest->len;) {
        struct str words = *line = take_line(rest);
        struct str name = str_take(&words, ' ');

        if (str_is(*line, "@end")) {
            provider->lines.len = (size_t)(line->ptr - provider->lines.ptr);
            return NULL;
        }
        if (!name.len || (name.ptr[0] != '#' && !take_mode(&words, &mode)) || !words.len)
            return "this line is no type";
        if (str_compare(name, last) < 0)
            return "the lines are not sorted";
        last = name;
    }
    return "it is cut short";
}

void compact_load(struct arena *arena, struct schema *schema, struct schema_provider model,
                  struct diags *diags)
{
    struct str rest = file_skip_bom(model.file->text);
    struct str line = take_line(&rest);
    const char *cause = str_is(line, COMPACT_HEADER) ? NULL : "its format is not 1";

    while (!cause && str_trim(rest).len) {
        struct schema_provider *provider = arena_copy(arena, &model, sizeof model);
        struct str words = line = take_line(&rest);

        if (!str_skip(&words, STR("@provider "))) {
            cause = "a provider must start here";
            break;
        }
        provider->address = str_take(&words, ' ');
        provider->version = str_take(&words, ' ');
        provider->previous_version = words;
        cause = take_lines(&rest, provider, &line);
        LIST_PUSH(arena, &schema->providers, provider);
    }
    if (cause)
        fault_at(model.file, line.ptr, cause, diags);
}

struct str compact_seek(struct str lines, struct str name)
{
    size_t low = 0; /* both are where a line starts */

    for (size_t high = lines.len; low < high;) {
        size_t middle = low + (high - low) / 2;
        struct str rest = str_slice(lines, middle, high);

        str_take(&rest, '\n');
        size_t start = rest.len ? high - rest.len : low;
        rest = str_slice(lines, start, high);
        struct str line = str_take(&rest, '\n');
        if (str_compare(str_take(&line, ' '), name) < 0)
            low = high - rest.len;
        else
            high = start;
    }
    return str_slice(lines, low, lines.len);
}

bool compact_take_type(struct str *lines, struct schema_type *type)
{
    if (str_starts_with(*lines, STR("#")))
        *lines = compact_seek(*lines, STR("$"));
    type->text = take_line(lines);
    type->name = str_take(&type->text, ' ');
    return take_mode(&type->text, &type->mode);
}

struct str compact_unquote(struct arena *arena, struct str quoted)
{
    char *text = arena_bytes(arena, quoted.len);
    size_t length = 0;

    for (size_t i = 1; i + 1 < quoted.len; i++) {
        bool is_escape = quoted.ptr[i] == '%' && i + 3 < quoted.len;

        text[length++] = (char)(is_escape ? str_digit_value(quoted.ptr[i + 1]) * 16 +
                                                str_digit_value(quoted.ptr[i + 2])
                                          : quoted.ptr[i]);
        i += is_escape ? 2 : 0;
    }
    return (struct str){text, length};
}

/* What is left of an object's text. */
struct scanner {
    const char *at;
    const char *end;
    bool has_failed;
};

static char peek(const struct scanner *scanner)
{
    return (char)(scanner->at < scanner->end ? *scanner->at : '\0');
}

static struct str since(const struct scanner *scanner, const char *start)
{
    return (struct str){start, (size_t)(scanner->at - start)};
}

static struct str take_quoted(struct scanner *scanner)
{
    const char *start = scanner->at;
    const char *close =
        peek(scanner) == '"' ? memchr(start + 1, '"', (size_t)(scanner->end - start - 1)) : NULL;

    scanner->has_failed |= !close;
    scanner->at = close ? close + 1 : scanner->end;
    return since(scanner, start);
}

static struct str take_word(struct scanner *scanner)
{
    const char *start = scanner->at;

    while (compact_is_in_name(peek(scanner)))
        scanner->at++;
    scanner->has_failed |= scanner->at == start;
    return since(scanner, start);
}

static bool opens_object(char byte)
{
    return byte == '{' || byte == '(';
}

static struct str take_object(struct scanner *scanner)
{
    const char *start = scanner->at++;

    if (*start == '#')
        take_word(scanner);
    for (size_t open = *start != '#'; open && !scanner->has_failed;) {
        char byte = peek(scanner);

        if (byte == '"' || !byte) {
            take_quoted(scanner);
            continue;
        }
        open += opens_object(byte);
        open -= byte == '}' || byte == ')';
        scanner->at++;
    }
    return since(scanner, start);
}

static void take_type(struct scanner *scanner, struct schema_node *node)
{
    char byte = peek(scanner);
    const char *letter =
        byte >= 'A' && byte <= 'Z' ? memchr(kind_letters, byte, sizeof kind_letters) : NULL;

    scanner->has_failed |= node->depth > DEEPEST;
    if (scanner->has_failed)
        return;
    if (byte == '#' || opens_object(byte)) {
        node->kind = TYPE_OBJECT;
        node->text = take_object(scanner);
    } else if (letter) {
        node->kind = (enum type_kind)(letter - kind_letters);
        scanner->at++;
        if (node->kind >= TYPE_LIST)
            take_type(scanner, schema_add_element(node));
    } else {
        node->kind = TYPE_STRING;
    }
}

static struct schema_node take_field(struct scanner *scanner, const struct schema_node *object,
                                     bool has_flags)
{
    static const char flags[] = COMPACT_FLAGS;
    struct schema_node field = schema_child(
        object, peek(scanner) == '"' ? compact_unquote(object->decoder->arena, take_quoted(scanner))
                                     : take_word(scanner));

    for (const char *flag; (flag = memchr(flags, peek(scanner), sizeof flags - 1)); scanner->at++)
        field.flags |= 1U << (flag - flags);
    if (has_flags && !(field.flags & (SCHEMA_REQUIRED | SCHEMA_COMPUTED | SCHEMA_BLOCK)))
        field.flags |= SCHEMA_OPTIONAL;
    take_type(scanner, &field);
    if (peek(scanner) == '=') {
        scanner->at++;
        field.description = take_quoted(scanner);
    }
    if (peek(scanner) == ' ')
        scanner->at++;
    else
        scanner->has_failed |= scanner->at != scanner->end;
    return field;
}

/* Of a field that two major versions describe differently, one description counts. */
static void add_field(struct schema_node *object, const struct schema_node *field)
{
    struct schema_fields *fields = &object->fields;
    struct schema_node *last = fields->count ? &fields->items[fields->count - 1] : NULL;

    if (!last || !(field->flags & SCHEMA_PREVIOUS) || !str_equal(last->name, field->name))
        LIST_PUSH(object->decoder->arena, fields, *field);
    else if (object->decoder->wants_previous)
        *last = *field;
}

/* Empty when no line has that name. */
static struct str shared_object(const struct schema_provider *provider, struct str name)
{
    struct str lines = compact_seek(provider->lines, name);
    struct str line = take_line(&lines);

    return str_equal(str_take(&line, ' '), name) ? line : STR("");
}

void compact_decode_fields(struct schema_node *object)
{
    const struct schema_decoder *decoder = object->decoder;
    struct str text = str_starts_with(object->text, STR("#"))
                          ? shared_object(decoder->provider, object->text)
                          : object->text;
    bool has_flags = str_starts_with(text, STR("{")) && str_ends_with(text, STR("}"));
    struct scanner scanner = {object->text.ptr, object->text.ptr, true};

    if (has_flags || (str_starts_with(text, STR("(")) && str_ends_with(text, STR(")"))))
        scanner = (struct scanner){text.ptr + 1, text.ptr + text.len - 1, false};
    while (scanner.at < scanner.end && !scanner.has_failed) {
        struct schema_node field = take_field(&scanner, object, has_flags);

        add_field(object, &field);
    }
    LIST_SORT(&object->fields, str_compare_items);
    if (!scanner.has_failed)
        return;
    fault_at(decoder->provider->file, scanner.at, "this is not a field", decoder->diags);
    object->kind = TYPE_ANY;
    object->fields.count = 0;
}
