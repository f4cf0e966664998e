/* Linked with a counted program: writes its counts when it ends. */
#include <stdio.h>

unsigned long long ciur_counts[256];

__attribute__((destructor)) static void ciur_write_counts(void) {
    FILE *file = fopen("ciur-counts", "w");
    int site;
    for (site = 0; file && site < 256; site++) fprintf(file, "%.0f\n", (double)ciur_counts[site]);
    if (file) fclose(file);
}
