#include "inputs/sniff.h"

#include "core/span.h"

bool sniff_is_zip(struct str bytes)
{
    return str_starts_with(bytes, STR("PK\3\4"));
}

bool sniff_is_utf16(struct str bytes)
{
    return str_starts_with(bytes, STR("\xFF\xFE")) || str_starts_with(bytes, STR("\xFE\xFF")) ||
           str_starts_with(bytes, STR("{\0")) || str_starts_with(bytes, STR("\0{"));
}

size_t sniff_embedded_json(struct str bytes)
{
    return str_find(bytes, STR("{\"format_version\":"));
}

/* Within a string the closing quote would have a backslash before it, so these are real keys. */
static enum file_guess sniff_object(struct str text)
{
    if (str_starts_with(text, STR("{\"@level\"")))
        return LOOKS_UNRELATED;
    if (str_contains(text, STR("\"format_version\""))) {
        if (str_contains(text, STR("\"planned_values\"")))
            return LOOKS_LIKE_PLAN_JSON;
        if (str_contains(text, STR("\"root_module\"")))
            return LOOKS_LIKE_STATE;
    }
    if (str_contains(text, STR("\"encrypted_data\"")) &&
        str_contains(text, STR("\"encryption_version\"")))
        return LOOKS_UNREADABLE;
    if (str_contains(text, STR("\"lineage\"")) && str_contains(text, STR("\"serial\"")))
        return LOOKS_LIKE_STATE;
    return str_contains(text, STR("\"remote_plan_format\"")) ? LOOKS_UNREADABLE : LOOKS_UNRELATED;
}

enum file_guess input_sniff(struct str bytes)
{
    struct str text = str_trim(file_skip_bom(bytes));

    if (sniff_is_zip(bytes))
        return str_contains(bytes, STR("tfplan")) ? LOOKS_LIKE_SAVED_PLAN : LOOKS_UNRELATED;
    if (sniff_is_utf16(bytes)) {
        bool is_ours =
            str_contains(bytes, STR("t\0e\0r\0r\0a\0f\0o\0r\0m\0_\0v\0e\0r\0s\0i\0o\0n\0\""));

        return is_ours ? LOOKS_UNREADABLE : LOOKS_UNRELATED;
    }
    if (str_starts_with(text, STR("{")))
        return sniff_object(text);
    if (sniff_embedded_json(text) != STR_NOT_FOUND && str_contains(text, STR("\"planned_values\"")))
        return LOOKS_UNREADABLE;
    return LOOKS_UNRELATED;
}
