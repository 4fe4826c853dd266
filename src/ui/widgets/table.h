/* A small table of plain text. Filling it again reuses its labels. */
#pragma once

#include <gtk/gtk.h>

#define GS_TYPE_TABLE (gs_table_get_type ())
G_DECLARE_FINAL_TYPE (GsTable, gs_table, GS, TABLE, GtkGrid)

/* A filling is: begin, then rows of cells, then end. The first row is the headings. */
void gs_table_begin (GsTable *self);
void gs_table_end (GsTable *self);

void gs_table_add_row (GsTable *self, gboolean is_marked);
void gs_table_add_cell (GsTable *self, const char *text);
void gs_table_take_cell (GsTable *self, char *text);

/* A whole row at once. */
void gs_table_add_texts (GsTable *self, ...) G_GNUC_NULL_TERMINATED;

/* A dim line right across, under the row before. It ends that row. */
void gs_table_add_note (GsTable *self, const char *text);
