/* The pieces of markup that several sections use. */
#include <ctype.h>

#include "core/text.h"
#include "reports/html/page.h"

/* A name up to this long fits on a line of a phone. */
enum { LONGEST_UNBROKEN = 34, ROWS_IN_LIST = 100 };

void html_open_section(struct page *page, const char *id, const char *title)
{
    buffer_format(page->out, "<section id=%s tabindex=-1><h2>%s</h2>\n", id, title);
}

void html_open_filters(struct page *page, const char *search_name)
{
    buffer_format(page->out,
                  "<form role=search autocomplete=off><label>Search<input type=search name=%s>"
                  "</label>",
                  search_name);
}

void html_add_select(struct page *page, const char *name, const char *label)
{
    buffer_format(page->out, "<label>%s<select name=%s><option value=\"\">any</select></label>",
                  label, name);
}

void html_close_filters(struct page *page)
{
    buffer_add(page->out, STR("<button type=reset>Clear</button></form>"
                              "<p class=matches role=status></p>\n"));
}

static void add_percent_encoded(struct buffer *out, struct str text)
{
    for (size_t i = 0; i < text.len; i++) {
        unsigned char byte = (unsigned char)text.ptr[i];

        if (isalnum(byte) || (byte && strchr("/-._:", byte)))
            buffer_add_char(out, (char)byte);
        else
            buffer_format(out, "%%%02X", byte);
    }
}

void html_open_filter_link(struct page *page, const char *name, struct str value)
{
    struct buffer shown = {.arena = page->report->scratch};

    text_add_printable(&shown, value);
    buffer_format(page->out, "<a href=\"#%s=", name);
    add_percent_encoded(page->out, buffer_text(&shown));
    buffer_add(page->out, STR("\">"));
}

void html_open_group_link(struct page *page, const struct rule_info *rule, enum status status)
{
    MARKUP(page->out, "<a href=\"#$-$\">", str_of(status_name(status)), rule->id);
}

void html_add_name(struct page *page, struct str name)
{
    size_t start = 0;

    buffer_add(page->out, STR("<code>"));
    for (size_t i = 0; name.len > LONGEST_UNBROKEN && i + 1 < name.len; i++) {
        if (name.ptr[i] == '.' || name.ptr[i] == '/') {
            MARKUP(page->out, "$<wbr>", str_slice(name, start, i + 1));
            start = i + 1;
        }
    }
    MARKUP(page->out, "$</code>", str_slice(name, start, name.len));
}

void html_add_place(struct page *page, struct str path, uint32_t line)
{
    html_add_name(page, str_format(page->report->scratch, "%.*s:%u", STR_ARG(path), line));
}

void html_start_row(struct page *page, size_t index)
{
    report_settle(page->report);
    if (index && index % ROWS_IN_LIST == 0)
        buffer_add(page->out, STR("</ul><ul class=\"rows box\">\n"));
}
