/* What the sections of the HTML report share. page.c lays them out.
 *
 * The page is complete without its script, which only filters. A section with filters has a `form`,
 * whose fields are named for `data-` attributes. An `.item` takes those from the elements around it
 * too, and a `.box` is hidden with the last of its items. An attribute holds one value a line.
 * A search reads an item, its `data-also`, and the `.head` of each box around it. */
#ifndef REPORTS_HTML_PAGE_H
#define REPORTS_HTML_PAGE_H

#include "reports/controls.h"
#include "reports/markup.h"
#include "reports/sections.h"
#include "reports/wording.h"

struct page {
    struct report *report;
    const struct results *results;
    struct buffer *out;
    struct entry_list entries;
    struct group_list groups;
    struct section_list sections;
    struct rule_result_list rules;
    struct control_sets controls;
};

/* Opens a section. The script shows its filters, and fills each `select` from the items. */
void html_open_section(struct page *page, const char *id, const char *title);
void html_open_filters(struct page *page, const char *search_name);
void html_add_select(struct page *page, const char *name, const char *label);
void html_close_filters(struct page *page);

/* Opens a link that sets one filter, and leads to its section. */
void html_open_filter_link(struct page *page, const char *name, struct str value);

/* Opens a link to a rule's findings of one status. It needs no script. */
void html_open_group_link(struct page *page, const struct rule_info *rule, enum status status);

/* An address or a path, which a narrow screen may break after a dot or a slash. */
void html_add_name(struct page *page, struct str name);
void html_add_place(struct page *page, struct str path, uint32_t line);

/* The drawing of a finding's hops. */
void html_add_path(struct page *page, const struct entry *entry);

/* Call before each `li` of a `ul class=rows`. A browser lays out only the lists that are in sight.
 */
void html_start_row(struct page *page, size_t index);

/* The class that gives it a colour. */
struct str html_rule_tint(enum rule_standing standing);

void html_add_overview(struct page *page);
void html_add_section_links(struct page *page);
void html_add_named_sections(struct page *page);
void html_add_findings(struct page *page);
void html_add_changes(struct page *page);
void html_add_rules(struct page *page);
void html_add_controls(struct page *page);

#endif
