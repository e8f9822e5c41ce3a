// A small window in the screen's corner, from which the file that is named can be dragged.

#include <gtk/gtk.h>

static void give(GtkWidget *from, GdkDragContext *drag, GtkSelectionData *data, guint info,
                 guint time, gpointer path) {
  gchar *uris[] = {g_filename_to_uri(path, NULL, NULL), NULL};
  gtk_selection_data_set_uris(data, uris);
}

int main(int argc, char **argv) {
  gtk_init(&argc, &argv);
  GtkWidget *window = gtk_window_new(GTK_WINDOW_POPUP);
  gtk_window_set_title(GTK_WINDOW(window), "Drag source");
  gtk_window_set_default_size(GTK_WINDOW(window), 60, 60);
  gtk_drag_source_set(window, GDK_BUTTON1_MASK, NULL, 0, GDK_ACTION_COPY);
  gtk_drag_source_add_uri_targets(window);
  g_signal_connect(window, "drag-data-get", G_CALLBACK(give), argv[1]);
  gtk_widget_show_all(window);
  gtk_main();
}
